/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var T,on,qo,ie,wt,Ke,rn,Fe,sn,St,kt,Xo,Oe=Symbol.for("pv"),qe={},Xe=[],Yo=/^m(i|n|o|s|text|space)$/,an=Array.isArray,ln=Xe.slice,_e=Object.assign;function ge(e){e&&e.parentNode&&e.remove()}function He(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Oe,__v:s||++on,__i:-1,__u:0};return!s&&T.vnode&&T.vnode(i),i}function C(e){return e.children}function je(e,t){this.props=e,this.context=t,this.__g=0}function be(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&be(e.__,e.__i+1)}function tn(e){(8&e.__g||(e.__g|=8,ie.push(e),Ke++))&&wt==T.debounceRendering||((wt=T.debounceRendering)||queueMicrotask)(cn)}function cn(){try{for(var e,t,n,r,s,i,l,a=1;ie.length;)if(T.__k&&T.__k(),ie.length>a&&ie.sort(rn),e=ie.shift(),a=ie.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(n=_e({constructor:Oe},t)).__v=t.__v+1,T.vnode&&T.vnode(n),Mt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||be(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,mn(i,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Ke=ie.length)&&(wt||queueMicrotask)(cn)}}function pn(e,t,n,r,s,i,l,a,c,d,u){var f,m,p,h,x,g,_,b=r.__k||Xe;for(an(t)||(t=[t]),c=Jo(n,t,b,c,g=t.length),f=0;f<g;f++)(p=n.__k[f])!=null&&(m=~p.__i&&b[p.__i]||qe,p.__i=f,_=Mt(e,p,m,s,i,l,a,c,d,u),h=p.__e,(m.ref!=p.ref||8&m.__u)&&(m.ref&&Tt(m.ref,null,p,m),p.ref&&u.push(p.ref,p.__c||h,p)),x=x||h,!(4&p.__u)||p.__v&&c&&c==m.__e&&typeof p.type=="function"?typeof p.type=="function"&&_!==void 0?c=_:h&&(c=h.nextSibling):c=dn(p,c,e,!m.__v),m.__&&(m.__=m.__e=null),p.__u&=-21);return n.__e=x,c}function Jo(e,t,n,r,s){var i,l,a,c,d,u,f,m,p,h=n.length,x=h,g=0,_=0,b=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=b[i]=He(null,l):an(l)?l=b[i]=He(C,{children:l}):l.constructor===Oe&&l.__b?l=b[i]=He(l.type,l.props,l.key,l.ref,l.__v):b[i]=l,c=i+g,l.__=e,l.__b=e.__b+1,a=null,~(d=l.__i=Zo(l,n,c,x))&&(x--,(a=n[d])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,d==c-1?g--:d==c+1?g++:d!=c&&(d>c?g--:g++,_=1)):(~d||(s>h?g--:s<h&&g++),typeof l.type!="function"&&(l.__u|=4))):b[i]=null;if(_){for(u=[],f=[],i=0;i<s;i++)if((l=b[i])&&16&l.__u){for(g=0,m=u.length;g<m;)u[p=g+m>>1]<l.__i?g=p+1:m=p;u[g]=l.__i,f[i]=g+1}for(g=u.length;i--;)f[i]&&(f[i]==g?g--:b[i].__u|=4)}if(x)for(i=0;i<h;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=be(a)),Pt(a,a));return r}function dn(e,t,n,r){var s,i,l,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=dn(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=be(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Zo(e,t,n,r){var s,i=e.key,l=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&i==null||c&&i==a.key&&l==a.type)return n;if(r>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s}return-1}function nn(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ge(e,t,n,r,s){var i,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||nn(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||nn(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=kt[t]||(kt[t]=Qo(t)),(e.__a||(e.__a={}))[t]=St,i=t!=(t=t.replace(sn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Qo(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Fe]==null)t[Fe]=St++;else if(t[Fe]<this.__a[e])return;return n(T.event?T.event(t):t)}}}function Mt(e,t,n,r,s,i,l,a,c,d){var u,f,m,p,h,x,g,_,b,v,w,E,D,se,te,ke,X,ne,z=t.type;if(t.constructor!==Oe)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,f=i=[],u.nodeType==8?a=Ve(u,i):i.push(u),a=i[0]||a),(u=T.__b)&&u(t);e:if(typeof z=="function"){m=l.length;try{if(_=t.props,b=(u=z.prototype)&&u.render,v=(u=z.contextType)&&r[u.__c],w=u?v?v.props.value:u.__:r,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(b?t.__c=p=new z(_,w):(t.__c=p=new je(_,w),p.constructor=z,p.render=tr),v&&v.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),b&&(p.__s||(p.__s=p.state),z.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=_e({},p.__s)),_e(p.__s,z.getDerivedStateFromProps(_,p.__s)))),h=p.props,x=p.state,p.__v=t,n.__c){if(_!==h&&b&&!z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(_,w),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(_,p.__s,w)===!1){t.__v!=n.__v&&(p.props=_,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(S){S&&(S.__=t)}),Xe.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&l.push(p),a=be(n);break e}p.componentWillUpdate&&p.componentWillUpdate(_,p.__s,w),b&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(h,x,g)})}else b&&!z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),b&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=w,p.props=_,p.__P=e,p.__g&=-5,E=T.__r,D=b?1:25;do p.__g&=-9,E&&E(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--D);b&&(Xe.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=_e({},r,p.getChildContext())),b&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(h,x)),se=u&&u.type===C&&u.key==null?u.props.children:u,_.__P&&(u=a,s=(e=_.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(S){S&&Pt(S,S)}),n.__k=null),a=n.__k&&be(n,0)),a=pn(e,se,t,n,r,s,i,l,a,c,d),_.__P&&(t.__e=null,a=u),t.__u&=-161,f&&f.some(ge),p.__h.length&&l.push(p),1&p.__g&&(p.__g&=-4)}catch(S){if(l.length=m,t.__v=null,c||i)if(S&&S.then){if(t.__u|=128|c,i){for(~(X=i.indexOf(a||void 0))||(X=i.length);(ne=i[X-1])&&ne.nodeType==8;)X--;for(;X<i.length;X++)if(ne=i[X])if(i[X]=null,te){if(ne==ke)break}else{if(ne.nodeType!=8)break;ne.data.startsWith("$s")&&(ke=Ve(te=ne))}}if(!te){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;te=a}(u=Ve(te=t.__c.__z||(t.__c.__z=te)))?(t.__e=te,a=u):t.__e=a,a=a&&a.nextSibling}else i&&i.some(ge);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(en){en&&(en.__=t)}),S&&S.then||un(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),T.__e(S,t,n)}}else a=t.__e=er(n.__e,t,n,r,s,i,l,c,d,e);return(u=T.diffed)&&u(t),a}function Ve(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function un(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(un))}function mn(e,t,n){for(var r=0;r<n.length;)Tt(n[r++],n[r++],n[r++]);T.__c&&T.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){T.__e(i,s.__v)}})}function er(e,t,n,r,s,i,l,a,c,d){var u,f,m,p,h,x,g,_,b=n.props||qe,v=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(w?h.localName==w:h.nodeType==3)){e=h,i[u]=null;break}}if(!e){if(_=d.ownerDocument||document,!w)return _.createTextNode(v);e=_.createElementNS(s,w,v.is?v:d),a&&(T.__m&&T.__m(t,i),a=!1),i=null}if(w){if(d=w=="template"&&e.content||e,i=w=="textarea"&&v.defaultValue!=null?null:i&&ln.call(d.childNodes),!a&&i)for(b={},u=0;u<e.attributes.length;u++)b[(h=e.attributes[u]).name]=h.value;for(u in b)h=b[u],u=="dangerouslySetInnerHTML"?m=h:u=="children"||u in v||u=="value"&&"defaultValue"in v||u=="checked"&&"defaultChecked"in v||Ge(e,u,null,h,s);for(u in v)h=v[u],u=="children"?p=h:u=="dangerouslySetInnerHTML"?f=h:u=="value"?x=h:u=="checked"?g=h:a&&typeof h!="function"||b[u]===h||Ge(e,u,h,b[u],s);f?(a||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Yo.test(w))&&(s="http://www.w3.org/1999/xhtml"),pn(d,p,t,n,r,s,i,l,i?i[0]:n.__k&&be(n,0),a,c),i&&i.some(ge)),a&&w!="textarea"||(u="value",w=="progress"&&x==null?e.removeAttribute(u):x==null||x===e[u]&&(w!="progress"||x)||Ge(e,u,x,b[u],s),u="checked",g!=null&&g!=e[u]&&Ge(e,u,g,b[u],s))}else b===v||a&&e.data==v||(e.data=v);return e}function Tt(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){T.__e(s,n)}}function Pt(e,t,n){var r,s,i,l;if(T.unmount&&T.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Tt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){T.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&Pt(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Ve(r,i=[]))&&(r==e.__e&&i.some(ge),ge(s),ge(r)),ge(e.__e)),e.__e=e.__c=e.__=null}function tr(e,t,n){return this.constructor(e,n)}function $t(e,t){var n,r,s,i;T.__&&T.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=He(C,{children:[e]}),s=[],i=[],Mt(t,t.__k,r||qe,qe,t.namespaceURI,r?null:t.firstChild?ln.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),mn(s,t.__k,i),t.__k.props.children=null}T={__e:function(e,t,n,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Ke=0,e}},on=0,qo=function(e){return e!=null&&e.constructor===Oe},je.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_e({},this.state)),typeof e=="function"&&(e=e(_e({},n),this.props)),e&&(_e(n,e),this.__v&&(t&&this.__k.push(t),tn(this)))},je.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),tn(this))},je.prototype.render=C,ie=[],Ke=0,rn=function(e,t){return e.__v.__b-t.__v.__b},Fe=Symbol(),sn=/(PointerCapture)$|Capture$/i,St=0,kt={},Xo=0;var fn=`.pool-0 {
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
`;var hn=new WeakMap,gn=new WeakMap,ae=class{constructor(t,n){this.base=t;this.patch=n}base;patch;made=new Map;madeOf(t){let[n,r]=[this.base[t]??{},JSON.stringify(this.patch[t]??{})],s=hn.get(n),i=s?.patch===r?s.made:new Map;return hn.set(n,{patch:r,made:i}),this.made.set(t,i),i}once(t,n,r){let s=this.made.get(t)??this.madeOf(t);return s.has(n)||s.set(n,r()),s.get(n)}section(t){return this.once(t,"",()=>{let n=this.base[t]??{},r=gn.get(n)??new Map(Object.entries(n));gn.set(n,r);let s=Object.entries(this.patch[t]??{}),i=s.length?new Map(r):r;for(let[l,a]of s)a===null?i.delete(l):Array.isArray(a)?i.set(l,a):i.set(l,{...i.get(l),...a});return i})}derived(t,n,r){return this.once(t,n,()=>r(this.all(t)))}all(t){return[...this.section(t).values()]}get(t,n){return n==null?void 0:this.section(t).get(n)}where(t,n){let r=this.derived(t,"index",s=>({rows:s}));for(let s in n){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[a,c]of U(r.rows,d=>d[s]))i.set(a,{rows:c});r.by.set(s,i)}let l=i.get(n[s]);if(!l)return[];r=l}return r.rows}get cluster(){return this.all("cluster")[0]}};function U(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function Ye(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var or=new Intl.Collator("en",{numeric:!0});function y(e,...t){let n=[...e];if(n.length<2)return n;let r=n.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let l=0;l<t.length;l++){let a=s.values[l],c=i.values[l];if(a!==c)return a==null||c==null?a==null?1:-1:typeof a=="string"?or.compare(a,String(c)):Number(a)-Number(c)}return 0}),r.map(({item:s})=>s)}function $(e,t){let n=0;for(let r of e)n+=t(r);return n}function Y(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function J(e,t,n){return-Y(e,r=>-t(r),-n)}var rr=100,Je=class{constructor(t,n,r){this.tape=t;this.rest=r;this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(n??this.end)}tape;rest;listeners=new Set;start;end;time;speed=10;tables=new ae({},{});index=-1;document={};timer;get playing(){return this.timer!==void 0}get pulse(){let{now:t=0,as_of:n=null}=this.tape.moments[this.index]??{};return{now:t,as_of:n,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:n,lives:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=n.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,l=n.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.document=sr(i?this.document:{},l);let a=r.findLast(c=>c.from<=this.time);this.tables=new ae(this.document,a?.past??{}),this.index=s}this.tell()}seek(t){this.move(t),this.pause()}stepBy(t){let n=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(n,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let n=performance.now();this.move(this.time+this.speed*(n-t)/1e3),t=n,(this.time>=this.end||!this.listeners.size)&&this.pause()},rr),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.rest(this.pulse.now),this.tell()}setSpeed(t){this.speed=t,this.tell()}tell(){for(let t of this.listeners)t()}};function sr(e,t){let n={};for(let r of t)for(let[s,i]of Object.entries(r)){let l=n[s]??Object.assign(Object.create(null),e[s]);n[s]=l;for(let[a,c]of Object.entries(i))c===null?delete l[a]:l[a]=c}return{...e,...n}}async function Ze(e){if(e.startsWith("{"))return JSON.parse(e);let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var Qe=class{constructor(t,n){this.model=t;this.changed=n;this.ready=this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),t.on("change:tape",this.onTape),this.answer(),this.onTape()}model;changed;tables=new ae({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base={};get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onTape=async()=>{let{model:t}=this,n=t.get("tape");if(!n)return;let r=s=>{t.set("at",s),t.comm_live!==!1&&t.save_changes()};t.player??=Ze(String(n)).then(s=>new Je(s,t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.pulse]=[this.player.tables,this.player.pulse]),this.changed()};onPulse=()=>{this.skew=JSON.parse(this.text("pulse")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"{}")}async read(){let t={base:this.text("base"),patch:this.text("patch")},n=JSON.parse(this.text("pulse"));t.base!==this.texts.base&&(this.base=await Ze(t.base));let s=t.base===this.texts.base&&t.patch===this.texts.patch?this.tables:new ae(this.base,await Ze(t.patch));this.texts=t,this.player||([this.tables,this.pulse]=[s,{...this.pulse,...n}])}};var _n=`.processor {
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
`;var bn=`.type-table .limits {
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
`;function xn(e,t){let n=new Map;return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,l]of n)l===`change:${r}`&&i()},on:(r,s)=>n.set(s,r),off:(r,s)=>n.delete(s),save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function vn(e){return xn({_kind:"dashboard"},xn({tape:e,pulse:'{"state":"replay"}'}))}var yn=`.scrubber {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0 30px;
  padding: 2px 14px 3px;
  border-block: 1px solid var(--hair);
  background: var(--soft);
  overflow: hidden;
}
.top + .scrubber {
  margin-top: 6px;
}
.scrubber + .attention {
  border-top: 0;
}
.scrubber.unready {
  display: block;
  padding-block: 23px;
}
.keys .button {
  height: 22px;
}
.keys .play {
  width: 62px;
}
.marks {
  position: relative;
  height: 16px;
}
.marks button {
  position: absolute;
  width: 24px;
  margin-left: -12px;
  text-align: center;
}
.slider {
  position: relative;
  cursor: ew-resize;
  touch-action: pan-y;
  user-select: none;
}
.slider .area-free {
  fill: var(--ground);
}
.ahead {
  position: absolute;
  top: -2px;
  right: 0;
  height: 30px;
  min-width: 2px;
  margin-left: -1px;
  border-left: 2px solid var(--ink);
  background: color-mix(in srgb, var(--soft) 65%, transparent);
}
.cursor {
  position: absolute;
  top: 27px;
  padding: 0 5px;
  border-radius: 3px;
  background: var(--ink);

  color: var(--ground);
  font-size: 10px;
  line-height: 15px;
  transform: translateX(-50%);
}
.thinned {
  grid-column: 1 / -1;
}
@container (max-width: 620px) {
  .scrubber {
    grid-template-columns: 1fr auto;
    padding-bottom: 6px;
    row-gap: 4px;
  }
  .strip {
    grid-area: 1 / 1 / 2 / -1;
    margin-inline: 14px;
  }
}
`;var Cn,W,wn,Ct=Object.is,et=0,Nn=[],tt=[],O=T,kn=O.__r,Sn=O.diffed,Mn=O.__c,Tn=O.unmount;function nt(e){var t=Cn++;O.__h&&O.__h(W,t,et||e),et=0;var n=W.__H||(W.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function N(e){return et=1,cr(Rn,e)}function cr(e,t,n){var r,s=nt(2);return s.t=e,s.__c||(s.__=[n?n(t):Rn(void 0,t),function(i){var l=(s.__N||s.__)[0],a=s.t(l,i);Ct(l,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=W,W.__f||(W.__f=!0,W.shouldComponentUpdate=(r=W.shouldComponentUpdate,function(i,l,a){var c=this.__H;if(!c)return!0;var d=!1,u=this.props!=i;if(c.__.some(function(m){m.__N&&(d=!0,Ct(m.__[0],m.__N[0])||(u=!0))}),r){var f=r.call(this,i,l,a);return d?f||u:f}return!d||u}))),s.__}function At(e,t){var n=nt(3);!O.__s&&Rt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,W.__H.__h.push(n))}function ot(e,t){var n=nt(4);!O.__s&&Rt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,W.__h.push(n))}function rt(e){return et=5,oe(function(){return{current:e}},[])}function oe(e,t){var n=nt(7);return Rt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function An(e){for(var t,n=[],r=function(){try{Le(t)}catch(s){e?O.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=tt.shift();)r();tt=n}function pr(){var e;do for(An(1);e=Nn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Le),t.__h.some(Nt),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(tt.length)}O.__k=An,O.__r=function(e){kn&&kn(e);var t=e.__c,n=t.__H;n&&(W==t?t.__h=[]:(n.__h.some(Le),n.__h.some(Nt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),W=t,Cn=0},O.diffed=function(e){Sn&&Sn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&$n(Nn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),W=null},O.__c=function(e,t){t.some(function(n){try{n.__h.some(Le),n.__h=n.__h.filter(function(r){return!r.__||Nt(r)})}catch(r){n.__h=[function(){throw r}]}}),Mn&&Mn(e,t)},O.unmount=function(e){Tn&&Tn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,$n(tt.push(s))}else Le(s)}catch(i){t=i}}),r.__H=void 0,t&&O.__e(t,r.__v))};var Pn=typeof requestAnimationFrame=="function";function dr(e){var t=function(){clearTimeout(n),Pn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Pn&&requestAnimationFrame(t)}function $n(e){e!=1&&wn==O.requestAnimationFrame||((wn=O.requestAnimationFrame)||dr)(pr)}function Le(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Nt(e){e.__c=e.__()}function Rt(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Ct(n,e[r])})}function Rn(e,t){return typeof t=="function"?t(e):t}var En=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),re=[...En.keys()],In="accelerator_type:",ur=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function V(e){return En.get(e)??e}function k(e,t=Math.abs(e)<1?4:2){return(ur[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function Se(e){return e.charAt(0).toUpperCase()+e.slice(1)}function P(e,t,n=`${t}s`){return`${k(e)} ${e===1?t:n}`}function Q(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>k(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":k(l,Math.abs(l)<10?1:0)}}}function j(e){let t=Q("memory",e);return`${t.text(e)} ${t.name}`}function It(e){return y(e,({resource:n})=>re.includes(n)?re.indexOf(n):null,n=>n.resource)}function L(e){let t=({resource:n,amount:r})=>n==="memory"?j(r):n==="object_store_memory"?`${j(r)} object store`:n.startsWith(In)?n.slice(In.length):`${k(r)} ${n}`;return It(e).map(t).join(" \xB7 ")}function Me(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function M(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function G(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function xe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function On(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(n=>n.type==="timeZoneName")?.value??""}function K(e,t){return xe(e)===xe(t)?G(e):`${xe(e)}, ${G(e,!1)}`}function R(e){return`${(100*e).toFixed(3)}%`}var mr=Symbol.for("pv"),fr=0;function o(e,t,n,r,s,i){t||(t={});var l,a,c=t;if("ref"in c&&typeof e!="function")for(a in c={},t)a=="ref"?l=t[a]:c[a]=t[a];var d={type:e,props:c,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:mr,__v:--fr,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),T.vnode&&T.vnode(d),d}var Et="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",hr={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Et}M6 3.5V6l1.8 1.2`,info:`${Et}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Et}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function I({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:hr[e]})})}function F(e){return o("span",{class:`tag t-${e.tone}`,children:[o(I,{name:e.icon}),e.children]})}function Z({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function le({parts:e}){let t=e.filter(([,r])=>r>0),n=$(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function st({parts:e}){return o(le,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function ve({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:R(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function it(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function ce({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function B({text:e,children:t}){let[n,r]=N(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(I,{name:"copy"}),n??t]})}function De({text:e}){return e===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:e,children:o("bdi",{children:e})}),o(B,{text:e,children:"Copy"})]})}function q({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function H({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=N(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",k(e.length-n)," left)"]});return[e.slice(0,n),s]}function pe(){let e=rt(null),[t,n]=N(0);return ot(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Be(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function at(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),Be(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function lt(e,t,n,r){return y(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...l])=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:l})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function Ln(e,t){return $(t,([,n])=>Math.max(0,e.values[n]??0))}function Te(e,t){return Y(e,n=>Ln(n,t))}function Pe({steps:e,layers:t,window:n,top:r,tall:s}){let[i,l]=pe(),a=f=>(n.at(f)*l).toFixed(1),c=(f,m)=>(s*(1-Ln(f,t.slice(0,m))/(r||1))).toFixed(1),d=(f,m)=>{let p=[];for(let h of e.filter(x=>(x.values[m]??0)>0)){let x=p.at(-1);x?.at(-1)?.end===h.start?x.push(h):p.push([h])}return p.map(h=>{let x=g=>h.flatMap(_=>[`${a(_.start)},${c(_,g)}`,`${a(_.end)},${c(_,g)}`]);return`M${[...x(f+1),...x(f).reverse()].join(" ")}z`})},u=t.map(([f,m],p)=>o("path",{class:`area-${f}`,d:d(p,m).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:u.reverse()})})}function Dn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var Bn=[["used",1],["gone",2],["wait",0]],ct=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Un=8;function de(e){return e??"no type"}function $e(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function Ot(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function gr(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:l})=>e.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:$(i,l=>l.total)}});return L(r.filter(s=>s.amount))}function _r(e,t){let r=$e(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return L(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function zn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,J(e.all("past_node_types"),c=>c[1],t)),l=Math.max(1,s.to-i),a={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/l))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),ct.map(([c,d,u])=>o("th",{class:`count ${c}`,title:d,"aria-label":d,children:[u?o("i",{class:`swatch ${u}`}):o("span",{class:"t-fail",children:o(I,{name:"cross"})})," ",o("span",{class:"not-tiny",children:d})]},c)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:Ot(e).map(c=>{let{node_type:d}=c,u=n.node_type===d&&!n.instance_id,f=lt(e,"past_node_types",d,a),m=L($e(e,d));return o("tr",{class:u?"chosen":"","data-type":de(d),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":u,title:de(d),onClick:()=>r(u?{}:{node_type:d}),children:o("b",{children:de(d)})}),o("div",{class:"mute small clip",title:m,children:m})]}),o("td",{children:o(br,{type:c})}),ct.map(([p])=>{let h=c[p];return o("td",{class:`count ${p} ${h?"some":"mute"}`,children:h===null?"?":k(h)},p)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:gr(e,d)||!c.pending&&o("span",{class:"mute",children:"none"})}),c.pending>0&&o("div",{class:"t-wait clip",children:["+ ",_r(e,c)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(Pe,{steps:f,layers:Bn,window:a,top:Math.max(2,Te(f,Bn)),tall:20})})]},d)})})]})}function br({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],l=i.flatMap(([a,c])=>Array(Math.min(c,Un+1)).fill(a));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:l.length>Un?o(le,{parts:i}):l.map((a,c)=>o("i",{class:`${a} ${c<(t??0)?"least":""}`},c))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${n===null?"?":k(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function pt(e){let t=n=>y(n.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}var xr=[1,2,3,4,5,6];function ue(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Ce(e){return e.role??e.name??Ue(e)}function Ue(e){return e.class_name.replace(/^.*<locals>\./,"")}function dt(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function ze(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function vr(e,t){let n=y(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=e.where("actors",{placement_group_id:null}).filter(a=>a.gpu_ids.length),s=U([...n.map(a=>[ue(a),a.placement_group_id]),...r.flatMap(({pool:a,actor_id:c})=>a===null?[]:[[a,c]])],([a])=>a);for(let a of t.keys())s.has(a)||t.delete(a);let i=U(t,([,a])=>a),l=new Map;for(let[a,c]of s){let d=t.get(a)??y(xr,f=>i.get(f)?.length??0)[0]??1;t.has(a)||i.set(d,[...i.get(d)??[],[a,d]]),t.set(a,d);let u={name:a,color:d,gpus:0};for(let[,f]of c)l.set(f,u)}return l}function Wn(e,t){let n=new Map;for(let r of e){let s=n.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),n.set(r.placement_group_id,s)}return n}function Gn(e,t,n){let r=vr(e,t),s=e.derived("bundles","ranks",m=>Wn(m,p=>p.pool_rank)),i=e.derived("bundle_resources","GPU",m=>Wn(m.filter(p=>p.resource==="GPU"),()=>!0)),l={name:"no group",color:0,gpus:0},a=({kind:m,amount:p,group:h,bundle:x,actor:g})=>({kind:m,amount:p,group:h,bundle:x,actor:g,pool:r.get(h??g)??l,rank:s.get(h)?.[x??-1]??null,holder:e.get("actors",g)}),c=(m,{shares:p,index:h,floating:x,unsure:g},_)=>{let b=y(p.map(a),v=>v.kind==="idle",v=>v.bundle,v=>v.holder&&Ce(v.holder),v=>v.holder?.world_rank);for(let{pool:v,amount:w}of b)v.gpus+=w;return{node:m,cell:_,index:h,pieces:b,floating:x,unsure:g}},d=(m,{placement_group_id:p,bundle_index:h})=>{let x=e.where("bundle_resources",{placement_group_id:p,bundle_index:h}),g=ze(e,p,h)[0]?.actor_id??null,_=g?"actor":$(x,v=>v.used??0)>0?"task":"idle",b=[a({kind:_,amount:1,group:p,bundle:h,actor:g})];return{node:m,index:null,pieces:b}},u=pt(e).map(m=>{let p=y(e.where("bundles",{node_id:m.node_id}).filter(x=>!i.get(x.placement_group_id)?.[x.bundle_index]),x=>x.placement_group_id,x=>x.bundle_index),h=(e.get("cells",m.node_id)??[]).map((x,g)=>c(m,x,g));return{node:m,gpus:h.filter(x=>!x.floating),floating:h.filter(x=>x.floating),pills:p.map(x=>d(m,x))}});if(n.length){let m=new Set(n.flatMap(h=>r.get(h)??[])),p=h=>ut(h).some(x=>x.pieces.some(g=>m.has(g.pool)));return{pools:[...m],cards:u.filter(p),bare:[]}}let f=m=>m.gpus.length+m.pills.length>0;return{pools:[...new Set(r.values()),...l.gpus?[l]:[]],cards:y(u.filter(f),m=>!m.gpus.length),bare:u.filter(m=>!f(m)).map(m=>m.node)}}function Ne(e){return 1-$(e.pieces,t=>t.amount)}function ut(e){return[...e.gpus,...e.floating,...e.pills]}function mt({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function Fn(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:l,actor_ids:a}=t;if(!Object.keys(t).length)return;let c=e.filter(u=>!n||u.node.node_id===n).flatMap(ut);if(r!=null)return c.find(u=>u.index===r);if(s!==void 0)return c.find(u=>u.cell===s);let d=({group:u,bundle:f,actor:m})=>i?u===i&&(l??f)===f:m!==null&&a?.includes(m);return c.find(u=>u.pieces.some(d))}var ft=8;function jn(e){return e>ft/2?"broad":""}function Dt(e){return e.kind==="actor"?e.holder?Ce(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function yr(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":Dt(e)}function wr({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function Bt(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Lt({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=Ne(e),l=s.map(u=>`${u.pool.name}${u.bundle===null?"":` bundle ${u.bundle}`}: ${Dt(u)}${wr(u)}`),a=`${e.node.name}, ${Bt(e)}. ${l.join("; ")||(e.unsure?"May be free":"Free")}`,c=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],d=u=>{let f=[...u.currentTarget.children],m=s[f.findIndex(p=>p.contains(u.target))];r(e===n&&s.length<2?{}:mt(e,m))};return o("button",{type:"button",class:c.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":a,title:a,onClick:d,children:[s.map((u,f)=>o("i",{class:`pool-${u.pool.color} ${u.kind==="idle"?"idle":f%2?"used second":"used"}`,style:{flexGrow:100*u.amount},children:[e.floating&&o("span",{class:"clip",children:k(u.amount)}),!e.floating&&u.amount>.2&&(u.kind!=="idle"||f===0)&&o("span",{class:`clip ${u.bundle===null?"word":""} ${u.holder?.rank_source??""}`,children:yr(u)})]},f)),i>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function Hn(e){let t=e.flatMap(a=>a.pieces),n=a=>a.holder?.role===a.pool.name?Ue(a.holder):Dt(a),r=new Set(t.filter(a=>a.kind!=="idle").map(n)),[s,i]=r,l=({pieces:a})=>a.length===2&&a.map(n).join()===[...r].join();return r.size===2&&e.every(l)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Vn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${Hn(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${Hn(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function kr({slots:e,across:t,...n}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ye(e,r).map(i=>o(Vn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(Lt,{...n,slot:i},i.cell)),e.map(({index:i,cell:l},a)=>i!==null&&o("div",{class:"index",children:a===0?`GPU ${i}`:i},l)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only once an actor has held it.",children:s>1?"ids unknown":"?"})]})}function Ut({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),l=r.some(c=>c.pieces.some(d=>d.amount<.4)),a=U(r,c=>Math.floor((c.cell??0)/ft));return o("div",{class:`card ${jn(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([c,d])=>o(kr,{...t,slots:d,across:Math.min(ft,Math.max(2,r.length))},c)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),o("div",{class:"pills",children:e.floating.map(c=>o(Lt,{...t,slot:c},c.cell))})]}),[...U(s,c=>c.pieces[0]?.pool.name)].map(([c,d])=>o("div",{class:"pill-group",children:[o(Vn,{slots:d}),o("div",{class:"pills",children:d.map((u,f)=>o(Lt,{...t,slot:u},f))})]},c)),i]})}function Kn({tables:e,now:t,instance:n}){let r=$e(e,n.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(ft,Math.ceil(s));return o("div",{class:`card coming ${jn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",M(t-n.since)]}),Array.from({length:i},(l,a)=>o("i",{class:"cell wait"},a)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?P(s,"GPU"):L(r)||"1 node"," incoming"]})]})]})}var ee=3,Sr=10;function Mr(e){let t=new Map;for(let n of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s}of n.pieces)t.set(r,(t.get(r)??0)+s);return y(t,([,n])=>-n)[0]?.[0]}function Tr(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-ee)),s=Math.max(1,Math.floor((n+ee)/(r+ee))),i=U(e,Mr),l=new Set(y(t,p=>-(i.get(p)?.length??0)).slice(0,Sr)),a=p=>J(p.gpus,h=>J(h.pieces,x=>x.holder?.world_rank??x.rank??x.bundle??1/0,1/0),1/0),c=p=>y(i.get(p)??[],a),d=[...t.filter(p=>l.has(p)).map(p=>[p.name,c(p)]),["others",t.filter(p=>!l.has(p)).flatMap(c)],["free",c(void 0)]],u=[],f=[],m=2;for(let[p,h]of d.filter(([,x])=>x.length)){h.forEach((g,_)=>{u.push({card:g,x:_%s*(r+ee),y:m+Math.floor(_/s)*(r+ee)})});let x=Math.ceil(h.length/s)*(r+ee)-ee;f.push({name:p,top:m,height:x,nodes:h.length}),m+=x+2*ee}return{tiles:u,bands:f,size:r,across:s,height:m}}function Pr(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),a=l.getContext("2d");if(!a)return i;a.fillStyle=i,a.globalAlpha=.16,a.fillRect(0,0,4,4),a.globalAlpha=1;for(let c=0;c<4;c++)a.fillRect(c,3-c,1.4,1.2);return t.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function $r(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:a}=Pr(e,s);s.strokeStyle=a,s.lineWidth=.75;for(let{card:c,x:d,y:u}of t){let f=c.gpus.length?c.gpus:c.pills.slice(0,16),m=f.length>16?4:f.length>2?2:1,p=Math.ceil(f.length/m),[h,x]=[(n+.6)/p,(n+.6)/m];f.forEach((g,_)=>{let[b,v]=[d+_%p*h,x-.6],w=u+Math.floor(_/p)*x;s.globalAlpha=r(g)?1:.16,Ne(g)>.001&&s.strokeRect(b+.4,w+.4,h-1.4,v-.8),g.unsure&&(s.fillStyle=a,s.fillRect(b+h/2-1,w+v-3,1.5,1.5));for(let{kind:E,pool:D,amount:se}of g.pieces)s.fillStyle=(E==="idle"?l:i)[D.color]??a,g.cell===void 0?(s.beginPath(),s.roundRect(b,w,h-.6,v*se,n),s.fill()):s.fillRect(b,w,h-.6,v*se),w+=v*se})}}function qn({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:l}){let[a,c]=pe(),d=rt(null),{tiles:u,bands:f,size:m,across:p,height:h}=oe(()=>Tr(c?e:[],t,c),[e,t,c]);ot(()=>{d.current&&c&&$r(d.current,u,m,r)},[u,m,r,c,n]);let x=u.find(({card:v})=>v.node.node_id===(s?.node.node_id??i.node_id)),g=({offsetX:v,offsetY:w})=>u.find(({x:E,y:D})=>v>=E&&v<E+m+ee&&w>=D&&w<D+m+ee),_=v=>l(v?{node_id:v.card.node.node_id}:{}),b=v=>{let w=Be(v,p);w&&(v.preventDefault(),_(u[x?Math.max(0,Math.min(u.length-1,u.indexOf(x)+w)):0]))};return o("div",{class:"dense",children:[f.map((v,w)=>o("div",{class:"band",style:{top:`${v.top}px`,height:`${v.height}px`},title:v.name,children:[o("div",{class:"clip",children:v.name}),v.height>=28&&o("div",{class:"mute",children:P(v.nodes,"node")})]},w)),o("div",{ref:a,class:"tiles",children:[o("canvas",{ref:d,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(h*devicePixelRatio),style:{height:`${h}px`},tabIndex:0,"aria-label":`${P(u.length,"node")}. The arrow keys select one.`,onClick:v=>_(g(v)),onMouseMove:v=>{v.currentTarget.title=g(v)?.card.node.name??""},onKeyDown:b}),x&&o("div",{class:"ring",style:{left:`${x.x}px`,top:`${x.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function Cr({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,Ue(t)].filter(i=>i&&i!==Ce(t)),s=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:Ce(t)})," ",o("span",{class:"mute",children:r.join(" \xB7 ")}),o("div",{class:"mute",children:L(n)||"holds no resources"}),t.borrows_device&&o("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function zt({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(p=>p.holder??[])),l=[],a=new Set;for(let{group:p,bundle:h,rank:x}of new Map(n.map(g=>[`${g.group} ${g.bundle}`,g])).values()){let g=e.get("placement_groups",p);if(!g||!p||h===null)continue;let _=[g.name??p.slice(0,8),g.strategy,g.is_detached&&"detached"];a.has(p)||l.push(["Made by",g.framework],["Group",_.filter(Boolean).join(" \xB7 ")]),a.add(p),l.push([`Bundle ${h}`,L(dt(e,p,h))]);let b=ze(e,p,h);l.push(["Rank",!b.length&&x!==null&&`${x}, inferred from the order`]);for(let v of b)i.add(v)}let c=[...i].slice(0,12).map(p=>o(Cr,{tables:e,actor:p},p.actor_id));l.push(["Actors",c.length?c:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let d=p=>$(n,h=>h.kind===p?h.amount:0);if(t.cell===void 0)l.push(["Tasks",d("task")>0&&"hold part of it"]);else{let p=Ne(t),h=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(_=>_.device_index===s),[x,g]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",d("task")>0&&`${k(d("task"))} GPU`],["Idle",d("idle")>0&&`${k(d("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&p>.001&&`${k(p)} GPU`],["GPU",h?.name],["GPU load",o(ve,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU mem",x!==null&&g&&o(ve,{share:x/g,text:j(x)},"memory")])}let u=n[0]?.pool,{_cell:f,...m}=mt(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${u?.color}`,children:[o("i",{class:`swatch ${u?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(n.map(p=>p.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",Bt(t)]})]}),o(H,{rows:l}),o(B,{text:JSON.stringify(m),children:"Copy ids"})]})}function Xn({groups:e,choose:t}){let n=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(l=>l?[[`${ue(i)} ${l}`,{pool:ue(i),text:l}]]:[]))),[r,s]=A([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:l,text:a}])=>o("button",{type:"button",class:"flagged",title:`Show only ${l}`,onClick:()=>t(l),children:[o("span",{class:"t-wait",children:o(I,{name:"warning"})}),o("span",{children:[o("b",{children:l})," ",a]})]},i)),s]}):null}function Yn(e,t,n,r){let s=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean).map(l=>Nr(l,e)),i=new Set(r);return i.size&&s.push(l=>l.pieces.some(a=>i.has(a.group))),n!==null&&s.push(l=>l.pieces.some(a=>a.pool.name===n)),l=>s.every(a=>a(l))}function Nr(e,t){let n=(f,m)=>f.holder?m(f.holder):f.group!==null&&f.bundle!==null&&ze(t,f.group,f.bundle).some(m),r=f=>e.length>=6&&!!f?.startsWith(e),s=({node:f,pieces:m})=>r(f.node_id)||m.some(p=>r(p.group)||n(p,h=>r(h.actor_id))),[,i,l]=e.match(/^(?:(\w+)=)?(\d+)$/)??[],a=Number(l),c=f=>f.world_rank===a;if(i==="gpu")return f=>f.index===a;if(i==="bundle")return f=>f.pieces.some(m=>m.bundle===a);if(i==="rank")return f=>f.pieces.some(m=>!m.holder&&m.rank===a||n(m,c));if(l){let f=m=>!i&&(c(m)||m.pid===a);return m=>m.pieces.some(p=>n(p,f))||s(m)}let d=f=>!!f?.toLowerCase().includes(e),u=f=>{let m=t.get("placement_groups",f.group);return[f.pool.name,f.kind,m?.name,m?.framework].some(d)||n(f,p=>d(p.name)||d(p.class_name)||d(p.role))};return f=>d(f.node.name)||d(f.node.ip)||f.pieces.some(u)||!f.pieces.length&&!f.unsure&&d("free")||s(f)}var Wt=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function Jn(e){return[...Wt.keys()].indexOf(e.reason)}function Gt(e){return Wt.get(e.reason)?.[2]==="fail"}function ht(e){return!["starting","awaiting_arguments","group_pending"].includes(e.reason)}function Ae({name:e,num_waiting:t}){return e??(t===null?"Tasks":P(t,"task"))}function Re({wait:e}){let[t,n,r]=Wt.get(e.reason)??[e.reason,"info","mute"];return e.scaling==="launching"?o(F,{icon:"up",tone:"wait",children:"Node coming"}):e.scaling==="launch_failing"?o(F,{icon:"cross",tone:"fail",children:"Launch failing"}):o(F,{icon:n,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes"]})}var Zn=16;function Qn(e){let{tables:t,only:n}=e,i=[...U(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!n.length||n.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]),[l,a]=A(y(i,c=>c.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),l.map(c=>o(Ar,{...e,group:c},c.placement_group_id)),a]}):null}function Ar({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,l=e.where("bundles",{placement_group_id:i}),a=l.filter(p=>!p.node_id).map(p=>dt(e,i,p.bundle_index)),c=[...U(a,L)].map(([p,h])=>`${k(h.length)} \xD7 ${p}`),d=a.map(p=>Math.min(Zn,p.find(h=>h.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(Zn/Y(d,p=>p,1))),f=n.placement_group_id===i&&!n.node_id,m=e.get("waits",i);return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:ue(s)}),o("span",{class:"right",children:m&&o(Re,{wait:m})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[d.slice(0,u).map((p,h)=>o("i",{class:p?"wait":"wait round",style:{width:`${12*(p||1)}px`}},h)),a.length>u&&o("span",{class:"mute small",children:["+",k(a.length-u)]})]}),o("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",a.length<l.length&&` \xB7 ${l.length-a.length} of ${l.length} placed`,m?.since!=null&&` \xB7 waited ${M(t-m.since)}`]}),o("span",{class:"small",children:m?.message})]})}var eo=24;function to(e){let{tables:t,selection:n,only:r,colors:s}=e,{pools:i,cards:l,bare:a}=oe(()=>Gn(t,s,r),[t,s,r]),[c,d]=N(""),[u,f]=N(null),[m,p]=N(null),h=i.some(({name:S})=>S===u)?u:null,x=oe(()=>Yn(t,c,h,r),[t,c,h,r]),g=m?m==="Dense":l.length>eo,_=Fn(l,n),b={...e,matches:x,chosen:_},v=S=>ut(S).filter(x).length,w=c.trim()!=="",E=l.length>eo&&!g?y(l,S=>!v(S)):l,[D,se]=A(E,48),te=r.length?[]:t.where("instances",{state:"pending"}),ke=y(te,S=>S.name),X=r.length?r.flatMap(S=>t.get("placement_groups",S)??[]):t.all("placement_groups"),ne=!g&&t.where("actors",{rank_source:"inferred"}).length>0,z=g&&l.find(S=>S.node.node_id===(_?.node.node_id??n.node_id));return r.length&&!X.length?o(q,{title:"These groups are gone",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!l.length&&!t.all("bundles").length?o(q,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Rr,{pools:i,chosen:h,choose:f}),w&&o("span",{class:"mute small nowrap",role:"status",children:P($(l,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:S=>d(S.currentTarget.value)}),o(ce,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>p(S)})]}),o(Xn,{groups:X,choose:S=>f(S===h?null:S)}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(qn,{...b,cards:l,pools:i}):o("div",{class:`cards ${l.length<=6?"roomy":""}`,onKeyDown:S=>at(S,"button.cell"),children:[D.flatMap(S=>[o(Ut,{...b,card:S},S.node.node_id),_?.node===S.node&&o("div",{class:"narrow-only",children:o(zt,{...e,slot:_})},"detail")]),ke.slice(0,8).map(S=>o(Kn,{...e,instance:S},S.instance_id))]}),!g&&se,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by pool.":"One cell is one GPU, with its rank or its bundle (b0) inside.",ne&&o(C,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),a.length>0&&` No GPU or bundle on ${a.length>3?P(a.length,"node"):a.map(S=>S.name).join(", ")}.`,ke.length>(g?0:8)&&` ${P(ke.length,"node")} launching.`]}),o("div",{class:"plain",children:o(Z,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[z&&o(Ut,{...b,card:z}),_?o("div",{class:g?"":"wide-only",children:o(zt,{...e,slot:_})}):o("p",{class:"mute small",children:["Select a ",g&&!z?"node":"cell"," for its bundle and actors."]}),o(Qn,{...e})]})]})]})}function Rr({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:l,gpus:a})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:a?k(a):"no GPU"})]},i)),s]})}var no=48;function Ft({concurrency_min:e,concurrency_max:t},n){return e===null||t===null?"?":e===t?k(e*n):`${k(e*n)}\u2013${k(t*n)}`}function oo(e,t,n){let r=e.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(l,a)=>[s,Math.min(t,i-a*t)])):r}function ro({row:e,supply:t}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=e;if(!t||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,l]=[e.concurrency_min??0,e.concurrency_max??0],a=t.total+t.incoming,c=t.limit??a,d=Math.max(n*l,a,Math.min(c,2*Math.max(n*l,a))),u=Math.min(r??0,l),f=[["used",n*u],["wait",n*(i-u)],["wait optional",n*(l-Math.max(i,u))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,d)-a]],p=t.limit===null?0:n*i-t.limit,h=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],x=([g,_],b,v)=>o("span",{style:{width:R(_/d)},children:o("i",{class:g,children:_/d>.04&&v})},b);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:oo(f,n,l<=no).map((g,_)=>x(g,_,k(g[1])))}),o("b",{children:Ft(e,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[oo(m,1,d<=no).map((g,_)=>x(g,_)),p>0&&x(["short",p],-1,p/d>.2?`${k(p)} short`:"")]}),o("b",{children:k(t.total)}),o("p",{class:"mute",children:h.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<l&&"up to ",l," replicas placed",s?`, ${s} waiting`:""]})]})}var Ir=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]),Er=new Map([["vLLMEngineProcessorConfig","vLLM"],["SGLangEngineProcessorConfig","SGLang"],["HttpRequestProcessorConfig","HTTP requests"]]);function so(e){let{tables:t}=e,n=y(t.all("llm_processors"),i=>-i.processor_id),[r,s]=A(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[P(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(Z,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed, a box per replica, against the cluster's"}),o("span",{children:"Is the cluster large enough for it alone?"})]}),r.map(i=>o("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(Or,{...e,row:i}),o(ro,{row:i,supply:t.get("fits",`${i.processor_id}`)?.supply??null}),o(Lr,{fit:t.get("fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured: no job, time or throughput. One listed here may have finished, or never started."})]}):t.get("sources","llm_processors")?o(q,{title:"Batch LLM processors are unknown",children:"The note above says why."}):o(q,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it; nothing needs switching on."]})}function Or({row:e,selection:t,select:n}){let{processor_id:r,gpus_per_replica:s}=e,i=Er.get(e.processor??"")??e.processor,l=[e.architecture&&i,e.task_type,e.batch_size&&`batches of ${k(e.batch_size)}`],a=[e.tensor_parallel_size&&`tensor ${e.tensor_parallel_size}`,e.pipeline_parallel_size&&`pipeline ${e.pipeline_parallel_size}`,e.data_parallel_size&&`data ${e.data_parallel_size}`],c=e.accelerator_type?`${s} ${e.accelerator_type}`:P(s??0,"GPU"),d=e.architecture??i??`Processor ${r}`,u=t.processor_id===r;return o("button",{type:"button","aria-pressed":u,onClick:()=>n(u?{}:{processor_id:r}),children:[o("b",{children:d}),o("span",{class:"mute small",children:l.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[Ft(e,1)," ",e.concurrency_max===1?"replica":"replicas",s?` \xD7 ${c}`:s===null&&e.accelerator_type&&` on ${e.accelerator_type}`]}),o("span",{class:"mute small",children:a.filter(Boolean).join(" \xD7 ")})]})}function Lr({fit:e}){if(!e)return o("div",{});let[t,n]=Ir.get(e.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(F,{icon:t,tone:n,children:e.title}),e.message&&o("p",{children:e.message}),e.fix&&o("div",{class:"row",children:[o("pre",{children:e.fix}),o(B,{text:e.fix,children:"Copy"})]})]})}var io=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Dr=30;function Ee(e,t,n,r){let[s,i]=N(n),[l,a]=N(null),c=io.get(s),d=s===r?.[0]?r[1]:t,u=c?{from:Math.max(t.from,e-c),to:e}:d,{from:f,to:m}=l??{from:Math.min(u.from,u.to-Dr),to:u.to},p=o(ce,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...io.keys(),"All"],value:l?null:s,choose:x=>{i(x),a(null)}});return{from:f,to:m,now:e,at:x=>Math.min(1,Math.max(0,(x-f)/(m-f))),zoom:a,picker:p}}function ye(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${R(s)}, 100% - 6px)`,width:R(i-s)}}function Ie(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function me({window:e,hover:t,children:n,class:r}){let[s,i]=N(null),[l,a]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let d=e.to-e.from;a-l>.02&&(a-l)*d>1&&e.zoom({from:e.from+l*d,to:e.from+a*d}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:d=>d.button===0&&i([Ie(d),Ie(d)]),onPointerMove:d=>{t?.(Ie(d)),s&&i([s[0],Ie(d)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),children:[n,a-l>.01&&o("div",{class:"dragged",style:{left:R(l),width:R(a-l)}})]})}var gt=86400,Br=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,gt];function fe({window:e,clear:t}){let[n,r]=pe(),s=(e.to-e.from)*62/Math.max(62,r),i=Br.find(d=>d>=s)??Math.ceil(s/gt)*gt,l=new Date(e.to*1e3).getTimezoneOffset()*60,a=e.to>=e.now,c=[];for(let d=Math.ceil((e.from-l)/i)*i+l;d<e.to;d+=i){let u=e.at(d)*r;!(t!==void 0&&Math.abs(u-e.at(t)*r)<54)&&u>12&&u<r-(a?48:22)&&c.push(d)}return o("div",{class:"axis",ref:n,children:[c.map(d=>o("span",{style:{left:R(e.at(d))},children:(d-l)%gt?G(d,i<60):xe(d)},d)),a&&o("span",{class:"end",children:"now"})]})}var _t=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Ht(e,{instance_id:t}){return y(e.where("instance_phases",{instance_id:t}),n=>n.step)}function Ur({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return Ot(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",l=e.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=n.from),a=y(l.filter(u=>u.state==="failed"),u=>u.since),c=l.filter(u=>u.state!=="failed").map(u=>({name:u.name??de(s),instances:[u]})),d={name:`${de(s)}, failed`,instances:a,failed:!0};return[...y(c,u=>u.name),...a.length?[d]:[]]})}function ao(e){let{window:t,selection:n,select:r}=e,[s,i]=A(Ur(e),60),l=d=>d.instances.some(u=>u.instance_id===n.instance_id||u.node_id&&u.node_id===n.node_id),a=d=>d&&r({instance_id:d.instance_id,node_type:d.node_type,node_id:d.node_id}),c=d=>d.failed?d.name:d.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(d=>o("button",{type:"button",class:`lane clip ${d.failed?"mute":""}`,"aria-pressed":l(d),title:d.name,onClick:()=>l(d)?r({}):a(d.instances.at(-1)),children:d.name},c(d)))}),o(me,{window:t,class:"tracks",children:s.map(d=>o("div",{class:`lane track ${l(d)?"chosen":""}`,"data-lane":d.name,children:d.instances.map(u=>o(zr,{...e,instance:u,choose:()=>a(u)},u.instance_id))},c(d)))}),o("div",{}),o(fe,{window:t})]}),i]})}function zr({tables:e,window:t,now:n,instance:r,choose:s}){let i=Ht(e,r),l=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,a=(c,d,u,f,m)=>{let p=ye(t,u,f);return p&&o("button",{type:"button",tabIndex:-1,class:`block ${d}`,style:p,title:m,onClick:s,children:d==="failure"&&o(I,{name:"cross"})},c)};return o(C,{children:[i.map(({state:c,start_time:d,end_time:u})=>c==="failed"||c==="terminated"?a(c,_t.get(c)??"failure",d,d,`${c} at ${G(d)}`):a(c,_t.get(c)??"free",d,u,`${c} for ${M((u??n)-d)}`)),l!=null&&a("idle","free",Math.max(l,r.since),null,`idle for ${M(n-l)}`)]})}function lo(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(a=>n.instance_id||(n.node_type??a.node_type)===a.node_type),i=r?.state==="failed"?r:y(s,a=>a.since).at(-1),l=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Wr,{...e,instance:r}),i&&o(Gr,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function Wr({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),a=Ht(e,n).map(({state:c,start_time:d,end_time:u})=>[Se(c),K(d,t)+(c==="terminated"?"":`, for ${M((u??t)-d)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${_t.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(H,{rows:[["Size",L($e(e,n.node_type))],...a,["Idle",i?.idle_since!=null&&`for ${M(t-i.idle_since)}`],["Cause",n.detail]]}),o(B,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Gr({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(I,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[de(n.node_type)," \xB7 ",K(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[P(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function co(e){let{tables:t,now:n}=e,r=J(t.all("instance_phases"),i=>i.start_time,n),s=Ee(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(Z,{entries:ct.flatMap(([,i,l])=>l?[[l,i]]:[])})}),o(zn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(Z,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(ao,{...e,window:s})]}),o(lo,{...e})]})]})}var po=[["used",1],["idle",2],["free",3]],uo={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Fr=24;function Hr({lives:e}){let t=r=>e.flatMap(({past:s,to:i})=>Object.values(s.past_resources??{}).filter(([l])=>l===r).map(([,l,a,...c])=>({start:l,end:a??i,values:c}))),n=t("GPU").length?"GPU":"CPU";return[n,y(t(n),r=>r.start)]}function mo({player:e}){let{tape:t,start:n,end:r,time:s}=e,[i,l]=pe(),a=b=>r>n?(b-n)/(r-n):1,c={from:n,to:r,now:1/0,at:a},[d,u]=oe(()=>{let[b,v]=Hr(t),w=o(Pe,{steps:v,layers:po,window:c,top:Te(v,po),tall:26});return[b,w]},[t]),f=oe(()=>{let b=Math.max(1,Math.floor(l/Fr));return[...U(t.events,([w])=>Math.min(b-1,Math.floor(a(w)*b)))].map(([w,E])=>o(jr,{marks:E,left:(w+.5)/b,player:e},w))},[t,l]),m=e.pulse.now,p=t.events.findLast(([b])=>b<m)?.[0]??n,h=t.events.find(([b])=>b>m)?.[0]??r,x=b=>e.move(n+Ie(b)*(r-n)),g=b=>{let v=(r-n)/10,w={Home:n,End:r,PageUp:s+v,PageDown:s-v},[E,D]=[w[b.key],Be(b,-1)];if(E!==void 0)e.seek(E);else if(D)e.stepBy(D*(b.shiftKey?10:1));else if(b.key===" ")_();else return;b.preventDefault()},_=()=>e.playing?e.pause():e.play();return o("div",{class:"scrubber","data-panel":"scrubber",children:[o("div",{class:"row keys",children:[o("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(p),children:o(I,{name:"previous"})}),o("button",{type:"button",class:"button play",onClick:_,children:[o(I,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),o("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(h),children:o(I,{name:"next"})})]}),o("div",{class:"strip",ref:i,children:[o("div",{class:"marks",children:f}),o("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-n),"aria-valuenow":Math.round(s-n),"aria-valuetext":K(m,r),title:`${d} use`,onKeyDown:g,onPointerDown:b=>{b.currentTarget.setPointerCapture(b.pointerId),x(b),e.pause()},onPointerMove:b=>b.currentTarget.hasPointerCapture(b.pointerId)&&x(b),onPointerUp:()=>e.pause(),children:[u,o("div",{class:"ahead",style:{left:R(a(s))}}),o(fe,{window:c,clear:s}),o("b",{class:"cursor",style:{left:R(a(s))},children:G(m)})]})]}),o(ce,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-n>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:b=>e.setSpeed(Number.parseInt(b,10))}),t.step>0&&o("p",{class:"mute small thinned",children:["One moment in every ",M(t.step),", also in the charts. For all of them, open a part with ",o("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function jr({marks:e,left:t,player:n}){let[r,s]=y(e,([,d])=>Object.keys(uo).indexOf(d))[0],[i,l]=uo[s],c=[...e.slice(0,8).map(([d,,u])=>`${G(d)} ${u}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return o("button",{type:"button",tabIndex:-1,class:`t-${l}`,style:{left:R(t)},title:c,"aria-label":c,onClick:()=>n.seek(r),children:o(I,{name:i})})}var Vr=60,Kr=new Map([["AUTOSCALER_DRAIN_PREEMPTED","was preempted"],["EXPECTED_TERMINATION","was shut down"]]);function jt(e,t){let n=Kr.get(e.end_reason)??"was lost";return`Node ${e.name} ${n} at ${K(e.end_time??t,t)}`}function Vt({node:e,window:t,named:n}){let r=e.end_time??Number.NaN;if(!(r>=t.from&&r<=Math.max(t.to,t.to>=t.now?r:0)))return null;let s=t.at(r);return o("span",{class:`loss ${s>.85?"last":""}`,style:{left:R(s)},title:jt(e,t.now),children:n&&o("span",{children:e.name})})}function fo({tables:e,window:t}){let n=new Set(e.all("train_attempts").flatMap(a=>a.lost_node_ids)),r=["UNEXPECTED_TERMINATION","AUTOSCALER_DRAIN_PREEMPTED"],s=y(e.where("nodes",{state:"DEAD"}),a=>a.end_time).filter(a=>(n.has(a.node_id)||r.includes(a.end_reason??""))&&(a.end_time??0)>=t.from&&((a.end_time??0)<=t.to||t.to>=t.now));if(!s.length)return null;let i=s.slice(-Vr),l=a=>[i[a-1],i[a+1]].every(c=>!c||Math.abs(t.at(c.end_time??0)-t.at(i[a]?.end_time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[P(s.length,"node")," lost"]}),o(me,{window:t,class:"track middle",children:i.map((a,c)=>o(Vt,{node:a,window:t,named:l(c)},a.node_id))})]})}var qr=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),We=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Xr=new Map([...We,["failed","broken"],["other","room"]]);function bt(e,{run_id:t}){return[...Xr].flatMap(([n,r])=>e.where("train_costs",{run_id:t,spent_on:n}).map(s=>({...s,mark:r,title:n==="failed"?"Attempts that failed":Se(n)})))}function xt({status:e}){let[t,n]=qr.get(e)??["info","mute"];return o(F,{icon:t,tone:n,children:e??"unknown"})}function we(e){return e.name??`run ${e.run_id.slice(0,8)}`}function ho(e){return we(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function he(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function go(e,t){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ye(t,r=>n(r)||r)}function vt(e,{run_id:t,attempt:n}){return y(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}function Yr(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function _o({tables:e,run:t}){let n=bt(e,t),r=$(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"The run's time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:l,seconds:a,gpu_hours:c})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${l}`})," ",i]}),o("td",{children:M(a)}),o("td",{children:[a/r<.005?"<1":Math.round(100*a/r),"%"]}),s&&o("td",{children:Yr(c)})]},i))})]}):o("p",{class:"mute",children:t.end_time?"Where its time went is unknown.":""})}function bo({run:e}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",e.job_id]}),o(H,{rows:[["Entry point",o(De,{text:e.entrypoint},"entry")],["Controller's log",o(De,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var Jr=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Zr(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Qr({tables:e,run:t,attempt:n,select:r}){let s=he(e,t).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-n.attempt)<=2);return o(C,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(ce,{label:"Attempt",options:i,value:n.attempt,choose:l=>r({run_id:t.run_id,attempt:l})})]})}function es({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[$(e,s=>s.memory_used??0),$(e,s=>s.memory_total??0)];return o(ve,{share:t?n/r:null,text:j(n)})}function xo({cpu_percent:e,memory_used:t,status:n}){return e===null||t===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${j(t)}`}function ts({worker:e,gpus:t}){let n=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:l,memory_total:a})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,l!==null&&a?`${j(l)} of ${j(a)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(H,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",L(n)||"unknown"],["CPU, memory",e.status==="ALIVE"&&xo(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",o(De,{text:e.log_path},"log")]]})})}function vo(e){let{tables:t,attempt:n}=e,[r,s]=N(null),i=new Set(Zr(n)),l={run_id:n.run_id,attempt:n.attempt},a=t.where("train_workers",l),c=t.where("train_gpus",l).length>0,[d,u]=A(y(a,m=>a.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:p}=m,h=y(t.where("train_gpus",{...l,world_rank:p}),_=>_.device_index),x=n.lost_node_ids.includes(m.node_id??""),g=()=>s(r===p?null:p);return[o("tr",{class:x||i.has(p)?"failed":"",onClick:g,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===p,"aria-label":`Rank ${p}`,children:o("b",{children:p})})}),o("td",{class:"clip",children:t.get("nodes",m.node_id)?.name??m.node_ip}),o("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:m.pid}),o("td",{class:"not-tiny mute",children:c?o(es,{gpus:h}):xo(m)}),o("td",{class:"mute",children:x||i.has(p)?o(F,{icon:"cross",tone:"fail",children:x?"Node lost":"Failed"}):Jr.get(m.status)??m.status})]},p),r===p&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o(ts,{worker:m,gpus:h})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Qr,{...e})]}),a.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(m=>o("th",{children:m},m)),o("th",{class:"not-tiny",children:c?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:d.flatMap(f)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),u]})}var yt=4,Kt=240,ns="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function yo({attempt:e,...t}){let{run:n}=t;return o(C,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:n.diagnosis}),e?o("div",{class:"attempt-detail halves",children:[o(os,{...t,attempt:e}),o(vo,{...t,attempt:e},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(wo,{text:n.detail}):o("p",{class:"mute",children:[we(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(_o,{...t}),o(bo,{run:n})]})]})}function os({tables:e,now:t,run:n,attempt:r,open:s}){let i=vt(e,r),l=r.attempt===he(e,n).length,a=r.detail??(l?n.detail:null),{run_id:c}=n,d=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:c}):[],u=e.get("waits",d[0]?.placement_group_id),f=r.lost_node_ids.flatMap(_=>e.get("nodes",_)??[]),m=_=>e.where("train_workers",{run_id:c,attempt:r.attempt,node_id:_}).length,p=i.find(_=>_.phase==="running")?.end_time,h=e.where("train_phases",{run_id:c,phase:"running"}).filter(_=>_.attempt>r.attempt),x=p?y(h,_=>_.attempt)[0]:void 0,g=i.map(_=>`${_.phase} ${M((_.end_time??t)-_.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[we(n),", attempt ",r.attempt]}),o(xt,{status:r.status}),a&&o("span",{class:"right",children:o(B,{text:a,children:"Copy error"})})]}),o(H,{rows:[["When",`${K(r.start_time,t)} to ${r.end_time===null?"now":K(r.end_time,t)}`],["Phases",g.join(" \xB7 ")],["Then",x&&`running again ${M(x.start_time-(p??t))} later, as attempt ${x.attempt}`]]}),u&&o("p",{"data-panel":"wait",children:[o(Re,{wait:u})," ",u.message," ",u.note," ",s&&o("button",{type:"button",class:"link",onClick:()=>s("Waiting"),children:"Show in Waiting"})]}),f.slice(0,3).map(_=>o("p",{class:"t-fail",children:[o("b",{children:jt(_,t)}),", with ",P(m(_.node_id),"worker")," of this attempt."]},_.node_id)),f.length>3&&o("p",{class:"t-fail",children:["And ",P(f.length-3,"more node"),"."]}),a&&o(wo,{text:a},`${n.run_id} ${r.attempt}`),l&&n.inferred&&o("p",{class:"mute small",children:ns})]})}function wo({text:e}){let[t,n]=N(!1),r=e.trim().split(`
`),s=t?r:r.map(d=>d.length>Kt?`${d.slice(0,Kt)}\u2026`:d),i=s.findLastIndex(d=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(d)),l=i<0?s.length-1:i,[a,c]=t?[0,s.length]:[Math.max(0,l-yt),l+yt+1];return o(C,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(a,l).map(d=>`${d}
`)}),o("b",{class:"t-fail",children:s[l]}),s.slice(l+1,c).map(d=>`
${d}`)]}),(r.some(d=>d.length>Kt)||l>yt||s.length>l+yt+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function ko(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:l}=e,{run_id:a}=r,c=he(t,r),d=bt(t,r),u=$(d,b=>b.spent_on==="failed"?b.seconds:0),f=$(d,b=>b.spent_on==="running"?b.seconds:0),m=c.flatMap(b=>b.lost_node_ids.flatMap(v=>t.get("nodes",v)??[])),p=r.start_time===null?0:(r.end_time??n)-r.start_time,h=$(d,b=>b.seconds),x=r.status!==null&&h>0,g=u?`${Math.round(100*u/h)}% failed`:f?`ran ${M(f)}`:"has not run",_=r.start_time!==null&&ye(s,r.start_time,c[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":we(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:a}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:we(r),children:ho(r)}),o("span",{class:"right",children:o(xt,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[P(c.length,"attempt"),p>0&&` \xB7 ${M(p)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(me,{window:s,class:"track middle",children:[_&&o("i",{class:"block room",style:_,title:"Before the first attempt"}),go(t,c).map(([b,...v])=>b?v.length?o(rs,{...e,attempts:[b,...v]},b.attempt):o(ss,{...e,attempt:b,next:c[b.attempt]},b.attempt):null),[...new Set(m)].map(b=>o(Vt,{node:b,window:s},b.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:x?`${Math.round(100*f/h)}%`:"unknown"}),o("span",{class:"right mute",children:x&&g})]}),o(le,{parts:d.map(({mark:b,seconds:v})=>[b,v/h>.002?v:0])})]})]})}function rs({window:e,select:t,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],l=s&&i&&ye(e,s.start_time,i.end_time);if(!l)return null;let a=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${P(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:l,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(d=>d===n),onClick:a,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:a,children:o("span",{class:"clip",children:c})})})]})}function ss({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:l}){let{run_id:a,attempt:c,start_time:d,end_time:u,num_workers:f}=i,m=ye(n,d,u);if(!m)return null;let p=()=>r({run_id:a,attempt:c}),h=vt(e,i),x=i.status==="FINISHED"&&l&&`${f??"?"}\u2192${l.num_workers??"?"}`,g=(u??t)<=n.to;return o("div",{class:"attempt",style:m,"data-attempt":c,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:p,children:[o("span",{children:"attempt "}),c]}),o("div",{class:"phases",children:[h.map(({phase:_,start_time:b,end_time:v},w)=>{let E=n.at(b),D=E-n.at(h[w-1]?.end_time??d);return ye(n,b,v)&&[D>.001&&o("i",{class:"room",style:{flexGrow:1e3*D}},"gap"),o("button",{type:"button",tabIndex:-1,class:We.get(_),style:{flexGrow:1e3*(n.at(v??t)-E)+.01},title:`${_} for ${M((v??t)-b)}`,onClick:p,children:_==="running"&&f!==null&&o("span",{children:P(f,"worker")})},_)]}),h.at(-1)?.end_time!==null&&h.at(-1)?.end_time!==u&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(u??t)-n.at(h.at(-1)?.end_time??d))+.01}})]}),g&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:p,children:o(I,{name:"cross"})}),g&&x&&o("span",{class:"resized",title:"Resized",children:x})]})}var is=4;function So(e,t){let n=J(e,s=>s.start_time??t,t),r=Y(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function Mo(e){let{tables:t,now:n,selection:r}=e,s=y(t.all("train_runs"),p=>p.end_time!==null,p=>-(p.start_time??n)),[i,l]=A(s,20),a=t.get("train_runs",r.run_id)??s[0],c=Ee(n,So(i,n),"All",["This run",So(a?[a]:[],n)]);if(!a)return o(q,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let d=he(t,a),u=r.run_id===a.run_id?r.attempt:void 0,f=d.find(p=>p.attempt===u)??d.at(-1),m=[...We].map(([p,h])=>[h,Se(p)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Z,{entries:[...m,["room","Other"],["failure-key","Failure"]]}),c.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[P(s.length,"run"),s.length>is&&"; scroll for more"]}),o("div",{class:"middle",children:o(fe,{window:c})}),o("span",{class:"wide-only",children:"Time that ran well"})]}),o(fo,{...e,window:c}),i.map(p=>o(ko,{...e,run:p,window:c,shown:p===a?f:void 0,chosen:p===a},p.run_id)),l]}),o(yo,{...e,run:a,attempt:f})]})}var To=[["used",1],["idle",2],["free",3],["wait",4]];function Po({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function as(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function qt({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:l}){let a=lt(t,"past_resources",e,n),c=Te(a,To),d=Q(e,c),u=as(c/d.size),f=t.get("resources",e),m=s?f?Me(f,d):"none now":"",p=i===null?null:n.from+i*(n.to-n.from);if(p!==null){let h=a.find(g=>g.start<=p&&p<=g.end);m=h?Me(Po(h),d):"no reading";let x=h?.values[5]??0;h&&x>Po(h).used&&(m+=` \xB7 peak ${d.text(x)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:V(e)}),o("span",{class:"mute small",children:d.name}),p!==null&&o("b",{class:"right small",children:G(p)})]}),(s||m)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:m})]}),o(me,{window:n,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(h=>o("div",{class:"level",style:{bottom:R(h)},children:o("span",{children:k(h*u)})},h)),o(Pe,{steps:a,layers:To,window:n,top:u*d.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:R(i)}})]}),o(fe,{window:n})]})}function ls(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:$(n,r=>r.utilization??0)/n.length/100}function Co(e,t,n){return n==="GPU"?ls(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function No(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function cs(e){return re.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=Q(t,Y(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function $o({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Ao({tables:e,now:t,selection:n,select:r}){let[s,i]=N({by:"",reversed:!1}),l=cs(e),a=g=>`${V(g.resource)}, ${g.measured?"physical":"logical"}`,c=l.find(g=>a(g)===s.by),d=(g,{resource:_,measured:b})=>{let v=No(e,g,_);return b?Co(e,g,_):v?.total?v.used/v.total:null},u=s.reversed?1:-1,f=pt(e),m=c?y(f,g=>{let _=d(g,c);return _===null?null:u*_}):s.reversed?f.reverse():f,[p,h]=A(m,50),x=(g,_)=>o("button",{type:"button","aria-label":`${_}. Sort by ${g||"name"}`,onClick:()=>i({by:g,reversed:s.by===g&&!s.reversed}),children:[_," ",s.by===g&&(s.reversed===!!g?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:x("","Node")}),o("th",{class:"wide-only address",children:"Address"}),l.map(g=>o("th",{class:$o(g),children:[!g.measured&&o("b",{children:[V(g.resource),g.unit.name].filter(Boolean).join(", ")}),x(a(g),g.measured?"Physical":g.resource==="object_store_memory"?"Stored":"Logical")]},a(g)))]})}),o("tbody",{children:p.map(g=>{let _=n.node_id===g.node_id;return o(C,{children:[o("tr",{class:_?"chosen":"","data-node":g.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":_,title:g.name,onClick:()=>r(_?{}:{node_id:g.node_id}),children:o("b",{children:g.name})})}),o("td",{class:"wide-only mute clip",children:g.ip}),l.map(b=>o("td",{class:$o(b),children:o(ps,{tables:e,node:g,column:b})},a(b)))]}),_&&o(ds,{tables:e,node:g,now:t})]},g.node_id)})})]}),h]})}function ps({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,l=No(e,t,r);return i?l||r!=="GPU"?o(ve,{share:Co(e,t,r)}):null:l?.total?o("div",{class:"inline ratio",title:Me(l,s),children:[o(st,{parts:l}),o("span",{class:it(l)?"t-fail":"",children:[s.text(l.used),o("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):o("span",{class:"mute small",children:["no ",V(r)]})}function ds({tables:e,node:t,now:n}){let s=It(e.where("node_resources",{node_id:t.node_id})).map(c=>{let d=Q(c.resource,c.total);return[[V(c.resource),d.name].filter(Boolean).join(", "),Me(c,d)]}),i=t.idle_since===null?"":` \xB7 idle for ${M(n-t.idle_since)}`,l=t.memory_used!==null&&t.memory_total&&`${j(t.memory_used)} of ${j(t.memory_total)}`,a=Object.entries(t.labels).filter(([c])=>c!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(H,{rows:s}),o(H,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",l],["Labels",a.map(([c,d])=>`${c}=${d}`).join(", ")],["Node id",o(B,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Ro(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=Ee(n,{from:J(r,p=>p[1],n),to:n},"1 h"),[i,l]=N(null),a={tables:t,window:s,pointer:i,point:l},c=new Set([...r.map(p=>String(p[0])),...t.all("resources").map(p=>p.resource)]),d=re.filter(p=>c.has(p)),u=[...c].filter(p=>!re.includes(p)),[f,m]=A(y(u,p=>p.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Z,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:d.map(p=>o(qt,{name:p,tall:104,...a},p))}),o(Ao,{...e}),f.length>0&&o("div",{class:"charts custom",children:f.map(p=>o(qt,{name:p,tall:36,stated:!0,...a},p))}),m]})}var Io=3,us=30;function Eo({wait:e,...t}){let{now:n,selection:r}=t,s=e.since===null?null:n-e.since,i=e.scaling==="can_launch"&&(s??0)>us;return o("div",{class:`reason ${r.placement_group_id===e.key?"chosen":""}`,"data-wait":Ae(e),children:[o("div",{class:"why",children:[o("div",{class:"row",children:[o("b",{class:"clip",children:Ae(e)}),o(Re,{wait:e}),s!==null&&o("span",{class:"right mute small",children:[e.kind==="group"?"waited":"seen for"," ",M(s)]})]}),o("h3",{children:e.message}),o("p",{class:"mute small",children:e.shape}),e.blockers.length>0&&o("p",{class:"small",children:["In the way:"," ",e.blockers.slice(0,Io).map((l,a)=>o("span",{children:[a>0&&", ",o(ms,{...t,blocker:l})]},l.id)),e.blockers.length>Io&&", and more","."]}),e.note&&o("p",{class:"small",children:[e.note,e.launched!==null&&` That began ${M(n-e.launched)} ago.`,i&&o("span",{class:"t-fail",children:" It has launched nothing: see the head's monitor.log."})]})]}),o(fs,{wait:e}),e.fix?o("div",{class:"remedy small",children:[o("div",{class:"row",children:[o("span",{children:[o("b",{children:"Fix"})," ",e.fix.title]}),o("span",{class:"right",children:o(B,{text:e.fix.code,children:"Copy"})})]}),o("pre",{children:e.fix.code})]}):(e.scaling==="launching"||e.scaling==="can_launch"&&!i)&&o("b",{class:"small",children:"No action needed."})]})}function ms({blocker:e,now:t,select:n,open:r}){let{id:s,name:i,is_actor:l,idle:a,owner:c,since:d}=e,u=[a&&"empty",c,d&&`${M(t-d)} old`];return o(C,{children:[o("button",{type:"button",class:"link",onClick:()=>{n(l?{actor_ids:[s]}:{placement_group_id:s}),r?.("Bundles")},children:i}),o("span",{class:"mute",children:[" (",u.filter(Boolean).join(", "),")"]})]})}function fs({wait:{resource:e,needed:t,bars:n,reason:r}}){if(e===null||t===null||!n.length)return o("div",{});let s=Y(n,c=>c.free+c.reserved_idle+c.used,t),i=Q(e,s),l=r==="busy"||r==="fragmented",a=c=>o("div",{class:"boxes",children:[c.map(([d,u])=>u>0&&o("span",{style:{width:R(u/s)},children:o("i",{class:d})},d)),o("u",{style:{left:R(t/s)}})]});return o("div",{class:"arithmetic small",children:[o("b",{children:"Needs"}),a([["wait",t]]),o("b",{class:"clip",children:[i.text(t)," ",i.name||V(e)]}),n.flatMap(({label:c,free:d,reserved_idle:u,used:f})=>[o("span",{class:"mute clip",children:c},c),a([["free",d],["idle",u],["used",f]]),o("span",{class:l?"mute":"t-fail",children:l?`${i.text(d)} free`:`${i.text(t-d)} short`},`${c} rest`)])]})}function Oo({tables:e,now:t}){let n=y(e.all("idles"),i=>i.reason!=="possibly_leaked",i=>!i.placement_group_id,i=>i.since),[r,s]=A(n,10);return n.length?o("div",{"data-panel":"idle",children:[o("div",{class:"idler heads mute small",children:[o("h3",{children:"Held but idle"}),o("span",{children:"Amount"}),o("span",{children:"Idle for"}),o("span",{children:"Why"})]}),r.map(({key:i,name:l,amounts:a,since:c,message:d,fix:u})=>o("div",{class:"idler",children:[o("b",{class:"clip",children:l}),o("span",{children:L(Object.entries(a).map(([f,m])=>({resource:f,amount:m})))}),o("span",{children:c===null?"unknown":M(t-c)}),o("span",{class:"mute",children:d}),u&&o(B,{text:u.code,children:"Copy fix"})]},i)),s]}):null}var hs=5;function Xt(e){return y(e.all("waits"),Jn,t=>t.since,t=>t.key)}function Lo(e){let{tables:t,selection:n,now:r}=e,s=Xt(t).filter(c=>c.reason!=="starting"||r-(c.since??r)>hs),i=n.placement_group_id,[l,a]=A(s.length>10?y(s,c=>c.key!==i):s,10);return o("div",{class:"column",children:[!s.length&&o(q,{title:"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To ask beforehand, call ",o("code",{children:"ipyray.will_fit()"}),"."]}),l.map(c=>o(Eo,{...e,wait:c},c.key)),a,o(Oo,{...e})]})}var Yt=4,[gs,_s,bs]=[60,300,600];function xs({tables:e,now:t}){let n=Xt(e),r=e.all("node_types").filter(({node_type:a})=>e.where("instances",{node_type:a,state:"failed"}).some(c=>t-c.since<bs)),s=e.all("idles").filter(({reason:a,since:c,amounts:d,job_id:u})=>a==="possibly_leaked"||u&&d.GPU&&t-(c??t)>_s),i=e.all("placement_groups").filter(a=>a.scattered||a.doubled_up),l=a=>a?{placement_group_id:a}:{};return[...n.filter(Gt).map(a=>["never","fail",Ae(a),"can never fit","Waiting",l(a.placement_group_id)]),...r.map(({node_type:a,failed_launches:c})=>["cross","fail",a??"a node",`failed to launch ${c===1?"once":`${k(c)} times`}`,"Nodes",{node_type:a}]),...n.filter(a=>ht(a)&&!Gt(a)&&t-(a.since??t)>gs).map(a=>["clock","wait",Ae(a),`waiting for ${M(t-(a.since??t))}`,"Waiting",l(a.placement_group_id)]),...s.map(({name:a,amounts:c})=>["pause","used",a??"",c.GPU?`holds ${P(c.GPU,"idle GPU")}`:"is possibly leaked","Waiting",{}]),...i.map(a=>["warning","wait",ue(a),a.scattered?"is scattered":"doubles up GPUs","Bundles",{}])]}function Do(e){let t=[...new Map(xs(e).map(n=>[`${n[2]} ${n[3]}`,n]))];return t.length?o("div",{class:"attention","data-panel":"attention",children:[o("b",{class:"mute small",children:"Needs attention"}),t.slice(0,Yt).map(([n,[r,s,i,l,a,c]])=>o("button",{type:"button",class:"row",onClick:()=>{e.select(c),e.open?.(a)},children:[o("span",{class:`t-${s} nowrap`,children:o(I,{name:r})}),o("b",{class:"clip",children:i}),o("span",{class:"nowrap",children:l})]},n)),t.length>Yt&&o("span",{class:"mute small",children:["and ",k(t.length-Yt)," more"]})]}):null}var vs="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function Bo({tables:e}){return o("div",{class:"headline",children:[re.map(t=>o(ys,{name:t,tables:e},t)),o(ws,{tables:e})]})}function Jt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:e==="Nodes"?"":vs,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function ys({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Jt,{name:V(e),value:r?"\u2013":"?",unit:"",bar:o(le,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=Q(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(Jt,{name:V(e),value:s.text(n.used),unit:i,bar:o(st,{parts:n}),children:[it(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(C,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]})]})}function ws({tables:e}){let t=e.all("node_types"),n=$(t,d=>d.running),r=$(t,d=>d.pending),s=$(t,d=>d.terminating??0),i=t.some(d=>d.terminating===null),l=[["used",n],["wait",r],["ending",s]],a=l.flatMap(([d,u])=>Array(Math.min(u,17)).fill([d,1])),c=o(le,{parts:a.length<=16?a:l});return o(Jt,{name:"Nodes",value:k(n),unit:"running",bar:c,children:[o("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&` \xB7 ${k(s)} terminating`]})}var ks="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.",Zt=e=>e.split(/(?<=\.) /),Ss=(e,t)=>Zt(e)[0]===Zt(t)[0],Ms=(e,t)=>[...new Set([e,t].flatMap(Zt))].join(" ");function Uo({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(ks,["clock","wait"]);else if(i&&["paused","closed"].includes(n.state))s.set(i,["info","mute"]);else if(i){let l=n.as_of===null?"":` Shown as of ${K(n.as_of,n.now)}.`;s.set(i+l,["cross","fail"])}else{let l=t.includes("demands")?e.all("backlog")[0]:void 0;if(l){let c=l.scaling==="not_launching";s.set(l.message,c?["cross","fail"]:["clock","wait"])}let a=[...t,"recording","clock"];for(let c of e.all("sources").filter(d=>a.includes(d.table))){let d=c.as_of===null?"":`Partly ${M(n.now-c.as_of)} old. `,u=[...s.keys()].find(m=>!d&&Ss(m,c.problem));u&&s.delete(u);let f=u?Ms(u,c.problem):d+c.problem;s.set(f,c.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([l,[a,c]])=>o("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[o("span",{class:`t-${c}`,children:o(I,{name:a})}),o("span",{children:l})]},l))})}var Qt=[{title:"Usage",kind:"ResourceUsage",View:Ro,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:co,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:to,tables:["bundles","actors","resources","bundle_resources"]},{title:"Train",kind:"TrainTimeline",View:Mo,tables:["train_runs"]},{title:"Batch LLM",kind:"LLMProcessors",View:so,tables:["llm_processors"]},{title:"Waiting",kind:"Waiting",View:Lo,tables:["placement_groups"]}];function zo({kind:e,pulse:t,player:n,clock:r,...s}){let[i,l]=N("Usage"),a=Qt.find(_=>_.kind===e),c=a?[a]:Qt,d=a??Qt.find(_=>_.title===i),u={...s,now:t.as_of??r(),...a?{}:{open:l}},f=u.tables.all("waits").filter(ht).length,m=u.tables.cluster,p=[m?.ray_version&&`Ray ${m.ray_version}`,m?.address,m?.origin&&`from ${m.origin}`],[h,x]=N(!1),g=!!m?.problem||h||["paused","closed"].includes(t.state);return o("section",{class:`widget${u.dark?" dark":""}${g?" stale":""}`,"aria-label":`Ray cluster: ${a?.title??"dashboard"}`,onKeyDown:_=>_.key==="Escape"&&u.select({}),children:[o(Dn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:m?.name??"Ray cluster"}),o("span",{class:"mute clip",title:p.filter(Boolean).join(" \xB7 "),children:p.filter(Boolean).join(" \xB7 ")}),t.state==="replay"?o(Ps,{pulse:t}):o(Cs,{pulse:t,clock:r,failing:!!m?.problem,tell:x})]}),m?.session?o(C,{children:[c[0]?.title==="Usage"&&o(Bo,{tables:u.tables}),n?o(mo,{player:n}):t.state==="replay"&&o("p",{class:"scrubber unready mute",children:t.problem??"Reading the recording. This is its end."}),!a&&o(Do,{...u}),!a&&o("div",{class:"tabs",role:"tablist",onKeyDown:_=>at(_,"[role=tab]")?.click(),children:c.map(_=>o("button",{type:"button",role:"tab","aria-selected":_===d,tabIndex:_===d?0:-1,onClick:()=>l(_.title),children:[_.title,_.kind==="Waiting"&&f>0&&o("span",{class:"badge",children:k(f)})]},_.title))}),o(Uo,{tables:u.tables,of:d?.tables??[],pulse:t,silent:h}),c.map(_=>o(Ts,{tab:_,shown:_===d,scene:u},_.title))]}):o("div",{class:"body",children:o(q,{title:m?.problem?"No cluster to show":"Connecting\u2026",children:[m?.problem,m?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function Ts({tab:e,shown:t,scene:n}){let[r]=N({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Ps({pulse:{now:e,file:t}}){return o("span",{class:"age row",children:[o(F,{icon:"back",tone:"ink",children:"Replay"}),e>0&&o("time",{class:"mute",children:[xe(e),", ",G(e)," ",On(e)]}),t&&o("span",{class:"mute clip file",children:["\xB7 ",t]})]})}function $s(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Cs({pulse:e,clock:t,failing:n,tell:r}){let[,s]=N(0);At(()=>{let c=setInterval(()=>s(d=>d+1),1e3);return()=>clearInterval(c)},[]);let i=t(),l=e.state==="polling"&&i-e.now>2*e.interval+8;At(()=>r(l),[l,r]);let a=$s(e,l,n);return o("span",{class:"age row",children:[a?o(F,{icon:a.icon,tone:a.tone,children:a.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[M(Math.max(1,i-e.as_of))," ago"]})]})}var Wo=`.top {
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
.age .file {
  max-width: 160px;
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
.attention {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 18px;
  padding: 5px 14px;
  border-block: 1px solid var(--hair);
  background: var(--soft);
}
.attention .row {
  gap: 4px;
  max-width: 100%;
}
.attention .clip {
  max-width: 160px;
}
.badge {
  margin-left: 5px;
  padding: 0 5px;
  border-radius: 8px;
  background: var(--wait-tint);
  color: var(--ink);
  font-size: 11px;
}
.tabs {
  display: flex;
  gap: min(20px, 3cqw);
  white-space: nowrap;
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
  max-height: var(--ipyray-height, 484px);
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
    max-height: var(--ipyray-height, 640px);
  }
}
@container (max-width: 620px) {
  .age .file {
    display: none;
  }
  .headline {
    grid-template-columns: repeat(2, minmax(min-content, 1fr));
  }
}
`;var Go=`.brush {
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
`;var Fo=`.starting {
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
`;var Ho=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var jo=`.charts {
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
`;var Vo=`.reason {
  display: grid;
  grid-template-columns: 1.35fr 232px 1fr;
  align-items: start;
  gap: 8px 16px;
  padding: 9px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.why,
.remedy {
  display: grid;
  gap: 3px;
}
.why h3 {
  font-size: 13px;
  line-height: 17px;
}
.link {
  text-decoration: underline;
  text-underline-offset: 2px;
}
.arithmetic {
  display: grid;
  grid-template-columns: fit-content(70px) 1fr fit-content(70px);
  align-items: center;
  gap: 3px 7px;
}
.arithmetic > :nth-child(3n) {
  text-align: right;
}
.arithmetic .boxes {
  position: relative;
  height: 10px;
}
.arithmetic u {
  position: absolute;
  inset-block: -5px;
  margin-left: -1px;
  border-left: 1px solid var(--ink);
}
.idler {
  display: grid;
  grid-template-columns: 130px 170px 70px 1fr auto;
  align-items: baseline;
  gap: 2px 10px;
  padding: 3px 0;
  border-top: 1px solid var(--hair);
  overflow-wrap: anywhere;
}
.idler.heads {
  border: 0;
}
.idler h3 {
  color: var(--ink);
}
@container (max-width: 820px) {
  .reason {
    grid-template-columns: 1fr;
  }
  .reason > :empty,
  .idler.heads > span {
    display: none;
  }
  .idler {
    grid-template-columns: auto 1fr auto;
  }
  .idler > :nth-child(4) {
    grid-column: span 2;
  }
}
`;var Ls=[Ho,Wo,Go,jo,bn,fn,Fo,_n,Vo,yn].join(""),Ds=[],Bs='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function Us(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function Ko({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Bs;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),l=new Qe(await e.widget_manager.get_model(i),c);await l.ready;function a(m){e.set("selection",m),e.save_changes()}function c(){if(document.hidden)return;let m=e.get("selection")??{},[p,h]=[String(e.get("_kind")),e.get("_only")??Ds],x={kind:p,only:h,dark:Us(n),selection:m,select:a};$t(o(C,{children:[o("style",{children:Ls}),o(zo,{...x,tables:l.tables,colors:l.colors,pulse:l.pulse,player:l.player,clock:()=>l.now()})]}),s)}let d=new MutationObserver(c);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let u=new IntersectionObserver(c);u.observe(n),document.addEventListener("visibilitychange",c);let f=matchMedia("(prefers-color-scheme: dark)");return f.addEventListener("change",c),e.on("change:selection",c),c(),()=>{l.close(),d.disconnect(),u.disconnect(),document.removeEventListener("visibilitychange",c),f.removeEventListener("change",c),e.off("change:selection",c),$t(null,s),n.remove(),r.remove()}}function md(e,t){return Ko({model:vn(t),el:e})}var fd={render:Ko};export{fd as default,md as page};
