/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var M,jt,xo,ne,ht,Ge,Vt,ze,Kt,_t,gt,vo,$e=Symbol.for("pv"),Fe={},We=[],yo=/^m(i|n|o|s|text|space)$/,qt=Array.isArray,Xt=We.slice,de=Object.assign;function pe(e){e&&e.parentNode&&e.remove()}function De(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$e,__v:s||++jt,__i:-1,__u:0};return!s&&M.vnode&&M.vnode(i),i}function N(e){return e.children}function Ue(e,t){this.props=e,this.context=t,this.__g=0}function ue(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ue(e.__,e.__i+1)}function Wt(e){(8&e.__g||(e.__g|=8,ne.push(e),Ge++))&&ht==M.debounceRendering||((ht=M.debounceRendering)||queueMicrotask)(Yt)}function Yt(){try{for(var e,t,n,r,s,i,l,a=1;ne.length;)if(M.__k&&M.__k(),ne.length>a&&ne.sort(Vt),e=ne.shift(),a=ne.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(n=de({constructor:$e},t)).__v=t.__v+1,M.vnode&&M.vnode(n),bt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||ue(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,en(i,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(p){return p&&(n.__e=p.__e)})}finally{(Ge=ne.length)&&(ht||queueMicrotask)(Yt)}}function Jt(e,t,n,r,s,i,l,a,p,u,c){var m,h,d,f,_,g,b,x=r.__k||We;for(qt(t)||(t=[t]),p=wo(n,t,x,p,g=t.length),m=0;m<g;m++)(d=n.__k[m])!=null&&(h=~d.__i&&x[d.__i]||Fe,d.__i=m,b=bt(e,d,h,s,i,l,a,p,u,c),f=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&xt(h.ref,null,d,h),d.ref&&c.push(d.ref,d.__c||f,d)),_=_||f,!(4&d.__u)||d.__v&&p&&p==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&b!==void 0?p=b:f&&(p=f.nextSibling):p=Zt(d,p,e,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return n.__e=_,p}function wo(e,t,n,r,s){var i,l,a,p,u,c,m,h,d,f=n.length,_=f,g=0,b=0,x=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=x[i]=De(null,l):qt(l)?l=x[i]=De(N,{children:l}):l.constructor===$e&&l.__b?l=x[i]=De(l.type,l.props,l.key,l.ref,l.__v):x[i]=l,p=i+g,l.__=e,l.__b=e.__b+1,a=null,~(u=l.__i=ko(l,n,p,_))&&(_--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,u==p-1?g--:u==p+1?g++:u!=p&&(u>p?g--:g++,b=1)):(~u||(s>f?g--:s<f&&g++),typeof l.type!="function"&&(l.__u|=4))):x[i]=null;if(b){for(c=[],m=[],i=0;i<s;i++)if((l=x[i])&&16&l.__u){for(g=0,h=c.length;g<h;)c[d=g+h>>1]<l.__i?g=d+1:h=d;c[g]=l.__i,m[i]=g+1}for(g=c.length;i--;)m[i]&&(m[i]==g?g--:x[i].__u|=4)}if(_)for(i=0;i<f;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=ue(a)),vt(a,a));return r}function Zt(e,t,n,r){var s,i,l,a,p;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=Zt(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=ue(e))&&!t.parentNode&&(t=null),a=e.__e,p=t;p&&p.nodeType==8;)p=p.nextSibling;for(a!=p&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function ko(e,t,n,r){var s,i=e.key,l=e.type,a=t[n],p=a&&!(2&a.__u);if(a===null&&i==null||p&&i==a.key&&l==a.type)return n;if(r>(p?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s}return-1}function Ht(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Oe(e,t,n,r,s){var i,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Ht(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Ht(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=gt[t]||(gt[t]=So(t)),(e.__a||(e.__a={}))[t]=_t,i=t!=(t=t.replace(Kt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function So(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ze]==null)t[ze]=_t++;else if(t[ze]<this.__a[e])return;return n(M.event?M.event(t):t)}}}function bt(e,t,n,r,s,i,l,a,p,u){var c,m,h,d,f,_,g,b,x,v,S,O,G,ce,J,ge,W,Z,z=t.type;if(t.constructor!==$e)return null;128&n.__u&&(p=32&n.__u,c=n.__c.__z)&&(t.__u|=p,m=i=[],c.nodeType==8?a=Be(c,i):i.push(c),a=i[0]||a),(c=M.__b)&&c(t);e:if(typeof z=="function"){h=l.length;try{if(b=t.props,x=(c=z.prototype)&&c.render,v=(c=z.contextType)&&r[c.__c],S=c?v?v.props.value:c.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(x?t.__c=d=new z(b,S):(t.__c=d=new Ue(b,S),d.constructor=z,d.render=Po),v&&v.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),x&&(d.__s||(d.__s=d.state),z.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=de({},d.__s)),de(d.__s,z.getDerivedStateFromProps(b,d.__s)))),f=d.props,_=d.state,d.__v=t,n.__c){if(b!==f&&x&&!z.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(b,S),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(b,d.__s,S)===!1){t.__v!=n.__v&&(d.props=b,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(k){k&&(k.__=t)}),We.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&l.push(d),a=ue(n);break e}d.componentWillUpdate&&d.componentWillUpdate(b,d.__s,S),x&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(f,_,g)})}else x&&!z.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),x&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=S,d.props=b,d.__P=e,d.__g&=-5,O=M.__r,G=x?1:25;do d.__g&=-9,O&&O(t),c=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--G);x&&(We.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=de({},r,d.getChildContext())),x&&n.__c&&d.getSnapshotBeforeUpdate&&(g=d.getSnapshotBeforeUpdate(f,_)),ce=c&&c.type===N&&c.key==null?c.props.children:c,b.__P&&(c=a,s=(e=b.__P).namespaceURI,p=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(k){k&&vt(k,k)}),n.__k=null),a=n.__k&&ue(n,0)),a=Jt(e,ce,t,n,r,s,i,l,a,p,u),b.__P&&(t.__e=null,a=c),t.__u&=-161,m&&m.some(pe),d.__h.length&&l.push(d),1&d.__g&&(d.__g&=-4)}catch(k){if(l.length=h,t.__v=null,p||i)if(k&&k.then){if(t.__u|=128|p,i){for(~(W=i.indexOf(a||void 0))||(W=i.length);(Z=i[W-1])&&Z.nodeType==8;)W--;for(;W<i.length;W++)if(Z=i[W])if(i[W]=null,J){if(Z==ge)break}else{if(Z.nodeType!=8)break;Z.data.startsWith("$s")&&(ge=Be(J=Z))}}if(!J){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;J=a}(c=Be(J=t.__c.__z||(t.__c.__z=J)))?(t.__e=J,a=c):t.__e=a,a=a&&a.nextSibling}else i&&i.some(pe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Ft){Ft&&(Ft.__=t)}),k&&k.then||Qt(t),(c=n.__c)&&c.__v!=t&&((t.__c=c).__v=t),M.__e(k,t,n)}}else a=t.__e=Mo(n.__e,t,n,r,s,i,l,p,u,e);return(c=M.diffed)&&c(t),a}function Be(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Qt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Qt))}function en(e,t,n){for(var r=0;r<n.length;)xt(n[r++],n[r++],n[r++]);M.__c&&M.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){M.__e(i,s.__v)}})}function Mo(e,t,n,r,s,i,l,a,p,u){var c,m,h,d,f,_,g,b,x=n.props||Fe,v=t.props,S=t.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(c=0;c<i.length;c++)if((f=i[c])&&(S?f.localName==S:f.nodeType==3)){e=f,i[c]=null;break}}if(!e){if(b=u.ownerDocument||document,!S)return b.createTextNode(v);e=b.createElementNS(s,S,v.is?v:u),a&&(M.__m&&M.__m(t,i),a=!1),i=null}if(S){if(u=S=="template"&&e.content||e,i=S=="textarea"&&v.defaultValue!=null?null:i&&Xt.call(u.childNodes),!a&&i)for(x={},c=0;c<e.attributes.length;c++)x[(f=e.attributes[c]).name]=f.value;for(c in x)f=x[c],c=="dangerouslySetInnerHTML"?h=f:c=="children"||c in v||c=="value"&&"defaultValue"in v||c=="checked"&&"defaultChecked"in v||Oe(e,c,null,f,s);for(c in v)f=v[c],c=="children"?d=f:c=="dangerouslySetInnerHTML"?m=f:c=="value"?_=f:c=="checked"?g=f:a&&typeof f!="function"||x[c]===f||Oe(e,c,f,x[c],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&yo.test(S))&&(s="http://www.w3.org/1999/xhtml"),Jt(u,d,t,n,r,s,i,l,i?i[0]:n.__k&&ue(n,0),a,p),i&&i.some(pe)),a&&S!="textarea"||(c="value",S=="progress"&&_==null?e.removeAttribute(c):_==null||_===e[c]&&(S!="progress"||_)||Oe(e,c,_,x[c],s),c="checked",g!=null&&g!=e[c]&&Oe(e,c,g,x[c],s))}else x===v||a&&e.data==v||(e.data=v);return e}function xt(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){M.__e(s,n)}}function vt(e,t,n){var r,s,i,l;if(M.unmount&&M.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||xt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){M.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&vt(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Be(r,i=[]))&&(r==e.__e&&i.some(pe),pe(s),pe(r)),pe(e.__e)),e.__e=e.__c=e.__=null}function Po(e,t,n){return this.constructor(e,n)}function yt(e,t){var n,r,s,i;M.__&&M.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=De(N,{children:[e]}),s=[],i=[],bt(t,t.__k,r||Fe,Fe,t.namespaceURI,r?null:t.firstChild?Xt.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),en(s,t.__k,i),t.__k.props.children=null}M={__e:function(e,t,n,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Ge=0,e}},jt=0,xo=function(e){return e!=null&&e.constructor===$e},Ue.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=de({},this.state)),typeof e=="function"&&(e=e(de({},n),this.props)),e&&(de(n,e),this.__v&&(t&&this.__k.push(t),Wt(this)))},Ue.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Wt(this))},Ue.prototype.render=N,ne=[],Ge=0,Vt=function(e,t){return e.__v.__b-t.__v.__b},ze=Symbol(),Kt=/(PointerCapture)$|Capture$/i,_t=0,gt={},vo=0;var tn=`.pool-0 {
  --paint: var(--pool-0);
}
.pool-1 {
  --paint: var(--pool-1);
}
.pool-2 {
  --paint: var(--pool-2);
}
.pool-3 {
  --paint: var(--pool-3);
  --on: #111;
}
.pool-4 {
  --paint: var(--pool-4);
  --on: #111;
}
.pool-5 {
  --paint: var(--pool-5);
  --on: #fff;
}
.pool-6 {
  --paint: var(--pool-6);
  --on: #111;
}
.plain {
  --paint: var(--edge);
}
.shared {
  background: linear-gradient(
    var(--paint) 50%,
    color-mix(in srgb, var(--paint) 30%, var(--ground)) 0
  );
}
.chips {
  color: var(--ink);
  font-size: 12px;
}
.chips > button {
  max-width: 200px;
  align-items: baseline;
}
.chips .swatch {
  align-self: center;
}
.chips > button > .mute {
  flex: none;
  font-size: 11px;
}
.chips > [aria-pressed="true"] .clip {
  font-weight: 600;
  text-decoration: underline;
}
.search {
  width: 150px;
  padding: 2px 8px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  font-size: 11px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  grid-auto-flow: dense;
  gap: 8px;
}
.cards > .broad {
  grid-column: span 2;
}
.cards.roomy {
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
}
.cards.roomy > .card {
  grid-column: auto;
}
.cards > .narrow-only {
  grid-column: 1 / -1;
}
.card {
  padding: 7px 9px 5px;
  border: 1px solid var(--line);
  border-radius: 6px;
}

.card.coming {
  border: 1px dashed var(--wait-ink);
}
.cells {
  display: grid;
  column-gap: 3px;
  margin-top: 3px;
}
.caption {
  grid-row: 1;
  margin-bottom: 4px;
  font-size: 11px;
}
.cell {
  display: flex;
  grid-row: 2;
  flex-direction: column;
  gap: 1px;
  height: 40px;
  overflow: hidden;
  border-radius: 4px;
}
.cell[aria-pressed="true"] {
  z-index: 1;
  outline: 2px solid var(--ink);
  outline-offset: 1px;
}
.crowded .cells .cell {
  height: 60px;
}
.cell > .room {
  color: var(--mute);
  font-weight: 400;
}
.cell.dim {
  opacity: 0.2;
}
.cell > i {
  display: flex;
  flex-basis: 0;
  justify-content: center;
  align-items: center;
  min-height: 0;
  color: var(--on);
  font-size: 13px;
  font-weight: 600;
}
.cell > :first-child {
  border-radius: 4px 4px 0 0;
}
.cell > :last-child {
  border-radius: 0 0 4px 4px;
}
.cell > :only-child {
  border-radius: 4px;
}
.split-cell > i,
.pill > i {
  font-size: 11px;
}
.cell > .second {
  background: color-mix(in srgb, var(--paint) 30%, var(--ground));
  color: var(--ink);
}
.cell > .idle {
  box-shadow: inset 0 0 0 1px var(--paint);
  color: var(--ink);
  font-size: 11px;
}
.cell > .idle span {
  padding: 0 3px;
  border-radius: 3px;
  background: var(--ground);
  line-height: 13px;
}
.cell .word {
  padding: 0 2px;
  font-size: 10px;
  font-weight: 500;
}
.index {
  grid-row: 3;
  margin-top: 2px;
  color: var(--mute);
  font-size: 10px;
  text-align: center;
  white-space: nowrap;
}
.bracket {
  display: flex;
  gap: 4px;
}
.bracket::before,
.bracket::after {
  content: "";
  flex: 1;
  height: 6px;
  margin-top: 2px;
  border: solid var(--edge);
  border-width: 0 0 1px 1px;
}
.bracket::after {
  border-width: 0 1px 1px 0;
}
.pill-group {
  margin: 3px 0 5px;
}
.pills {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}
.cell.pill {
  width: 38px;
  height: 22px;
  border-radius: 11px;
}
.cell.pill > i {
  border-radius: 11px;
}
.cell.floating,
.cell.floating > i {
  border-radius: 4px;
}
.unplaced .pips > i {
  min-width: 5px;
}
.unplaced .pips > span {
  margin-left: 2px;
  line-height: 12px;
}
.actor + .actor {
  margin-top: 4px;
}
.unplaced {
  display: flex;
  flex-direction: column;
  gap: 4px;
  width: 100%;
  margin-top: 6px;
  padding-top: 6px;
  border-top: 1px solid var(--hair);
  overflow-wrap: anywhere;
}
.unplaced[aria-pressed="true"] b {
  text-decoration: underline;
}
.unplaced .pips {
  align-self: flex-start;
}
.unplaced .row {
  width: 100%;
}
.hull {
  padding: 2px;
  border: 1px solid var(--edge);
  border-radius: 4px;
}
.dense {
  position: relative;
  padding-left: 76px;
}
.band {
  position: absolute;
  left: 0;
  width: 70px;
  border-right: 1px solid var(--edge);
  font-size: 11px;
  line-height: 14px;
}
.tiles {
  position: relative;
}
.tiles canvas {
  display: block;
  width: 100%;
  color: var(--edge);
  cursor: pointer;
}
.ring {
  position: absolute;
  border-radius: 1px;
  outline: 2px solid var(--ink);
  outline-offset: 1px;
  pointer-events: none;
}
@container (max-width: 620px) {
  .tools > .chips {
    flex-basis: 100%;
  }
  .search {
    flex: 1;
  }
}
.flagged {
  display: flex;
  gap: 6px;
  width: 100%;
  padding: 4px 8px;
  border-radius: 5px;
  background: color-mix(in srgb, var(--wait) 12%, var(--ground));
  overflow-wrap: anywhere;
}
.flagged + .flagged {
  margin-top: 3px;
}
.flagged > :first-child {
  flex: none;
}
.flagged b {
  margin-right: 3px;
}
.inferred {
  text-decoration: underline dotted;
  text-underline-offset: 2px;
}
`;var Ce=class{constructor(t,n){this.base=t;this.patch=n}base;patch;cache=new Map;once(t,n){return this.cache.has(t)||this.cache.set(t,n()),this.cache.get(t)}section(t){return this.once(t,()=>{let n=new Map(Object.entries(this.base[t]??{}));for(let[r,s]of Object.entries(this.patch[t]??{}))s===null?n.delete(r):n.set(r,s);return n})}all(t){return[...this.section(t).values()]}get(t,n){return n==null?void 0:this.section(t).get(n)}where(t,n){let r=Object.keys(n),s=l=>JSON.stringify(r.map(a=>l[a]));return[...this.once(`${t} ${r.join()}`,()=>D(this.all(t),s)).get(s(n))??[]]}get cluster(){return this.all("cluster")[0]}};function D(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function He(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var $o=new Intl.Collator("en",{numeric:!0});function y(e,...t){return[...e].sort((n,r)=>{for(let s of t){let[i,l]=[s(n),s(r)];if(i!==l)return i==null||l==null?i==null?1:-1:typeof i=="string"?$o.compare(i,String(l)):Number(i)-Number(l)}return 0})}function P(e,t){let n=0;for(let r of e)n+=t(r);return n}function Q(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function V(e,t,n){return-Q(e,r=>-t(r),-n)}var je=class{constructor(t,n){this.model=t;this.changed=n;this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Ce({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let t=r=>String(this.model.get(r)??"{}"),n={base:t("base"),patch:t("patch")};n.base!==this.texts.base&&(this.base=JSON.parse(n.base)),(n.base!==this.texts.base||n.patch!==this.texts.patch)&&(this.tables=new Ce(this.base,JSON.parse(n.patch))),this.texts=n,this.pulse={...this.pulse,...JSON.parse(t("pulse"))}}};var nn=`.processor {
  display: grid;
  grid-template-columns: 230px 1fr 256px;
  align-items: start;
  gap: 8px 18px;
  padding: 9px 0;
  border-bottom: 1px solid var(--hair);
  overflow-wrap: anywhere;
}
.processor.heads {
  padding: 0 0 3px;
}
.processor > button > * {
  display: block;
}
.processor > button > b.small {
  margin-top: 6px;
}
.needs {
  display: grid;
  grid-template-columns: auto 1fr minmax(30px, auto);
  align-items: center;
  gap: 4px 6px;
}
.needs > b {
  text-align: right;
}
.needs > p {
  grid-column: 2 / -1;
}
.needs > p + p {
  margin-top: -4px;
}
.boxes {
  display: flex;
  height: 18px;
}
.boxes > span {
  padding-right: 2px;
}
.boxes i {
  display: grid;
  place-content: center;
  height: 100%;
  min-width: 1px;
  overflow: hidden;
  border-radius: 2px;
  font-size: 10px;
  white-space: nowrap;
}
.boxes .used {
  color: var(--on);
}
.boxes .optional {
  background: none;
}
.boxes .short {
  border: 1px solid var(--fail);
  border-top: 0;
  border-radius: 0;
  color: var(--fail);
  font-size: 11px;
  font-weight: 600;
}
.verdict {
  display: grid;
  gap: 3px;
}
.verdict pre {
  flex: 1;
  padding-block: 2px;
}
.tools > .right:has(.legend) {
  flex: 0 1 auto;
}
@container (max-width: 820px) {
  .processor {
    grid-template-columns: 1fr 1fr;
  }
  .processor > :nth-child(2) {
    grid-column: 1 / -1;
    order: 3;
  }
  .processor.heads {
    display: none;
  }
}
@container (max-width: 620px) {
  .processor {
    grid-template-columns: 1fr;
  }
}
`;var on=`.type-table .limits {
  width: 156px;
}
.type-table .count {
  width: 76px;
  text-align: right;
}
.type-table .terminating,
.type-table .terminated {
  width: 92px;
}
.type-table .failed_launches {
  width: 68px;
}
.type-table th.totals {
  width: 144px;
}
.type-table tr > :nth-child(8) {
  padding-left: 10px;
}
.type-table th.spark {
  width: 64px;
}
.type-table td {
  height: 39px;
}
.type-table td.spark .area {
  border-bottom: 1px solid var(--hair);
}
.type-table td button:hover,
button.lane:hover {
  text-decoration: underline;
}
.count.some {
  font-weight: 600;
}
.count.some.pending {
  color: var(--wait-ink);
}
.count.some.failed_launches {
  color: var(--fail);
}
.limit {
  gap: 8px;
}
.limit .pips {
  flex: none;
  min-width: 54px;
}
.limit .bar {
  width: 70px;
  height: 12px;
}
.limit > span {
  white-space: normal;
}
.pips > .least::after {
  content: "";
  position: absolute;
  right: -1px;
  bottom: -4px;
  left: -1px;
  height: 1.5px;
  background: var(--ink);
}
.lanes {
  display: grid;
  grid-template-columns: fit-content(130px) 1fr;
  column-gap: 10px;
  font-size: 11px;
}
.lane {
  height: 18px;
}
button.lane[aria-pressed="true"] {
  font-weight: 600;
}
.tracks {
  border-inline: 1px solid var(--hair);
}
.lane .block {
  top: 5px;
  height: 8px;
}
.lane .block.failure {
  top: 1px;
  z-index: 1;
  min-width: 12px;
  height: 16px;
  margin-left: -6px;
  background: var(--ground);
  color: var(--fail);
}
@container (max-width: 620px) {
  .type-table .limits {
    width: 74px;
  }
  .type-table .count {
    width: 36px;
  }
}
`;var un,U,rn,wt=Object.is,Ve=0,mn=[],Ke=[],R=M,sn=R.__r,an=R.diffed,ln=R.__c,cn=R.unmount;function qe(e){var t=un++;R.__h&&R.__h(U,t,Ve||e),Ve=0;var n=U.__H||(U.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function T(e){return Ve=1,Ao(gn,e)}function Ao(e,t,n){var r,s=qe(2);return s.t=e,s.__c||(s.__=[n?n(t):gn(void 0,t),function(i){var l=(s.__N||s.__)[0],a=s.t(l,i);wt(l,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=U,U.__f||(U.__f=!0,U.shouldComponentUpdate=(r=U.shouldComponentUpdate,function(i,l,a){var p=this.__H;if(!p)return!0;var u=!1,c=this.props!=i;if(p.__.some(function(h){h.__N&&(u=!0,wt(h.__[0],h.__N[0])||(c=!0))}),r){var m=r.call(this,i,l,a);return u?m||c:m}return!u||c}))),s.__}function Ae(e,t){var n=qe(3);!R.__s&&St(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,U.__H.__h.push(n))}function fn(e,t){var n=qe(4);!R.__s&&St(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,U.__h.push(n))}function Xe(e){return Ve=5,_e(function(){return{current:e}},[])}function _e(e,t){var n=qe(7);return St(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function hn(e){for(var t,n=[],r=function(){try{Ne(t)}catch(s){e?R.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Ke.shift();)r();Ke=n}function Ro(){var e;do for(hn(1);e=mn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ne),t.__h.some(kt),t.__h=[]}catch(n){t.__h=[],R.__e(n,e.__v)}}while(Ke.length)}R.__k=hn,R.__r=function(e){sn&&sn(e);var t=e.__c,n=t.__H;n&&(U==t?t.__h=[]:(n.__h.some(Ne),n.__h.some(kt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),U=t,un=0},R.diffed=function(e){an&&an(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&dn(mn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),U=null},R.__c=function(e,t){t.some(function(n){try{n.__h.some(Ne),n.__h=n.__h.filter(function(r){return!r.__||kt(r)})}catch(r){n.__h=[function(){throw r}]}}),ln&&ln(e,t)},R.unmount=function(e){cn&&cn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,dn(Ke.push(s))}else Ne(s)}catch(i){t=i}}),r.__H=void 0,t&&R.__e(t,r.__v))};var pn=typeof requestAnimationFrame=="function";function Eo(e){var t=function(){clearTimeout(n),pn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=pn&&requestAnimationFrame(t)}function dn(e){e!=1&&rn==R.requestAnimationFrame||((rn=R.requestAnimationFrame)||Eo)(Ro)}function Ne(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function kt(e){e.__c=e.__()}function St(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!wt(n,e[r])})}function gn(e,t){return typeof t=="function"?t(e):t}var bn=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),ee=[...bn.keys()],_n="accelerator_type:",Lo=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function K(e){return bn.get(e)??e}function w(e,t=Math.abs(e)<1?4:2){return(Lo[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function be(e){return e.charAt(0).toUpperCase()+e.slice(1)}function $(e,t,n=`${t}s`){return`${w(e)} ${e===1?t:n}`}function re(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>w(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":w(l,Math.abs(l)<10?1:0)}}}function F(e){let t=re("memory",e);return`${t.text(e)} ${t.name}`}function Mt(e){return y(e,({resource:n})=>ee.includes(n)?ee.indexOf(n):null,n=>n.resource)}function E(e){let t=({resource:n,amount:r})=>n==="memory"?F(r):n==="object_store_memory"?`${F(r)} object store`:n.startsWith(_n)?n.slice(_n.length):`${w(r)} ${n}`;return Mt(e).map(t).join(" \xB7 ")}function xe(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function C(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function oe(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Re(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function q(e,t){return Re(e)===Re(t)?oe(e):`${Re(e)}, ${oe(e,!1)}`}function L(e){return`${(100*e).toFixed(3)}%`}var Io=Symbol.for("pv"),Oo=0;function o(e,t,n,r,s,i){t||(t={});var l,a,p=t;if("ref"in p&&typeof e!="function")for(a in p={},t)a=="ref"?l=t[a]:p[a]=t[a];var u={type:e,props:p,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Io,__v:--Oo,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),M.vnode&&M.vnode(u),u}var Pt="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",zo={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Pt}M6 3.5V6l1.8 1.2`,info:`${Pt}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Pt}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function I({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:zo[e]})})}function X(e){return o("span",{class:`tag t-${e.tone}`,children:[o(I,{name:e.icon}),e.children]})}function H({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function se({parts:e}){let t=e.filter(([,r])=>r>0),n=P(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function Ye({parts:e}){return o(se,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function me({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:L(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function Je(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function ve({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function j({text:e,children:t}){let[n,r]=T(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(I,{name:"copy"}),n??t]})}function Ee({text:e}){return e===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:e,children:o("bdi",{children:e})}),o(j,{text:e,children:"Copy"})]})}function te({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function B({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=T(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",w(e.length-n)," left)"]});return[e.slice(0,n),s]}function ye(){let e=Xe(null),[t,n]=T(0);return fn(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Tt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function Ze(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),Tt(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function Qe(e,t,n,r){return y(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...l])=>({start:s,end:i??Math.max(s,r.now),values:l})).filter(s=>s.end>=r.from&&s.start<=r.to)}function xn(e,t){return P(t,([,n])=>Math.max(0,e.values[n]??0))}function et(e,t){return Q(e,n=>xn(n,t))}function tt({steps:e,layers:t,window:n,top:r,tall:s}){let[i,l]=ye(),a=m=>(n.at(m)*l).toFixed(1),p=(m,h)=>(s*(1-xn(m,t.slice(0,h))/(r||1))).toFixed(1),u=(m,h)=>{let d=[];for(let f of e.filter(_=>(_.values[h]??0)>0)){let _=d.at(-1);_?.at(-1)?.end===f.start?_.push(f):d.push([f])}return d.map(f=>{let _=g=>f.flatMap(b=>[`${a(b.start)},${p(b,g)}`,`${a(b.end)},${p(b,g)}`]);return`M${[..._(m+1),..._(m).reverse()].join(" ")}z`})},c=t.map(([m,h],d)=>o("path",{class:`area-${m}`,d:u(d,h).join("")},m));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:c.reverse()})})}function vn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var yn=[["used",1],["gone",2],["wait",0]],nt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],wn=8;function ie(e){return e??"no type"}function we(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function $t(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function Do(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:l})=>e.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:P(i,l=>l.total)}});return E(r.filter(s=>s.amount))}function Uo(e,t){let r=we(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return E(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function kn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,V(e.all("past_node_types"),p=>p[1],t)),l=Math.max(1,s.to-i),a={...s,from:i,at:p=>Math.min(1,Math.max(0,(p-i)/l))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),nt.map(([p,u,c])=>o("th",{class:`count ${p}`,title:u,"aria-label":u,children:[c?o("i",{class:`swatch ${c}`}):o("span",{class:"t-fail",children:o(I,{name:"cross"})})," ",o("span",{class:"not-tiny",children:u})]},p)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:$t(e).map(p=>{let{node_type:u}=p,c=n.node_type===u&&!n.instance_id,m=Qe(e,"past_node_types",u,a),h=E(we(e,u));return o("tr",{class:c?"chosen":"","data-type":ie(u),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":c,title:ie(u),onClick:()=>r(c?{}:{node_type:u}),children:o("b",{children:ie(u)})}),o("div",{class:"mute small clip",title:h,children:h})]}),o("td",{children:o(Bo,{type:p})}),nt.map(([d])=>{let f=p[d];return o("td",{class:`count ${d} ${f?"some":"mute"}`,children:f===null?"?":w(f)},d)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:Do(e,u)||!p.pending&&o("span",{class:"mute",children:"none"})}),p.pending>0&&o("div",{class:"t-wait clip",children:["+ ",Uo(e,p)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(tt,{steps:m,layers:yn,window:a,top:Math.max(2,et(m,yn)),tall:20})})]},u)})})]})}function Bo({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],l=i.flatMap(([a,p])=>Array(Math.min(p,wn+1)).fill(a));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:l.length>wn?o(se,{parts:i}):l.map((a,p)=>o("i",{class:`${a} ${p<(t??0)?"least":""}`},p))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":w(t)} to ${n===null?"?":w(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function ot(e){let t=e.all("nodes").filter(n=>n.state!=="DEAD");return y(t,n=>n.is_head,n=>n.name)}var Go=[1,2,3,4,5,6];function ke(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Se(e){return e.role??e.name??Le(e)}function Le(e){return e.class_name.replace(/^.*<locals>\./,"")}function rt(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function st(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function Fo(e,t){let n=y(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(p=>p.node_id)),r=e.where("actors",{placement_group_id:null}).filter(a=>a.gpu_ids.length),s=D([...n.map(a=>[ke(a),a.placement_group_id]),...r.flatMap(({pool:a,actor_id:p})=>a===null?[]:[[a,p]])],([a])=>a);for(let a of t.keys())s.has(a)||t.delete(a);let i=D(t,([,a])=>a),l=new Map;for(let[a,p]of s){let u=t.get(a)??y(Go,m=>i.get(m)?.length??0)[0]??1;t.has(a)||i.set(u,[...i.get(u)??[],[a,u]]),t.set(a,u);let c={name:a,color:u,gpus:0};for(let[,m]of p)l.set(m,c)}return l}function Sn(e,t,n){let r=Fo(e,t),s={name:"no group",color:0,gpus:0},i=c=>({...c,pool:r.get(c.group??c.actor)??s,rank:e.where("bundles",{placement_group_id:c.group??"",bundle_index:c.bundle??0})[0]?.pool_rank??null,holder:e.get("actors",c.actor)}),l=(c,{shares:m,...h},d)=>{let f=y(m.map(i),_=>_.kind==="idle",_=>_.bundle,_=>_.holder&&Se(_.holder),_=>_.holder?.world_rank);for(let{pool:_,amount:g}of f)_.gpus+=g;return{...h,node:c,cell:d,pieces:f}},a=(c,{placement_group_id:m,bundle_index:h})=>{let d=e.where("bundle_resources",{placement_group_id:m,bundle_index:h});if(d.some(b=>b.resource==="GPU"))return[];let f=st(e,m,h)[0]?.actor_id??null,_=f?"actor":P(d,b=>b.used??0)>0?"task":"idle",g=[i({kind:_,amount:1,group:m,bundle:h,actor:f})];return[{node:c,index:null,pieces:g}]},p=ot(e).map(c=>{let m=y(e.where("bundles",{node_id:c.node_id}),d=>d.placement_group_id,d=>d.bundle_index),h=(e.get("cells",c.node_id)??[]).map((d,f)=>l(c,d,f));return{node:c,gpus:h.filter(d=>!d.floating),floating:h.filter(d=>d.floating),pills:m.flatMap(d=>a(c,d))}});if(n.length){let c=new Set(n.flatMap(h=>r.get(h)??[])),m=h=>it(h).some(d=>d.pieces.some(f=>c.has(f.pool)));return{pools:[...c],cards:p.filter(m),bare:[]}}let u=c=>c.gpus.length+c.pills.length>0;return{pools:[...new Set(r.values()),...s.gpus?[s]:[]],cards:y(p.filter(u),c=>!c.gpus.length),bare:p.filter(c=>!u(c)).map(c=>c.node)}}function Me(e){return 1-P(e.pieces,t=>t.amount)}function it(e){return[...e.gpus,...e.floating,...e.pills]}function at({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function Mn(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:l,actor_ids:a}=t,p=e.filter(c=>!n||c.node.node_id===n).flatMap(it);if(r!=null)return p.find(c=>c.index===r);if(s!==void 0)return p.find(c=>c.cell===s);let u=({group:c,bundle:m,actor:h})=>i?c===i&&(l??m)===m:h!==null&&a?.includes(h);return p.find(c=>c.pieces.some(u))}function Pn(e,t,n,r){let s=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean),i=new Set(r);return l=>{if(i.size&&!l.pieces.some(m=>i.has(m.group))||n!==null&&!l.pieces.some(m=>m.pool.name===n))return!1;if(!s.length)return!0;let a=l.pieces.flatMap(m=>m.holder?[m.holder]:m.group&&m.bundle!==null?st(e,m.group,m.bundle):[]),p=[l.node.name,l.node.ip,...l.pieces.flatMap(m=>[m.pool.name,m.kind,e.get("placement_groups",m.group)?.name,e.get("placement_groups",m.group)?.framework]),...a.flatMap(m=>[m.name,m.class_name,m.role]),l.pieces.length||l.unsure?"":"free"].join(`
`).toLowerCase(),u=[`gpu=${l.index}`,...l.pieces.flatMap(m=>[`bundle=${m.bundle}`,m.holder?"":`rank=${m.rank}`]),...a.flatMap(m=>[`rank=${m.world_rank}`,`${m.world_rank}`,`${m.pid}`])],c=[l.node.node_id,...l.pieces.map(m=>m.group),...a.map(m=>m.actor_id)];return s.every(m=>(/^(\w+=)?\d+$/.test(m)?u.includes(m):p.includes(m))||m.length>=6&&c.some(h=>h?.startsWith(m)))}}var lt=8;function $n(e){return e>lt/2?"broad":""}function Nt(e){return e.kind==="actor"?e.holder?Se(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function Wo(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":Nt(e)}function Ho({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function At(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Ct({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=Me(e),l=s.map(c=>`${c.pool.name}${c.bundle===null?"":` bundle ${c.bundle}`}: ${Nt(c)}${Ho(c)}`),a=`${e.node.name}, ${At(e)}. ${l.join("; ")||(e.unsure?"May be free":"Free")}`,p=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],u=c=>{let m=[...c.currentTarget.children],h=s[m.findIndex(d=>d.contains(c.target))];r(e===n&&s.length<2?{}:at(e,h))};return o("button",{type:"button",class:p.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":a,title:a,onClick:u,children:[s.map((c,m)=>o("i",{class:`pool-${c.pool.color} ${c.kind==="idle"?"idle":m%2?"used second":"used"}`,style:{flexGrow:100*c.amount},children:[e.floating&&o("span",{class:"clip",children:w(c.amount)}),!e.floating&&c.amount>.2&&(c.kind!=="idle"||m===0)&&o("span",{class:`clip ${c.bundle===null?"word":""} ${c.holder?.rank_source??""}`,children:Wo(c)})]},m)),i>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function Tn(e){let t=e.flatMap(a=>a.pieces),n=a=>a.holder?.role===a.pool.name?Le(a.holder):Nt(a),r=new Set(t.filter(a=>a.kind!=="idle").map(n)),[s,i]=r,l=({pieces:a})=>a.length===2&&a.map(n).join()===[...r].join();return r.size===2&&e.every(l)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Cn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${Tn(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${Tn(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function jo({slots:e,across:t,...n}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[He(e,r).map(i=>o(Cn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(Ct,{...n,slot:i},i.cell)),e.map(({index:i,cell:l},a)=>i!==null&&o("div",{class:"index",children:a===0?`GPU ${i}`:i},l)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only once an actor has held it.",children:s>1?"ids unknown":"?"})]})}function Rt({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),l=r.some(p=>p.pieces.some(u=>u.amount<.4)),a=D(r,p=>Math.floor((p.cell??0)/lt));return o("div",{class:`card ${$n(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([p,u])=>o(jo,{...t,slots:u,across:Math.min(lt,Math.max(2,r.length))},p)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),o("div",{class:"pills",children:e.floating.map(p=>o(Ct,{...t,slot:p},p.cell))})]}),[...D(s,p=>p.pieces[0]?.pool.name)].map(([p,u])=>o("div",{class:"pill-group",children:[o(Cn,{slots:u}),o("div",{class:"pills",children:u.map((c,m)=>o(Ct,{...t,slot:c},m))})]},p)),i]})}function Nn({tables:e,now:t,instance:n}){let r=we(e,n.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(lt,Math.ceil(s));return o("div",{class:`card coming ${$n(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",C(t-n.since)]}),Array.from({length:i},(l,a)=>o("i",{class:"cell wait"},a)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?$(s,"GPU"):E(r)||"1 node"," incoming"]})]})]})}var Y=3,Vo=10;function Ko(e){let t=(e.gpus.length?e.gpus:e.pills).flatMap(r=>r.pieces),n=D(t,r=>r.pool);return y(n,([,r])=>-P(r,s=>s.amount))[0]?.[0]}function qo(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-Y)),s=Math.max(1,Math.floor((n+Y)/(r+Y))),i=D(e,Ko),l=new Set(y(t,d=>-(i.get(d)?.length??0)).slice(0,Vo)),a=d=>V(d.gpus.flatMap(f=>f.pieces),f=>f.holder?.world_rank??f.rank??f.bundle??1/0,1/0),p=d=>y(i.get(d)??[],a),u=[...t.filter(d=>l.has(d)).map(d=>[d.name,p(d)]),["others",t.filter(d=>!l.has(d)).flatMap(p)],["free",p(void 0)]],c=[],m=[],h=2;for(let[d,f]of u.filter(([,_])=>_.length)){f.forEach((g,b)=>{c.push({card:g,x:b%s*(r+Y),y:h+Math.floor(b/s)*(r+Y)})});let _=Math.ceil(f.length/s)*(r+Y)-Y;m.push({name:d,top:h,height:_,nodes:f.length}),h+=_+2*Y}return{tiles:c,bands:m,size:r,across:s,height:h}}function Xo(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),a=l.getContext("2d");if(!a)return i;a.fillStyle=i,a.globalAlpha=.16,a.fillRect(0,0,4,4),a.globalAlpha=1;for(let p=0;p<4;p++)a.fillRect(p,3-p,1.4,1.2);return t.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function Yo(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:a}=Xo(e,s);s.strokeStyle=a,s.lineWidth=.75;for(let{card:p,x:u,y:c}of t){let m=p.gpus.length?p.gpus:p.pills.slice(0,16),h=m.length>16?4:m.length>2?2:1,d=Math.ceil(m.length/h),[f,_]=[(n+.6)/d,(n+.6)/h];m.forEach((g,b)=>{let[x,v]=[u+b%d*f,_-.6],S=c+Math.floor(b/d)*_;s.globalAlpha=r(g)?1:.16,Me(g)>.001&&s.strokeRect(x+.4,S+.4,f-1.4,v-.8),g.unsure&&(s.fillStyle=a,s.fillRect(x+f/2-1,S+v-3,1.5,1.5));for(let{kind:O,pool:G,amount:ce}of g.pieces)s.fillStyle=(O==="idle"?l:i)[G.color]??a,s.beginPath(),s.roundRect(x,S,f-.6,v*ce,g.cell===void 0?n:0),s.fill(),S+=v*ce})}}function An({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:l}){let[a,p]=ye(),u=Xe(null),{tiles:c,bands:m,size:h,across:d,height:f}=_e(()=>qo(e,t,p||500),[e,t,p]);Ae(()=>{u.current&&p&&Yo(u.current,c,h,r)},[c,h,r,p,n]);let _=c.find(({card:v})=>v.node.node_id===(s?.node.node_id??i.node_id)),g=({offsetX:v,offsetY:S})=>c.find(({x:O,y:G})=>v>=O&&v<O+h+Y&&S>=G&&S<G+h+Y),b=v=>l(v?{node_id:v.card.node.node_id}:{}),x=v=>{let S=Tt(v,d);S&&(v.preventDefault(),b(c[_?Math.max(0,Math.min(c.length-1,c.indexOf(_)+S)):0]))};return o("div",{class:"dense",children:[m.map((v,S)=>o("div",{class:"band",style:{top:`${v.top}px`,height:`${v.height}px`},title:v.name,children:[o("div",{class:"clip",children:v.name}),v.height>=28&&o("div",{class:"mute",children:$(v.nodes,"node")})]},S)),o("div",{ref:a,class:"tiles",children:[o("canvas",{ref:u,width:Math.ceil(p*devicePixelRatio),height:Math.ceil(f*devicePixelRatio),style:{height:`${f}px`},tabIndex:0,"aria-label":`${$(c.length,"node")}. The arrow keys select one.`,onClick:v=>b(g(v)),onMouseMove:v=>{v.currentTarget.title=g(v)?.card.node.name??""},onKeyDown:x}),_&&o("div",{class:"ring",style:{left:`${_.x}px`,top:`${_.y}px`,width:`${h}px`,height:`${h}px`}})]})]})}function Jo({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,Le(t)].filter(i=>i&&i!==Se(t)),s=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:Se(t)})," ",o("span",{class:"mute",children:r.join(" \xB7 ")}),o("div",{class:"mute",children:E(n)||"holds no resources"}),t.borrows_device&&o("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function Et({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(d=>d.holder??[])),l=[],a=new Set;for(let{group:d,bundle:f,rank:_}of new Map(n.map(g=>[`${g.group} ${g.bundle}`,g])).values()){let g=e.get("placement_groups",d);if(!g||!d||f===null)continue;let b=[g.name??d.slice(0,8),g.strategy,g.is_detached&&"detached"];a.has(d)||l.push(["Made by",g.framework],["Group",b.filter(Boolean).join(" \xB7 ")]),a.add(d),l.push([`Bundle ${f}`,E(rt(e,d,f))]);let x=st(e,d,f);l.push(["Rank",!x.length&&_!==null&&`${_}, inferred from the order`]);for(let v of x)i.add(v)}let p=[...i].slice(0,12).map(d=>o(Jo,{tables:e,actor:d},d.actor_id));l.push(["Actors",p.length?p:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let u=d=>P(n,f=>f.kind===d?f.amount:0);if(t.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of it"]);else{let d=Me(t),f=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(b=>b.device_index===s),[_,g]=[f?.memory_used??null,f?.memory_total];l.push(["Tasks",u("task")>0&&`${w(u("task"))} GPU`],["Idle",u("idle")>0&&`${w(u("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&d>.001&&`${w(d)} GPU`],["GPU",f?.name],["GPU load",o(me,{share:f?.utilization==null?null:f.utilization/100},"load")],["GPU mem",_!==null&&g&&o(me,{share:_/g,text:F(_)},"memory")])}let c=n[0]?.pool,{_cell:m,...h}=at(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${c?.color}`,children:[o("i",{class:`swatch ${c?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(n.map(d=>d.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",At(t)]})]}),o(B,{rows:l}),o(j,{text:JSON.stringify(h),children:"Copy ids"})]})}function Rn({groups:e,choose:t}){let n=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(l=>l?[[`${ke(i)} ${l}`,{pool:ke(i),text:l}]]:[]))),[r,s]=A([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:l,text:a}])=>o("button",{type:"button",class:"flagged",title:`Show only ${l}`,onClick:()=>t(l),children:[o("span",{class:"t-wait",children:o(I,{name:"warning"})}),o("span",{children:[o("b",{children:l})," ",a]})]},i)),s]}):null}var En=16;function Ln(e){let{tables:t,only:n}=e,i=[...D(t.where("bundles",{node_id:null}),p=>p.placement_group_id).keys()].filter(p=>!n.length||n.includes(p)).flatMap(p=>t.get("placement_groups",p)??[]),[l,a]=A(y(i,p=>p.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),l.map(p=>o(Zo,{...e,group:p},p.placement_group_id)),a]}):null}function Zo({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,l=e.where("bundles",{placement_group_id:i}),a=l.filter(d=>!d.node_id).map(d=>rt(e,i,d.bundle_index)),p=[...D(a,E)].map(([d,f])=>`${w(f.length)} \xD7 ${d}`),u=a.map(d=>Math.min(En,d.find(f=>f.resource==="GPU")?.amount??0)),c=Math.max(1,Math.floor(En/Q(u,d=>d,1))),m=n.placement_group_id===i&&!n.node_id,h=s.state==="PENDING"&&s.created_time!==null;return o("button",{type:"button",class:"unplaced","aria-pressed":m,onClick:()=>r(m?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:ke(s)}),o("span",{class:"right",children:o(X,{icon:"clock",tone:"wait",children:h?`waiting ${C(t-(s.created_time??t))}`:s.state})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[u.slice(0,c).map((d,f)=>o("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},f)),a.length>c&&o("span",{class:"mute small",children:["+",w(a.length-c)]})]}),o("span",{class:"mute small",children:[(m?p:p.slice(0,3)).join(", "),!m&&p.length>3&&", \u2026"," \xB7 ",s.strategy,a.length<l.length&&` \xB7 ${l.length-a.length} of ${l.length} placed`]})]})}var In=24;function On(e){let{tables:t,selection:n,only:r,colors:s}=e,{pools:i,cards:l,bare:a}=_e(()=>Sn(t,s,r),[t,s,r]),[p,u]=T(""),[c,m]=T(null),[h,d]=T(null),f=i.some(({name:k})=>k===c)?c:null,_=_e(()=>Pn(t,p,f,r),[t,p,f,r]),g=h?h==="Dense":l.length>In,b=Mn(l,n),x={...e,matches:_,chosen:b},v=k=>it(k).filter(_).length,S=p.trim()!=="",O=l.length>In&&!g?y(l,k=>!v(k)):l,[G,ce]=A(O,48),J=r.length?[]:t.where("instances",{state:"pending"}),ge=y(J,k=>k.name),W=r.length?r.flatMap(k=>t.get("placement_groups",k)??[]):t.all("placement_groups"),Z=t.where("actors",{rank_source:"inferred"}).length>0,z=g&&l.find(k=>k.node.node_id===(b?.node.node_id??n.node_id));return r.length&&!W.length?o(te,{title:"These groups are gone",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!l.length&&!t.all("bundles").length?o(te,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Qo,{pools:i,chosen:f,choose:m}),S&&o("span",{class:"mute small nowrap",role:"status",children:$(P(l,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:p,onInput:k=>u(k.currentTarget.value)}),o(ve,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:k=>d(k)})]}),o(Rn,{groups:W,choose:k=>m(k===f?null:k)}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(An,{...x,cards:l,pools:i}):o("div",{class:`cards ${l.length<=6?"roomy":""}`,onKeyDown:k=>Ze(k,"button.cell"),children:[G.flatMap(k=>[o(Rt,{...x,card:k},k.node.node_id),b?.node===k.node&&o("div",{class:"narrow-only",children:o(Et,{...e,slot:b})},"detail")]),ge.slice(0,8).map(k=>o(Nn,{...e,instance:k},k.instance_id))]}),!g&&ce,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by pool.":"One cell is one GPU, with its rank or its bundle (b0) inside.",!g&&Z&&o(N,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),a.length>0&&` No GPU or bundle on ${a.length>3?$(a.length,"node"):a.map(k=>k.name).join(", ")}.`,ge.length>(g?0:8)&&` ${$(ge.length,"node")} launching.`]}),o("div",{class:"plain",children:o(H,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[z&&o(Rt,{...x,card:z}),b?o("div",{class:g?"":"wide-only",children:o(Et,{...e,slot:b})}):o("p",{class:"mute small",children:["Select a ",g&&!z?"node":"cell"," for its bundle and actors."]}),o(Ln,{...e})]})]})]})}function Qo({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:l,gpus:a})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:a?w(a):"no GPU"})]},i)),s]})}var zn=48;function Lt({concurrency_min:e,concurrency_max:t},n){return e===null||t===null?"?":e===t?w(e*n):`${w(e*n)}\u2013${w(t*n)}`}function Dn(e,t,n){let r=e.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(l,a)=>[s,Math.min(t,i-a*t)])):r}function Un({row:e,supply:t}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=e;if(!t||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,l]=[e.concurrency_min??0,e.concurrency_max??0],a=t.total+t.incoming,p=t.limit??a,u=Math.max(n*l,a,Math.min(p,2*Math.max(n*l,a))),c=Math.min(r??0,l),m=[["used",n*c],["wait",n*(i-c)],["wait optional",n*(l-Math.max(i,c))]],h=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(p,u)-a]],d=t.limit===null?0:n*i-t.limit,f=[`${w(t.used)} used`,t.reserved_idle&&`${w(t.reserved_idle)} reserved`,`${w(t.free)} free`,t.incoming&&`${w(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":w(t.limit)}`],_=([g,b],x,v)=>o("span",{style:{width:L(b/u)},children:o("i",{class:g,children:b/u>.04&&v})},x);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:Dn(m,n,l<=zn).map((g,b)=>_(g,b,w(g[1])))}),o("b",{children:Lt(e,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[Dn(h,1,u<=zn).map((g,b)=>_(g,b)),d>0&&_(["short",d],-1,d/u>.2?`${w(d)} short`:"")]}),o("b",{children:w(t.total)}),o("p",{class:"mute",children:f.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<l&&"up to ",l," replicas placed",s?`, ${s} waiting`:""]})]})}var er=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]),tr=new Map([["vLLMEngineProcessorConfig","vLLM"],["SGLangEngineProcessorConfig","SGLang"],["HttpRequestProcessorConfig","HTTP requests"]]);function Bn(e){let{tables:t}=e,n=y(t.all("llm_processors"),i=>-i.processor_id),[r,s]=A(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[$(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(H,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed, a box per replica, against the cluster's"}),o("span",{children:"Is the cluster large enough for it alone?"})]}),r.map(i=>o("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(nr,{...e,row:i}),o(Un,{row:i,supply:t.get("fits",`${i.processor_id}`)?.supply??null}),o(or,{fit:t.get("fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured: no job, time or throughput. One listed here may have finished, or never started."})]}):o(te,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it; nothing needs switching on."]})}function nr({row:e,selection:t,select:n}){let{processor_id:r,gpus_per_replica:s}=e,i=tr.get(e.processor??"")??e.processor,l=[e.architecture&&i,e.task_type,e.batch_size&&`batches of ${w(e.batch_size)}`],a=[e.tensor_parallel_size&&`tensor ${e.tensor_parallel_size}`,e.pipeline_parallel_size&&`pipeline ${e.pipeline_parallel_size}`,e.data_parallel_size&&`data ${e.data_parallel_size}`],p=e.accelerator_type?`${s} ${e.accelerator_type}`:$(s??0,"GPU"),u=e.architecture??i??`Processor ${r}`,c=t.processor_id===r;return o("button",{type:"button","aria-pressed":c,onClick:()=>n(c?{}:{processor_id:r}),children:[o("b",{children:u}),o("span",{class:"mute small",children:l.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[Lt(e,1)," ",e.concurrency_max===1?"replica":"replicas",s?` \xD7 ${p}`:s===null&&e.accelerator_type&&` on ${e.accelerator_type}`]}),o("span",{class:"mute small",children:a.filter(Boolean).join(" \xD7 ")})]})}function or({fit:e}){if(!e)return o("div",{});let[t,n]=er.get(e.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(X,{icon:t,tone:n,children:e.title}),e.message&&o("p",{children:e.message}),e.fix&&o("div",{class:"row",children:[o("pre",{children:e.fix}),o(j,{text:e.fix,children:"Copy"})]})]})}var Gn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),rr=30;function Pe(e,t,n,r){let[s,i]=T(n),[l,a]=T(null),p=Gn.get(s),u=s===r?.[0]?r[1]:t,c=p?{from:Math.max(t.from,e-p),to:e}:u,{from:m,to:h}=l??{from:Math.min(c.from,c.to-rr),to:c.to},d=o(ve,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Gn.keys(),"All"],value:l?null:s,choose:_=>{i(_),a(null)}});return{from:m,to:h,now:e,at:_=>Math.min(1,Math.max(0,(_-m)/(h-m))),zoom:a,picker:d}}function fe(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${L(s)}, 100% - 6px)`,width:L(i-s)}}function ae({window:e,hover:t,children:n,class:r}){let[s,i]=T(null),l=c=>{let m=c.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(c.clientX-m.left)/m.width))},[a,p]=s?[Math.min(...s),Math.max(...s)]:[0,0],u=()=>{let c=e.to-e.from;p-a>.02&&(p-a)*c>1&&e.zoom({from:e.from+a*c,to:e.from+p*c}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:c=>c.button===0&&i([l(c),l(c)]),onPointerMove:c=>{t?.(l(c)),s&&i([s[0],l(c)])},onPointerUp:u,onPointerLeave:()=>{t?.(null),u()},onDblClick:()=>e.zoom(null),children:[n,p-a>.01&&o("div",{class:"dragged",style:{left:L(a),width:L(p-a)}})]})}var ct=86400,sr=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,ct];function Te({window:e}){let[t,n]=ye(),r=(e.to-e.from)*62/Math.max(62,n),s=sr.find(p=>p>=r)??Math.ceil(r/ct)*ct,i=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,a=[];for(let p=Math.ceil((e.from-i)/s)*s+i;p<e.to;p+=s){let u=e.at(p)*n;u>12&&u<n-(l?48:22)&&a.push(p)}return o("div",{class:"axis",ref:t,children:[a.map(p=>o("span",{style:{left:L(e.at(p))},children:(p-i)%ct?oe(p,s<60):Re(p)},p)),l&&o("span",{class:"end",children:"now"})]})}var pt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function It(e,{instance_id:t}){return y(e.where("instance_phases",{instance_id:t}),n=>n.step)}function ir({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return $t(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=c=>c.state==="terminated"||c.state==="failed",l=e.where("instances",{node_type:s}).filter(c=>!i(c)||c.since>=n.from),a=y(l.filter(c=>c.state==="failed"),c=>c.since),p=l.filter(c=>c.state!=="failed").map(c=>({name:c.name??ie(s),instances:[c]})),u={name:`${ie(s)}, failed`,instances:a,failed:!0};return[...y(p,c=>c.name),...a.length?[u]:[]]})}function Fn(e){let{window:t,selection:n,select:r}=e,[s,i]=A(ir(e),60),l=u=>u.instances.some(c=>c.instance_id===n.instance_id||c.node_id&&c.node_id===n.node_id),a=u=>u&&r({instance_id:u.instance_id,node_type:u.node_type,node_id:u.node_id}),p=u=>u.failed?u.name:u.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(u=>o("button",{type:"button",class:`lane clip ${u.failed?"mute":""}`,"aria-pressed":l(u),title:u.name,onClick:()=>l(u)?r({}):a(u.instances.at(-1)),children:u.name},p(u)))}),o(ae,{window:t,class:"tracks",children:s.map(u=>o("div",{class:`lane track ${l(u)?"chosen":""}`,"data-lane":u.name,children:u.instances.map(c=>o(ar,{...e,instance:c,choose:()=>a(c)},c.instance_id))},p(u)))}),o("div",{}),o(Te,{window:t})]}),i]})}function ar({tables:e,window:t,now:n,instance:r,choose:s}){let i=It(e,r),l=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,a=(p,u,c,m,h)=>{let d=fe(t,c,m);return d&&o("button",{type:"button",tabIndex:-1,class:`block ${u}`,style:d,title:h,onClick:s,children:u==="failure"&&o(I,{name:"cross"})},p)};return o(N,{children:[i.map(({state:p,start_time:u,end_time:c})=>p==="failed"||p==="terminated"?a(p,pt.get(p)??"failure",u,u,`${p} at ${oe(u)}`):a(p,pt.get(p)??"free",u,c,`${p} for ${C((c??n)-u)}`)),l!=null&&a("idle","free",Math.max(l,r.since),null,`idle for ${C(n-l)}`)]})}function Wn(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(a=>n.instance_id||(n.node_type??a.node_type)===a.node_type),i=r?.state==="failed"?r:y(s,a=>a.since).at(-1),l=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(lr,{...e,instance:r}),i&&o(cr,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function lr({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),a=It(e,n).map(({state:p,start_time:u,end_time:c})=>[be(p),q(u,t)+(p==="terminated"?"":`, for ${C((c??t)-u)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${pt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(B,{rows:[["Size",E(we(e,n.node_type))],...a,["Idle",i?.idle_since!=null&&`for ${C(t-i.idle_since)}`],["Cause",n.detail]]}),o(j,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function cr({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(I,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[ie(n.node_type)," \xB7 ",q(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[$(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function Hn(e){let{tables:t,now:n}=e,r=V(t.all("instance_phases"),i=>i.start_time,n),s=Pe(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(H,{entries:nt.flatMap(([,i,l])=>l?[[l,i]]:[])})}),o(kn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(H,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(Fn,{...e,window:s})]}),o(Wn,{...e})]})]})}var pr=60,dr=new Map([["AUTOSCALER_DRAIN_PREEMPTED","was preempted"],["EXPECTED_TERMINATION","was shut down"]]);function Ot(e,t){let n=dr.get(e.end_reason)??"was lost";return`Node ${e.name} ${n} at ${q(e.end_time??t,t)}`}function zt({node:e,window:t,named:n}){let r=e.end_time??Number.NaN;if(!(r>=t.from&&r<=Math.max(t.to,t.to>=t.now?r:0)))return null;let s=t.at(r);return o("span",{class:`loss ${s>.85?"last":""}`,style:{left:L(s)},title:Ot(e,t.now),children:n&&o("span",{children:e.name})})}function jn({tables:e,window:t}){let n=new Set(e.all("train_attempts").flatMap(a=>a.lost_node_ids)),r=["UNEXPECTED_TERMINATION","AUTOSCALER_DRAIN_PREEMPTED"],s=y(e.where("nodes",{state:"DEAD"}),a=>a.end_time).filter(a=>(n.has(a.node_id)||r.includes(a.end_reason??""))&&(a.end_time??0)>=t.from&&((a.end_time??0)<=t.to||t.to>=t.now));if(!s.length)return null;let i=s.slice(-pr),l=a=>[i[a-1],i[a+1]].every(p=>!p||Math.abs(t.at(p.end_time??0)-t.at(i[a]?.end_time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[$(s.length,"node")," lost"]}),o(ae,{window:t,class:"track middle",children:i.map((a,p)=>o(zt,{node:a,window:t,named:l(p)},a.node_id))})]})}var ur=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Ie=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),mr=new Map([...Ie,["failed","broken"],["other","room"]]);function dt(e,{run_id:t}){return[...mr].flatMap(([n,r])=>e.where("train_costs",{run_id:t,spent_on:n}).map(s=>({...s,mark:r,title:n==="failed"?"Attempts that failed":be(n)})))}function ut({status:e}){let[t,n]=ur.get(e)??["info","mute"];return o(X,{icon:t,tone:n,children:e??"unknown"})}function he(e){return e.name??`run ${e.run_id.slice(0,8)}`}function Vn(e){return he(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function le(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function Kn(e,t){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return He(t,r=>n(r)||r)}function mt(e,{run_id:t,attempt:n}){return y(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}function fr(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":w(e,e<.1?4:e<100?2:0)}function qn({tables:e,run:t}){let n=dt(e,t),r=P(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"The run's time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:l,seconds:a,gpu_hours:p})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${l}`})," ",i]}),o("td",{children:C(a)}),o("td",{children:[a/r<.005?"<1":Math.round(100*a/r),"%"]}),s&&o("td",{children:fr(p)})]},i))})]}):o("p",{class:"mute",children:t.end_time?"Where its time went is unknown.":""})}function Xn({run:e}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",e.job_id]}),o(B,{rows:[["Entry point",o(Ee,{text:e.entrypoint},"entry")],["Controller's log",o(Ee,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var hr=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function gr(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function _r({tables:e,run:t,attempt:n,select:r}){let s=le(e,t).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-n.attempt)<=2);return o(N,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(ve,{label:"Attempt",options:i,value:n.attempt,choose:l=>r({run_id:t.run_id,attempt:l})})]})}function br({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[P(e,s=>s.memory_used??0),P(e,s=>s.memory_total??0)];return o(me,{share:t?n/r:null,text:F(n)})}function Yn({cpu_percent:e,memory_used:t,status:n}){return e===null||t===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${F(t)}`}function xr({worker:e,gpus:t}){let n=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:l,memory_total:a})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,l!==null&&a?`${F(l)} of ${F(a)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(B,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",E(n)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Yn(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",o(Ee,{text:e.log_path},"log")]]})})}function Jn(e){let{tables:t,attempt:n}=e,[r,s]=T(null),i=new Set(gr(n)),l={run_id:n.run_id,attempt:n.attempt},a=t.where("train_workers",l),p=t.where("train_gpus",l).length>0,[u,c]=A(y(a,h=>a.length>16&&!i.has(h.world_rank),h=>h.world_rank),16),m=h=>{let{world_rank:d}=h,f=y(t.where("train_gpus",{...l,world_rank:d}),b=>b.device_index),_=n.lost_node_ids.includes(h.node_id??""),g=()=>s(r===d?null:d);return[o("tr",{class:_||i.has(d)?"failed":"",onClick:g,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===d,"aria-label":`Rank ${d}`,children:o("b",{children:d})})}),o("td",{class:"clip",children:t.get("nodes",h.node_id)?.name??h.node_ip}),o("td",{children:h.gpu_ids?h.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:h.pid}),o("td",{class:"not-tiny mute",children:p?o(br,{gpus:f}):Yn(h)}),o("td",{class:"mute",children:_||i.has(d)?o(X,{icon:"cross",tone:"fail",children:_?"Node lost":"Failed"}):hr.get(h.status)??h.status})]},d),r===d&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o(xr,{worker:h,gpus:f})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(_r,{...e})]}),a.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(h=>o("th",{children:h},h)),o("th",{class:"not-tiny",children:p?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:u.flatMap(m)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),c]})}var ft=4,Dt=240,vr="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Zn({attempt:e,...t}){let{run:n}=t;return o(N,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:n.diagnosis}),e?o("div",{class:"attempt-detail halves",children:[o(yr,{...t,attempt:e}),o(Jn,{...t,attempt:e},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(Qn,{text:n.detail}):o("p",{class:"mute",children:[he(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(qn,{...t}),o(Xn,{run:n})]})]})}function yr({tables:e,now:t,run:n,attempt:r}){let s=mt(e,r),i=r.attempt===le(e,n).length,l=r.detail??(i?n.detail:null),{run_id:a}=n,p=r.lost_node_ids.flatMap(f=>e.get("nodes",f)??[]),u=f=>e.where("train_workers",{run_id:a,attempt:r.attempt,node_id:f}).length,c=s.find(f=>f.phase==="running")?.end_time,m=e.where("train_phases",{run_id:a,phase:"running"}).filter(f=>f.attempt>r.attempt),h=c?y(m,f=>f.attempt)[0]:void 0,d=s.map(f=>`${f.phase} ${C((f.end_time??t)-f.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[he(n),", attempt ",r.attempt]}),o(ut,{status:r.status}),l&&o("span",{class:"right",children:o(j,{text:l,children:"Copy error"})})]}),o(B,{rows:[["When",`${q(r.start_time,t)} to ${r.end_time===null?"now":q(r.end_time,t)}`],["Phases",d.join(" \xB7 ")],["Then",h&&`running again ${C(h.start_time-(c??t))} later, as attempt ${h.attempt}`]]}),p.slice(0,3).map(f=>o("p",{class:"t-fail",children:[o("b",{children:Ot(f,t)}),", with ",$(u(f.node_id),"worker")," of this attempt."]},f.node_id)),p.length>3&&o("p",{class:"t-fail",children:["And ",$(p.length-3,"more node"),"."]}),l&&o(Qn,{text:l},`${n.run_id} ${r.attempt}`),i&&n.inferred&&o("p",{class:"mute small",children:vr})]})}function Qn({text:e}){let[t,n]=T(!1),r=e.trim().split(`
`),s=t?r:r.map(u=>u.length>Dt?`${u.slice(0,Dt)}\u2026`:u),i=s.findLastIndex(u=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(u)),l=i<0?s.length-1:i,[a,p]=t?[0,s.length]:[Math.max(0,l-ft),l+ft+1];return o(N,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(a,l).map(u=>`${u}
`)}),o("b",{class:"t-fail",children:s[l]}),s.slice(l+1,p).map(u=>`
${u}`)]}),(r.some(u=>u.length>Dt)||l>ft||s.length>l+ft+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function eo(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:l}=e,{run_id:a}=r,p=le(t,r),u=dt(t,r),c=P(u,x=>x.spent_on==="failed"?x.seconds:0),m=P(u,x=>x.spent_on==="running"?x.seconds:0),h=p.flatMap(x=>x.lost_node_ids.flatMap(v=>t.get("nodes",v)??[])),d=r.start_time===null?0:(r.end_time??n)-r.start_time,f=P(u,x=>x.seconds),_=r.status!==null&&f>0,g=c?`${Math.round(100*c/f)}% failed`:m?`ran ${C(m)}`:"has not run",b=r.start_time!==null&&fe(s,r.start_time,p[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":he(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:a}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:he(r),children:Vn(r)}),o("span",{class:"right",children:o(ut,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[$(p.length,"attempt"),d>0&&` \xB7 ${C(d)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ae,{window:s,class:"track middle",children:[b&&o("i",{class:"block room",style:b,title:"Before the first attempt"}),Kn(t,p).map(([x,...v])=>x?v.length?o(wr,{...e,attempts:[x,...v]},x.attempt):o(kr,{...e,attempt:x,next:p[x.attempt]},x.attempt):null),[...new Set(h)].map(x=>o(zt,{node:x,window:s},x.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:_?`${Math.round(100*m/f)}%`:"unknown"}),o("span",{class:"right mute",children:_&&g})]}),o(se,{parts:u.map(({mark:x,seconds:v})=>[x,v/f>.002?v:0])})]})]})}function wr({window:e,select:t,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],l=s&&i&&fe(e,s.start_time,i.end_time);if(!l)return null;let a=()=>t({run_id:i.run_id,attempt:i.attempt}),p=`${$(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:l,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(u=>u===n),onClick:a,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:p,onClick:a,children:o("span",{class:"clip",children:p})})})]})}function kr({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:l}){let{run_id:a,attempt:p,start_time:u,end_time:c,num_workers:m}=i,h=fe(n,u,c);if(!h)return null;let d=()=>r({run_id:a,attempt:p}),f=mt(e,i),_=i.status==="FINISHED"&&l&&`${m??"?"}\u2192${l.num_workers??"?"}`,g=(c??t)<=n.to;return o("div",{class:"attempt",style:h,"data-attempt":p,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[o("span",{children:"attempt "}),p]}),o("div",{class:"phases",children:[f.map(({phase:b,start_time:x,end_time:v},S)=>{let O=n.at(x),G=O-n.at(f[S-1]?.end_time??u);return fe(n,x,v)&&[G>.001&&o("i",{class:"room",style:{flexGrow:1e3*G}},"gap"),o("button",{type:"button",tabIndex:-1,class:Ie.get(b),style:{flexGrow:1e3*(n.at(v??t)-O)+.01},title:`${b} for ${C((v??t)-x)}`,onClick:d,children:b==="running"&&m!==null&&o("span",{children:$(m,"worker")})},b)]}),f.at(-1)?.end_time!==null&&f.at(-1)?.end_time!==c&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(c??t)-n.at(f.at(-1)?.end_time??u))+.01}})]}),g&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${p}`,onClick:d,children:o(I,{name:"cross"})}),g&&_&&o("span",{class:"resized",title:"Resized",children:_})]})}var Sr=4;function to(e,t){let n=V(e,s=>s.start_time??t,t),r=Q(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function no(e){let{tables:t,now:n,selection:r}=e,s=y(t.all("train_runs"),d=>d.end_time!==null,d=>-(d.start_time??n)),[i,l]=A(s,20),a=t.get("train_runs",r.run_id)??s[0],p=Pe(n,to(i,n),"All",["This run",to(a?[a]:[],n)]);if(!a)return o(te,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let u=le(t,a),c=r.run_id===a.run_id?r.attempt:void 0,m=u.find(d=>d.attempt===c)??u.at(-1),h=[...Ie].map(([d,f])=>[f,be(d)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(H,{entries:[...h,["room","Other"],["failure-key","Failure"]]}),p.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[$(s.length,"run"),s.length>Sr&&"; scroll for more"]}),o("div",{class:"middle",children:o(Te,{window:p})}),o("span",{class:"wide-only",children:"Time that ran well"})]}),o(jn,{...e,window:p}),i.map(d=>o(eo,{...e,run:d,window:p,shown:d===a?m:void 0,chosen:d===a},d.run_id)),l]}),o(Zn,{...e,run:a,attempt:m})]})}var oo=[["used",1],["idle",2],["free",3],["wait",4]];function ro({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function Mr(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function Ut({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:l}){let a=Qe(t,"past_resources",e,n),p=et(a,oo),u=re(e,p),c=Mr(p/u.size),m=t.get("resources",e),h=s?m?xe(m,u):"none now":"",d=i===null?null:n.from+i*(n.to-n.from);if(d!==null){let f=a.find(g=>g.start<=d&&d<=g.end);h=f?xe(ro(f),u):"no reading";let _=f?.values[5]??0;f&&_>ro(f).used&&(h+=` \xB7 peak ${u.text(_)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:K(e)}),o("span",{class:"mute small",children:u.name}),d!==null&&o("b",{class:"right small",children:oe(d)})]}),(s||h)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:h})]}),o(ae,{window:n,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(f=>o("div",{class:"level",style:{bottom:L(f)},children:o("span",{children:w(f*c)})},f)),o(tt,{steps:a,layers:oo,window:n,top:c*u.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:L(i)}})]}),o(Te,{window:n})]})}function Pr(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:P(n,r=>r.utilization??0)/n.length/100}function io(e,t,n){return n==="GPU"?Pr(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function ao(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function Tr(e){return ee.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=re(t,Q(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function so({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function lo({tables:e,now:t,selection:n,select:r}){let[s,i]=T({by:"",reversed:!1}),l=Tr(e),a=g=>`${K(g.resource)}, ${g.measured?"physical":"logical"}`,p=l.find(g=>a(g)===s.by),u=(g,{resource:b,measured:x})=>{let v=ao(e,g,b);return x?io(e,g,b):v?.total?v.used/v.total:null},c=s.reversed?1:-1,m=ot(e),h=p?y(m,g=>{let b=u(g,p);return b===null?null:c*b}):s.reversed?m.reverse():m,[d,f]=A(h,50),_=(g,b)=>o("button",{type:"button","aria-label":`Sort by ${g||"name"}`,onClick:()=>i({by:g,reversed:s.by===g&&!s.reversed}),children:[b," ",s.by===g&&(s.reversed===!!g?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:_("","Node")}),o("th",{class:"wide-only address",children:"Address"}),l.map(g=>o("th",{class:so(g),children:[!g.measured&&o("b",{children:[K(g.resource),g.unit.name].filter(Boolean).join(", ")}),_(a(g),g.measured?"Physical":g.resource==="object_store_memory"?"Stored":"Logical")]},a(g)))]})}),o("tbody",{children:d.map(g=>{let b=n.node_id===g.node_id;return o(N,{children:[o("tr",{class:b?"chosen":"","data-node":g.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:g.name,onClick:()=>r(b?{}:{node_id:g.node_id}),children:o("b",{children:g.name})})}),o("td",{class:"wide-only mute clip",children:g.ip}),l.map(x=>o("td",{class:so(x),children:o($r,{tables:e,node:g,column:x})},a(x)))]}),b&&o(Cr,{tables:e,node:g,now:t})]},g.node_id)})})]}),f]})}function $r({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,l=ao(e,t,r);return i?l||r!=="GPU"?o(me,{share:io(e,t,r)}):null:l?.total?o("div",{class:"inline ratio",title:xe(l,s),children:[o(Ye,{parts:l}),o("span",{class:Je(l)?"t-fail":"",children:[s.text(l.used),o("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):o("span",{class:"mute small",children:["no ",K(r)]})}function Cr({tables:e,node:t,now:n}){let s=Mt(e.where("node_resources",{node_id:t.node_id})).map(p=>{let u=re(p.resource,p.total);return[[K(p.resource),u.name].filter(Boolean).join(", "),xe(p,u)]}),i=t.idle_since===null?"":` \xB7 idle for ${C(n-t.idle_since)}`,l=t.memory_used!==null&&t.memory_total&&`${F(t.memory_used)} of ${F(t.memory_total)}`,a=Object.entries(t.labels).filter(([p])=>p!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(B,{rows:s}),o(B,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",l],["Labels",a.map(([p,u])=>`${p}=${u}`).join(", ")],["Node id",o(j,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function co(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=Pe(n,{from:V(r,d=>d[1],n),to:n},"1 h"),[i,l]=T(null),a={tables:t,window:s,pointer:i,point:l},p=new Set([...r.map(d=>String(d[0])),...t.all("resources").map(d=>d.resource)]),u=ee.filter(d=>p.has(d)),c=[...p].filter(d=>!ee.includes(d)),[m,h]=A(y(c,d=>d.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(H,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:u.map(d=>o(Ut,{name:d,tall:104,...a},d))}),o(lo,{...e}),m.length>0&&o("div",{class:"charts custom",children:m.map(d=>o(Ut,{name:d,tall:36,stated:!0,...a},d))}),h]})}var Nr="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function po({tables:e}){return o("div",{class:"headline",children:[ee.map(t=>o(Ar,{name:t,tables:e},t)),o(Rr,{tables:e})]})}function Bt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:e==="Nodes"?"":Nr,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Ar({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Bt,{name:K(e),value:r?"\u2013":"?",unit:"",bar:o(se,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=re(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(Bt,{name:K(e),value:s.text(n.used),unit:i,bar:o(Ye,{parts:n}),children:[Je(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(N,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]})]})}function Rr({tables:e}){let t=e.all("node_types"),n=P(t,u=>u.running),r=P(t,u=>u.pending),s=P(t,u=>u.terminating??0),i=t.some(u=>u.terminating===null),l=[["used",n],["wait",r],["ending",s]],a=l.flatMap(([u,c])=>Array(Math.min(c,17)).fill([u,1])),p=o(se,{parts:a.length<=16?a:l});return o(Bt,{name:"Nodes",value:w(n),unit:"running",bar:p,children:[o("span",{class:r?"t-wait":"",children:[w(r)," pending"]}),!i&&` \xB7 ${w(s)} terminating`]})}var Er="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.";function uo({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Er,["clock","wait"]);else if(i&&n.state!=="polling")s.set(i,["info","mute"]);else if(i){let l=n.as_of===null?"":` Shown as of ${q(n.as_of,n.now)}.`;s.set(i+l,["cross","fail"])}else{let l=t.includes("demands")?e.all("backlog")[0]:void 0;if(l){let a=l.scaling==="not_launching";s.set(l.message,a?["cross","fail"]:["clock","wait"])}for(let a of e.all("sources").filter(p=>t.includes(p.table))){let p=a.as_of===null?"":`Partly ${C(n.now-a.as_of)} old. `;s.set(p+a.problem,a.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([l,[a,p]])=>o("p",{class:`notice ${p==="fail"?"alarm":""}`,children:[o("span",{class:`t-${p}`,children:o(I,{name:a})}),o("span",{children:l})]},l))})}var Gt=[{title:"Usage",kind:"ResourceUsage",View:co,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:Hn,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:On,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:no,tables:["train_runs"]},{title:"Batch LLM",kind:"LLMProcessors",View:Bn,tables:["llm_processors"]}];function mo({kind:e,pulse:t,clock:n,...r}){let[s,i]=T("Usage"),l=Gt.find(_=>_.kind===e),a=l?[l]:Gt,p=l??Gt.find(_=>_.title===s),u={...r,now:t.as_of??n()},c=u.tables.cluster,m=[c?.ray_version&&`Ray ${c.ray_version}`,c?.address],[h,d]=T(!1),f=!!c?.problem||h;return o("section",{class:`widget${u.dark?" dark":""}${f?" stale":""}`,"aria-label":`Ray cluster: ${l?.title??"dashboard"}`,onKeyDown:_=>_.key==="Escape"&&u.select({}),children:[o(vn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:c?.name??"Ray cluster"}),o("span",{class:"mute clip",title:c?.origin?`Address from ${c.origin}`:"",children:m.filter(Boolean).join(" \xB7 ")}),o(Or,{pulse:t,clock:n,failing:!!c?.problem,tell:d})]}),c?.session?o(N,{children:[a[0]?.title==="Usage"&&o(po,{tables:u.tables}),!l&&o("div",{class:"tabs",role:"tablist",onKeyDown:_=>Ze(_,"[role=tab]")?.click(),children:a.map(_=>o("button",{type:"button",role:"tab","aria-selected":_===p,tabIndex:_===p?0:-1,onClick:()=>i(_.title),children:_.title},_.title))}),o(uo,{tables:u.tables,of:p?.tables??[],pulse:t,silent:h}),a.map(_=>o(Lr,{tab:_,shown:_===p,scene:u},_.title))]}):o("div",{class:"body",children:o(te,{title:c?.problem?"No cluster to show":"Connecting\u2026",children:[c?.problem,c?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function Lr({tab:e,shown:t,scene:n}){let[r]=T({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Ir(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Or({pulse:e,clock:t,failing:n,tell:r}){let[,s]=T(0);Ae(()=>{let p=setInterval(()=>s(u=>u+1),1e3);return()=>clearInterval(p)},[]);let i=t(),l=e.state==="polling"&&i-e.now>2*e.interval+8;Ae(()=>r(l),[l,r]);let a=Ir(e,l,n);return o("span",{class:"age row",children:[a?o(X,{icon:a.icon,tone:a.tone,children:a.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[C(Math.max(1,i-e.as_of))," ago"]})]})}var fo=`.top {
  gap: 8px;
  padding: 8px 14px 0;
}
.top h2 {
  flex: none;
  max-width: 45%;
  font-size: 14px;
  font-weight: 650;
  line-height: 22px;
}
.age {
  flex: none;
  margin-left: auto;
}
.age .tag {
  font-size: 12px;
}
.dot {
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--used);
}
.headline {
  display: grid;
  grid-template-columns: repeat(4, minmax(min-content, 1.15fr)) minmax(min-content, 1fr);
  gap: 6px 18px;
  padding: 4px 14px 8px;
}
.headline .row {
  align-items: baseline;
  gap: 4px;
  white-space: nowrap;
}
.headline .row > * {
  flex: none;
}
.headline .bar {
  margin: 3px 0;
}
.big {
  margin-left: 2px;
  font-size: 17px;
  font-weight: 600;
  line-height: 22px;
  letter-spacing: -0.02em;
}
.top + .notices:not(:empty) {
  margin-top: 6px;
}
.notices:not(:empty) {
  border-block: 1px solid var(--hair);
}
.tabs + .notices:not(:empty) {
  border-top: 0;
}
.notice {
  display: flex;
  gap: 6px;
  padding: 5px 14px;
  background: var(--soft);
  overflow-wrap: anywhere;
}
.notice > :first-child {
  flex: none;
}
.notice.alarm {
  background: color-mix(in srgb, var(--fail) 9%, var(--ground));
}
.tabs {
  display: flex;
  gap: 20px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}
.tabs button {
  margin-bottom: -1px;
  padding: 7px 0 6px;
  border-bottom: 2px solid transparent;
  color: var(--mute);
  font-weight: 500;
}
.tabs button:hover {
  color: var(--ink);
}
.tabs button[aria-selected="true"] {
  border-color: var(--ink);
  color: var(--ink);
  font-weight: 600;
}
.body {
  max-height: 484px;
  overflow: hidden auto;
  padding: 10px 14px 12px;
}
.stale .headline,
.stale [role="tabpanel"] {
  filter: grayscale(1);
  opacity: 0.85;
}
@container (max-width: 820px) {
  .headline {
    grid-template-columns: repeat(3, minmax(min-content, 1fr));
  }
  .body {
    max-height: 640px;
  }
}
@container (max-width: 620px) {
  .headline {
    grid-template-columns: repeat(2, minmax(min-content, 1fr));
  }
}
`;var ho=`.brush {
  position: relative;
  user-select: none;
  touch-action: pan-y;
}
.dragged {
  position: absolute;
  top: 0;
  bottom: 0;
  border-inline: 1px solid var(--ink);
  background: color-mix(in srgb, var(--ink) 12%, transparent);
  pointer-events: none;
}
.axis {
  position: relative;
  height: 16px;
  color: var(--mute);
  font-size: 10px;
}
.axis span {
  position: absolute;
  top: 1px;
  transform: translateX(-50%);
  white-space: nowrap;
}
.axis .end {
  right: 0;
  transform: none;
}
.area {
  position: relative;
}
.area svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.area-used {
  fill: var(--used);
}
.area-idle {
  fill: url("#hatch");
}
.area-free {
  fill: var(--soft);
  stroke: var(--edge);
  stroke-width: 0.75;
}
.area-gone {
  fill: var(--gone);
}
.area-wait {
  fill: var(--wait-tint);
  stroke: var(--wait-ink);
  stroke-dasharray: 2 2;
}
.patterns {
  position: absolute;
  width: 0;
  height: 0;
}
.patterns rect {
  fill: color-mix(in srgb, var(--used) 14%, var(--ground));
}
.patterns rect + rect {
  fill: var(--used);
}
.track {
  position: relative;
}
.block {
  position: absolute;
  min-width: 6px;
  border-radius: 2px;
}
`;var go=`.starting {
  background: color-mix(in srgb, var(--used) 30%, var(--ground));
  box-shadow: inset 0 0 0 1px var(--used);
}
.swatch.failure-key {
  border-radius: 50%;
  background: var(--fail);
}
.run {
  display: grid;
  grid-template-columns: 214px 1fr 128px;
  align-items: center;
  column-gap: 14px;
  padding: 0 8px;
  border-radius: 6px;
}
.runs {
  max-height: 232px;
  scrollbar-width: thin;
  overflow: hidden auto;
}
.run.heads {
  position: sticky;
  z-index: 2;
  top: 0;
  border-radius: 0;
  background: var(--ground);
}
.run .about {
  display: block;
}
.run .track {
  height: 54px;
  border-inline: 1px solid var(--hair);
}
.run .block {
  bottom: 7px;
  height: 20px;
}
.spent .bar {
  margin-top: 3px;
}
.attempt {
  position: absolute;
  top: 9px;
  bottom: 7px;
  min-width: 6px;
  container-type: inline-size;
}
@container (max-width: 72px) {
  .flag span {
    display: none;
  }
}
.flag {
  height: 18px;
  padding: 0 16px 0 4px;
  border-left: 1px solid var(--edge);
  color: var(--mute);
  font-size: 10px;
  text-overflow: clip;
}
.flag[aria-pressed="true"] {
  color: var(--ink);
  font-weight: 600;
}
.phases {
  display: flex;
  gap: 1px;
  height: 20px;
  padding-right: 1px;
  overflow: hidden;
}
.phases > * {
  flex: 0 1 6px;
  container-type: inline-size;
  border-radius: 2px;
  color: var(--on);
  font-size: 10px;
  font-weight: 500;
  text-align: center;
  white-space: nowrap;
}
@container (max-width: 60px) {
  .phases span {
    display: none;
  }
}
.pin {
  position: absolute;
  z-index: 1;
  top: 0;
  right: 2px;
  display: grid;
  place-items: center;
  width: 14px;
  height: 14px;
  border-radius: 50%;
  background: var(--fail);
  color: var(--on);
}
.pin .icon {
  width: 10px;
  height: 10px;
}
.pin[aria-pressed="true"] {
  box-shadow:
    0 0 0 1.5px var(--ground),
    0 0 0 3px var(--ink);
}
.resized {
  position: absolute;
  top: 1px;
  right: 3px;
  font-size: 10px;
  font-weight: 600;
}
.broken {
  background: var(--fail);
}
.phases > .retries {
  flex: 1;
  color: var(--wait-ink);
}
.losses .track {
  height: 18px;
}
.loss {
  position: absolute;
  pointer-events: none;
  top: 0;
  bottom: 0;
  border-left: 1.5px dashed var(--fail);
}
.losses .loss::before {
  content: "";
  position: absolute;
  top: 4px;
  left: -6px;
  width: 10.5px;
  height: 9px;
  background: var(--fail);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}
.losses .loss {
  pointer-events: auto;
  border-image: linear-gradient(transparent 60%, var(--fail) 0) 1;
}
.loss > span {
  position: absolute;
  left: 8px;
  color: var(--fail);
  font-size: 10px;
  white-space: nowrap;
}
.loss.last > span {
  right: 8px;
  left: auto;
}
.diagnosis {
  padding: 5px 8px;
  border-radius: 5px;
  background: color-mix(in srgb, var(--wait) 12%, var(--ground));
  overflow-wrap: anywhere;
}
.costs {
  table-layout: auto;
}
.costs h3 {
  color: var(--ink);
}
.costs tr > :not(:first-child) {
  text-align: right;
}
.workers tbody tr:has(.opener) {
  cursor: pointer;
}
.opener::before {
  content: "";
  display: inline-block;
  width: 5px;
  height: 7px;
  margin-right: 5px;
  background: var(--edge);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.opener[aria-expanded="true"]::before {
  rotate: 90deg;
}
.workers .inline {
  min-width: 110px;
  margin-right: 10px;
}
.run-detail,
.attempt-detail {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.attempt-detail .row {
  min-height: 22px;
}
.workers {
  table-layout: auto;
}
.workers tr > * {
  padding-right: 8px;
}
.workers tr > :first-child {
  padding-left: 6px;
}
.workers tr > .opened {
  max-width: 0;
  padding: 0 0 4px;
  border: 0;
}
.workers td.clip {
  max-width: 110px;
}
.workers .failed {
  background: color-mix(in srgb, var(--fail) 8%, var(--ground));
}
@container (max-width: 820px) {
  .run {
    grid-template-columns: 1fr 128px;
    padding-top: 6px;
  }
  .runs {
    max-height: 300px;
  }
  .run .middle {
    grid-column: 1 / -1;
    order: 3;
  }
}
`;var _o=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
:host {
  display: block;
  color: var(--jp-ui-font-color1, var(--vscode-editor-foreground, inherit));
}
.widget {
  --ground: var(--jp-layout-color0, var(--vscode-editor-background, #fff));
  --ink: var(--jp-ui-font-color1, var(--vscode-editor-foreground, #212121));
  --line: var(--jp-border-color2, color-mix(in srgb, var(--ink) 16%, var(--ground)));
  --mute: color-mix(in srgb, var(--ink) 70%, transparent);
  --soft: color-mix(in srgb, var(--ink) 4%, var(--ground));
  --hair: color-mix(in srgb, var(--line) 60%, transparent);
  --edge: color-mix(in srgb, var(--ink) 48%, var(--ground));
  --wait-tint: color-mix(in srgb, var(--wait) 26%, var(--ground));
  --used: #2f6fd0;
  --wait: #e69f00;
  --wait-ink: #8a5a00;
  --fail: #c8321e;
  --gone: #a3a8b0;
  --on: #fff;
  --pool-0: #2f343f;
  --pool-1: #0d8070;
  --pool-2: #4f35a8;
  --pool-3: #ee82b3;
  --pool-4: #95defa;
  --pool-5: #79582b;
  --pool-6: #b7d267;
  --paint: var(--used);
  container-type: inline-size;
  contain-intrinsic-inline-size: 960px;
  position: relative;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--ground);
  color: var(--ink);
  font: 12px / 16px var(--jp-ui-font-family, system-ui, sans-serif);
  font-variant-numeric: tabular-nums;
  text-align: left;
}
.widget.dark {
  --ground: var(--jp-layout-color0, var(--vscode-editor-background, #111));
  --ink: var(--jp-ui-font-color1, var(--vscode-editor-foreground, #e0e0e0));
  --used: #5c9bf5;
  --wait: #f0b232;
  --wait-ink: #f0b232;
  --fail: #ff7561;
  --gone: #666b73;
  --on: #111;
  --pool-0: #f1f1f1;
  --pool-1: #179d74;
  --pool-2: #a081ef;
  --pool-3: #cb6caf;
  --pool-4: #86d9fe;
  --pool-5: #a06a30;
  --pool-6: #a2c84e;
  color-scheme: dark;
}
* {
  box-sizing: border-box;
  min-width: 0;
}
p,
h2,
h3,
pre,
dl,
dd,
figure {
  margin: 0;
}
h3 {
  font-size: 12px;
}
h3,
b {
  font-weight: 600;
}
i {
  font-style: normal;
}
button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: inherit;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--ink);
  outline-offset: 1px;
}
pre,
code {
  font: 11px / 16px var(--jp-code-font-family, ui-monospace, monospace);
}
pre {
  max-height: 240px;
  overflow: auto;
  padding: 5px 8px;
  border: 1px solid var(--hair);
  border-radius: 5px;
  background: var(--soft);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.mute,
.t-mute {
  color: var(--mute);
}
.t-fail {
  color: var(--fail);
}
.t-wait {
  color: var(--wait-ink);
}
.t-used {
  color: var(--used);
}
.small {
  font-size: 11px;
}
.nowrap {
  flex: none;
  white-space: nowrap;
}
.clip {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
button.clip {
  display: block;
}
.row {
  display: flex;
  align-items: center;
  gap: 6px;
}
.right {
  margin-left: auto;
}
.right:not(.clip) {
  flex: none;
}
.column {
  display: flex;
  flex-direction: column;
  gap: 8px;
}
.tools {
  flex-wrap: wrap;
  gap: 6px 10px;
}
.tools > .legend {
  flex: 1 1 240px;
}
.split {
  display: grid;
  grid-template-columns: 1fr 272px;
  gap: 14px;
  align-items: start;
}
.split > aside {
  position: sticky;
  top: 0;
}
.halves {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px 18px;
  align-items: start;
}
.chosen {
  background: var(--soft);
}

.icon {
  flex: none;
  width: 12px;
  height: 12px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vertical-align: -2px;
}
.tag {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  font-size: 11px;
  font-weight: 600;
  white-space: nowrap;
  vertical-align: top;
}
.button {
  display: inline-flex;
  align-self: flex-start;
  align-items: center;
  gap: 5px;
  padding: 2px 8px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--ground);
  font-size: 11px;
  white-space: nowrap;
}
.button:hover,
.segmented button:hover {
  color: var(--ink);
  background: var(--soft);
}
.more {
  margin-top: 4px;
}
.segmented {
  display: inline-flex;
  flex: none;
  margin: 0;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 5px;
  font-size: 11px;
}
.segmented button {
  padding: 2px 8px;
  color: var(--mute);
  outline-offset: -2px;
}
.segmented button[aria-pressed="true"] {
  background: color-mix(in srgb, var(--ink) 10%, var(--ground));
  color: var(--ink);
  font-weight: 600;
}
.panel {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 10px 12px;
  border-radius: 6px;
  background: var(--soft);
}
.panel pre {
  background: var(--ground);
}
.facts {
  display: grid;
  grid-template-columns: fit-content(45%) 1fr;
  gap: 3px 12px;
  font-size: 11px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.facts dt {
  color: var(--mute);
}
.path > code {
  direction: rtl;
}
.path > .button {
  flex: none;
  padding-block: 0;
}
.blank {
  max-width: 460px;
  margin: 18px auto 22px;
  text-align: center;
  overflow-wrap: anywhere;
}
.blank h3 {
  margin-bottom: 4px;
  font-size: 13px;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font: inherit;
}
th {
  padding: 0 12px 3px 0;
  color: var(--mute);
  font-size: 11px;
  font-weight: 400;
  text-align: left;
  vertical-align: bottom;
  white-space: nowrap;
}
td {
  padding: 3px 12px 3px 0;
  border-top: 1px solid var(--hair);
  white-space: nowrap;
}
tr > :last-child {
  padding-right: 0;
}

/* Solid: in use. Hatched: reserved and idle. Outline: free. Dashed amber: waiting or on its way. */
.used {
  background: var(--paint);
}
.idle {
  background: repeating-linear-gradient(
    135deg,
    var(--paint) 0 1.2px,
    color-mix(in srgb, var(--paint) 14%, var(--ground)) 1.2px 4.24px
  );
}
.free {
  background: var(--ground);
  box-shadow: inset 0 0 0 1px var(--edge);
}
.room {
  border: 1px dotted var(--edge);
}
.wait {
  border: 1px dashed var(--wait-ink);
  background: var(--wait-tint);
}
.gone {
  background: var(--gone);
}
.ending {
  background: linear-gradient(90deg, var(--gone) 50%, var(--ground) 0);
  box-shadow: inset 0 0 0 1px var(--gone);
}
.swatch {
  display: inline-block;
  flex: none;
  width: 11px;
  height: 11px;
  border-radius: 2px;
  vertical-align: -1px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 12px;
  color: var(--mute);
  font-size: 11px;
}
.legend > * {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  white-space: nowrap;
}
.bar {
  display: flex;
  gap: 1px;
  height: 8px;
}
.bar i {
  flex-basis: 2px;
  border-radius: 1.5px;
}
.thin,
.thin i {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--hair);
}
.thin i {
  background: var(--mute);
}
.inline {
  display: grid;
  grid-template-columns: 1fr minmax(30px, auto);
  align-items: center;
  gap: 6px;
  font-size: 11px;
}
.inline > :last-child {
  text-align: right;
}
.pips {
  display: flex;
  gap: 2px;
}
.pips > i {
  position: relative;
  flex: none;
  width: 12px;
  height: 12px;
  border-radius: 2px;
}
.swatch.round,
.pips > .round {
  border-radius: 6px;
}

.narrow-only,
.tiny-only {
  display: none;
}
@container (max-width: 820px) {
  .split,
  .halves {
    grid-template-columns: 1fr;
  }
  .widget .wide-only {
    display: none;
  }
  .narrow-only {
    display: block;
  }
}
@container (max-width: 620px) {
  .widget .not-tiny {
    display: none;
  }
  .tiny-only {
    display: block;
  }
}
`;var bo=`.charts {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 18px;
}
.chart {
  flex: 1 1 170px;
}
.chart[data-chart="GPU"] {
  flex-grow: 6;
}
.custom .chart {
  flex: 0 1 calc(25% - 14px);
}
.chart figcaption {
  position: relative;
}
.chart figcaption .row {
  align-items: baseline;
}
.reading.over {
  position: absolute;
  z-index: 2;
  top: 17px;
  right: 0;
  padding: 0 3px;
  border-radius: 3px;
  background: var(--ground);
  text-align: right;
  pointer-events: none;
}
.chart .plot {
  margin: 10px 0 0 30px;
  cursor: crosshair;
}
.chart .axis {
  margin-left: 30px;
}
.level {
  position: absolute;
  right: 0;
  left: 0;
  border-top: 1px solid var(--hair);
}
.level span {
  position: absolute;
  right: calc(100% + 5px);
  transform: translateY(-50%);
  color: var(--mute);
  font-size: 10px;
  white-space: nowrap;
}
.crosshair {
  position: absolute;
  top: 0;
  bottom: 0;
  border-left: 1px solid var(--ink);
  pointer-events: none;
}
/* Rows are flex boxes, so that an opened one spans however many columns the width leaves. */
.node-table tr {
  display: flex;
}
.node-table tr > * {
  flex: 1 1 0;
}
.node-table,
.node-table thead,
.node-table tbody {
  display: block;
}
.node-table th {
  display: flex;
  flex-direction: column;
  justify-content: end;
  align-items: start;
}
.node-table th b {
  color: var(--ink);
}
.node-table tr:not(.opened) > :first-child {
  flex: 0.85 1 0;
}
.node-table tr > :nth-child(2) {
  flex: 0.85 1 0;
}
.node-table tr > .wide-only:last-child {
  flex: 1.15 1 0;
}
.node-table td button:hover {
  text-decoration: underline;
}
.node-table .opened td {
  padding: 6px 10px 8px;
  border-top: 0;
}
.node-table tr > :not(:last-child) {
  padding-right: 16px;
}
.node-table .inline > :last-child {
  text-align: left;
}
.inline.ratio {
  grid-template-columns: 1fr minmax(46px, auto);
}
@container (max-width: 820px) {
  .chart,
  .custom .chart {
    flex: 1 1 40%;
  }
  .custom .chart {
    max-width: calc(50% - 9px);
  }
  .chart[data-chart="GPU"] {
    flex-grow: 1;
  }
}
`;var Fr=[_o,fo,ho,bo,on,tn,go,nn].join(""),Wr=[],Hr='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function jr(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function Vr({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Hr;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),l=new je(await e.widget_manager.get_model(i),p);function a(m){e.set("selection",m),e.save_changes()}function p(){if(document.hidden)return;let m=e.get("selection")??{},[h,d]=[String(e.get("_kind")),e.get("_only")??Wr],f={kind:h,only:d,dark:jr(n),selection:m,select:a};yt(o(N,{children:[o("style",{children:Fr}),o(mo,{...f,tables:l.tables,colors:l.colors,pulse:l.pulse,clock:()=>l.now()})]}),s)}let u=new MutationObserver(p);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let c=new IntersectionObserver(p);return c.observe(n),document.addEventListener("visibilitychange",p),e.on("change:selection",p),p(),()=>{l.close(),u.disconnect(),c.disconnect(),document.removeEventListener("visibilitychange",p),e.off("change:selection",p),yt(null,s),n.remove(),r.remove()}}var _c={render:Vr};export{_c as default};
