/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var P,rn,Jo,ie,kt,qe,sn,He,an,Mt,St,Zo,Le=Symbol.for("pv"),Xe={},Ye=[],Qo=/^m(i|n|o|s|text|space)$/,ln=Array.isArray,cn=Ye.slice,_e=Object.assign;function ge(e){e&&e.parentNode&&e.remove()}function je(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Le,__v:s||++rn,__i:-1,__u:0};return!s&&P.vnode&&P.vnode(i),i}function N(e){return e.children}function Ve(e,t){this.props=e,this.context=t,this.__g=0}function be(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&be(e.__,e.__i+1)}function nn(e){(8&e.__g||(e.__g|=8,ie.push(e),qe++))&&kt==P.debounceRendering||((kt=P.debounceRendering)||queueMicrotask)(pn)}function pn(){try{for(var e,t,n,r,s,i,l,a=1;ie.length;)if(P.__k&&P.__k(),ie.length>a&&ie.sort(sn),e=ie.shift(),a=ie.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(n=_e({constructor:Le},t)).__v=t.__v+1,P.vnode&&P.vnode(n),Pt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||be(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,fn(i,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(qe=ie.length)&&(kt||queueMicrotask)(pn)}}function dn(e,t,n,r,s,i,l,a,c,d,u){var f,m,p,h,b,g,x,_=r.__k||Ye;for(ln(t)||(t=[t]),c=er(n,t,_,c,g=t.length),f=0;f<g;f++)(p=n.__k[f])!=null&&(m=~p.__i&&_[p.__i]||Xe,p.__i=f,x=Pt(e,p,m,s,i,l,a,c,d,u),h=p.__e,(m.ref!=p.ref||8&m.__u)&&(m.ref&&Tt(m.ref,null,p,m),p.ref&&u.push(p.ref,p.__c||h,p)),b=b||h,!(4&p.__u)||p.__v&&c&&c==m.__e&&typeof p.type=="function"?typeof p.type=="function"&&x!==void 0?c=x:h&&(c=h.nextSibling):c=un(p,c,e,!m.__v),m.__&&(m.__=m.__e=null),p.__u&=-21);return n.__e=b,c}function er(e,t,n,r,s){var i,l,a,c,d,u,f,m,p,h=n.length,b=h,g=0,x=0,_=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=_[i]=je(null,l):ln(l)?l=_[i]=je(N,{children:l}):l.constructor===Le&&l.__b?l=_[i]=je(l.type,l.props,l.key,l.ref,l.__v):_[i]=l,c=i+g,l.__=e,l.__b=e.__b+1,a=null,~(d=l.__i=tr(l,n,c,b))&&(b--,(a=n[d])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,d==c-1?g--:d==c+1?g++:d!=c&&(d>c?g--:g++,x=1)):(~d||(s>h?g--:s<h&&g++),typeof l.type!="function"&&(l.__u|=4))):_[i]=null;if(x){for(u=[],f=[],i=0;i<s;i++)if((l=_[i])&&16&l.__u){for(g=0,m=u.length;g<m;)u[p=g+m>>1]<l.__i?g=p+1:m=p;u[g]=l.__i,f[i]=g+1}for(g=u.length;i--;)f[i]&&(f[i]==g?g--:_[i].__u|=4)}if(b)for(i=0;i<h;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=be(a)),$t(a,a));return r}function un(e,t,n,r){var s,i,l,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=un(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=be(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function tr(e,t,n,r){var s,i=e.key,l=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&i==null||c&&i==a.key&&l==a.type)return n;if(r>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s}return-1}function on(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Fe(e,t,n,r,s){var i,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||on(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||on(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=St[t]||(St[t]=nr(t)),(e.__a||(e.__a={}))[t]=Mt,i=t!=(t=t.replace(an,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function nr(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[He]==null)t[He]=Mt++;else if(t[He]<this.__a[e])return;return n(P.event?P.event(t):t)}}}function Pt(e,t,n,r,s,i,l,a,c,d){var u,f,m,p,h,b,g,x,_,y,w,R,O,ke,X,ee,Y,oe,z=t.type;if(t.constructor!==Le)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,f=i=[],u.nodeType==8?a=Ke(u,i):i.push(u),a=i[0]||a),(u=P.__b)&&u(t);e:if(typeof z=="function"){m=l.length;try{if(x=t.props,_=(u=z.prototype)&&u.render,y=(u=z.contextType)&&r[u.__c],w=u?y?y.props.value:u.__:r,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(_?t.__c=p=new z(x,w):(t.__c=p=new Ve(x,w),p.constructor=z,p.render=rr),y&&y.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),z.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=_e({},p.__s)),_e(p.__s,z.getDerivedStateFromProps(x,p.__s)))),h=p.props,b=p.state,p.__v=t,n.__c){if(x!==h&&_&&!z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(x,w),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(x,p.__s,w)===!1){t.__v!=n.__v&&(p.props=x,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(S){S&&(S.__=t)}),Ye.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&l.push(p),a=be(n);break e}p.componentWillUpdate&&p.componentWillUpdate(x,p.__s,w),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(h,b,g)})}else _&&!z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=w,p.props=x,p.__P=e,p.__g&=-5,R=P.__r,O=_?1:25;do p.__g&=-9,R&&R(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--O);_&&(Ye.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=_e({},r,p.getChildContext())),_&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(h,b)),ke=u&&u.type===N&&u.key==null?u.props.children:u,x.__P&&(u=a,s=(e=x.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(S){S&&$t(S,S)}),n.__k=null),a=n.__k&&be(n,0)),a=dn(e,ke,t,n,r,s,i,l,a,c,d),x.__P&&(t.__e=null,a=u),t.__u&=-161,f&&f.some(ge),p.__h.length&&l.push(p),1&p.__g&&(p.__g&=-4)}catch(S){if(l.length=m,t.__v=null,c||i)if(S&&S.then){if(t.__u|=128|c,i){for(~(Y=i.indexOf(a||void 0))||(Y=i.length);(oe=i[Y-1])&&oe.nodeType==8;)Y--;for(;Y<i.length;Y++)if(oe=i[Y])if(i[Y]=null,X){if(oe==ee)break}else{if(oe.nodeType!=8)break;oe.data.startsWith("$s")&&(ee=Ke(X=oe))}}if(!X){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;X=a}(u=Ke(X=t.__c.__z||(t.__c.__z=X)))?(t.__e=X,a=u):t.__e=a,a=a&&a.nextSibling}else i&&i.some(ge);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(tn){tn&&(tn.__=t)}),S&&S.then||mn(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),P.__e(S,t,n)}}else a=t.__e=or(n.__e,t,n,r,s,i,l,c,d,e);return(u=P.diffed)&&u(t),a}function Ke(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function mn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(mn))}function fn(e,t,n){for(var r=0;r<n.length;)Tt(n[r++],n[r++],n[r++]);P.__c&&P.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){P.__e(i,s.__v)}})}function or(e,t,n,r,s,i,l,a,c,d){var u,f,m,p,h,b,g,x,_=n.props||Xe,y=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(w?h.localName==w:h.nodeType==3)){e=h,i[u]=null;break}}if(!e){if(x=d.ownerDocument||document,!w)return x.createTextNode(y);e=x.createElementNS(s,w,y.is?y:d),a&&(P.__m&&P.__m(t,i),a=!1),i=null}if(w){if(d=w=="template"&&e.content||e,i=w=="textarea"&&y.defaultValue!=null?null:i&&cn.call(d.childNodes),!a&&i)for(_={},u=0;u<e.attributes.length;u++)_[(h=e.attributes[u]).name]=h.value;for(u in _)h=_[u],u=="dangerouslySetInnerHTML"?m=h:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||Fe(e,u,null,h,s);for(u in y)h=y[u],u=="children"?p=h:u=="dangerouslySetInnerHTML"?f=h:u=="value"?b=h:u=="checked"?g=h:a&&typeof h!="function"||_[u]===h||Fe(e,u,h,_[u],s);f?(a||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Qo.test(w))&&(s="http://www.w3.org/1999/xhtml"),dn(d,p,t,n,r,s,i,l,i?i[0]:n.__k&&be(n,0),a,c),i&&i.some(ge)),a&&w!="textarea"||(u="value",w=="progress"&&b==null?e.removeAttribute(u):b==null||b===e[u]&&(w!="progress"||b)||Fe(e,u,b,_[u],s),u="checked",g!=null&&g!=e[u]&&Fe(e,u,g,_[u],s))}else _===y||a&&e.data==y||(e.data=y);return e}function Tt(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){P.__e(s,n)}}function $t(e,t,n){var r,s,i,l;if(P.unmount&&P.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Tt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){P.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&$t(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Ke(r,i=[]))&&(r==e.__e&&i.some(ge),ge(s),ge(r)),ge(e.__e)),e.__e=e.__c=e.__=null}function rr(e,t,n){return this.constructor(e,n)}function Ct(e,t){var n,r,s,i;P.__&&P.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=je(N,{children:[e]}),s=[],i=[],Pt(t,t.__k,r||Xe,Xe,t.namespaceURI,r?null:t.firstChild?cn.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),fn(s,t.__k,i),t.__k.props.children=null}P={__e:function(e,t,n,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw qe=0,e}},rn=0,Jo=function(e){return e!=null&&e.constructor===Le},Ve.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_e({},this.state)),typeof e=="function"&&(e=e(_e({},n),this.props)),e&&(_e(n,e),this.__v&&(t&&this.__k.push(t),nn(this)))},Ve.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),nn(this))},Ve.prototype.render=N,ie=[],qe=0,sn=function(e,t){return e.__v.__b-t.__v.__b},He=Symbol(),an=/(PointerCapture)$|Capture$/i,Mt=0,St={},Zo=0;var hn=`.pool-0 {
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
`;var gn=new WeakMap,_n=new WeakMap,ae=class{constructor(t,n){this.base=t;this.patch=n}base;patch;made=new Map;madeOf(t){let[n,r]=[this.base[t]??{},this.patch[t]??{}],s=Object.keys(r).length>500?r:JSON.stringify(r),i=gn.get(n),l=i?.patch===s?i.made:new Map;return gn.set(n,{patch:s,made:l}),this.made.set(t,l),l}once(t,n,r){let s=this.made.get(t)??this.madeOf(t);return s.has(n)||s.set(n,r()),s.get(n)}section(t){return this.once(t,"",()=>{let n=this.base[t]??{},r=_n.get(n)??new Map(Object.entries(n));_n.set(n,r);let s=new Map;for(let[i,l]of Object.entries(this.patch[t]??{})){let a=l===null||Array.isArray(l);s.set(i,a?l:{...r.get(i),...l})}return{whole:r,altered:s}})}derived(t,n,r){return this.once(t,n,()=>r(this.all(t)))}all(t){let{whole:n,altered:r}=this.section(t);if(!r.size)return[...n.values()];let s=[];n.forEach((i,l)=>{let a=r.get(l);a!==null&&s.push(a??i)});for(let[i,l]of r)l!==null&&!n.has(i)&&s.push(l);return s}get(t,n){if(n==null)return;let{whole:r,altered:s}=this.section(t),i=s.get(n);return i===null?void 0:i??r.get(n)}where(t,n){let r=this.derived(t,"index",s=>({rows:s}));for(let s in n){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[a,c]of U(r.rows,d=>d[s]))i.set(a,{rows:c});r.by.set(s,i)}let l=i.get(n[s]);if(!l)return[];r=l}return r.rows}get cluster(){return this.all("cluster")[0]}};function U(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function Je(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var ir=new Intl.Collator("en",{numeric:!0});function v(e,...t){let n=[...e];if(n.length<2)return n;let r=n.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let l=0;l<t.length;l++){let a=s.values[l],c=i.values[l];if(a!==c)return a==null||c==null?a==null?1:-1:typeof a=="string"?ir.compare(a,String(c)):Number(a)-Number(c)}return 0}),r.map(({item:s})=>s)}function C(e,t){let n=0;for(let r of e)n+=t(r);return n}function J(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function Z(e,t,n){return-J(e,r=>-t(r),-n)}var ar=100,Ze=class{constructor(t,n,r){this.tape=t;this.rest=r;this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(n??this.end)}tape;rest;listeners=new Set;start;end;time;speed=10;tables=new ae({},{});index=-1;document={};timer;get playing(){return this.timer!==void 0}get pulse(){let{now:t=0,as_of:n=null}=this.tape.moments[this.index]??{};return{now:t,as_of:n,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:n,lives:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=n.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,l=n.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.document=lr(i?this.document:{},l);let a=r.findLast(c=>c.from<=this.time);this.tables=new ae(this.document,a?.past??{}),this.index=s}this.tell()}seek(t){this.move(t),this.pause()}stepBy(t){let n=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(n,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let n=performance.now();this.move(this.time+this.speed*(n-t)/1e3),t=n,(this.time>=this.end||!this.listeners.size)&&this.pause()},ar),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.rest(this.pulse.now),this.tell()}setSpeed(t){this.speed=t,this.tell()}tell(){for(let t of this.listeners)t()}};function lr(e,t){let n={};for(let r of t)for(let[s,i]of Object.entries(r)){let l=n[s]??Object.assign(Object.create(null),e[s]);n[s]=l;for(let[a,c]of Object.entries(i))c===null?delete l[a]:l[a]=c}return{...e,...n}}async function Qe(e){if(e.startsWith("{"))return JSON.parse(e);let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return new Response(new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var et=class{constructor(t,n){this.model=t;this.changed=n;this.ready=this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),t.on("change:tape",this.onTape),this.answer(),this.onTape()}model;changed;tables=new ae({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base={};get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}report=()=>new Promise(t=>{let n=String(Math.random()),r=(s,i=[])=>{s.report===n&&(this.model.off("msg:custom",r),t({...s,page:i[0]}))};this.model.on("msg:custom",r),this.model.send({report:n},{})});close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.tell(!1)}tell(t){this.connected&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onTape=async()=>{let{model:t}=this,n=t.get("tape");if(!n)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=Qe(String(n)).then(s=>new Ze(s,t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.pulse]=[this.player.tables,this.player.pulse]),this.changed()};onPulse=()=>{this.skew=JSON.parse(this.text("pulse")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"{}")}async read(){let t={base:this.text("base"),patch:this.text("patch")},n=JSON.parse(this.text("pulse"));t.base!==this.texts.base&&(this.base=await Qe(t.base));let s=t.base===this.texts.base&&t.patch===this.texts.patch?this.tables:new ae(this.base,await Qe(t.patch));this.texts=t,this.player||([this.tables,this.pulse]=[s,{...this.pulse,...n}])}};var bn=`.processor {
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
`;var xn=`.type-table .limits {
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
`;function yn(e,t){let n=new Map;return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,l]of n)l===`change:${r}`&&i()},on:(r,s)=>n.set(s,r),off:(r,s)=>n.delete(s),save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function vn(e){return yn({_kind:"dashboard"},yn({tape:e,pulse:'{"state":"replay"}'}))}var wn=`.scrubber {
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
`;var Nn,W,kn,Nt=Object.is,tt=0,An=[],nt=[],L=P,Sn=L.__r,Mn=L.diffed,Pn=L.__c,Tn=L.unmount;function ot(e){var t=Nn++;L.__h&&L.__h(W,t,tt||e),tt=0;var n=W.__H||(W.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function T(e){return tt=1,ur(In,e)}function ur(e,t,n){var r,s=ot(2);return s.t=e,s.__c||(s.__=[n?n(t):In(void 0,t),function(i){var l=(s.__N||s.__)[0],a=s.t(l,i);Nt(l,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=W,W.__f||(W.__f=!0,W.shouldComponentUpdate=(r=W.shouldComponentUpdate,function(i,l,a){var c=this.__H;if(!c)return!0;var d=!1,u=this.props!=i;if(c.__.some(function(m){m.__N&&(d=!0,Nt(m.__[0],m.__N[0])||(u=!0))}),r){var f=r.call(this,i,l,a);return d?f||u:f}return!d||u}))),s.__}function Rt(e,t){var n=ot(3);!L.__s&&It(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,W.__H.__h.push(n))}function rt(e,t){var n=ot(4);!L.__s&&It(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,W.__h.push(n))}function st(e){return tt=5,re(function(){return{current:e}},[])}function re(e,t){var n=ot(7);return It(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Rn(e){for(var t,n=[],r=function(){try{Be(t)}catch(s){e?L.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=nt.shift();)r();nt=n}function mr(){var e;do for(Rn(1);e=An.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Be),t.__h.some(At),t.__h=[]}catch(n){t.__h=[],L.__e(n,e.__v)}}while(nt.length)}L.__k=Rn,L.__r=function(e){Sn&&Sn(e);var t=e.__c,n=t.__H;n&&(W==t?t.__h=[]:(n.__h.some(Be),n.__h.some(At)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),W=t,Nn=0},L.diffed=function(e){Mn&&Mn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Cn(An.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),W=null},L.__c=function(e,t){t.some(function(n){try{n.__h.some(Be),n.__h=n.__h.filter(function(r){return!r.__||At(r)})}catch(r){n.__h=[function(){throw r}]}}),Pn&&Pn(e,t)},L.unmount=function(e){Tn&&Tn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Cn(nt.push(s))}else Be(s)}catch(i){t=i}}),r.__H=void 0,t&&L.__e(t,r.__v))};var $n=typeof requestAnimationFrame=="function";function fr(e){var t=function(){clearTimeout(n),$n&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=$n&&requestAnimationFrame(t)}function Cn(e){e!=1&&kn==L.requestAnimationFrame||((kn=L.requestAnimationFrame)||fr)(mr)}function Be(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function At(e){e.__c=e.__()}function It(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Nt(n,e[r])})}function In(e,t){return typeof t=="function"?t(e):t}var On=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),se=[...On.keys()],En="accelerator_type:",hr=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function K(e){return On.get(e)??e}function k(e,t=Math.abs(e)<1?4:2){return(hr[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function Se(e){return e.charAt(0).toUpperCase()+e.slice(1)}function $(e,t,n=`${t}s`){return`${k(e)} ${e===1?t:n}`}function te(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>k(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":k(l,Math.abs(l)<10?1:0)}}}function V(e){let t=te("memory",e);return`${t.text(e)} ${t.name}`}function Et(e){return v(e,({resource:n})=>se.includes(n)?se.indexOf(n):null,n=>n.resource)}function B(e){let t=({resource:n,amount:r})=>n==="memory"?V(r):n==="object_store_memory"?`${V(r)} object store`:n.startsWith(En)?n.slice(En.length):`${k(r)} ${n}`;return Et(e).map(t).join(" \xB7 ")}function Me(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function M(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function G(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function xe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function Ln(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(n=>n.type==="timeZoneName")?.value??""}function q(e,t){return xe(e)===xe(t)?G(e):`${xe(e)}, ${G(e,!1)}`}function I(e){return`${(100*e).toFixed(3)}%`}var gr=Symbol.for("pv"),_r=0;function o(e,t,n,r,s,i){t||(t={});var l,a,c=t;if("ref"in c&&typeof e!="function")for(a in c={},t)a=="ref"?l=t[a]:c[a]=t[a];var d={type:e,props:c,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:gr,__v:--_r,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),P.vnode&&P.vnode(d),d}var Ot="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",br={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Ot}M6 3.5V6l1.8 1.2`,info:`${Ot}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Ot}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function E({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:br[e]})})}function F(e){return o("span",{class:`tag t-${e.tone}`,children:[o(E,{name:e.icon}),e.children]})}function Q({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function le({parts:e}){let t=e.filter(([,r])=>r>0),n=C(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function it({parts:e}){return o(le,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function ye({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:I(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function at(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function ce({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function D({text:e,children:t}){let[n,r]=T(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(E,{name:"copy"}),n??t]})}function Ue({text:e}){return e===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:e,children:o("bdi",{children:e})}),o(D,{text:e,children:"Copy"})]})}function H({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function j({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=T(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",k(e.length-n)," left)"]});return[e.slice(0,n),s]}function pe(){let e=st(null),[t,n]=T(0);return rt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function De(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function lt(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),De(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function Pe({children:e,code:t}){let n=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return o(N,{children:n.flatMap((r,s)=>s?[o("wbr",{},s),r]:[r])})}function ct(e,t,n,r){return v(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...l])=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:l})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function Bn(e,t){return C(t,([,n])=>Math.max(0,e.values[n]??0))}function Te(e,t){return J(e,n=>Bn(n,t))}function $e({steps:e,layers:t,window:n,top:r,tall:s}){let[i,l]=pe(),a=f=>(n.at(f)*l).toFixed(1),c=(f,m)=>(s*(1-Bn(f,t.slice(0,m))/(r||1))).toFixed(1),d=(f,m)=>{let p=[];for(let h of e.filter(b=>(b.values[m]??0)>0)){let b=p.at(-1);b?.at(-1)?.end===h.start?b.push(h):p.push([h])}return p.map(h=>{let b=g=>h.flatMap(x=>[`${a(x.start)},${c(x,g)}`,`${a(x.end)},${c(x,g)}`]);return`M${[...b(f+1),...b(f).reverse()].join(" ")}z`})},u=t.map(([f,m],p)=>o("path",{class:`area-${f}`,d:d(p,m).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:u.reverse()})})}function Un(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var Dn=[["used",1],["gone",2],["wait",0]],pt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],zn=8;function de(e){return e??"no type"}function Ce(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function Lt(e){let t=e.where("nodes",{is_head:!0})[0];return v(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function xr(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:l})=>e.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:C(i,l=>l.total)}});return B(r.filter(s=>s.amount))}function yr(e,t){let r=Ce(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return B(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Wn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,Z(e.all("past_node_types"),c=>c[1],t)),l=Math.max(1,s.to-i),a={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/l))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),pt.map(([c,d,u])=>o("th",{class:`count ${c}`,title:d,"aria-label":d,children:[u?o("i",{class:`swatch ${u}`}):o("span",{class:"t-fail",children:o(E,{name:"cross"})})," ",o("span",{class:"not-tiny",children:d})]},c)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:Lt(e).map(c=>{let{node_type:d}=c,u=n.node_type===d&&!n.instance_id,f=ct(e,"past_node_types",d,a),m=B(Ce(e,d));return o("tr",{class:u?"chosen":"","data-type":de(d),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":u,title:de(d),onClick:()=>r(u?{}:{node_type:d}),children:o("b",{children:de(d)})}),o("div",{class:"mute small clip",title:m,children:m})]}),o("td",{children:o(vr,{type:c})}),pt.map(([p])=>{let h=c[p];return o("td",{class:`count ${p} ${h?"some":"mute"}`,children:h===null?"?":k(h)},p)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:xr(e,d)||!c.pending&&o("span",{class:"mute",children:"none"})}),c.pending>0&&o("div",{class:"t-wait clip",children:["+ ",yr(e,c)," incoming"]})]}),o("td",{class:"wide-only spark",children:o($e,{steps:f,layers:Dn,window:a,top:Math.max(2,Te(f,Dn)),tall:20})})]},d)})})]})}function vr({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],l=i.flatMap(([a,c])=>Array(Math.min(c,zn+1)).fill(a));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:l.length>zn?o(le,{parts:i}):l.map((a,c)=>o("i",{class:`${a} ${c<(t??0)?"least":""}`},c))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${n===null?"?":k(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function dt(e){let t=n=>v(n.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}var wr=[1,2,3,4,5,6];function ue(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Ne(e){return e.role??e.name??ze(e)}function ze(e){return e.class_name.replace(/^.*<locals>\./,"")}function ut(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function We(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return v(r.filter(s=>s.node_id),s=>s.class_name)}function kr(e,t){let n=v(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=new Set;for(let a of e.all("cells"))for(let{shares:c}of a)for(let{group:d,actor:u}of c){let f=d===null&&e.get("actors",u);f&&r.add(f)}let s=U([...n.map(a=>[ue(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:c})=>a===null?[]:[[a,c]])],([a])=>a);for(let a of t.keys())s.has(a)||t.delete(a);let i=U(t,([,a])=>a),l=new Map;for(let[a,c]of s){let d=t.get(a)??v(wr,f=>i.get(f)?.length??0)[0]??1;t.has(a)||i.set(d,[...i.get(d)??[],[a,d]]),t.set(a,d);let u={name:a,color:d,gpus:0};for(let[,f]of c)l.set(f,u)}return l}function Gn(e,t){let n=new Map;for(let r of e){let s=n.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),n.set(r.placement_group_id,s)}return n}function Sr(e){return v(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Ne(t.holder),t=>t.holder?.world_rank)}function Fn(e,t,n){let r=kr(e,t),s=e.derived("bundles","ranks",m=>Gn(m,p=>p.pool_rank)),i=e.derived("bundle_resources","GPU",m=>Gn(m.filter(p=>p.resource==="GPU"),()=>!0)),l={name:"no group",color:0,gpus:0},a=({kind:m,amount:p,group:h,bundle:b,actor:g})=>({kind:m,amount:p,group:h,bundle:b,actor:g,pool:r.get(h??g)??l,rank:s.get(h)?.[b??-1]??null,holder:e.get("actors",g)}),c=(m,{shares:p,index:h,floating:b,unsure:g},x)=>{let _=p.length>1?Sr(p.map(a)):p.map(a);for(let{pool:y,amount:w}of _)y.gpus+=w;return{node:m,cell:x,index:h,pieces:_,floating:b,unsure:g}},d=(m,{placement_group_id:p,bundle_index:h})=>{let b=e.where("bundle_resources",{placement_group_id:p,bundle_index:h}),g=We(e,p,h)[0]?.actor_id??null,x=g?"actor":C(b,y=>y.used??0)>0?"task":"idle",_=[{...a({kind:x,amount:1,group:p,bundle:h,actor:g}),pill:!0}];return{node:m,index:null,pieces:_}},u=dt(e).map(m=>{let p=v(e.where("bundles",{node_id:m.node_id}).filter(b=>!i.get(b.placement_group_id)?.[b.bundle_index]),b=>b.placement_group_id,b=>b.bundle_index),h=(e.get("cells",m.node_id)??[]).map((b,g)=>c(m,b,g));return{node:m,gpus:h.filter(b=>!b.floating),floating:h.filter(b=>b.floating),pills:p.map(b=>d(m,b))}});if(n.length){let m=new Set(n.flatMap(h=>r.get(h)??[])),p=h=>mt(h).some(b=>b.pieces.some(g=>m.has(g.pool)));return{pools:[...m],cards:u.filter(p),bare:[]}}let f=m=>m.gpus.length+m.pills.length>0;return{pools:[...new Set(r.values()),...l.gpus?[l]:[]],cards:v(u.filter(f),m=>!m.gpus.length),bare:u.filter(m=>!f(m)).map(m=>m.node)}}function Ae(e){return 1-C(e.pieces,t=>t.amount)}function mt(e){return[...e.gpus,...e.floating,...e.pills]}function ft({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function Hn(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:l,actor_ids:a}=t;if(!Object.keys(t).length)return;let c=e.filter(u=>!n||u.node.node_id===n).flatMap(mt);if(r!=null)return c.find(u=>u.index===r);if(s!==void 0)return c.find(u=>u.cell===s);let d=({group:u,bundle:f,actor:m})=>i?u===i&&(l??f)===f:m!==null&&a?.includes(m);return c.find(u=>u.pieces.some(d))}var ht=8;function Vn(e){return e>ht/2?"broad":""}function Ut(e){return e.kind==="actor"?e.holder?Ne(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function Mr(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":Ut(e)}function Pr({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function Dt(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Bt({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=Ae(e),l=s.map(u=>`${u.pool.name}${u.bundle===null?"":` bundle ${u.bundle}`}: ${Ut(u)}${Pr(u)}`),a=`${e.node.name}, ${Dt(e)}. ${l.join("; ")||(e.unsure?"May be free":"Free")}`,c=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],d=u=>{let f=[...u.currentTarget.children],m=s[f.findIndex(p=>p.contains(u.target))];r(e===n&&s.length<2?{}:ft(e,m))};return o("button",{type:"button",class:c.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":a,title:a,onClick:d,children:[s.map((u,f)=>o("i",{class:`pool-${u.pool.color} ${u.kind==="idle"?"idle":f%2?"used second":"used"}`,style:{flexGrow:100*u.amount},children:[e.floating&&o("span",{class:"clip",children:k(u.amount)}),!e.floating&&u.amount>.2&&(u.kind!=="idle"||f===0)&&o("span",{class:`clip ${u.bundle===null?"word":""} ${u.holder?.rank_source??""}`,children:Mr(u)})]},f)),i>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function jn(e){let t=e.flatMap(a=>a.pieces),n=a=>a.holder?.role===a.pool.name?ze(a.holder):Ut(a),r=new Set(t.filter(a=>a.kind!=="idle").map(n)),[s,i]=r,l=({pieces:a})=>a.length===2&&a.map(n).join()===[...r].join();return r.size===2&&e.every(l)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Kn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${jn(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${jn(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function Tr({slots:e,across:t,...n}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Je(e,r).map(i=>o(Kn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(Bt,{...n,slot:i},i.cell)),e.map(({index:i,cell:l},a)=>i!==null&&o("div",{class:"index",children:a===0?`GPU ${i}`:i},l)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only once an actor has held it.",children:s>1?"ids unknown":"?"})]})}function zt({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),l=r.some(c=>c.pieces.some(d=>d.amount<.4)),a=U(r,c=>Math.floor((c.cell??0)/ht));return o("div",{class:`card ${Vn(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([c,d])=>o(Tr,{...t,slots:d,across:Math.min(ht,Math.max(2,r.length))},c)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),o("div",{class:"pills",children:e.floating.map(c=>o(Bt,{...t,slot:c},c.cell))})]}),[...U(s,c=>c.pieces[0]?.pool.name)].map(([c,d])=>o("div",{class:"pill-group",children:[o(Kn,{slots:d}),o("div",{class:"pills",children:d.map((u,f)=>o(Bt,{...t,slot:u},f))})]},c)),i]})}function qn({tables:e,now:t,instance:n}){let r=Ce(e,n.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(ht,Math.ceil(s));return o("div",{class:`card coming ${Vn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",M(t-n.since)]}),Array.from({length:i},(l,a)=>o("i",{class:"cell wait"},a)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?$(s,"GPU"):B(r)||"1 node"," incoming"]})]})]})}var ne=3,Xn=10;function $r(e){let t=new Map;for(let n of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s}of n.pieces)t.set(r,(t.get(r)??0)+s);return v(t,([,n])=>-n)[0]?.[0]}function Cr(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-ne)),s=Math.max(1,Math.floor((n+ne)/(r+ne))),i=U(e,$r),l=h=>i.get(h)?.length??0,a=new Set(v(t.filter(h=>t.length<=Xn||l(h)>=e.length/100),h=>-l(h)).slice(0,Xn)),c=h=>Z(h.gpus,b=>Z(b.pieces,g=>g.holder?.world_rank??g.rank??g.bundle??1/0,1/0),1/0),d=h=>v(i.get(h)??[],c),u=[...t.filter(h=>a.has(h)).map(h=>[h.name,d(h)]),[a.size?"others":"all pools",t.filter(h=>!a.has(h)).flatMap(d)],["free",d(void 0)]],f=[],m=[],p=2;for(let[h,b]of u.filter(([,g])=>g.length)){b.forEach((x,_)=>{f.push({card:x,x:_%s*(r+ne),y:p+Math.floor(_/s)*(r+ne)})});let g=Math.ceil(b.length/s)*(r+ne)-ne;m.push({name:h,top:p,height:g,nodes:b.length}),p+=g+2*ne}return{tiles:f,bands:m,size:r,across:s,height:p}}function Nr(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),a=l.getContext("2d");if(!a)return i;a.fillStyle=i,a.globalAlpha=.16,a.fillRect(0,0,4,4),a.globalAlpha=1;for(let c=0;c<4;c++)a.fillRect(c,3-c,1.4,1.2);return t.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function Ar(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:a}=Nr(e,s);s.strokeStyle=a,s.lineWidth=.75;let c,d=u=>{u!==c&&(s.fillStyle=c=u)};for(let{card:u,x:f,y:m}of t){let p=u.gpus.length?u.gpus:u.pills.slice(0,16),h=p.length>16?4:p.length>2?2:1,b=Math.ceil(p.length/h),[g,x]=[(n+.6)/b,(n+.6)/h];p.forEach((_,y)=>{let[w,R]=[f+y%b*g,x-.6],O=m+Math.floor(y/b)*x;s.globalAlpha=r(_)?1:.16,Ae(_)>.001&&s.strokeRect(w+.4,O+.4,g-1.4,R-.8),_.unsure&&(d(a),s.fillRect(w+g/2-1,O+R-3,1.5,1.5));for(let{kind:ke,pool:X,amount:ee}of _.pieces)d((ke==="idle"?l:i)[X.color]??a),_.cell===void 0?(s.beginPath(),s.roundRect(w,O,g-.6,R*ee,n),s.fill()):s.fillRect(w,O,g-.6,R*ee),O+=R*ee})}}function Yn({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:l}){let[a,c]=pe(),d=st(null),{tiles:u,bands:f,size:m,across:p,height:h}=re(()=>Cr(c?e:[],t,c),[e,t,c]);rt(()=>{d.current&&c&&Ar(d.current,u,m,r)},[u,m,r,c,n]);let b=u.find(({card:y})=>y.node.node_id===(s?.node.node_id??i.node_id)),g=({offsetX:y,offsetY:w})=>u.find(({x:R,y:O})=>y>=R&&y<R+m+ne&&w>=O&&w<O+m+ne),x=y=>l(y?{node_id:y.card.node.node_id}:{}),_=y=>{let w=De(y,p);w&&(y.preventDefault(),x(u[b?Math.max(0,Math.min(u.length-1,u.indexOf(b)+w)):0]))};return o("div",{class:"dense",children:[f.map((y,w)=>o("div",{class:"band",style:{top:`${y.top}px`,height:`${y.height}px`},title:y.name,children:[o("div",{class:"clip",children:y.name}),y.height>=28&&o("div",{class:"mute",children:$(y.nodes,"node")})]},w)),o("div",{ref:a,class:"tiles",children:[o("canvas",{ref:d,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(h*devicePixelRatio),style:{height:`${h}px`},tabIndex:0,"aria-label":`${$(u.length,"node")}. The arrow keys select one.`,onClick:y=>x(g(y)),onMouseMove:y=>{y.currentTarget.title=g(y)?.card.node.name??""},onKeyDown:_}),b&&o("div",{class:"ring",style:{left:`${b.x}px`,top:`${b.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function Rr({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,ze(t)].filter(i=>i&&i!==Ne(t)),s=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:Ne(t)})," ",o("span",{class:"mute",children:o(Pe,{children:r.join(" \xB7 ")})}),o("div",{class:"mute",children:B(n)||"holds no resources"}),t.borrows_device&&o("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function Wt({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(p=>p.holder??[])),l=[],a=new Set;for(let{group:p,bundle:h,rank:b}of new Map(n.map(g=>[`${g.group} ${g.bundle}`,g])).values()){let g=e.get("placement_groups",p);if(!g||!p||h===null)continue;let x=[g.name??p.slice(0,8),g.strategy,g.is_detached&&"detached"];a.has(p)||l.push(["Made by",g.framework],["Group",x.filter(Boolean).join(" \xB7 ")]),a.add(p),l.push([`Bundle ${h}`,B(ut(e,p,h))]);let _=We(e,p,h);l.push(["Rank",!_.length&&b!==null&&`${b}, inferred from the order`]);for(let y of _)i.add(y)}let c=[...i].slice(0,12).map(p=>o(Rr,{tables:e,actor:p},p.actor_id));l.push(["Actors",c.length?c:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let d=p=>C(n,h=>h.kind===p?h.amount:0);if(t.cell===void 0)l.push(["Tasks",d("task")>0&&"hold part of it"]);else{let p=Ae(t),h=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(x=>x.device_index===s),[b,g]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",d("task")>0&&`${k(d("task"))} GPU`],["Idle",d("idle")>0&&`${k(d("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&p>.001&&`${k(p)} GPU`],["GPU",h?.name],["GPU load",o(ye,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU mem",b!==null&&g&&o(ye,{share:b/g,text:V(b)},"memory")])}let u=n[0]?.pool,{_cell:f,...m}=ft(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${u?.color}`,children:[o("i",{class:`swatch ${u?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(n.map(p=>p.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",Dt(t)]})]}),o(j,{rows:l}),o(D,{text:JSON.stringify(m),children:"Copy ids"})]})}function Jn({groups:e,choose:t}){let n=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(l=>l?[[`${ue(i)} ${l}`,{pool:ue(i),text:l}]]:[]))),[r,s]=A([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:l,text:a}])=>o("button",{type:"button",class:"flagged",title:`Show only ${l}`,onClick:()=>t(l),children:[o("span",{class:"t-wait",children:o(E,{name:"warning"})}),o("span",{children:[o("b",{children:l})," ",a]})]},i)),s]}):null}function Zn(e,t,n,r){let s=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean).map(l=>Ir(l,e)),i=new Set(r);return i.size&&s.push(l=>l.pieces.some(a=>i.has(a.group))),n!==null&&s.push(l=>l.pieces.some(a=>a.pool.name===n)),l=>s.every(a=>a(l))}function Ir(e,t){let n=(f,m)=>f.holder&&!f.pill?m(f.holder):f.group!==null&&f.bundle!==null&&We(t,f.group,f.bundle).some(m),r=f=>e.length>=6&&!!f?.startsWith(e),s=({node:f,pieces:m})=>r(f.node_id)||m.some(p=>r(p.group)||n(p,h=>r(h.actor_id))),[,i,l]=e.match(/^(?:(\w+)=)?(\d+)$/)??[],a=Number(l),c=f=>f.world_rank===a;if(i==="gpu")return f=>f.index===a;if(i==="bundle")return f=>f.pieces.some(m=>m.bundle===a);if(i==="rank")return f=>f.pieces.some(m=>!m.holder&&m.rank===a||n(m,c));if(l){let f=m=>!i&&(c(m)||m.pid===a);return m=>m.pieces.some(p=>n(p,f))||s(m)}let d=f=>!!f?.toLowerCase().includes(e),u=f=>{let m=t.get("placement_groups",f.group);return[f.pool.name,f.kind,m?.name,m?.framework].some(d)||n(f,p=>d(p.name)||d(p.class_name)||d(p.role))};return f=>d(f.node.name)||d(f.node.ip)||f.pieces.some(u)||!f.pieces.length&&!f.unsure&&d("free")||s(f)}var Gt=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function Qn(e){return[...Gt.keys()].indexOf(e.reason)}function Ft(e){return Gt.get(e.reason)?.[2]==="fail"}function gt(e){return!["starting","awaiting_arguments","group_pending"].includes(e.reason)}function Re({name:e,num_waiting:t}){return e??(t===null?"Tasks":$(t,"task"))}function Ie({wait:e}){let[t,n,r]=Gt.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return o(F,{icon:"up",tone:"wait",children:"Node coming"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?o(F,{icon:"cross",tone:"fail",children:"Launch failing"}):o(F,{icon:n,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var eo=16;function to(e){let{tables:t,only:n}=e,i=[...U(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!n.length||n.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]),[l,a]=A(v(i,c=>c.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),l.map(c=>o(Er,{...e,group:c},c.placement_group_id)),a]}):null}function Er({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,l=e.where("bundles",{placement_group_id:i}),a=l.filter(p=>!p.node_id).map(p=>ut(e,i,p.bundle_index)),c=[...U(a,B)].map(([p,h])=>`${k(h.length)} \xD7 ${p}`),d=a.map(p=>Math.min(eo,p.find(h=>h.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(eo/J(d,p=>p,1))),f=n.placement_group_id===i&&!n.node_id,m=e.get("waits",i);return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:ue(s)}),o("span",{class:"right",children:m&&o(Ie,{wait:m})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[d.slice(0,u).map((p,h)=>o("i",{class:p?"wait":"wait round",style:{width:`${12*(p||1)}px`}},h)),a.length>u&&o("span",{class:"mute small",children:["+",k(a.length-u)]})]}),o("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",a.length<l.length&&` \xB7 ${l.length-a.length} of ${l.length} placed`,m?.since!=null&&` \xB7 waited ${M(t-m.since)}`]}),o("span",{class:"small",children:m?.message})]})}var no=24;function oo(e){let{tables:t,selection:n,only:r,colors:s}=e,{pools:i,cards:l,bare:a}=re(()=>Fn(t,s,r),[t,s,r]),[c,d]=T(""),[u,f]=T(null),[m,p]=T(null),h=i.some(({name:S})=>S===u)?u:null,b=re(()=>Zn(t,c,h,r),[t,c,h,r]),g=m?m==="Dense":l.length>no,x=Hn(l,n),_={...e,matches:b,chosen:x},y=S=>mt(S).filter(b).length,w=c.trim()!=="",R=l.length>no&&!g?v(l,S=>!y(S)):l,[O,ke]=A(R,48),X=r.length?[]:t.where("instances",{state:"pending"}),ee=v(X,S=>S.name),Y=r.length?r.flatMap(S=>t.get("placement_groups",S)??[]):t.all("placement_groups"),oe=!g&&t.where("actors",{rank_source:"inferred"}).length>0,z=g&&l.find(S=>S.node.node_id===(x?.node.node_id??n.node_id));return r.length&&!Y.length?o(H,{title:"These groups are gone",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!l.length&&!t.all("bundles").length?o(H,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Or,{pools:i,chosen:h,choose:f}),w&&o("span",{class:"mute small nowrap",role:"status",children:$(C(l,y),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:S=>d(S.currentTarget.value)}),o(ce,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>p(S)})]}),o(Jn,{groups:Y,choose:S=>f(S===h?null:S)}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(Yn,{..._,cards:l,pools:i}):o("div",{class:`cards ${l.length<=6?"roomy":""}`,onKeyDown:S=>lt(S,"button.cell"),children:[O.flatMap(S=>[o(zt,{..._,card:S},S.node.node_id),x?.node===S.node&&o("div",{class:"narrow-only",children:o(Wt,{...e,slot:x})},"detail")]),ee.slice(0,8).map(S=>o(qn,{...e,instance:S},S.instance_id))]}),!g&&ke,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by pool.":"One cell is one GPU, with its rank or its bundle (b0) inside.",oe&&o(N,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),a.length>0&&` No GPU or bundle on ${a.length>3?$(a.length,"node"):a.map(S=>S.name).join(", ")}.`,ee.length>(g?0:8)&&` ${$(ee.length,"node")} launching.`]}),o("div",{class:"plain",children:o(Q,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[z&&o(zt,{..._,card:z}),x?o("div",{class:g?"":"wide-only",children:o(Wt,{...e,slot:x})}):o("p",{class:"mute small",children:["Select a ",g&&!z?"node":"cell"," for its bundle and actors."]}),o(to,{...e})]})]})]})}function Or({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:l,gpus:a})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:a?k(a):"no GPU"})]},i)),s]})}var ro=48;function Ht({concurrency_min:e,concurrency_max:t},n){return e===null||t===null?"?":e===t?k(e*n):`${k(e*n)}\u2013${k(t*n)}`}function so(e,t,n){let r=e.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(l,a)=>[s,Math.min(t,i-a*t)])):r}function io({row:e,supply:t}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=e;if(!t||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,l]=[e.concurrency_min??0,e.concurrency_max??0],a=t.total+t.incoming,c=t.limit??a,d=Math.max(n*l,a,Math.min(c,2*Math.max(n*l,a))),u=Math.min(r??0,l),f=[["used",n*u],["wait",n*(i-u)],["wait optional",n*(l-Math.max(i,u))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,d)-a]],p=t.limit===null?0:n*i-t.limit,h=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],b=([g,x],_,y)=>o("span",{style:{width:I(x/d)},children:o("i",{class:g,children:x/d>.04&&y})},_);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:so(f,n,l<=ro).map((g,x)=>b(g,x,k(g[1])))}),o("b",{children:Ht(e,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[so(m,1,d<=ro).map((g,x)=>b(g,x)),p>0&&b(["short",p],-1,p/d>.2?`${k(p)} short`:"")]}),o("b",{children:k(t.total)}),o("p",{class:"mute",children:h.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<l&&"up to ",l," replicas placed",s?`, ${s} waiting`:""]})]})}var Lr=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]),Br=new Map([["vLLMEngineProcessorConfig","vLLM"],["SGLangEngineProcessorConfig","SGLang"],["HttpRequestProcessorConfig","HTTP requests"]]);function ao(e){let{tables:t}=e,n=v(t.all("llm_processors"),i=>-i.processor_id),[r,s]=A(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[$(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(Q,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed, a box per replica, against the cluster's"}),o("span",{children:"Is the cluster large enough for it alone?"})]}),r.map(i=>o("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(Ur,{...e,row:i}),o(io,{row:i,supply:t.get("fits",`${i.processor_id}`)?.supply??null}),o(Dr,{fit:t.get("fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured: no job, time or throughput. One listed here may have finished, or never started."})]}):t.get("sources","llm_processors")?o(H,{title:"Batch LLM processors are unknown",children:"The note above says why."}):o(H,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it; nothing needs switching on."]})}function Ur({row:e,selection:t,select:n}){let{processor_id:r,gpus_per_replica:s}=e,i=Br.get(e.processor??"")??e.processor,l=[e.architecture&&i,e.task_type,e.batch_size&&`batches of ${k(e.batch_size)}`],a=[e.tensor_parallel_size&&`tensor ${e.tensor_parallel_size}`,e.pipeline_parallel_size&&`pipeline ${e.pipeline_parallel_size}`,e.data_parallel_size&&`data ${e.data_parallel_size}`],c=e.accelerator_type?`${s} ${e.accelerator_type}`:$(s??0,"GPU"),d=e.architecture??i??`Processor ${r}`,u=t.processor_id===r;return o("button",{type:"button","aria-pressed":u,onClick:()=>n(u?{}:{processor_id:r}),children:[o("b",{children:o(Pe,{children:d})}),o("span",{class:"mute small",children:l.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[Ht(e,1)," ",e.concurrency_max===1?"replica":"replicas",s?` \xD7 ${c}`:s===null&&e.accelerator_type&&` on ${e.accelerator_type}`]}),o("span",{class:"mute small",children:a.filter(Boolean).join(" \xD7 ")})]})}function Dr({fit:e}){if(!e)return o("div",{});let[t,n]=Lr.get(e.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(F,{icon:t,tone:n,children:e.title}),e.message&&o("p",{children:e.message}),e.fix&&o("div",{class:"row",children:[o("pre",{children:e.fix}),o(D,{text:e.fix,children:"Copy"})]})]})}var lo=new Map([["5 min",300],["15 min",900],["1 h",3600]]),zr=30;function Oe(e,t,n,r){let[s,i]=T(n),[l,a]=T(null),c=lo.get(s),d=s===r?.[0]?r[1]:t,u=c?{from:Math.max(t.from,e-c),to:e}:d,{from:f,to:m}=l??{from:Math.min(u.from,u.to-zr),to:u.to},p=o(ce,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...lo.keys(),"All"],value:l?null:s,choose:b=>{i(b),a(null)}});return{from:f,to:m,now:e,at:b=>Math.min(1,Math.max(0,(b-f)/(m-f))),zoom:a,picker:p}}function ve(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${I(s)}, 100% - 6px)`,width:I(i-s)}}function Ee(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function me({window:e,hover:t,children:n,class:r}){let[s,i]=T(null),[l,a]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let d=e.to-e.from;a-l>.02&&(a-l)*d>1&&e.zoom({from:e.from+l*d,to:e.from+a*d}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:d=>d.button===0&&i([Ee(d),Ee(d)]),onPointerMove:d=>{t?.(Ee(d)),s&&i([s[0],Ee(d)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),children:[n,a-l>.01&&o("div",{class:"dragged",style:{left:I(l),width:I(a-l)}})]})}var _t=86400,Wr=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,_t];function fe({window:e,clear:t}){let[n,r]=pe(),s=(e.to-e.from)*62/Math.max(62,r),i=Wr.find(d=>d>=s)??Math.ceil(s/_t)*_t,l=new Date(e.to*1e3).getTimezoneOffset()*60,a=e.to>=e.now,c=[];for(let d=Math.ceil((e.from-l)/i)*i+l;d<e.to;d+=i){let u=e.at(d)*r;!(t!==void 0&&Math.abs(u-e.at(t)*r)<62)&&u>12&&u<r-(a?48:22)&&c.push(d)}return o("div",{class:"axis",ref:n,children:[c.map(d=>o("span",{style:{left:I(e.at(d))},children:(d-l)%_t?G(d,i<60):xe(d)},d)),a&&o("span",{class:"end",children:"now"})]})}var bt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function jt(e,{instance_id:t}){return v(e.where("instance_phases",{instance_id:t}),n=>n.step)}function Gr({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return Lt(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",l=e.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=n.from),a=v(l.filter(u=>u.state==="failed"),u=>u.since),c=l.filter(u=>u.state!=="failed").map(u=>({name:u.name??de(s),instances:[u]})),d={name:`${de(s)}, failed`,instances:a,failed:!0};return[...v(c,u=>u.name),...a.length?[d]:[]]})}function co(e){let{window:t,selection:n,select:r}=e,[s,i]=A(Gr(e),60),l=d=>d.instances.some(u=>u.instance_id===n.instance_id||u.node_id&&u.node_id===n.node_id),a=d=>d&&r({instance_id:d.instance_id,node_type:d.node_type,node_id:d.node_id}),c=d=>d.failed?d.name:d.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(d=>o("button",{type:"button",class:`lane clip ${d.failed?"mute":""}`,"aria-pressed":l(d),title:d.name,onClick:()=>l(d)?r({}):a(d.instances.at(-1)),children:d.name},c(d)))}),o(me,{window:t,class:"tracks",children:s.map(d=>o("div",{class:`lane track ${l(d)?"chosen":""}`,"data-lane":d.name,children:d.instances.map(u=>o(Fr,{...e,instance:u,choose:()=>a(u)},u.instance_id))},c(d)))}),o("div",{}),o(fe,{window:t})]}),i]})}function Fr({tables:e,window:t,now:n,instance:r,choose:s}){let i=jt(e,r),l=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,a=(c,d,u,f,m)=>{let p=ve(t,u,f);return p&&o("button",{type:"button",tabIndex:-1,class:`block ${d}`,style:p,title:m,onClick:s,children:d==="failure"&&o(E,{name:"cross"})},c)};return o(N,{children:[i.map(({state:c,start_time:d,end_time:u})=>c==="failed"||c==="terminated"?a(c,bt.get(c)??"failure",d,d,`${c} at ${G(d)}`):a(c,bt.get(c)??"free",d,u,`${c} for ${M((u??n)-d)}`)),l!=null&&a("idle","free",Math.max(l,r.since),null,`idle for ${M(n-l)}`)]})}function po(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(a=>n.instance_id||(n.node_type??a.node_type)===a.node_type),i=r?.state==="failed"?r:v(s,a=>a.since).at(-1),l=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Hr,{...e,instance:r}),i&&o(jr,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function Hr({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),a=jt(e,n).map(({state:c,start_time:d,end_time:u})=>[Se(c),q(d,t)+(c==="terminated"?"":`, for ${M((u??t)-d)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${bt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(j,{rows:[["Size",B(Ce(e,n.node_type))],...a,["Idle",i?.idle_since!=null&&`for ${M(t-i.idle_since)}`],["Cause",n.detail]]}),o(D,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function jr({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(E,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[de(n.node_type)," \xB7 ",q(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[$(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function uo(e){let{tables:t,now:n}=e,r=Z(t.all("instance_phases"),i=>i.start_time,n),s=Oe(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(Q,{entries:pt.flatMap(([,i,l])=>l?[[l,i]]:[])})}),o(Wn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(Q,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(co,{...e,window:s})]}),o(po,{...e})]})]})}var mo=[["used",1],["idle",2],["free",3]],fo={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Vr=24;function Kr({lives:e}){let t=r=>e.flatMap(({past:s,to:i})=>Object.values(s.past_resources??{}).filter(([l])=>l===r).map(([,l,a,...c])=>({start:l,end:a??i,values:c}))),n=t("GPU").length?"GPU":"CPU";return[n,v(t(n),r=>r.start)]}function ho({player:e}){let{tape:t,start:n,end:r,time:s}=e,[i,l]=pe(),a=_=>r>n?(_-n)/(r-n):1,c={from:n,to:r,now:1/0,at:a},[d,u]=re(()=>{let[_,y]=Kr(t),w=o($e,{steps:y,layers:mo,window:c,top:Te(y,mo),tall:26});return[_,w]},[t]),f=re(()=>{let _=Math.max(1,Math.floor(l/Vr));return[...U(t.events,([w])=>Math.min(_-1,Math.floor(a(w)*_)))].map(([w,R])=>o(qr,{marks:R,left:(w+.5)/_,player:e},w))},[t,l]),m=e.pulse.now,p=t.events.findLast(([_])=>_<m)?.[0]??n,h=t.events.find(([_])=>_>m)?.[0]??r,b=_=>e.move(n+Ee(_)*(r-n)),g=_=>{let y=(r-n)/10,w={Home:n,End:r,PageUp:s+y,PageDown:s-y},[R,O]=[w[_.key],De(_,-1)];if(R!==void 0)e.seek(R);else if(O)e.stepBy(O*(_.shiftKey?10:1));else if(_.key===" ")x();else return;_.preventDefault()},x=()=>e.playing?e.pause():e.play();return o("div",{class:"scrubber","data-panel":"scrubber",children:[o("div",{class:"row keys",children:[o("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(p),children:o(E,{name:"previous"})}),o("button",{type:"button",class:"button play",onClick:x,children:[o(E,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),o("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(h),children:o(E,{name:"next"})})]}),o("div",{class:"strip",ref:i,children:[o("div",{class:"marks",children:f}),o("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-n),"aria-valuenow":Math.round(s-n),"aria-valuetext":q(m,r),title:`${d} use`,onKeyDown:g,onPointerDown:_=>{_.currentTarget.setPointerCapture(_.pointerId),b(_),e.pause()},onPointerMove:_=>_.currentTarget.hasPointerCapture(_.pointerId)&&b(_),onPointerUp:()=>e.pause(),children:[u,o("div",{class:"ahead",style:{left:I(a(s))}}),o(fe,{window:c,clear:s}),o("b",{class:"cursor",style:{left:`clamp(14px, ${I(a(s))}, 100% - 14px)`},children:G(m)})]})]}),o(ce,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-n>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:_=>e.setSpeed(Number.parseInt(_,10))}),t.step>0&&o("p",{class:"mute small thinned",children:["One moment in every ",M(t.step),", also in the charts. For all of them, open a part with ",o("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function qr({marks:e,left:t,player:n}){let[r,s]=v(e,([,d])=>Object.keys(fo).indexOf(d))[0],[i,l]=fo[s],c=[...e.slice(0,8).map(([d,,u])=>`${G(d)} ${u}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return o("button",{type:"button",tabIndex:-1,class:`t-${l}`,style:{left:I(t)},title:c,"aria-label":c,onClick:()=>n.seek(r),children:o(E,{name:i})})}var Xr=60,Yr=new Map([["AUTOSCALER_DRAIN_PREEMPTED","was preempted"],["EXPECTED_TERMINATION","was shut down"]]);function Vt(e,t){let n=Yr.get(e.end_reason)??"was lost";return`Node ${e.name} ${n} at ${q(e.end_time??t,t)}`}function Kt({node:e,window:t,named:n}){let r=e.end_time??Number.NaN;if(!(r>=t.from&&r<=Math.max(t.to,t.to>=t.now?r:0)))return null;let s=t.at(r);return o("span",{class:`loss ${s>.85?"last":""}`,style:{left:I(s)},title:Vt(e,t.now),children:n&&o("span",{children:e.name})})}function go({tables:e,window:t}){let n=new Set(e.all("train_attempts").flatMap(a=>a.lost_node_ids)),r=["UNEXPECTED_TERMINATION","AUTOSCALER_DRAIN_PREEMPTED"],s=v(e.where("nodes",{state:"DEAD"}),a=>a.end_time).filter(a=>(n.has(a.node_id)||r.includes(a.end_reason??""))&&(a.end_time??0)>=t.from&&((a.end_time??0)<=t.to||t.to>=t.now));if(!s.length)return null;let i=s.slice(-Xr),l=a=>[i[a-1],i[a+1]].every(c=>!c||Math.abs(t.at(c.end_time??0)-t.at(i[a]?.end_time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[$(s.length,"node")," lost"]}),o(me,{window:t,class:"track middle",children:i.map((a,c)=>o(Kt,{node:a,window:t,named:l(c)},a.node_id))})]})}var Jr=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Ge=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Zr=new Map([...Ge,["failed","broken"],["other","room"]]);function xt(e,{run_id:t}){return[...Zr].flatMap(([n,r])=>e.where("train_costs",{run_id:t,spent_on:n}).map(s=>({...s,mark:r,title:n==="failed"?"Attempts that failed":Se(n)})))}function yt({status:e}){let[t,n]=Jr.get(e)??["info","mute"];return o(F,{icon:t,tone:n,children:e??"unknown"})}function we(e){return e.name??`run ${e.run_id.slice(0,8)}`}function _o(e){return we(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function he(e,{run_id:t}){return v(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function bo(e,t){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Je(t,r=>n(r)||r)}function vt(e,{run_id:t,attempt:n}){return v(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}function Qr(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function xo({tables:e,run:t}){let n=xt(e,t),r=C(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"The run's time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:l,seconds:a,gpu_hours:c})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${l}`})," ",i]}),o("td",{children:M(a)}),o("td",{children:[a/r<.005?"<1":Math.round(100*a/r),"%"]}),s&&o("td",{children:Qr(c)})]},i))})]}):o("p",{class:"mute",children:t.end_time?"Where its time went is unknown.":""})}function yo({run:e}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",e.job_id]}),o(j,{rows:[["Entry point",o(Ue,{text:e.entrypoint},"entry")],["Controller's log",o(Ue,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var es=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function ts(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function ns({tables:e,run:t,attempt:n,select:r}){let s=he(e,t).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-n.attempt)<=2);return o(N,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(ce,{label:"Attempt",options:i,value:n.attempt,choose:l=>r({run_id:t.run_id,attempt:l})})]})}function os({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[C(e,s=>s.memory_used??0),C(e,s=>s.memory_total??0)];return o(ye,{share:t?n/r:null,text:V(n)})}function vo({cpu_percent:e,memory_used:t,status:n}){return e===null||t===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${V(t)}`}function rs({worker:e,gpus:t}){let n=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:l,memory_total:a})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,l!==null&&a?`${V(l)} of ${V(a)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(j,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",B(n)||"unknown"],["CPU, memory",e.status==="ALIVE"&&vo(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",o(Ue,{text:e.log_path},"log")]]})})}function wo(e){let{tables:t,attempt:n}=e,[r,s]=T(null),i=new Set(ts(n)),l={run_id:n.run_id,attempt:n.attempt},a=t.where("train_workers",l),c=t.where("train_gpus",l).length>0,[d,u]=A(v(a,m=>a.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:p}=m,h=v(t.where("train_gpus",{...l,world_rank:p}),x=>x.device_index),b=n.lost_node_ids.includes(m.node_id??""),g=()=>s(r===p?null:p);return[o("tr",{class:b||i.has(p)?"failed":"",onClick:g,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===p,"aria-label":`Rank ${p}`,children:o("b",{children:p})})}),o("td",{class:"clip",children:t.get("nodes",m.node_id)?.name??m.node_ip}),o("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:m.pid}),o("td",{class:"not-tiny mute",children:c?o(os,{gpus:h}):vo(m)}),o("td",{class:"mute",children:b||i.has(p)?o(F,{icon:"cross",tone:"fail",children:b?"Node lost":"Failed"}):es.get(m.status)??m.status})]},p),r===p&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o(rs,{worker:m,gpus:h})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(ns,{...e})]}),a.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(m=>o("th",{children:m},m)),o("th",{class:"not-tiny",children:c?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:d.flatMap(f)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),u]})}var wt=4,qt=240,ss="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function ko({attempt:e,...t}){let{run:n}=t;return o(N,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:n.diagnosis}),e?o("div",{class:"attempt-detail halves",children:[o(is,{...t,attempt:e}),o(wo,{...t,attempt:e},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(So,{text:n.detail}):o("p",{class:"mute",children:[we(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(xo,{...t}),o(yo,{run:n})]})]})}function is({tables:e,now:t,run:n,attempt:r,open:s}){let i=vt(e,r),l=r.attempt===he(e,n).length,a=r.detail??(l?n.detail:null),{run_id:c}=n,d=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:c}):[],u=e.get("waits",d[0]?.placement_group_id),f=r.lost_node_ids.flatMap(x=>e.get("nodes",x)??[]),m=x=>e.where("train_workers",{run_id:c,attempt:r.attempt,node_id:x}).length,p=i.find(x=>x.phase==="running")?.end_time,h=e.where("train_phases",{run_id:c,phase:"running"}).filter(x=>x.attempt>r.attempt),b=p?v(h,x=>x.attempt)[0]:void 0,g=i.map(x=>`${x.phase} ${M((x.end_time??t)-x.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[we(n),", attempt ",r.attempt]}),o(yt,{status:r.status}),a&&o("span",{class:"right",children:o(D,{text:a,children:"Copy error"})})]}),o(j,{rows:[["When",`${q(r.start_time,t)} to ${r.end_time===null?"now":q(r.end_time,t)}`],["Phases",g.join(" \xB7 ")],["Then",b&&`running again ${M(b.start_time-(p??t))} later, as attempt ${b.attempt}`]]}),u&&o("p",{"data-panel":"wait",children:[o(Ie,{wait:u})," ",u.message," ",u.note," ",s&&o("button",{type:"button",class:"link",onClick:()=>s("Waiting"),children:"Show in Waiting"})]}),f.slice(0,3).map(x=>o("p",{class:"t-fail",children:[o("b",{children:Vt(x,t)}),", with ",$(m(x.node_id),"worker")," of this attempt."]},x.node_id)),f.length>3&&o("p",{class:"t-fail",children:["And ",$(f.length-3,"more node"),"."]}),a&&o(So,{text:a},`${n.run_id} ${r.attempt}`),l&&n.inferred&&o("p",{class:"mute small",children:ss})]})}function So({text:e}){let[t,n]=T(!1),r=e.trim().split(`
`),s=t?r:r.map(d=>d.length>qt?`${d.slice(0,qt)}\u2026`:d),i=s.findLastIndex(d=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(d)),l=i<0?s.length-1:i,[a,c]=t?[0,s.length]:[Math.max(0,l-wt),l+wt+1];return o(N,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(a,l).map(d=>`${d}
`)}),o("b",{class:"t-fail",children:s[l]}),s.slice(l+1,c).map(d=>`
${d}`)]}),(r.some(d=>d.length>qt)||l>wt||s.length>l+wt+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function Mo(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:l}=e,{run_id:a}=r,c=he(t,r),d=xt(t,r),u=C(d,_=>_.spent_on==="failed"?_.seconds:0),f=C(d,_=>_.spent_on==="running"?_.seconds:0),m=c.flatMap(_=>_.lost_node_ids.flatMap(y=>t.get("nodes",y)??[])),p=r.start_time===null?0:(r.end_time??n)-r.start_time,h=C(d,_=>_.seconds),b=r.status!==null&&h>0,g=u?`${Math.round(100*u/h)}% failed`:f?`ran ${M(f)}`:"has not run",x=r.start_time!==null&&ve(s,r.start_time,c[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":we(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:a}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:we(r),children:_o(r)}),o("span",{class:"right",children:o(yt,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[$(c.length,"attempt"),p>0&&` \xB7 ${M(p)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(me,{window:s,class:"track middle",children:[x&&o("i",{class:"block room",style:x,title:"Before the first attempt"}),bo(t,c).map(([_,...y])=>_?y.length?o(as,{...e,attempts:[_,...y]},_.attempt):o(ls,{...e,attempt:_,next:c[_.attempt]},_.attempt):null),[...new Set(m)].map(_=>o(Kt,{node:_,window:s},_.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:b?`${Math.round(100*f/h)}%`:"unknown"}),o("span",{class:"right mute",children:b&&g})]}),o(le,{parts:d.map(({mark:_,seconds:y})=>[_,y/h>.002?y:0])})]})]})}function as({window:e,select:t,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],l=s&&i&&ve(e,s.start_time,i.end_time);if(!l)return null;let a=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${$(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:l,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(d=>d===n),onClick:a,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:a,children:o("span",{class:"clip",children:c})})})]})}function ls({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:l}){let{run_id:a,attempt:c,start_time:d,end_time:u,num_workers:f}=i,m=ve(n,d,u);if(!m)return null;let p=()=>r({run_id:a,attempt:c}),h=vt(e,i),b=i.status==="FINISHED"&&l&&`${f??"?"}\u2192${l.num_workers??"?"}`,g=(u??t)<=n.to;return o("div",{class:"attempt",style:m,"data-attempt":c,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:p,children:[o("span",{children:"attempt "}),c]}),o("div",{class:"phases",children:[h.map(({phase:x,start_time:_,end_time:y},w)=>{let R=n.at(_),O=R-n.at(h[w-1]?.end_time??d);return ve(n,_,y)&&[O>.001&&o("i",{class:"room",style:{flexGrow:1e3*O}},"gap"),o("button",{type:"button",tabIndex:-1,class:Ge.get(x),style:{flexGrow:1e3*(n.at(y??t)-R)+.01},title:`${x} for ${M((y??t)-_)}`,onClick:p,children:x==="running"&&f!==null&&o("span",{children:$(f,"worker")})},x)]}),h.at(-1)?.end_time!==null&&h.at(-1)?.end_time!==u&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(u??t)-n.at(h.at(-1)?.end_time??d))+.01}})]}),g&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:p,children:o(E,{name:"cross"})}),g&&b&&o("span",{class:"resized",title:"Resized",children:b})]})}var cs=4;function Po(e,t){let n=Z(e,s=>s.start_time??t,t),r=J(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function To(e){let{tables:t,now:n,selection:r}=e,s=v(t.all("train_runs"),p=>p.end_time!==null,p=>-(p.start_time??n)),[i,l]=A(s,20),a=t.get("train_runs",r.run_id)??s[0],c=Oe(n,Po(i,n),"All",["This run",Po(a?[a]:[],n)]);if(!a)return o(H,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let d=he(t,a),u=r.run_id===a.run_id?r.attempt:void 0,f=d.find(p=>p.attempt===u)??d.at(-1),m=[...Ge].map(([p,h])=>[h,Se(p)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Q,{entries:[...m,["room","Other"],["failure-key","Failure"]]}),c.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[$(s.length,"run"),s.length>cs&&"; scroll for more"]}),o("div",{class:"middle",children:o(fe,{window:c})}),o("span",{class:"wide-only",children:"Time that ran well"})]}),o(go,{...e,window:c}),i.map(p=>o(Mo,{...e,run:p,window:c,shown:p===a?f:void 0,chosen:p===a},p.run_id)),l]}),o(ko,{...e,run:a,attempt:f})]})}var $o=[["used",1],["idle",2],["free",3],["wait",4]];function Co({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function ps(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function Xt({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:l}){let a=ct(t,"past_resources",e,n),c=Te(a,$o),d=te(e,c),u=ps(c/d.size),f=t.get("resources",e),m=s?f?Me(f,d):"none now":"",p=i===null?null:n.from+i*(n.to-n.from);if(p!==null){let h=a.find(g=>g.start<=p&&p<=g.end);m=h?Me(Co(h),d):"no reading";let b=h?.values[5]??0;h&&b>Co(h).used&&(m+=` \xB7 peak ${d.text(b)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:K(e)}),o("span",{class:"mute small",children:d.name}),p!==null&&o("b",{class:"right small",children:G(p)})]}),(s||m)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:m})]}),o(me,{window:n,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(h=>o("div",{class:"level",style:{bottom:I(h)},children:o("span",{children:k(h*u)})},h)),o($e,{steps:a,layers:$o,window:n,top:u*d.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:I(i)}})]}),o(fe,{window:n})]})}function ds(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:C(n,r=>r.utilization??0)/n.length/100}function Ao(e,t,n){return n==="GPU"?ds(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Ro(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function us(e){return se.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=te(t,J(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function No({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Io({tables:e,now:t,selection:n,select:r}){let[s,i]=T({by:"",reversed:!1}),l=us(e),a=g=>`${K(g.resource)}, ${g.measured?"physical":"logical"}`,c=l.find(g=>a(g)===s.by),d=(g,{resource:x,measured:_})=>{let y=Ro(e,g,x);return _?Ao(e,g,x):y?.total?y.used/y.total:null},u=s.reversed?1:-1,f=dt(e),m=c?v(f,g=>{let x=d(g,c);return x===null?null:u*x}):s.reversed?f.reverse():f,[p,h]=A(m,25),b=(g,x)=>o("button",{type:"button","aria-label":`${x}. Sort by ${g||"name"}`,onClick:()=>i({by:g,reversed:s.by===g&&!s.reversed}),children:[x," ",s.by===g&&(s.reversed===!!g?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:b("","Node")}),o("th",{class:"wide-only address",children:"Address"}),l.map(g=>o("th",{class:No(g),children:[!g.measured&&o("b",{children:[K(g.resource),g.unit.name].filter(Boolean).join(", ")}),b(a(g),g.measured?"Physical":g.resource==="object_store_memory"?"Stored":"Logical")]},a(g)))]})}),o("tbody",{children:p.map(g=>{let x=n.node_id===g.node_id;return o(N,{children:[o("tr",{class:x?"chosen":"","data-node":g.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":x,title:g.name,onClick:()=>r(x?{}:{node_id:g.node_id}),children:o("b",{children:g.name})})}),o("td",{class:"wide-only mute clip",children:g.ip}),l.map(_=>o("td",{class:No(_),children:o(ms,{tables:e,node:g,column:_})},a(_)))]}),x&&o(fs,{tables:e,node:g,now:t})]},g.node_id)})})]}),h]})}function ms({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,l=Ro(e,t,r);return i?l||r!=="GPU"?o(ye,{share:Ao(e,t,r)}):null:l?.total?o("div",{class:"inline ratio",title:Me(l,s),children:[o(it,{parts:l}),o("span",{class:at(l)?"t-fail":"",children:[s.text(l.used),o("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):o("span",{class:"mute small",children:["no ",K(r)]})}function fs({tables:e,node:t,now:n}){let s=Et(e.where("node_resources",{node_id:t.node_id})).map(c=>{let d=te(c.resource,c.total);return[[K(c.resource),d.name].filter(Boolean).join(", "),Me(c,d)]}),i=t.idle_since===null?"":` \xB7 idle for ${M(n-t.idle_since)}`,l=t.memory_used!==null&&t.memory_total&&`${V(t.memory_used)} of ${V(t.memory_total)}`,a=Object.entries(t.labels).filter(([c])=>c!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(j,{rows:s}),o(j,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",l],["Labels",a.map(([c,d])=>`${c}=${d}`).join(", ")],["Node id",o(D,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Eo(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=Oe(n,{from:Z(r,p=>p[1],n),to:n},"1 h"),[i,l]=T(null),a={tables:t,window:s,pointer:i,point:l},c=new Set([...r.map(p=>String(p[0])),...t.all("resources").map(p=>p.resource)]),d=se.filter(p=>c.has(p)),u=[...c].filter(p=>!se.includes(p)),[f,m]=A(v(u,p=>p.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Q,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:d.map(p=>o(Xt,{name:p,tall:104,...a},p))}),o(Io,{...e}),f.length>0&&o("div",{class:"charts custom",children:f.map(p=>o(Xt,{name:p,tall:36,stated:!0,...a},p))}),m]})}var Oo=3,hs=30;function Lo({wait:e,alike:t,...n}){let{now:r,selection:s}=n,i=e.since===null?null:r-e.since,l=e.scaling==="can_launch"&&(i??0)>hs;return o("div",{class:`reason ${s.placement_group_id===e.key?"chosen":""}`,"data-wait":Re(e),children:[o("div",{class:"why",children:[o("div",{class:"row",children:[o("b",{class:"clip",children:Re(e)}),t>1&&o("b",{class:"nowrap",children:["\xD7 ",k(t)]}),o(Ie,{wait:e}),i!==null&&o("span",{class:"right mute small",children:[e.kind==="group"?"waited":"seen for"," ",M(i)]})]}),o("h3",{children:e.message}),o("p",{class:"mute small",children:[e.shape,e.owner].filter(Boolean).join(" \xB7 ")}),e.blockers.length>0&&o("p",{class:"small",children:["In the way:"," ",e.blockers.slice(0,Oo).map((a,c)=>o("span",{children:[c>0&&", ",o(_s,{...n,blocker:a})]},a.id)),e.blockers.length>Oo&&", and more","."]}),e.note&&o("p",{class:"small",children:[e.note,e.launched!==null&&` That began ${M(r-e.launched)} ago.`,l&&o("span",{class:"t-fail",children:" It has launched nothing: see the head's monitor.log."})]})]}),o(bs,{wait:e}),e.fix?o("div",{class:"remedy small",children:[o("div",{class:"row",children:[o("span",{children:[o("b",{children:"Fix"})," ",e.fix.title]}),o("span",{class:"right",children:o(D,{text:e.fix.code,children:"Copy"})})]}),o(gs,{text:e.fix.code})]}):(e.scaling==="launching"||e.scaling==="can_launch"&&!l)&&o("b",{class:"small",children:"No action needed."})]})}function gs({text:e}){let[t,n]=T(!1),r=e.split(`
`),s=i=>!t&&i<r.length-1&&/^(from |ray\.util\.remove_)/.test(r[i]??"");return o("pre",{class:"fix",children:r.map((i,l)=>s(l)?o("button",{type:"button",class:"clip mute",title:i,onClick:()=>n(!0),children:i},l):o("span",{children:o(Pe,{code:!0,children:i})},l))})}function _s({blocker:e,now:t,select:n,open:r}){let{id:s,name:i,is_actor:l,idle:a,owner:c,since:d}=e,u=[a&&"empty",c,d&&`${M(t-d)} old`];return o(N,{children:[o("button",{type:"button",class:"link",onClick:()=>{n(l?{actor_ids:[s]}:{placement_group_id:s}),r?.("Bundles")},children:i}),o("span",{class:"mute",children:[" (",u.filter(Boolean).join(", "),")"]})]})}function bs({wait:{resource:e,needed:t,bars:n,reason:r}}){if(e===null||t===null||!n.length)return o("div",{});let s=J(n,c=>c.free+c.reserved_idle+c.used,t),i=te(e,s),l=r==="busy"||r==="fragmented",a=c=>o("div",{class:"boxes",children:[c.map(([d,u])=>u>0&&o("span",{style:{width:I(u/s)},children:o("i",{class:d})},d)),o("u",{style:{left:I(t/s)}})]});return o("div",{class:"arithmetic small",children:[o("b",{children:"Needs"}),a([["wait",t]]),o("b",{class:"clip",children:[i.text(t)," ",i.name||K(e)]}),n.flatMap(({label:c,free:d,reserved_idle:u,used:f})=>[o("span",{class:"mute clip",children:c},c),a([["free",d],["idle",u],["used",f]]),o("span",{class:l?"mute":"t-fail",children:l?`${i.text(d)} free`:`${i.text(t-d)} short`},`${c} rest`)])]})}function Bo({tables:e,now:t}){let n=v(e.all("idles"),i=>i.reason!=="possibly_leaked",i=>!i.placement_group_id,i=>i.since),[r,s]=A(n,10);return n.length?o("div",{"data-panel":"idle",children:[o("div",{class:"idler heads mute small",children:[o("h3",{children:"Held but idle"}),o("span",{children:"Amount"}),o("span",{children:"Idle for"}),o("span",{children:"Why"})]}),r.map(({key:i,name:l,amounts:a,since:c,message:d,fix:u})=>o("div",{class:"idler",children:[o("b",{class:"clip",children:l}),o("span",{children:B(Object.entries(a).map(([f,m])=>({resource:f,amount:m})))}),o("span",{children:c===null?"unknown":M(t-c)}),o("span",{class:"mute",children:d}),u&&o(D,{text:u.code,children:"Copy fix"})]},i)),s]}):null}var xs=5;function Yt(e){return v(e.all("waits"),Qn,t=>t.since,t=>t.key)}function Uo(e){let{tables:t,selection:n,now:r}=e,s=Yt(t).filter(d=>d.reason!=="starting"||r-(d.since??r)>xs),i=[...U(s,d=>d.kind==="actor"?[d.name,d.shape,d.owner,d.message].join():d.key).values()],l=n.placement_group_id,[a,c]=A(i.length>10?v(i,([d])=>d.key!==l):i,10);return o("div",{class:"column",children:[!s.length&&o(H,{title:"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To ask beforehand, call ",o("code",{children:"ipyray.will_fit()"}),"."]}),a.map(d=>o(Lo,{...e,wait:d[0],alike:d.length},d[0].key)),c,o(Bo,{...e})]})}var Jt=4,[ys,vs,ws]=[60,300,600];function ks({tables:e,now:t}){let n=Yt(e),r=e.all("node_types").filter(({node_type:a})=>e.where("instances",{node_type:a,state:"failed"}).some(c=>t-c.since<ws)),s=e.all("idles").filter(({reason:a,since:c,amounts:d,job_id:u})=>a==="possibly_leaked"||u&&d.GPU&&t-(c??t)>vs),i=e.all("placement_groups").filter(a=>a.scattered||a.doubled_up),l=a=>a?{placement_group_id:a}:{};return[...n.filter(Ft).map(a=>["never","fail",Re(a),"can never fit","Waiting",l(a.placement_group_id)]),...r.map(({node_type:a,failed_launches:c})=>["cross","fail",a??"a node",`failed to launch ${c===1?"once":`${k(c)} times`}`,"Nodes",{node_type:a}]),...n.filter(a=>gt(a)&&!Ft(a)&&t-(a.since??t)>ys).map(a=>["clock","wait",Re(a),`waiting for ${M(t-(a.since??t))}`,"Waiting",l(a.placement_group_id)]),...s.map(({name:a,amounts:c})=>["pause","used",a??"",c.GPU?`holds ${$(c.GPU,"idle GPU")}`:"is possibly leaked","Waiting",{}]),...i.map(a=>["warning","wait",ue(a),a.scattered?"is scattered":"doubles up GPUs","Bundles",{}])]}function Do(e){let t=[...new Map(ks(e).map(n=>[`${n[2]} ${n[3]}`,n]))];return t.length?o("div",{class:"attention","data-panel":"attention",children:[o("b",{class:"mute small",children:"Needs attention"}),t.slice(0,Jt).map(([n,[r,s,i,l,a,c]])=>o("button",{type:"button",class:"row",onClick:()=>{e.select(c),e.open?.(a)},children:[o("span",{class:`t-${s} nowrap`,children:o(E,{name:r})}),o("b",{class:"clip",children:i}),o("span",{class:"nowrap",children:l})]},n)),t.length>Jt&&o("span",{class:"mute small",children:["and ",k(t.length-Jt)," more"]})]}):null}var Ss="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function zo({tables:e}){return o("div",{class:"headline",children:[se.map(t=>o(Ms,{name:t,tables:e},t)),o(Ps,{tables:e})]})}function Zt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:e==="Nodes"?"":Ss,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Ms({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Zt,{name:K(e),value:r?"\u2013":"?",unit:"",bar:o(le,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=te(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(Zt,{name:K(e),value:s.text(n.used),unit:i,bar:o(it,{parts:n}),children:[at(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(N,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]})]})}function Ps({tables:e}){let t=e.all("node_types"),n=C(t,d=>d.running),r=C(t,d=>d.pending),s=C(t,d=>d.terminating??0),i=t.some(d=>d.terminating===null),l=[["used",n],["wait",r],["ending",s]],a=l.flatMap(([d,u])=>Array(Math.min(u,17)).fill([d,1])),c=o(le,{parts:a.length<=16?a:l});return o(Zt,{name:"Nodes",value:k(n),unit:"running",bar:c,children:[o("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&` \xB7 ${k(s)} terminating`]})}var Ts="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.",Qt=e=>e.split(/(?<=\.) /),$s=(e,t)=>Qt(e)[0]===Qt(t)[0],Cs=(e,t)=>[...new Set([e,t].flatMap(Qt))].join(" ");function Wo({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Ts,["clock","wait"]);else if(n.problem&&n.state!=="replay")s.set(n.problem,["clock","wait"]);else if(i&&["paused","closed"].includes(n.state))s.set(i,["info","mute"]);else if(i){let l=n.as_of===null?"":` Shown as of ${q(n.as_of,n.now)}.`;s.set(i+l,["cross","fail"])}else{let l=t.includes("demands")?e.all("backlog")[0]:void 0;if(l){let c=l.scaling==="not_launching";s.set(l.message,c?["cross","fail"]:["clock","wait"])}let a=[...t,"recording","clock"];for(let c of e.all("sources").filter(d=>a.includes(d.table))){let d=c.as_of===null?"":`Partly ${M(n.now-c.as_of)} old. `,u=[...s.keys()].find(m=>!d&&$s(m,c.problem));u&&s.delete(u);let f=u?Cs(u,c.problem):d+c.problem;s.set(f,c.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([l,[a,c]])=>o("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[o("span",{class:`t-${c}`,children:o(E,{name:a})}),o("span",{children:l})]},l))})}function Go({report:e}){let[t,n]=T({}),r=async()=>{if(t.busy)return n({});n({busy:!0});let{name:s,page:i,problem:l}=await e();if(n(l?{problem:l}:{}),!i)return;let a=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:a,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(a),6e4)};return o("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"One HTML file of what the monitor has kept, not redacted. A running cell delays it.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}var en=[{title:"Usage",kind:"ResourceUsage",View:Eo,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:uo,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:oo,tables:["bundles","actors","resources","bundle_resources"]},{title:"Train",kind:"TrainTimeline",View:To,tables:["train_runs"]},{title:"Batch LLM",kind:"LLMProcessors",View:ao,tables:["llm_processors"]},{title:"Waiting",kind:"Waiting",View:Uo,tables:["placement_groups"]}];function Fo({kind:e,pulse:t,player:n,clock:r,report:s,...i}){let[l,a]=T("Usage"),c=en.find(_=>_.kind===e),d=c?[c]:en,u=c??en.find(_=>_.title===l),f={...i,now:t.as_of??r(),...c?{}:{open:a}},m=f.tables.all("waits").filter(gt).length,p=f.tables.cluster,h=[p?.ray_version&&`Ray ${p.ray_version}`,p?.address,p?.origin&&`from ${p.origin}`],[b,g]=T(!1),x=!!p?.problem||b||t.state==="polling"&&!!t.problem;return o("section",{class:`widget${f.dark?" dark":""}${x?" stale":""}`,"aria-label":`Ray cluster: ${c?.title??"dashboard"}`,onKeyDown:_=>_.key==="Escape"&&f.select({}),children:[o(Un,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:p?.name??"Ray cluster"}),o("span",{class:"mute clip",title:h.filter(Boolean).join(" \xB7 "),children:h.filter(Boolean).join(" \xB7 ")}),t.state==="replay"?o(As,{pulse:t}):o(Is,{pulse:t,clock:r,failing:!!p?.problem,tell:g}),s&&!c&&p?.session&&o(Go,{report:s})]}),p?.session?o(N,{children:[d[0]?.title==="Usage"&&o(zo,{tables:f.tables}),n?o(ho,{player:n}):t.state==="replay"&&o("p",{class:"scrubber unready mute",children:t.problem??"Reading the recording. This is its end."}),!c&&o(Do,{...f}),!c&&o("div",{class:"tabs",role:"tablist",onKeyDown:_=>lt(_,"[role=tab]")?.click(),children:d.map(_=>o("button",{type:"button",role:"tab","aria-selected":_===u,tabIndex:_===u?0:-1,onClick:()=>a(_.title),children:[_.title,_.kind==="Waiting"&&m>0&&o("span",{class:"badge",children:k(m)})]},_.title))}),o(Wo,{tables:f.tables,of:u?.tables??[],pulse:t,silent:b}),t.whole===!1?o("div",{class:"body",children:o(H,{title:"Reading\u2026",children:"This cluster is large, and its nodes and work follow in a moment."})}):d.map(_=>o(Ns,{tab:_,shown:_===u,scene:f},_.title))]}):o("div",{class:"body",children:o(H,{title:p?.problem?"No cluster to show":"Connecting\u2026",children:[p?.problem??t.problem,p?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function Ns({tab:e,shown:t,scene:n}){let[r]=T({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function As({pulse:{now:e,file:t}}){return o("span",{class:"age row",children:[o(F,{icon:"back",tone:"ink",children:"Replay"}),e>0&&o("time",{class:"mute",children:[xe(e),", ",G(e)," ",Ln(e)]}),t&&o("span",{class:"mute clip file",children:["\xB7 ",t]})]})}function Rs(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t||e.problem?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Is({pulse:e,clock:t,failing:n,tell:r}){let[,s]=T(0);Rt(()=>{let c=setInterval(()=>s(d=>d+1),1e3);return()=>clearInterval(c)},[]);let i=t(),l=e.state==="polling"&&i-e.now>2*e.interval+8;Rt(()=>r(l),[l,r]);let a=Rs(e,l,n);return o("span",{class:"age row",children:[a?o(F,{icon:a.icon,tone:a.tone,children:a.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[M(Math.max(1,i-e.as_of))," ago"]})]})}var Ho=`.top {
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
.save {
  flex: none;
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
  .age .file,
  .top .save {
    display: none;
  }
  .headline [data-figure="Nodes"] {
    display: flex;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
  }
  .headline [data-figure="Nodes"] .bar {
    display: none;
  }
  .headline {
    grid-template-columns: repeat(2, minmax(min-content, 1fr));
  }
}
`;var jo=`.brush {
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
`;var Vo=`.starting {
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
`;var Ko=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var qo=`.charts {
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
`;var Xo=`.reason {
  display: grid;
  grid-template-columns: minmax(0, 1.2fr) 232px minmax(0, 1fr);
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
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
}
.why h3 {
  font-size: 13px;
  line-height: 17px;
}
.fix > * {
  display: block;
  max-width: 100%;
}
.fix > span {
  padding-left: 2ch;
  text-indent: -2ch;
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
    grid-template-columns: minmax(0, 1fr);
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
`;var zs=[Ko,Ho,jo,qo,xn,hn,Vo,bn,Xo,wn].join(""),Ws=[],Gs='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function Fs(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function Yo({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Gs;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),l=new et(await e.widget_manager.get_model(i),c);await l.ready;function a(m){e.set("selection",m),e.save_changes()}function c(){if(document.hidden)return;let m=e.get("selection")??{},[p,h]=[String(e.get("_kind")),e.get("_only")??Ws],b={kind:p,only:h,dark:Fs(n),selection:m,select:a};Ct(o(N,{children:[o("style",{children:zs}),o(Fo,{...b,tables:l.tables,colors:l.colors,pulse:l.pulse,player:l.player,clock:()=>l.now(),report:l.connected?l.report:void 0})]}),s)}let d=new MutationObserver(c);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let u=new IntersectionObserver(c);u.observe(n),document.addEventListener("visibilitychange",c);let f=matchMedia("(prefers-color-scheme: dark)");return f.addEventListener("change",c),e.on("change:selection",c),c(),()=>{l.close(),d.disconnect(),u.disconnect(),document.removeEventListener("visibilitychange",c),f.removeEventListener("change",c),e.off("change:selection",c),Ct(null,s),n.remove(),r.remove()}}function wd(e,t){return Yo({model:vn(t),el:e})}var kd={render:Yo};export{kd as default,wd as page};
