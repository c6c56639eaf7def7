/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var P,Zt,Eo,oe,bt,Fe,Qt,ze,en,vt,xt,Io,Ne=Symbol.for("pv"),He={},je=[],Oo=/^m(i|n|o|s|text|space)$/,tn=Array.isArray,nn=je.slice,ue=Object.assign;function de(e){e&&e.parentNode&&e.remove()}function De(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ne,__v:s||++Zt,__i:-1,__u:0};return!s&&P.vnode&&P.vnode(i),i}function C(e){return e.children}function We(e,t){this.props=e,this.context=t,this.__g=0}function me(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&me(e.__,e.__i+1)}function Yt(e){(8&e.__g||(e.__g|=8,oe.push(e),Fe++))&&bt==P.debounceRendering||((bt=P.debounceRendering)||queueMicrotask)(on)}function on(){try{for(var e,t,o,r,s,i,l,a=1;oe.length;)if(P.__k&&P.__k(),oe.length>a&&oe.sort(Qt),e=oe.shift(),a=oe.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(o=ue({constructor:Ne},t)).__v=t.__v+1,P.vnode&&P.vnode(o),yt(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||me(t),32&t.__u,l),o.__v=t.__v,o.__.__k[o.__i]=o,ln(i,o,l),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Fe=oe.length)&&(bt||queueMicrotask)(on)}}function rn(e,t,o,r,s,i,l,a,c,u,p){var m,g,d,h,b,f,_,x=r.__k||je;for(tn(t)||(t=[t]),c=Lo(o,t,x,c,f=t.length),m=0;m<f;m++)(d=o.__k[m])!=null&&(g=~d.__i&&x[d.__i]||He,d.__i=m,_=yt(e,d,g,s,i,l,a,c,u,p),h=d.__e,(g.ref!=d.ref||8&g.__u)&&(g.ref&&wt(g.ref,null,d,g),d.ref&&p.push(d.ref,d.__c||h,d)),b=b||h,!(4&d.__u)||d.__v&&c&&c==g.__e&&typeof d.type=="function"?typeof d.type=="function"&&_!==void 0?c=_:h&&(c=h.nextSibling):c=sn(d,c,e,!g.__v),g.__&&(g.__=g.__e=null),d.__u&=-21);return o.__e=b,c}function Lo(e,t,o,r,s){var i,l,a,c,u,p,m,g,d,h=o.length,b=h,f=0,_=0,x=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=x[i]=De(null,l):tn(l)?l=x[i]=De(C,{children:l}):l.constructor===Ne&&l.__b?l=x[i]=De(l.type,l.props,l.key,l.ref,l.__v):x[i]=l,c=i+f,l.__=e,l.__b=e.__b+1,a=null,~(u=l.__i=Uo(l,o,c,b))&&(b--,(a=o[u])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,u==c-1?f--:u==c+1?f++:u!=c&&(u>c?f--:f++,_=1)):(~u||(s>h?f--:s<h&&f++),typeof l.type!="function"&&(l.__u|=4))):x[i]=null;if(_){for(p=[],m=[],i=0;i<s;i++)if((l=x[i])&&16&l.__u){for(f=0,g=p.length;f<g;)p[d=f+g>>1]<l.__i?f=d+1:g=d;p[f]=l.__i,m[i]=f+1}for(f=p.length;i--;)m[i]&&(m[i]==f?f--:x[i].__u|=4)}if(b)for(i=0;i<h;i++)!(a=o[i])||2&a.__u||(a.__e==r&&(r=me(a)),kt(a,a));return r}function sn(e,t,o,r){var s,i,l,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=sn(l,t,o,!1));return t}for(t&&!t.parentNode&&(t=me(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!r&&o.moveBefore&&a.parentNode?o.moveBefore(a,t):o.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Uo(e,t,o,r){var s,i=e.key,l=e.type,a=t[o],c=a&&!(2&a.__u);if(a===null&&i==null||c&&i==a.key&&l==a.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s;for(s=o+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s}return-1}function Jt(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Be(e,t,o,r,s){var i,l;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Jt(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Jt(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(l=xt[t]||(xt[t]=Bo(t)),(e.__a||(e.__a={}))[t]=vt,i=t!=(t=t.replace(en,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Bo(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[ze]==null)t[ze]=vt++;else if(t[ze]<this.__a[e])return;return o(P.event?P.event(t):t)}}}function yt(e,t,o,r,s,i,l,a,c,u){var p,m,g,d,h,b,f,_,x,v,S,U,G,pe,ee,_e,V,te,B=t.type;if(t.constructor!==Ne)return null;128&o.__u&&(c=32&o.__u,p=o.__c.__z)&&(t.__u|=c,m=i=[],p.nodeType==8?a=Ge(p,i):i.push(p),a=i[0]||a),(p=P.__b)&&p(t);e:if(typeof B=="function"){g=l.length;try{if(_=t.props,x=(p=B.prototype)&&p.render,v=(p=B.contextType)&&r[p.__c],S=p?v?v.props.value:p.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(x?t.__c=d=new B(_,S):(t.__c=d=new We(_,S),d.constructor=B,d.render=Do),v&&v.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),x&&(d.__s||(d.__s=d.state),B.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=ue({},d.__s)),ue(d.__s,B.getDerivedStateFromProps(_,d.__s)))),h=d.props,b=d.state,d.__v=t,o.__c){if(_!==h&&x&&!B.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(_,S),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(_,d.__s,S)===!1){t.__v!=o.__v&&(d.props=_,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(k){k&&(k.__=t)}),je.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&l.push(d),a=me(o);break e}d.componentWillUpdate&&d.componentWillUpdate(_,d.__s,S),x&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,b,f)})}else x&&!B.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),x&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=S,d.props=_,d.__P=e,d.__g&=-5,U=P.__r,G=x?1:25;do d.__g&=-9,U&&U(t),p=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--G);x&&(je.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=ue({},r,d.getChildContext())),x&&o.__c&&d.getSnapshotBeforeUpdate&&(f=d.getSnapshotBeforeUpdate(h,b)),pe=p&&p.type===C&&p.key==null?p.props.children:p,_.__P&&(p=a,s=(e=_.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(k){k&&kt(k,k)}),o.__k=null),a=o.__k&&me(o,0)),a=rn(e,pe,t,o,r,s,i,l,a,c,u),_.__P&&(t.__e=null,a=p),t.__u&=-161,m&&m.some(de),d.__h.length&&l.push(d),1&d.__g&&(d.__g&=-4)}catch(k){if(l.length=g,t.__v=null,c||i)if(k&&k.then){if(t.__u|=128|c,i){for(~(V=i.indexOf(a||void 0))||(V=i.length);(te=i[V-1])&&te.nodeType==8;)V--;for(;V<i.length;V++)if(te=i[V])if(i[V]=null,ee){if(te==_e)break}else{if(te.nodeType!=8)break;te.data.startsWith("$s")&&(_e=Ge(ee=te))}}if(!ee){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;ee=a}(p=Ge(ee=t.__c.__z||(t.__c.__z=ee)))?(t.__e=ee,a=p):t.__e=a,a=a&&a.nextSibling}else i&&i.some(de);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Xt){Xt&&(Xt.__=t)}),k&&k.then||an(t),(p=o.__c)&&p.__v!=t&&((t.__c=p).__v=t),P.__e(k,t,o)}}else a=t.__e=zo(o.__e,t,o,r,s,i,l,c,u,e);return(p=P.diffed)&&p(t),a}function Ge(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function an(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(an))}function ln(e,t,o){for(var r=0;r<o.length;)wt(o[r++],o[r++],o[r++]);P.__c&&P.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){P.__e(i,s.__v)}})}function zo(e,t,o,r,s,i,l,a,c,u){var p,m,g,d,h,b,f,_,x=o.props||He,v=t.props,S=t.type;if(S=="svg"?s="http://www.w3.org/2000/svg":S=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((h=i[p])&&(S?h.localName==S:h.nodeType==3)){e=h,i[p]=null;break}}if(!e){if(_=u.ownerDocument||document,!S)return _.createTextNode(v);e=_.createElementNS(s,S,v.is?v:u),a&&(P.__m&&P.__m(t,i),a=!1),i=null}if(S){if(u=S=="template"&&e.content||e,i=S=="textarea"&&v.defaultValue!=null?null:i&&nn.call(u.childNodes),!a&&i)for(x={},p=0;p<e.attributes.length;p++)x[(h=e.attributes[p]).name]=h.value;for(p in x)h=x[p],p=="dangerouslySetInnerHTML"?g=h:p=="children"||p in v||p=="value"&&"defaultValue"in v||p=="checked"&&"defaultChecked"in v||Be(e,p,null,h,s);for(p in v)h=v[p],p=="children"?d=h:p=="dangerouslySetInnerHTML"?m=h:p=="value"?b=h:p=="checked"?f=h:a&&typeof h!="function"||x[p]===h||Be(e,p,h,x[p],s);m?(a||g&&(m.__html==g.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(g&&(e.textContent=""),(S=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Oo.test(S))&&(s="http://www.w3.org/1999/xhtml"),rn(u,d,t,o,r,s,i,l,i?i[0]:o.__k&&me(o,0),a,c),i&&i.some(de)),a&&S!="textarea"||(p="value",S=="progress"&&b==null?e.removeAttribute(p):b==null||b===e[p]&&(S!="progress"||b)||Be(e,p,b,x[p],s),p="checked",f!=null&&f!=e[p]&&Be(e,p,f,x[p],s))}else x===v||a&&e.data==v||(e.data=v);return e}function wt(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){P.__e(s,o)}}function kt(e,t,o){var r,s,i,l;if(P.unmount&&P.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||wt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){P.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&kt(r[l],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=Ge(r,i=[]))&&(r==e.__e&&i.some(de),de(s),de(r)),de(e.__e)),e.__e=e.__c=e.__=null}function Do(e,t,o){return this.constructor(e,o)}function St(e,t){var o,r,s,i;P.__&&P.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=De(C,{children:[e]}),s=[],i=[],yt(t,t.__k,r||He,He,t.namespaceURI,r?null:t.firstChild?nn.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),ln(s,t.__k,i),t.__k.props.children=null}P={__e:function(e,t,o,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Fe=0,e}},Zt=0,Eo=function(e){return e!=null&&e.constructor===Ne},We.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=ue({},this.state)),typeof e=="function"&&(e=e(ue({},o),this.props)),e&&(ue(o,e),this.__v&&(t&&this.__k.push(t),Yt(this)))},We.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Yt(this))},We.prototype.render=C,oe=[],Fe=0,Qt=function(e,t){return e.__v.__b-t.__v.__b},ze=Symbol(),en=/(PointerCapture)$|Capture$/i,vt=0,xt={},Io=0;var cn=`.pool-0 {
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
`;var Ae=class{constructor(t,o){this.base=t;this.patch=o}base;patch;cache=new Map;once(t,o){return this.cache.has(t)||this.cache.set(t,o()),this.cache.get(t)}section(t){return this.once(t,()=>{let o=new Map(Object.entries(this.base[t]??{}));for(let[r,s]of Object.entries(this.patch[t]??{}))s===null?o.delete(r):o.set(r,s);return o})}all(t){return[...this.section(t).values()]}get(t,o){return o==null?void 0:this.section(t).get(o)}where(t,o){let r=Object.keys(o),s=l=>JSON.stringify(r.map(a=>l[a]));return[...this.once(`${t} ${r.join()}`,()=>z(this.all(t),s)).get(s(o))??[]]}get cluster(){return this.all("cluster")[0]}};function z(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function Ve(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var Go=new Intl.Collator("en",{numeric:!0});function y(e,...t){return[...e].sort((o,r)=>{for(let s of t){let[i,l]=[s(o),s(r)];if(i!==l)return i==null||l==null?i==null?1:-1:typeof i=="string"?Go.compare(i,String(l)):Number(i)-Number(l)}return 0})}function T(e,t){let o=0;for(let r of e)o+=t(r);return o}function K(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function Y(e,t,o){return-K(e,r=>-t(r),-o)}var Ke=class{constructor(t,o){this.model=t;this.changed=o;this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Ae({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let t=r=>String(this.model.get(r)??"{}"),o={base:t("base"),patch:t("patch")};o.base!==this.texts.base&&(this.base=JSON.parse(o.base)),(o.base!==this.texts.base||o.patch!==this.texts.patch)&&(this.tables=new Ae(this.base,JSON.parse(o.patch))),this.texts=o,this.pulse={...this.pulse,...JSON.parse(t("pulse"))}}};var pn=`.processor {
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
`;var dn=`.type-table .limits {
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
`;var xn,D,un,Mt=Object.is,qe=0,vn=[],Xe=[],R=P,mn=R.__r,fn=R.diffed,gn=R.__c,hn=R.unmount;function Ye(e){var t=xn++;R.__h&&R.__h(D,t,qe||e),qe=0;var o=D.__H||(D.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function N(e){return qe=1,jo(kn,e)}function jo(e,t,o){var r,s=Ye(2);return s.t=e,s.__c||(s.__=[o?o(t):kn(void 0,t),function(i){var l=(s.__N||s.__)[0],a=s.t(l,i);Mt(l,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(i,l,a){var c=this.__H;if(!c)return!0;var u=!1,p=this.props!=i;if(c.__.some(function(g){g.__N&&(u=!0,Mt(g.__[0],g.__N[0])||(p=!0))}),r){var m=r.call(this,i,l,a);return u?m||p:m}return!u||p}))),s.__}function Ee(e,t){var o=Ye(3);!R.__s&&Tt(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,D.__H.__h.push(o))}function yn(e,t){var o=Ye(4);!R.__s&&Tt(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,D.__h.push(o))}function Je(e){return qe=5,be(function(){return{current:e}},[])}function be(e,t){var o=Ye(7);return Tt(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function wn(e){for(var t,o=[],r=function(){try{Re(t)}catch(s){e?R.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Xe.shift();)r();Xe=o}function Vo(){var e;do for(wn(1);e=vn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Re),t.__h.some(Pt),t.__h=[]}catch(o){t.__h=[],R.__e(o,e.__v)}}while(Xe.length)}R.__k=wn,R.__r=function(e){mn&&mn(e);var t=e.__c,o=t.__H;o&&(D==t?t.__h=[]:(o.__h.some(Re),o.__h.some(Pt)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),D=t,xn=0},R.diffed=function(e){fn&&fn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&bn(vn.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),D=null},R.__c=function(e,t){t.some(function(o){try{o.__h.some(Re),o.__h=o.__h.filter(function(r){return!r.__||Pt(r)})}catch(r){o.__h=[function(){throw r}]}}),gn&&gn(e,t)},R.unmount=function(e){hn&&hn(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,bn(Xe.push(s))}else Re(s)}catch(i){t=i}}),r.__H=void 0,t&&R.__e(t,r.__v))};var _n=typeof requestAnimationFrame=="function";function Ko(e){var t=function(){clearTimeout(o),_n&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=_n&&requestAnimationFrame(t)}function bn(e){e!=1&&un==R.requestAnimationFrame||((un=R.requestAnimationFrame)||Ko)(Vo)}function Re(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Pt(e){e.__c=e.__()}function Tt(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Mt(o,e[r])})}function kn(e,t){return typeof t=="function"?t(e):t}var Mn=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),ne=[...Mn.keys()],Sn="accelerator_type:",qo=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function H(e){return Mn.get(e)??e}function w(e,t=Math.abs(e)<1?4:2){return(qo[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function xe(e){return e.charAt(0).toUpperCase()+e.slice(1)}function $(e,t,o=`${t}s`){return`${w(e)} ${e===1?t:o}`}function J(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>w(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":w(l,Math.abs(l)<10?1:0)}}}function F(e){let t=J("memory",e);return`${t.text(e)} ${t.name}`}function $t(e){return y(e,({resource:o})=>ne.includes(o)?ne.indexOf(o):null,o=>o.resource)}function I(e){let t=({resource:o,amount:r})=>o==="memory"?F(r):o==="object_store_memory"?`${F(r)} object store`:o.startsWith(Sn)?o.slice(Sn.length):`${w(r)} ${o}`;return $t(e).map(t).join(" \xB7 ")}function ve(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function M(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function re(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Ie(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function Z(e,t){return Ie(e)===Ie(t)?re(e):`${Ie(e)}, ${re(e,!1)}`}function E(e){return`${(100*e).toFixed(3)}%`}var Xo=Symbol.for("pv"),Yo=0;function n(e,t,o,r,s,i){t||(t={});var l,a,c=t;if("ref"in c&&typeof e!="function")for(a in c={},t)a=="ref"?l=t[a]:c[a]=t[a];var u={type:e,props:c,key:o,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Xo,__v:--Yo,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),P.vnode&&P.vnode(u),u}var Ct="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Jo={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Ct}M6 3.5V6l1.8 1.2`,info:`${Ct}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Ct}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function O({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:Jo[e]})})}function j(e){return n("span",{class:`tag t-${e.tone}`,children:[n(O,{name:e.icon}),e.children]})}function q({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function se({parts:e}){let t=e.filter(([,r])=>r>0),o=T(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function Ze({parts:e}){return n(se,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function fe({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:E(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function Qe(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function ye({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function L({text:e,children:t}){let[o,r]=N(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[n(O,{name:"copy"}),o??t]})}function Oe({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(L,{text:e,children:"Copy"})]})}function X({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function W({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function A(e,t){let[o,r]=N(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",w(e.length-o)," left)"]});return[e.slice(0,o),s]}function we(){let e=Je(null),[t,o]=N(0);return yn(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Nt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function et(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),Nt(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function tt(e,t,o,r){return y(e.where(t,{0:o}),s=>s[1]).map(([,s,i,...l])=>({start:s,end:i??Math.max(s,r.now),values:l})).filter(s=>s.end>=r.from&&s.start<=r.to)}function Pn(e,t){return T(t,([,o])=>Math.max(0,e.values[o]??0))}function nt(e,t){return K(e,o=>Pn(o,t))}function ot({steps:e,layers:t,window:o,top:r,tall:s}){let[i,l]=we(),a=m=>(o.at(m)*l).toFixed(1),c=(m,g)=>(s*(1-Pn(m,t.slice(0,g))/(r||1))).toFixed(1),u=(m,g)=>{let d=[];for(let h of e.filter(b=>(b.values[g]??0)>0)){let b=d.at(-1);b?.at(-1)?.end===h.start?b.push(h):d.push([h])}return d.map(h=>{let b=f=>h.flatMap(_=>[`${a(_.start)},${c(_,f)}`,`${a(_.end)},${c(_,f)}`]);return`M${[...b(m+1),...b(m).reverse()].join(" ")}z`})},p=t.map(([m,g],d)=>n("path",{class:`area-${m}`,d:u(d,g).join("")},m));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:p.reverse()})})}function Tn(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var $n=[["used",1],["gone",2],["wait",0]],rt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Cn=8;function ie(e){return e??"no type"}function ke(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function At(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function Zo(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:l})=>e.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:T(i,l=>l.total)}});return I(r.filter(s=>s.amount))}function Qo(e,t){let r=ke(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return I(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Nn({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,Y(e.all("past_node_types"),c=>c[1],t)),l=Math.max(1,s.to-i),a={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/l))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),rt.map(([c,u,p])=>n("th",{class:`count ${c}`,title:u,"aria-label":u,children:[p?n("i",{class:`swatch ${p}`}):n("span",{class:"t-fail",children:n(O,{name:"cross"})})," ",n("span",{class:"not-tiny",children:u})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:At(e).map(c=>{let{node_type:u}=c,p=o.node_type===u&&!o.instance_id,m=tt(e,"past_node_types",u,a),g=I(ke(e,u));return n("tr",{class:p?"chosen":"","data-type":ie(u),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":p,title:ie(u),onClick:()=>r(p?{}:{node_type:u}),children:n("b",{children:ie(u)})}),n("div",{class:"mute small clip",title:g,children:g})]}),n("td",{children:n(er,{type:c})}),rt.map(([d])=>{let h=c[d];return n("td",{class:`count ${d} ${h?"some":"mute"}`,children:h===null?"?":w(h)},d)}),n("td",{class:"wide-only small",children:[n("div",{class:"clip",children:Zo(e,u)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait clip",children:["+ ",Qo(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(ot,{steps:m,layers:$n,window:a,top:Math.max(2,nt(m,$n)),tall:20})})]},u)})})]})}function er({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],l=i.flatMap(([a,c])=>Array(Math.min(c,Cn+1)).fill(a));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:l.length>Cn?n(se,{parts:i}):l.map((a,c)=>n("i",{class:`${a} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":w(t)} to ${o===null?"?":w(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}function st(e){let t=e.all("nodes").filter(o=>o.state!=="DEAD");return y(t,o=>o.is_head,o=>o.name)}var tr=[1,2,3,4,5,6];function ae(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Se(e){return e.role??e.name??Le(e)}function Le(e){return e.class_name.replace(/^.*<locals>\./,"")}function it(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function at(e,t,o){let r=e.where("actors",{placement_group_id:t,bundle_index:o});return y(r.filter(s=>s.node_id),s=>s.class_name)}function nr(e,t){let o=y(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=e.where("actors",{placement_group_id:null}).filter(a=>a.gpu_ids.length),s=z([...o.map(a=>[ae(a),a.placement_group_id]),...r.flatMap(({pool:a,actor_id:c})=>a===null?[]:[[a,c]])],([a])=>a);for(let a of t.keys())s.has(a)||t.delete(a);let i=z(t,([,a])=>a),l=new Map;for(let[a,c]of s){let u=t.get(a)??y(tr,m=>i.get(m)?.length??0)[0]??1;t.has(a)||i.set(u,[...i.get(u)??[],[a,u]]),t.set(a,u);let p={name:a,color:u,gpus:0};for(let[,m]of c)l.set(m,p)}return l}function An(e,t,o){let r=nr(e,t),s={name:"no group",color:0,gpus:0},i=p=>({...p,pool:r.get(p.group??p.actor)??s,rank:e.where("bundles",{placement_group_id:p.group??"",bundle_index:p.bundle??0})[0]?.pool_rank??null,holder:e.get("actors",p.actor)}),l=(p,{shares:m,...g},d)=>{let h=y(m.map(i),b=>b.kind==="idle",b=>b.bundle,b=>b.holder&&Se(b.holder),b=>b.holder?.world_rank);for(let{pool:b,amount:f}of h)b.gpus+=f;return{...g,node:p,cell:d,pieces:h}},a=(p,{placement_group_id:m,bundle_index:g})=>{let d=e.where("bundle_resources",{placement_group_id:m,bundle_index:g});if(d.some(_=>_.resource==="GPU"))return[];let h=at(e,m,g)[0]?.actor_id??null,b=h?"actor":T(d,_=>_.used??0)>0?"task":"idle",f=[i({kind:b,amount:1,group:m,bundle:g,actor:h})];return[{node:p,index:null,pieces:f}]},c=st(e).map(p=>{let m=y(e.where("bundles",{node_id:p.node_id}),d=>d.placement_group_id,d=>d.bundle_index),g=(e.get("cells",p.node_id)??[]).map((d,h)=>l(p,d,h));return{node:p,gpus:g.filter(d=>!d.floating),floating:g.filter(d=>d.floating),pills:m.flatMap(d=>a(p,d))}});if(o.length){let p=new Set(o.flatMap(g=>r.get(g)??[])),m=g=>lt(g).some(d=>d.pieces.some(h=>p.has(h.pool)));return{pools:[...p],cards:c.filter(m),bare:[]}}let u=p=>p.gpus.length+p.pills.length>0;return{pools:[...new Set(r.values()),...s.gpus?[s]:[]],cards:y(c.filter(u),p=>!p.gpus.length),bare:c.filter(p=>!u(p)).map(p=>p.node)}}function Me(e){return 1-T(e.pieces,t=>t.amount)}function lt(e){return[...e.gpus,...e.floating,...e.pills]}function ct({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function Rn(e,t){let{node_id:o,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:l,actor_ids:a}=t,c=e.filter(p=>!o||p.node.node_id===o).flatMap(lt);if(r!=null)return c.find(p=>p.index===r);if(s!==void 0)return c.find(p=>p.cell===s);let u=({group:p,bundle:m,actor:g})=>i?p===i&&(l??m)===m:g!==null&&a?.includes(g);return c.find(p=>p.pieces.some(u))}function En(e,t,o,r){let s=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean),i=new Set(r);return l=>{if(i.size&&!l.pieces.some(m=>i.has(m.group))||o!==null&&!l.pieces.some(m=>m.pool.name===o))return!1;if(!s.length)return!0;let a=l.pieces.flatMap(m=>m.holder?[m.holder]:m.group&&m.bundle!==null?at(e,m.group,m.bundle):[]),c=[l.node.name,l.node.ip,...l.pieces.flatMap(m=>[m.pool.name,m.kind,e.get("placement_groups",m.group)?.name,e.get("placement_groups",m.group)?.framework]),...a.flatMap(m=>[m.name,m.class_name,m.role]),l.pieces.length||l.unsure?"":"free"].join(`
`).toLowerCase(),u=[`gpu=${l.index}`,...l.pieces.flatMap(m=>[`bundle=${m.bundle}`,m.holder?"":`rank=${m.rank}`]),...a.flatMap(m=>[`rank=${m.world_rank}`,`${m.world_rank}`,`${m.pid}`])],p=[l.node.node_id,...l.pieces.map(m=>m.group),...a.map(m=>m.actor_id)];return s.every(m=>(/^(\w+=)?\d+$/.test(m)?u.includes(m):c.includes(m))||m.length>=6&&p.some(g=>g?.startsWith(m)))}}var pt=8;function On(e){return e>pt/2?"broad":""}function Et(e){return e.kind==="actor"?e.holder?Se(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function or(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":Et(e)}function rr({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function It(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Rt({slot:e,matches:t,chosen:o,select:r}){let{pieces:s}=e,i=Me(e),l=s.map(p=>`${p.pool.name}${p.bundle===null?"":` bundle ${p.bundle}`}: ${Et(p)}${rr(p)}`),a=`${e.node.name}, ${It(e)}. ${l.join("; ")||(e.unsure?"May be free":"Free")}`,c=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],u=p=>{let m=[...p.currentTarget.children],g=s[m.findIndex(d=>d.contains(p.target))];r(e===o&&s.length<2?{}:ct(e,g))};return n("button",{type:"button",class:c.filter(Boolean).join(" "),"aria-pressed":e===o,"aria-label":a,title:a,onClick:u,children:[s.map((p,m)=>n("i",{class:`pool-${p.pool.color} ${p.kind==="idle"?"idle":m%2?"used second":"used"}`,style:{flexGrow:100*p.amount},children:[e.floating&&n("span",{class:"clip",children:w(p.amount)}),!e.floating&&p.amount>.2&&(p.kind!=="idle"||m===0)&&n("span",{class:`clip ${p.bundle===null?"word":""} ${p.holder?.rank_source??""}`,children:or(p)})]},m)),i>.001&&!e.floating&&n("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function In(e){let t=e.flatMap(a=>a.pieces),o=a=>a.holder?.role===a.pool.name?Le(a.holder):Et(a),r=new Set(t.filter(a=>a.kind!=="idle").map(o)),[s,i]=r,l=({pieces:a})=>a.length===2&&a.map(o).join()===[...r].join();return r.size===2&&e.every(l)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Ln({slots:e,style:t}){let o=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return n("div",{class:"caption clip",style:t,title:o&&`${o} \xB7 ${In(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${In(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function sr({slots:e,across:t,...o}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ve(e,r).map(i=>n(Ln,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(Rt,{...o,slot:i},i.cell)),e.map(({index:i,cell:l},a)=>i!==null&&n("div",{class:"index",children:a===0?`GPU ${i}`:i},l)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only once an actor has held it.",children:s>1?"ids unknown":"?"})]})}function Ot({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=A(e.pills,32),l=r.some(c=>c.pieces.some(u=>u.amount<.4)),a=z(r,c=>Math.floor((c.cell??0)/pt));return n("div",{class:`card ${On(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...a].map(([c,u])=>n(sr,{...t,slots:u,across:Math.min(pt,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),n("div",{class:"pills",children:e.floating.map(c=>n(Rt,{...t,slot:c},c.cell))})]}),[...z(s,c=>c.pieces[0]?.pool.name)].map(([c,u])=>n("div",{class:"pill-group",children:[n(Ln,{slots:u}),n("div",{class:"pills",children:u.map((p,m)=>n(Rt,{...t,slot:p},m))})]},c)),i]})}function Un({tables:e,now:t,instance:o}){let r=ke(e,o.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(pt,Math.ceil(s));return n("div",{class:`card coming ${On(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",M(t-o.since)]}),Array.from({length:i},(l,a)=>n("i",{class:"cell wait"},a)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?$(s,"GPU"):I(r)||"1 node"," incoming"]})]})]})}var Q=3,ir=10;function ar(e){let t=(e.gpus.length?e.gpus:e.pills).flatMap(r=>r.pieces),o=z(t,r=>r.pool);return y(o,([,r])=>-T(r,s=>s.amount))[0]?.[0]}function lr(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-Q)),s=Math.max(1,Math.floor((o+Q)/(r+Q))),i=z(e,ar),l=new Set(y(t,d=>-(i.get(d)?.length??0)).slice(0,ir)),a=d=>Y(d.gpus.flatMap(h=>h.pieces),h=>h.holder?.world_rank??h.rank??h.bundle??1/0,1/0),c=d=>y(i.get(d)??[],a),u=[...t.filter(d=>l.has(d)).map(d=>[d.name,c(d)]),["others",t.filter(d=>!l.has(d)).flatMap(c)],["free",c(void 0)]],p=[],m=[],g=2;for(let[d,h]of u.filter(([,b])=>b.length)){h.forEach((f,_)=>{p.push({card:f,x:_%s*(r+Q),y:g+Math.floor(_/s)*(r+Q)})});let b=Math.ceil(h.length/s)*(r+Q)-Q;m.push({name:d,top:g,height:b,nodes:h.length}),g+=b+2*Q}return{tiles:p,bands:m,size:r,across:s,height:g}}function cr(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),a=l.getContext("2d");if(!a)return i;a.fillStyle=i,a.globalAlpha=.16,a.fillRect(0,0,4,4),a.globalAlpha=1;for(let c=0;c<4;c++)a.fillRect(c,3-c,1.4,1.2);return t.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function pr(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:a}=cr(e,s);s.strokeStyle=a,s.lineWidth=.75;for(let{card:c,x:u,y:p}of t){let m=c.gpus.length?c.gpus:c.pills.slice(0,16),g=m.length>16?4:m.length>2?2:1,d=Math.ceil(m.length/g),[h,b]=[(o+.6)/d,(o+.6)/g];m.forEach((f,_)=>{let[x,v]=[u+_%d*h,b-.6],S=p+Math.floor(_/d)*b;s.globalAlpha=r(f)?1:.16,Me(f)>.001&&s.strokeRect(x+.4,S+.4,h-1.4,v-.8),f.unsure&&(s.fillStyle=a,s.fillRect(x+h/2-1,S+v-3,1.5,1.5));for(let{kind:U,pool:G,amount:pe}of f.pieces)s.fillStyle=(U==="idle"?l:i)[G.color]??a,s.beginPath(),s.roundRect(x,S,h-.6,v*pe,f.cell===void 0?o:0),s.fill(),S+=v*pe})}}function Bn({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:l}){let[a,c]=we(),u=Je(null),{tiles:p,bands:m,size:g,across:d,height:h}=be(()=>lr(e,t,c||500),[e,t,c]);Ee(()=>{u.current&&c&&pr(u.current,p,g,r)},[p,g,r,c,o]);let b=p.find(({card:v})=>v.node.node_id===(s?.node.node_id??i.node_id)),f=({offsetX:v,offsetY:S})=>p.find(({x:U,y:G})=>v>=U&&v<U+g+Q&&S>=G&&S<G+g+Q),_=v=>l(v?{node_id:v.card.node.node_id}:{}),x=v=>{let S=Nt(v,d);S&&(v.preventDefault(),_(p[b?Math.max(0,Math.min(p.length-1,p.indexOf(b)+S)):0]))};return n("div",{class:"dense",children:[m.map((v,S)=>n("div",{class:"band",style:{top:`${v.top}px`,height:`${v.height}px`},title:v.name,children:[n("div",{class:"clip",children:v.name}),v.height>=28&&n("div",{class:"mute",children:$(v.nodes,"node")})]},S)),n("div",{ref:a,class:"tiles",children:[n("canvas",{ref:u,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(h*devicePixelRatio),style:{height:`${h}px`},tabIndex:0,"aria-label":`${$(p.length,"node")}. The arrow keys select one.`,onClick:v=>_(f(v)),onMouseMove:v=>{v.currentTarget.title=f(v)?.card.node.name??""},onKeyDown:x}),b&&n("div",{class:"ring",style:{left:`${b.x}px`,top:`${b.y}px`,width:`${g}px`,height:`${g}px`}})]})]})}function dr({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,Le(t)].filter(i=>i&&i!==Se(t)),s=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:Se(t)})," ",n("span",{class:"mute",children:r.join(" \xB7 ")}),n("div",{class:"mute",children:I(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function Lt({tables:e,slot:t}){let{pieces:o,node:r,index:s}=t,i=new Set(o.flatMap(d=>d.holder??[])),l=[],a=new Set;for(let{group:d,bundle:h,rank:b}of new Map(o.map(f=>[`${f.group} ${f.bundle}`,f])).values()){let f=e.get("placement_groups",d);if(!f||!d||h===null)continue;let _=[f.name??d.slice(0,8),f.strategy,f.is_detached&&"detached"];a.has(d)||l.push(["Made by",f.framework],["Group",_.filter(Boolean).join(" \xB7 ")]),a.add(d),l.push([`Bundle ${h}`,I(it(e,d,h))]);let x=at(e,d,h);l.push(["Rank",!x.length&&b!==null&&`${b}, inferred from the order`]);for(let v of x)i.add(v)}let c=[...i].slice(0,12).map(d=>n(dr,{tables:e,actor:d},d.actor_id));l.push(["Actors",c.length?c:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let u=d=>T(o,h=>h.kind===d?h.amount:0);if(t.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of it"]);else{let d=Me(t),h=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(_=>_.device_index===s),[b,f]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",u("task")>0&&`${w(u("task"))} GPU`],["Idle",u("idle")>0&&`${w(u("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&d>.001&&`${w(d)} GPU`],["GPU",h?.name],["GPU load",n(fe,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU mem",b!==null&&f&&n(fe,{share:b/f,text:F(b)},"memory")])}let p=o[0]?.pool,{_cell:m,...g}=ct(t);return n("div",{class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${p?.color}`,children:[n("i",{class:`swatch ${p?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(o.map(d=>d.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[r.name," \xB7 ",It(t)]})]}),n(W,{rows:l}),n(L,{text:JSON.stringify(g),children:"Copy ids"})]})}function zn({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(l=>l?[[`${ae(i)} ${l}`,{pool:ae(i),text:l}]]:[]))),[r,s]=A([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:l,text:a}])=>n("button",{type:"button",class:"flagged",title:`Show only ${l}`,onClick:()=>t(l),children:[n("span",{class:"t-wait",children:n(O,{name:"warning"})}),n("span",{children:[n("b",{children:l})," ",a]})]},i)),s]}):null}var Ut=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function Dn(e){return[...Ut.keys()].indexOf(e.reason)}function Bt(e){return Ut.get(e.reason)?.[2]==="fail"}function dt(e){return!["starting","awaiting_arguments","group_pending"].includes(e.reason)}function Pe({name:e,num_waiting:t}){return e??(t===null?"Tasks":$(t,"task"))}function Te({wait:e}){let[t,o,r]=Ut.get(e.reason)??[e.reason,"info","mute"];return e.scaling==="launching"?n(j,{icon:"up",tone:"wait",children:"Node coming"}):e.scaling==="launch_failing"?n(j,{icon:"cross",tone:"fail",children:"Launch failing"}):n(j,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes"]})}var Wn=16;function Gn(e){let{tables:t,only:o}=e,i=[...z(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]),[l,a]=A(y(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("h3",{children:"Not placed"}),l.map(c=>n(ur,{...e,group:c},c.placement_group_id)),a]}):null}function ur({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,l=e.where("bundles",{placement_group_id:i}),a=l.filter(d=>!d.node_id).map(d=>it(e,i,d.bundle_index)),c=[...z(a,I)].map(([d,h])=>`${w(h.length)} \xD7 ${d}`),u=a.map(d=>Math.min(Wn,d.find(h=>h.resource==="GPU")?.amount??0)),p=Math.max(1,Math.floor(Wn/K(u,d=>d,1))),m=o.placement_group_id===i&&!o.node_id,g=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":m,onClick:()=>r(m?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:ae(s)}),n("span",{class:"right",children:g&&n(Te,{wait:g})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[u.slice(0,p).map((d,h)=>n("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},h)),a.length>p&&n("span",{class:"mute small",children:["+",w(a.length-p)]})]}),n("span",{class:"mute small",children:[(m?c:c.slice(0,3)).join(", "),!m&&c.length>3&&", \u2026"," \xB7 ",s.strategy,a.length<l.length&&` \xB7 ${l.length-a.length} of ${l.length} placed`,g?.since!=null&&` \xB7 waited ${M(t-g.since)}`]}),n("span",{class:"small",children:g?.message})]})}var Fn=24;function Hn(e){let{tables:t,selection:o,only:r,colors:s}=e,{pools:i,cards:l,bare:a}=be(()=>An(t,s,r),[t,s,r]),[c,u]=N(""),[p,m]=N(null),[g,d]=N(null),h=i.some(({name:k})=>k===p)?p:null,b=be(()=>En(t,c,h,r),[t,c,h,r]),f=g?g==="Dense":l.length>Fn,_=Rn(l,o),x={...e,matches:b,chosen:_},v=k=>lt(k).filter(b).length,S=c.trim()!=="",U=l.length>Fn&&!f?y(l,k=>!v(k)):l,[G,pe]=A(U,48),ee=r.length?[]:t.where("instances",{state:"pending"}),_e=y(ee,k=>k.name),V=r.length?r.flatMap(k=>t.get("placement_groups",k)??[]):t.all("placement_groups"),te=t.where("actors",{rank_source:"inferred"}).length>0,B=f&&l.find(k=>k.node.node_id===(_?.node.node_id??o.node_id));return r.length&&!V.length?n(X,{title:"These groups are gone",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!l.length&&!t.all("bundles").length?n(X,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," reserves some."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(mr,{pools:i,chosen:h,choose:m}),S&&n("span",{class:"mute small nowrap",role:"status",children:$(T(l,v),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:k=>u(k.currentTarget.value)}),n(ye,{label:"Map style",options:["Cards","Dense"],value:f?"Dense":"Cards",choose:k=>d(k)})]}),n(zn,{groups:V,choose:k=>m(k===h?null:k)}),n("div",{class:"split",children:[n("div",{class:"column",children:[f?n(Bn,{...x,cards:l,pools:i}):n("div",{class:`cards ${l.length<=6?"roomy":""}`,onKeyDown:k=>et(k,"button.cell"),children:[G.flatMap(k=>[n(Ot,{...x,card:k},k.node.node_id),_?.node===k.node&&n("div",{class:"narrow-only",children:n(Lt,{...e,slot:_})},"detail")]),_e.slice(0,8).map(k=>n(Un,{...e,instance:k},k.instance_id))]}),!f&&pe,n("p",{class:"mute small",children:[f?"One tile is one node, sorted by pool.":"One cell is one GPU, with its rank or its bundle (b0) inside.",!f&&te&&n(C,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),a.length>0&&` No GPU or bundle on ${a.length>3?$(a.length,"node"):a.map(k=>k.name).join(", ")}.`,_e.length>(f?0:8)&&` ${$(_e.length,"node")} launching.`]}),n("div",{class:"plain",children:n(q,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),n("aside",{class:"column",children:[B&&n(Ot,{...x,card:B}),_?n("div",{class:f?"":"wide-only",children:n(Lt,{...e,slot:_})}):n("p",{class:"mute small",children:["Select a ",f&&!B?"node":"cell"," for its bundle and actors."]}),n(Gn,{...e})]})]})]})}function mr({pools:e,chosen:t,choose:o}){let[r,s]=A(e,12);return n("div",{class:"legend chips",children:[r.map(({name:i,color:l,gpus:a})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>o(i===t?null:i),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:i}),n("span",{class:"mute",children:a?w(a):"no GPU"})]},i)),s]})}var jn=48;function zt({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?w(e*o):`${w(e*o)}\u2013${w(t*o)}`}function Vn(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(l,a)=>[s,Math.min(t,i-a*t)])):r}function Kn({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,l]=[e.concurrency_min??0,e.concurrency_max??0],a=t.total+t.incoming,c=t.limit??a,u=Math.max(o*l,a,Math.min(c,2*Math.max(o*l,a))),p=Math.min(r??0,l),m=[["used",o*p],["wait",o*(i-p)],["wait optional",o*(l-Math.max(i,p))]],g=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,u)-a]],d=t.limit===null?0:o*i-t.limit,h=[`${w(t.used)} used`,t.reserved_idle&&`${w(t.reserved_idle)} reserved`,`${w(t.free)} free`,t.incoming&&`${w(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":w(t.limit)}`],b=([f,_],x,v)=>n("span",{style:{width:E(_/u)},children:n("i",{class:f,children:_/u>.04&&v})},x);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:Vn(m,o,l<=jn).map((f,_)=>b(f,_,w(f[1])))}),n("b",{children:zt(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[Vn(g,1,u<=jn).map((f,_)=>b(f,_)),d>0&&b(["short",d],-1,d/u>.2?`${w(d)} short`:"")]}),n("b",{children:w(t.total)}),n("p",{class:"mute",children:h.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<l&&"up to ",l," replicas placed",s?`, ${s} waiting`:""]})]})}var fr=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]),gr=new Map([["vLLMEngineProcessorConfig","vLLM"],["SGLangEngineProcessorConfig","SGLang"],["HttpRequestProcessorConfig","HTTP requests"]]);function qn(e){let{tables:t}=e,o=y(t.all("llm_processors"),i=>-i.processor_id),[r,s]=A(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[$(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(q,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed, a box per replica, against the cluster's"}),n("span",{children:"Is the cluster large enough for it alone?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(hr,{...e,row:i}),n(Kn,{row:i,supply:t.get("fits",`${i.processor_id}`)?.supply??null}),n(_r,{fit:t.get("fits",`${i.processor_id}`)})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured: no job, time or throughput. One listed here may have finished, or never started."})]}):n(X,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it; nothing needs switching on."]})}function hr({row:e,selection:t,select:o}){let{processor_id:r,gpus_per_replica:s}=e,i=gr.get(e.processor??"")??e.processor,l=[e.architecture&&i,e.task_type,e.batch_size&&`batches of ${w(e.batch_size)}`],a=[e.tensor_parallel_size&&`tensor ${e.tensor_parallel_size}`,e.pipeline_parallel_size&&`pipeline ${e.pipeline_parallel_size}`,e.data_parallel_size&&`data ${e.data_parallel_size}`],c=e.accelerator_type?`${s} ${e.accelerator_type}`:$(s??0,"GPU"),u=e.architecture??i??`Processor ${r}`,p=t.processor_id===r;return n("button",{type:"button","aria-pressed":p,onClick:()=>o(p?{}:{processor_id:r}),children:[n("b",{children:u}),n("span",{class:"mute small",children:l.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[zt(e,1)," ",e.concurrency_max===1?"replica":"replicas",s?` \xD7 ${c}`:s===null&&e.accelerator_type&&` on ${e.accelerator_type}`]}),n("span",{class:"mute small",children:a.filter(Boolean).join(" \xD7 ")})]})}function _r({fit:e}){if(!e)return n("div",{});let[t,o]=fr.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(j,{icon:t,tone:o,children:e.title}),e.message&&n("p",{children:e.message}),e.fix&&n("div",{class:"row",children:[n("pre",{children:e.fix}),n(L,{text:e.fix,children:"Copy"})]})]})}var Xn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),br=30;function $e(e,t,o,r){let[s,i]=N(o),[l,a]=N(null),c=Xn.get(s),u=s===r?.[0]?r[1]:t,p=c?{from:Math.max(t.from,e-c),to:e}:u,{from:m,to:g}=l??{from:Math.min(p.from,p.to-br),to:p.to},d=n(ye,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Xn.keys(),"All"],value:l?null:s,choose:b=>{i(b),a(null)}});return{from:m,to:g,now:e,at:b=>Math.min(1,Math.max(0,(b-m)/(g-m))),zoom:a,picker:d}}function ge(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${E(s)}, 100% - 6px)`,width:E(i-s)}}function le({window:e,hover:t,children:o,class:r}){let[s,i]=N(null),l=p=>{let m=p.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(p.clientX-m.left)/m.width))},[a,c]=s?[Math.min(...s),Math.max(...s)]:[0,0],u=()=>{let p=e.to-e.from;c-a>.02&&(c-a)*p>1&&e.zoom({from:e.from+a*p,to:e.from+c*p}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([l(p),l(p)]),onPointerMove:p=>{t?.(l(p)),s&&i([s[0],l(p)])},onPointerUp:u,onPointerLeave:()=>{t?.(null),u()},onDblClick:()=>e.zoom(null),children:[o,c-a>.01&&n("div",{class:"dragged",style:{left:E(a),width:E(c-a)}})]})}var ut=86400,xr=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,ut];function Ce({window:e}){let[t,o]=we(),r=(e.to-e.from)*62/Math.max(62,o),s=xr.find(c=>c>=r)??Math.ceil(r/ut)*ut,i=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,a=[];for(let c=Math.ceil((e.from-i)/s)*s+i;c<e.to;c+=s){let u=e.at(c)*o;u>12&&u<o-(l?48:22)&&a.push(c)}return n("div",{class:"axis",ref:t,children:[a.map(c=>n("span",{style:{left:E(e.at(c))},children:(c-i)%ut?re(c,s<60):Ie(c)},c)),l&&n("span",{class:"end",children:"now"})]})}var mt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Dt(e,{instance_id:t}){return y(e.where("instance_phases",{instance_id:t}),o=>o.step)}function vr({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return At(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=p=>p.state==="terminated"||p.state==="failed",l=e.where("instances",{node_type:s}).filter(p=>!i(p)||p.since>=o.from),a=y(l.filter(p=>p.state==="failed"),p=>p.since),c=l.filter(p=>p.state!=="failed").map(p=>({name:p.name??ie(s),instances:[p]})),u={name:`${ie(s)}, failed`,instances:a,failed:!0};return[...y(c,p=>p.name),...a.length?[u]:[]]})}function Yn(e){let{window:t,selection:o,select:r}=e,[s,i]=A(vr(e),60),l=u=>u.instances.some(p=>p.instance_id===o.instance_id||p.node_id&&p.node_id===o.node_id),a=u=>u&&r({instance_id:u.instance_id,node_type:u.node_type,node_id:u.node_id}),c=u=>u.failed?u.name:u.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(u=>n("button",{type:"button",class:`lane clip ${u.failed?"mute":""}`,"aria-pressed":l(u),title:u.name,onClick:()=>l(u)?r({}):a(u.instances.at(-1)),children:u.name},c(u)))}),n(le,{window:t,class:"tracks",children:s.map(u=>n("div",{class:`lane track ${l(u)?"chosen":""}`,"data-lane":u.name,children:u.instances.map(p=>n(yr,{...e,instance:p,choose:()=>a(p)},p.instance_id))},c(u)))}),n("div",{}),n(Ce,{window:t})]}),i]})}function yr({tables:e,window:t,now:o,instance:r,choose:s}){let i=Dt(e,r),l=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,a=(c,u,p,m,g)=>{let d=ge(t,p,m);return d&&n("button",{type:"button",tabIndex:-1,class:`block ${u}`,style:d,title:g,onClick:s,children:u==="failure"&&n(O,{name:"cross"})},c)};return n(C,{children:[i.map(({state:c,start_time:u,end_time:p})=>c==="failed"||c==="terminated"?a(c,mt.get(c)??"failure",u,u,`${c} at ${re(u)}`):a(c,mt.get(c)??"free",u,p,`${c} for ${M((p??o)-u)}`)),l!=null&&a("idle","free",Math.max(l,r.since),null,`idle for ${M(o-l)}`)]})}function Jn(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(a=>o.instance_id||(o.node_type??a.node_type)===a.node_type),i=r?.state==="failed"?r:y(s,a=>a.since).at(-1),l=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(wr,{...e,instance:r}),i&&n(kr,{...e,failure:i,last:i!==r}),!r&&n("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function wr({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=Dt(e,o).map(({state:c,start_time:u,end_time:p})=>[xe(c),Z(u,t)+(c==="terminated"?"":`, for ${M((p??t)-u)}`)]);return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${mt.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(W,{rows:[["Size",I(ke(e,o.node_type))],...a,["Idle",i?.idle_since!=null&&`for ${M(t-i.idle_since)}`],["Cause",o.detail]]}),n(L,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function kr({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(O,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[ie(o.node_type)," \xB7 ",Z(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&n("p",{class:"mute small",children:[$(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function Zn(e){let{tables:t,now:o}=e,r=Y(t.all("instance_phases"),i=>i.start_time,o),s=$e(o,{from:r,to:o},"1 h");return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(q,{entries:rt.flatMap(([,i,l])=>l?[[l,i]]:[])})}),n(Nn,{...e,window:s}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:"Instances"}),n(q,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),n(Yn,{...e,window:s})]}),n(Jn,{...e})]})]})}var Sr=60,Mr=new Map([["AUTOSCALER_DRAIN_PREEMPTED","was preempted"],["EXPECTED_TERMINATION","was shut down"]]);function Wt(e,t){let o=Mr.get(e.end_reason)??"was lost";return`Node ${e.name} ${o} at ${Z(e.end_time??t,t)}`}function Gt({node:e,window:t,named:o}){let r=e.end_time??Number.NaN;if(!(r>=t.from&&r<=Math.max(t.to,t.to>=t.now?r:0)))return null;let s=t.at(r);return n("span",{class:`loss ${s>.85?"last":""}`,style:{left:E(s)},title:Wt(e,t.now),children:o&&n("span",{children:e.name})})}function Qn({tables:e,window:t}){let o=new Set(e.all("train_attempts").flatMap(a=>a.lost_node_ids)),r=["UNEXPECTED_TERMINATION","AUTOSCALER_DRAIN_PREEMPTED"],s=y(e.where("nodes",{state:"DEAD"}),a=>a.end_time).filter(a=>(o.has(a.node_id)||r.includes(a.end_reason??""))&&(a.end_time??0)>=t.from&&((a.end_time??0)<=t.to||t.to>=t.now));if(!s.length)return null;let i=s.slice(-Sr),l=a=>[i[a-1],i[a+1]].every(c=>!c||Math.abs(t.at(c.end_time??0)-t.at(i[a]?.end_time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[$(s.length,"node")," lost"]}),n(le,{window:t,class:"track middle",children:i.map((a,c)=>n(Gt,{node:a,window:t,named:l(c)},a.node_id))})]})}var Pr=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Ue=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Tr=new Map([...Ue,["failed","broken"],["other","room"]]);function ft(e,{run_id:t}){return[...Tr].flatMap(([o,r])=>e.where("train_costs",{run_id:t,spent_on:o}).map(s=>({...s,mark:r,title:o==="failed"?"Attempts that failed":xe(o)})))}function gt({status:e}){let[t,o]=Pr.get(e)??["info","mute"];return n(j,{icon:t,tone:o,children:e??"unknown"})}function he(e){return e.name??`run ${e.run_id.slice(0,8)}`}function eo(e){return he(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function ce(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function to(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ve(t,r=>o(r)||r)}function ht(e,{run_id:t,attempt:o}){return y(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function $r(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":w(e,e<.1?4:e<100?2:0)}function no({tables:e,run:t}){let o=ft(e,t),r=T(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("table",{class:"costs","data-panel":"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:n("h3",{children:"The run's time"})}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:l,seconds:a,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${l}`})," ",i]}),n("td",{children:M(a)}),n("td",{children:[a/r<.005?"<1":Math.round(100*a/r),"%"]}),s&&n("td",{children:$r(c)})]},i))})]}):n("p",{class:"mute",children:t.end_time?"Where its time went is unknown.":""})}function oo({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(W,{rows:[["Entry point",n(Oe,{text:e.entrypoint},"entry")],["Controller's log",n(Oe,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var Cr=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Nr(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Ar({tables:e,run:t,attempt:o,select:r}){let s=ce(e,t).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-o.attempt)<=2);return n(C,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(ye,{label:"Attempt",options:i,value:o.attempt,choose:l=>r({run_id:t.run_id,attempt:l})})]})}function Rr({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[T(e,s=>s.memory_used??0),T(e,s=>s.memory_total??0)];return n(fe,{share:t?o/r:null,text:F(o)})}function ro({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${F(t)}`}function Er({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:l,memory_total:a})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,l!==null&&a?`${F(l)} of ${F(a)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(W,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",I(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&ro(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(Oe,{text:e.log_path},"log")]]})})}function so(e){let{tables:t,attempt:o}=e,[r,s]=N(null),i=new Set(Nr(o)),l={run_id:o.run_id,attempt:o.attempt},a=t.where("train_workers",l),c=t.where("train_gpus",l).length>0,[u,p]=A(y(a,g=>a.length>16&&!i.has(g.world_rank),g=>g.world_rank),16),m=g=>{let{world_rank:d}=g,h=y(t.where("train_gpus",{...l,world_rank:d}),_=>_.device_index),b=o.lost_node_ids.includes(g.node_id??""),f=()=>s(r===d?null:d);return[n("tr",{class:b||i.has(d)?"failed":"",onClick:f,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===d,"aria-label":`Rank ${d}`,children:n("b",{children:d})})}),n("td",{class:"clip",children:t.get("nodes",g.node_id)?.name??g.node_ip}),n("td",{children:g.gpu_ids?g.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:g.pid}),n("td",{class:"not-tiny mute",children:c?n(Rr,{gpus:h}):ro(g)}),n("td",{class:"mute",children:b||i.has(d)?n(j,{icon:"cross",tone:"fail",children:b?"Node lost":"Failed"}):Cr.get(g.status)??g.status})]},d),r===d&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(Er,{worker:g,gpus:h})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(Ar,{...e})]}),a.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(g=>n("th",{children:g},g)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:u.flatMap(m)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),p]})}var _t=4,Ft=240,Ir="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function io({attempt:e,...t}){let{run:o}=t;return n(C,{children:[o.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:o.diagnosis}),e?n("div",{class:"attempt-detail halves",children:[n(Or,{...t,attempt:e}),n(so,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(ao,{text:o.detail}):n("p",{class:"mute",children:[he(o)," has not tried to start workers."]})}),n("div",{class:"run-detail halves",children:[n(no,{...t}),n(oo,{run:o})]})]})}function Or({tables:e,now:t,run:o,attempt:r,open:s}){let i=ht(e,r),l=r.attempt===ce(e,o).length,a=r.detail??(l?o.detail:null),{run_id:c}=o,u=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:c}):[],p=e.get("waits",u[0]?.placement_group_id),m=r.lost_node_ids.flatMap(_=>e.get("nodes",_)??[]),g=_=>e.where("train_workers",{run_id:c,attempt:r.attempt,node_id:_}).length,d=i.find(_=>_.phase==="running")?.end_time,h=e.where("train_phases",{run_id:c,phase:"running"}).filter(_=>_.attempt>r.attempt),b=d?y(h,_=>_.attempt)[0]:void 0,f=i.map(_=>`${_.phase} ${M((_.end_time??t)-_.start_time)}`);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{class:"row",children:[n("h3",{class:"clip",children:[he(o),", attempt ",r.attempt]}),n(gt,{status:r.status}),a&&n("span",{class:"right",children:n(L,{text:a,children:"Copy error"})})]}),n(W,{rows:[["When",`${Z(r.start_time,t)} to ${r.end_time===null?"now":Z(r.end_time,t)}`],["Phases",f.join(" \xB7 ")],["Then",b&&`running again ${M(b.start_time-(d??t))} later, as attempt ${b.attempt}`]]}),p&&n("p",{"data-panel":"wait",children:[n(Te,{wait:p})," ",p.message," ",p.note," ",s&&n("button",{type:"button",class:"link",onClick:()=>s("Waiting"),children:"Show in Waiting"})]}),m.slice(0,3).map(_=>n("p",{class:"t-fail",children:[n("b",{children:Wt(_,t)}),", with ",$(g(_.node_id),"worker")," of this attempt."]},_.node_id)),m.length>3&&n("p",{class:"t-fail",children:["And ",$(m.length-3,"more node"),"."]}),a&&n(ao,{text:a},`${o.run_id} ${r.attempt}`),l&&o.inferred&&n("p",{class:"mute small",children:Ir})]})}function ao({text:e}){let[t,o]=N(!1),r=e.trim().split(`
`),s=t?r:r.map(u=>u.length>Ft?`${u.slice(0,Ft)}\u2026`:u),i=s.findLastIndex(u=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(u)),l=i<0?s.length-1:i,[a,c]=t?[0,s.length]:[Math.max(0,l-_t),l+_t+1];return n(C,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(a,l).map(u=>`${u}
`)}),n("b",{class:"t-fail",children:s[l]}),s.slice(l+1,c).map(u=>`
${u}`)]}),(r.some(u=>u.length>Ft)||l>_t||s.length>l+_t+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function lo(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:l}=e,{run_id:a}=r,c=ce(t,r),u=ft(t,r),p=T(u,x=>x.spent_on==="failed"?x.seconds:0),m=T(u,x=>x.spent_on==="running"?x.seconds:0),g=c.flatMap(x=>x.lost_node_ids.flatMap(v=>t.get("nodes",v)??[])),d=r.start_time===null?0:(r.end_time??o)-r.start_time,h=T(u,x=>x.seconds),b=r.status!==null&&h>0,f=p?`${Math.round(100*p/h)}% failed`:m?`ran ${M(m)}`:"has not run",_=r.start_time!==null&&ge(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":he(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:a}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:he(r),children:eo(r)}),n("span",{class:"right",children:n(gt,{status:r.status})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[$(c.length,"attempt"),d>0&&` \xB7 ${M(d)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(le,{window:s,class:"track middle",children:[_&&n("i",{class:"block room",style:_,title:"Before the first attempt"}),to(t,c).map(([x,...v])=>x?v.length?n(Lr,{...e,attempts:[x,...v]},x.attempt):n(Ur,{...e,attempt:x,next:c[x.attempt]},x.attempt):null),[...new Set(g)].map(x=>n(Gt,{node:x,window:s},x.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:b?`${Math.round(100*m/h)}%`:"unknown"}),n("span",{class:"right mute",children:b&&f})]}),n(se,{parts:u.map(({mark:x,seconds:v})=>[x,v/h>.002?v:0])})]})]})}function Lr({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],l=s&&i&&ge(e,s.start_time,i.end_time);if(!l)return null;let a=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${$(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:l,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(u=>u===o),onClick:a,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:a,children:n("span",{class:"clip",children:c})})})]})}function Ur({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:l}){let{run_id:a,attempt:c,start_time:u,end_time:p,num_workers:m}=i,g=ge(o,u,p);if(!g)return null;let d=()=>r({run_id:a,attempt:c}),h=ht(e,i),b=i.status==="FINISHED"&&l&&`${m??"?"}\u2192${l.num_workers??"?"}`,f=(p??t)<=o.to;return n("div",{class:"attempt",style:g,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[n("span",{children:"attempt "}),c]}),n("div",{class:"phases",children:[h.map(({phase:_,start_time:x,end_time:v},S)=>{let U=o.at(x),G=U-o.at(h[S-1]?.end_time??u);return ge(o,x,v)&&[G>.001&&n("i",{class:"room",style:{flexGrow:1e3*G}},"gap"),n("button",{type:"button",tabIndex:-1,class:Ue.get(_),style:{flexGrow:1e3*(o.at(v??t)-U)+.01},title:`${_} for ${M((v??t)-x)}`,onClick:d,children:_==="running"&&m!==null&&n("span",{children:$(m,"worker")})},_)]}),h.at(-1)?.end_time!==null&&h.at(-1)?.end_time!==p&&n("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(o.at(p??t)-o.at(h.at(-1)?.end_time??u))+.01}})]}),f&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:d,children:n(O,{name:"cross"})}),f&&b&&n("span",{class:"resized",title:"Resized",children:b})]})}var Br=4;function co(e,t){let o=Y(e,s=>s.start_time??t,t),r=K(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function po(e){let{tables:t,now:o,selection:r}=e,s=y(t.all("train_runs"),d=>d.end_time!==null,d=>-(d.start_time??o)),[i,l]=A(s,20),a=t.get("train_runs",r.run_id)??s[0],c=$e(o,co(i,o),"All",["This run",co(a?[a]:[],o)]);if(!a)return n(X,{title:"No Train runs on this cluster",children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let u=ce(t,a),p=r.run_id===a.run_id?r.attempt:void 0,m=u.find(d=>d.attempt===p)??u.at(-1),g=[...Ue].map(([d,h])=>[h,xe(d)]);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(q,{entries:[...g,["room","Other"],["failure-key","Failure"]]}),c.picker]}),n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[$(s.length,"run"),s.length>Br&&"; scroll for more"]}),n("div",{class:"middle",children:n(Ce,{window:c})}),n("span",{class:"wide-only",children:"Time that ran well"})]}),n(Qn,{...e,window:c}),i.map(d=>n(lo,{...e,run:d,window:c,shown:d===a?m:void 0,chosen:d===a},d.run_id)),l]}),n(io,{...e,run:a,attempt:m})]})}var uo=[["used",1],["idle",2],["free",3],["wait",4]];function mo({values:[e,t,o,r,s]}){return{total:e??0,used:t??0,reserved_idle:o??0,free:r??0,incoming:s}}function zr(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function Ht({name:e,tables:t,window:o,tall:r,stated:s,pointer:i,point:l}){let a=tt(t,"past_resources",e,o),c=nt(a,uo),u=J(e,c),p=zr(c/u.size),m=t.get("resources",e),g=s?m?ve(m,u):"none now":"",d=i===null?null:o.from+i*(o.to-o.from);if(d!==null){let h=a.find(f=>f.start<=d&&d<=f.end);g=h?ve(mo(h),u):"no reading";let b=h?.values[5]??0;h&&b>mo(h).used&&(g+=` \xB7 peak ${u.text(b)}`)}return n("figure",{class:"chart","data-chart":e,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e,children:H(e)}),n("span",{class:"mute small",children:u.name}),d!==null&&n("b",{class:"right small",children:re(d)})]}),(s||g)&&n("div",{class:`reading mute small ${s?"":"over"}`,children:g})]}),n(le,{window:o,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(h=>n("div",{class:"level",style:{bottom:E(h)},children:n("span",{children:w(h*p)})},h)),n(ot,{steps:a,layers:uo,window:o,top:p*u.size,tall:r}),i!==null&&n("div",{class:"crosshair",style:{left:E(i)}})]}),n(Ce,{window:o})]})}function Dr(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:T(o,r=>r.utilization??0)/o.length/100}function go(e,t,o){return o==="GPU"?Dr(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function ho(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function Wr(e){return ne.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=J(t,K(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function fo({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function _o({tables:e,now:t,selection:o,select:r}){let[s,i]=N({by:"",reversed:!1}),l=Wr(e),a=f=>`${H(f.resource)}, ${f.measured?"physical":"logical"}`,c=l.find(f=>a(f)===s.by),u=(f,{resource:_,measured:x})=>{let v=ho(e,f,_);return x?go(e,f,_):v?.total?v.used/v.total:null},p=s.reversed?1:-1,m=st(e),g=c?y(m,f=>{let _=u(f,c);return _===null?null:p*_}):s.reversed?m.reverse():m,[d,h]=A(g,50),b=(f,_)=>n("button",{type:"button","aria-label":`Sort by ${f||"name"}`,onClick:()=>i({by:f,reversed:s.by===f&&!s.reversed}),children:[_," ",s.by===f&&(s.reversed===!!f?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:b("","Node")}),n("th",{class:"wide-only address",children:"Address"}),l.map(f=>n("th",{class:fo(f),children:[!f.measured&&n("b",{children:[H(f.resource),f.unit.name].filter(Boolean).join(", ")}),b(a(f),f.measured?"Physical":f.resource==="object_store_memory"?"Stored":"Logical")]},a(f)))]})}),n("tbody",{children:d.map(f=>{let _=o.node_id===f.node_id;return n(C,{children:[n("tr",{class:_?"chosen":"","data-node":f.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":_,title:f.name,onClick:()=>r(_?{}:{node_id:f.node_id}),children:n("b",{children:f.name})})}),n("td",{class:"wide-only mute clip",children:f.ip}),l.map(x=>n("td",{class:fo(x),children:n(Gr,{tables:e,node:f,column:x})},a(x)))]}),_&&n(Fr,{tables:e,node:f,now:t})]},f.node_id)})})]}),h]})}function Gr({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,l=ho(e,t,r);return i?l||r!=="GPU"?n(fe,{share:go(e,t,r)}):null:l?.total?n("div",{class:"inline ratio",title:ve(l,s),children:[n(Ze,{parts:l}),n("span",{class:Qe(l)?"t-fail":"",children:[s.text(l.used),n("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):n("span",{class:"mute small",children:["no ",H(r)]})}function Fr({tables:e,node:t,now:o}){let s=$t(e.where("node_resources",{node_id:t.node_id})).map(c=>{let u=J(c.resource,c.total);return[[H(c.resource),u.name].filter(Boolean).join(", "),ve(c,u)]}),i=t.idle_since===null?"":` \xB7 idle for ${M(o-t.idle_since)}`,l=t.memory_used!==null&&t.memory_total&&`${F(t.memory_used)} of ${F(t.memory_total)}`,a=Object.entries(t.labels).filter(([c])=>c!=="ray.io/node-id");return n("tr",{class:"chosen opened",children:n("td",{colSpan:2,children:n("div",{class:"halves",children:[n(W,{rows:s}),n(W,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",l],["Labels",a.map(([c,u])=>`${c}=${u}`).join(", ")],["Node id",n(L,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function bo(e){let{tables:t,now:o}=e,r=t.all("past_resources"),s=$e(o,{from:Y(r,d=>d[1],o),to:o},"1 h"),[i,l]=N(null),a={tables:t,window:s,pointer:i,point:l},c=new Set([...r.map(d=>String(d[0])),...t.all("resources").map(d=>d.resource)]),u=ne.filter(d=>c.has(d)),p=[...c].filter(d=>!ne.includes(d)),[m,g]=A(y(p,d=>d.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(q,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:u.map(d=>n(Ht,{name:d,tall:104,...a},d))}),n(_o,{...e}),m.length>0&&n("div",{class:"charts custom",children:m.map(d=>n(Ht,{name:d,tall:36,stated:!0,...a},d))}),g]})}var xo=3,Hr=30;function vo({wait:e,...t}){let{now:o,selection:r}=t,s=e.since===null?null:o-e.since,i=e.scaling==="can_launch"&&(s??0)>Hr;return n("div",{class:`reason ${r.placement_group_id===e.key?"chosen":""}`,"data-wait":Pe(e),children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",children:Pe(e)}),n(Te,{wait:e}),s!==null&&n("span",{class:"right mute small",children:[e.kind==="group"?"waited":"seen for"," ",M(s)]})]}),n("h3",{children:e.message}),n("p",{class:"mute small",children:e.shape}),e.blockers.length>0&&n("p",{class:"small",children:["In the way:"," ",e.blockers.slice(0,xo).map((l,a)=>n("span",{children:[a>0&&", ",n(jr,{...t,blocker:l})]},l.id)),e.blockers.length>xo&&", and more","."]}),e.note&&n("p",{class:"small",children:[e.note,e.launched!==null&&` That began ${M(o-e.launched)} ago.`,i&&n("span",{class:"t-fail",children:" It has launched nothing: see the head's monitor.log."})]})]}),n(Vr,{wait:e}),e.fix?n("div",{class:"remedy small",children:[n("div",{class:"row",children:[n("span",{children:[n("b",{children:"Fix"})," ",e.fix.title]}),n("span",{class:"right",children:n(L,{text:e.fix.code,children:"Copy"})})]}),n("pre",{children:e.fix.code})]}):e.scaling==="launching"&&n("b",{class:"small",children:"No action needed."})]})}function jr({blocker:e,now:t,select:o,open:r}){let{id:s,name:i,is_actor:l,idle:a,owner:c,since:u}=e,p=[a&&"empty",c,u&&`${M(t-u)} old`];return n(C,{children:[n("button",{type:"button",class:"link",onClick:()=>{o(l?{actor_ids:[s]}:{placement_group_id:s}),r?.("Bundles")},children:i}),n("span",{class:"mute",children:[" (",p.filter(Boolean).join(", "),")"]})]})}function Vr({wait:{resource:e,needed:t,bars:o,reason:r}}){if(e===null||t===null||!o.length)return n("div",{});let s=K(o,c=>c.free+c.reserved_idle+c.used,t),i=J(e,s),l=r==="busy"||r==="fragmented",a=c=>n("div",{class:"boxes",children:[c.map(([u,p])=>p>0&&n("span",{style:{width:E(p/s)},children:n("i",{class:u})},u)),n("u",{style:{left:E(t/s)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),a([["wait",t]]),n("b",{class:"clip",children:[i.text(t)," ",i.name||H(e)]}),o.flatMap(({label:c,free:u,reserved_idle:p,used:m})=>[n("span",{class:"mute clip",children:c},c),a([["free",u],["idle",p],["used",m]]),n("span",{class:l?"mute":"t-fail",children:l?`${i.text(u)} free`:`${i.text(t-u)} short`},`${c} rest`)])]})}function yo({tables:e,now:t}){let o=y(e.all("idles"),i=>i.reason!=="possibly_leaked",i=>!i.placement_group_id,i=>i.since),[r,s]=A(o,10);return o.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"})]}),r.map(({key:i,name:l,amounts:a,since:c,message:u,fix:p})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:l}),n("span",{children:I(Object.entries(a).map(([m,g])=>({resource:m,amount:g})))}),n("span",{children:c===null?"unknown":M(t-c)}),n("span",{class:"mute",children:u}),p&&n(L,{text:p.code,children:"Copy fix"})]},i)),s]}):null}function jt(e){return y(e.all("waits"),Dn,t=>t.since,t=>t.key)}function wo(e){let{tables:t,selection:o}=e,r=jt(t),s=o.placement_group_id,[i,l]=A(r.length>10?y(r,a=>a.key!==s):r,10);return n("div",{class:"column",children:[!r.length&&n(X,{title:"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To ask beforehand, call ",n("code",{children:"ipyray.will_fit()"}),"."]}),i.map(a=>n(vo,{...e,wait:a},a.key)),l,n(yo,{...e})]})}var Vt=4,[Kr,qr,Xr]=[60,300,600];function Yr({tables:e,now:t}){let o=jt(e),r=e.all("node_types").filter(({node_type:a})=>e.where("instances",{node_type:a,state:"failed"}).some(c=>t-c.since<Xr)),s=e.all("idles").filter(({reason:a,since:c,amounts:u,job_id:p})=>a==="possibly_leaked"||p&&u.GPU&&t-(c??t)>qr),i=e.all("placement_groups").filter(a=>a.scattered||a.doubled_up),l=a=>a?{placement_group_id:a}:{};return[...o.filter(Bt).map(a=>["never","fail",Pe(a),"can never fit","Waiting",l(a.placement_group_id)]),...r.map(({node_type:a,failed_launches:c})=>["cross","fail",a??"a node",`failed to launch ${c===1?"once":`${w(c)} times`}`,"Nodes",{node_type:a}]),...o.filter(a=>dt(a)&&!Bt(a)&&t-(a.since??t)>Kr).map(a=>["clock","wait",Pe(a),`waiting for ${M(t-(a.since??t))}`,"Waiting",l(a.placement_group_id)]),...s.map(({name:a,amounts:c})=>["pause","used",a??"",c.GPU?`holds ${$(c.GPU,"idle GPU")}`:"is possibly leaked","Waiting",{}]),...i.map(a=>["warning","wait",ae(a),a.scattered?"is scattered":"doubles up GPUs","Bundles",{}])]}function ko(e){let t=[...new Map(Yr(e).map(o=>[`${o[2]} ${o[3]}`,o]))];return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),t.slice(0,Vt).map(([o,[r,s,i,l,a,c]])=>n("button",{type:"button",class:"row",onClick:()=>{e.select(c),e.open?.(a)},children:[n("span",{class:`t-${s} nowrap`,children:n(O,{name:r})}),n("b",{class:"clip",children:i}),n("span",{class:"nowrap",children:l})]},o)),t.length>Vt&&n("span",{class:"mute small",children:["and ",w(t.length-Vt)," more"]})]}):null}var Jr="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function So({tables:e}){return n("div",{class:"headline",children:[ne.map(t=>n(Zr,{name:t,tables:e},t)),n(Qr,{tables:e})]})}function Kt({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:e==="Nodes"?"":Jr,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function Zr({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(Kt,{name:H(e),value:r?"\u2013":"?",unit:"",bar:n(se,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=J(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}`;return n(Kt,{name:H(e),value:s.text(o.used),unit:i,bar:n(Ze,{parts:o}),children:[Qe(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(C,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]})]})}function Qr({tables:e}){let t=e.all("node_types"),o=T(t,u=>u.running),r=T(t,u=>u.pending),s=T(t,u=>u.terminating??0),i=t.some(u=>u.terminating===null),l=[["used",o],["wait",r],["ending",s]],a=l.flatMap(([u,p])=>Array(Math.min(p,17)).fill([u,1])),c=n(se,{parts:a.length<=16?a:l});return n(Kt,{name:"Nodes",value:w(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[w(r)," pending"]}),!i&&` \xB7 ${w(s)} terminating`]})}var es="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.";function Mo({tables:e,of:t,pulse:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(es,["clock","wait"]);else if(i&&o.state!=="polling")s.set(i,["info","mute"]);else if(i){let l=o.as_of===null?"":` Shown as of ${Z(o.as_of,o.now)}.`;s.set(i+l,["cross","fail"])}else{let l=t.includes("demands")?e.all("backlog")[0]:void 0;if(l){let a=l.scaling==="not_launching";s.set(l.message,a?["cross","fail"]:["clock","wait"])}for(let a of e.all("sources").filter(c=>t.includes(c.table))){let c=a.as_of===null?"":`Partly ${M(o.now-a.as_of)} old. `;s.set(c+a.problem,a.stale?["clock","wait"]:["info","mute"])}}return n("div",{class:"notices",role:"status",children:[...s].map(([l,[a,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(O,{name:a})}),n("span",{children:l})]},l))})}var qt=[{title:"Usage",kind:"ResourceUsage",View:bo,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:Zn,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:Hn,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:po,tables:["train_runs"]},{title:"Batch LLM",kind:"LLMProcessors",View:qn,tables:["llm_processors"]},{title:"Waiting",kind:"Waiting",View:wo,tables:[]}];function Po({kind:e,pulse:t,clock:o,...r}){let[s,i]=N("Usage"),l=qt.find(f=>f.kind===e),a=l?[l]:qt,c=l??qt.find(f=>f.title===s),u={...r,now:t.as_of??o(),...l?{}:{open:i}},p=u.tables.all("waits").filter(dt).length,m=u.tables.cluster,g=[m?.ray_version&&`Ray ${m.ray_version}`,m?.address],[d,h]=N(!1),b=!!m?.problem||d;return n("section",{class:`widget${u.dark?" dark":""}${b?" stale":""}`,"aria-label":`Ray cluster: ${l?.title??"dashboard"}`,onKeyDown:f=>f.key==="Escape"&&u.select({}),children:[n(Tn,{}),n("header",{class:"top row",children:[n("h2",{class:"clip",children:m?.name??"Ray cluster"}),n("span",{class:"mute clip",title:m?.origin?`Address from ${m.origin}`:"",children:g.filter(Boolean).join(" \xB7 ")}),n(os,{pulse:t,clock:o,failing:!!m?.problem,tell:h})]}),m?.session?n(C,{children:[a[0]?.title==="Usage"&&n(So,{tables:u.tables}),!l&&n(ko,{...u}),!l&&n("div",{class:"tabs",role:"tablist",onKeyDown:f=>et(f,"[role=tab]")?.click(),children:a.map(f=>n("button",{type:"button",role:"tab","aria-selected":f===c,tabIndex:f===c?0:-1,onClick:()=>i(f.title),children:[f.title,f.kind==="Waiting"&&p>0&&n("span",{class:"badge",children:w(p)})]},f.title))}),n(Mo,{tables:u.tables,of:c?.tables??[],pulse:t,silent:d}),a.map(f=>n(ts,{tab:f,shown:f===c,scene:u},f.title))]}):n("div",{class:"body",children:n(X,{title:m?.problem?"No cluster to show":"Connecting\u2026",children:[m?.problem,m?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function ts({tab:e,shown:t,scene:o}){let[r]=N({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function ns(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function os({pulse:e,clock:t,failing:o,tell:r}){let[,s]=N(0);Ee(()=>{let c=setInterval(()=>s(u=>u+1),1e3);return()=>clearInterval(c)},[]);let i=t(),l=e.state==="polling"&&i-e.now>2*e.interval+8;Ee(()=>r(l),[l,r]);let a=ns(e,l,o);return n("span",{class:"age row",children:[a?n(j,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[M(Math.max(1,i-e.as_of))," ago"]})]})}var To=`.top {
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
`;var $o=`.brush {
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
`;var Co=`.starting {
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
`;var No=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var Ao=`.charts {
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
`;var Ro=`.reason {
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
.remedy pre {
  overflow-wrap: normal;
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
`;var ps=[No,To,$o,Ao,dn,cn,Co,pn,Ro].join(""),ds=[],us='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function ms(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function fs({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=us;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),l=new Ke(await e.widget_manager.get_model(i),c);function a(m){e.set("selection",m),e.save_changes()}function c(){if(document.hidden)return;let m=e.get("selection")??{},[g,d]=[String(e.get("_kind")),e.get("_only")??ds],h={kind:g,only:d,dark:ms(o),selection:m,select:a};St(n(C,{children:[n("style",{children:ps}),n(Po,{...h,tables:l.tables,colors:l.colors,pulse:l.pulse,clock:()=>l.now()})]}),s)}let u=new MutationObserver(c);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let p=new IntersectionObserver(c);return p.observe(o),document.addEventListener("visibilitychange",c),e.on("change:selection",c),c(),()=>{l.close(),u.disconnect(),p.disconnect(),document.removeEventListener("visibilitychange",c),e.off("change:selection",c),St(null,s),o.remove(),r.remove()}}var vp={render:fs};export{vp as default};
