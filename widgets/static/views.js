/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var k,At,Kn,ee,st,De,Rt,Ae,Et,at,it,qn,ke=Symbol.for("pv"),Le={},Ue=[],Yn=/^m(i|n|o|s|text|space)$/,It=Array.isArray,Dt=Ue.slice,ce=Object.assign;function le(e){e&&e.parentNode&&e.remove()}function Re(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ke,__v:s||++At,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function $(e){return e.children}function Ee(e,t){this.props=e,this.context=t,this.__g=0}function pe(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&pe(e.__,e.__i+1)}function $t(e){(8&e.__g||(e.__g|=8,ee.push(e),De++))&&st==k.debounceRendering||((st=k.debounceRendering)||queueMicrotask)(Lt)}function Lt(){try{for(var e,t,n,r,s,i,l,p=1;ee.length;)if(k.__k&&k.__k(),ee.length>p&&ee.sort(Rt),e=ee.shift(),p=ee.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],l=[],(n=ce({constructor:ke},t)).__v=t.__v+1,k.vnode&&k.vnode(n),lt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||pe(t),32&t.__u,l),n.__v=t.__v,n.__.__k[n.__i]=n,Ot(i,n,l),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(a){return a&&(n.__e=a.__e)})}finally{(De=ee.length)&&(st||queueMicrotask)(Lt)}}function Ut(e,t,n,r,s,i,l,p,a,u,c){var f,h,d,m,g,_,b,v=r.__k||Ue;for(It(t)||(t=[t]),a=Jn(n,t,v,a,_=t.length),f=0;f<_;f++)(d=n.__k[f])!=null&&(h=~d.__i&&v[d.__i]||Le,d.__i=f,b=lt(e,d,h,s,i,l,p,a,u,c),m=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&ct(h.ref,null,d,h),d.ref&&c.push(d.ref,d.__c||m,d)),g=g||m,!(4&d.__u)||d.__v&&a&&a==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&b!==void 0?a=b:m&&(a=m.nextSibling):a=zt(d,a,e,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return n.__e=g,a}function Jn(e,t,n,r,s){var i,l,p,a,u,c,f,h,d,m=n.length,g=m,_=0,b=0,v=e.__k=Array(s);for(i=0;i<s;i++)(l=t[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=v[i]=Re(null,l):It(l)?l=v[i]=Re($,{children:l}):l.constructor===ke&&l.__b?l=v[i]=Re(l.type,l.props,l.key,l.ref,l.__v):v[i]=l,a=i+_,l.__=e,l.__b=e.__b+1,p=null,~(u=l.__i=Xn(l,n,a,g))&&(g--,(p=n[u])&&(p.__u|=2)),p&&p.__v?(l.__u|=16,u==a-1?_--:u==a+1?_++:u!=a&&(u>a?_--:_++,b=1)):(~u||(s>m?_--:s<m&&_++),typeof l.type!="function"&&(l.__u|=4))):v[i]=null;if(b){for(c=[],f=[],i=0;i<s;i++)if((l=v[i])&&16&l.__u){for(_=0,h=c.length;_<h;)c[d=_+h>>1]<l.__i?_=d+1:h=d;c[_]=l.__i,f[i]=_+1}for(_=c.length;i--;)f[i]&&(f[i]==_?_--:v[i].__u|=4)}if(g)for(i=0;i<m;i++)!(p=n[i])||2&p.__u||(p.__e==r&&(r=pe(p)),pt(p,p));return r}function zt(e,t,n,r){var s,i,l,p,a;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=e,t=zt(l,t,n,!1));return t}for(t&&!t.parentNode&&(t=pe(e))&&!t.parentNode&&(t=null),p=e.__e,a=t;a&&a.nodeType==8;)a=a.nextSibling;for(p!=a&&(!r&&n.moveBefore&&p.parentNode?n.moveBefore(p,t):n.insertBefore(p,t||null)),t=p;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Xn(e,t,n,r){var s,i=e.key,l=e.type,p=t[n],a=p&&!(2&p.__u);if(p===null&&i==null||a&&i==p.key&&l==p.type)return n;if(r>(a?1:0)){for(s=n-1;s>=0;s--)if((p=t[s])&&!(2&p.__u)&&i==p.key&&l==p.type)return s;for(s=n+1;s<t.length;s++)if((p=t[s])&&!(2&p.__u)&&i==p.key&&l==p.type)return s}return-1}function Nt(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ne(e,t,n,r,s){var i,l;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Nt(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Nt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(l=it[t]||(it[t]=Zn(t)),(e.__a||(e.__a={}))[t]=at,i=t!=(t=t.replace(Et,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,l,i):e.removeEventListener(t,l,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Zn(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ae]==null)t[Ae]=at++;else if(t[Ae]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function lt(e,t,n,r,s,i,l,p,a,u){var c,f,h,d,m,g,_,b,v,x,w,E,z,V,F,S,Q,ae,K=t.type;if(t.constructor!==ke)return null;128&n.__u&&(a=32&n.__u,c=n.__c.__z)&&(t.__u|=a,f=i=[],c.nodeType==8?p=Ie(c,i):i.push(c),p=i[0]||p),(c=k.__b)&&c(t);e:if(typeof K=="function"){h=l.length;try{if(b=t.props,v=(c=K.prototype)&&c.render,x=(c=K.contextType)&&r[c.__c],w=c?x?x.props.value:c.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(v?t.__c=d=new K(b,w):(t.__c=d=new Ee(b,w),d.constructor=K,d.render=eo),x&&x.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),K.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=ce({},d.__s)),ce(d.__s,K.getDerivedStateFromProps(b,d.__s)))),m=d.props,g=d.state,d.__v=t,n.__c){if(b!==m&&v&&!K.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(b,w),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(b,d.__s,w)===!1){t.__v!=n.__v&&(d.props=b,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(B){B&&(B.__=t)}),Ue.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&l.push(d),p=pe(n);break e}d.componentWillUpdate&&d.componentWillUpdate(b,d.__s,w),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(m,g,_)})}else v&&!K.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=w,d.props=b,d.__P=e,d.__g&=-5,E=k.__r,z=v?1:25;do d.__g&=-9,E&&E(t),c=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--z);v&&(Ue.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=ce({},r,d.getChildContext())),v&&n.__c&&d.getSnapshotBeforeUpdate&&(_=d.getSnapshotBeforeUpdate(m,g)),V=c&&c.type===$&&c.key==null?c.props.children:c,b.__P&&(c=p,s=(e=b.__P).namespaceURI,a=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(B){B&&pt(B,B)}),n.__k=null),p=n.__k&&pe(n,0)),p=Ut(e,V,t,n,r,s,i,l,p,a,u),b.__P&&(t.__e=null,p=c),t.__u&=-161,f&&f.some(le),d.__h.length&&l.push(d),1&d.__g&&(d.__g&=-4)}catch(B){if(l.length=h,t.__v=null,a||i)if(B&&B.then){if(t.__u|=128|a,i){for(~(Q=i.indexOf(p||void 0))||(Q=i.length);(ae=i[Q-1])&&ae.nodeType==8;)Q--;for(;Q<i.length;Q++)if(ae=i[Q])if(i[Q]=null,F){if(ae==S)break}else{if(ae.nodeType!=8)break;ae.data.startsWith("$s")&&(S=Ie(F=ae))}}if(!F){for(;p&&p.nodeType==8&&p.nextSibling;)p=p.nextSibling;F=p}(c=Ie(F=t.__c.__z||(t.__c.__z=F)))?(t.__e=F,p=c):t.__e=p,p=p&&p.nextSibling}else i&&i.some(le);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Ct){Ct&&(Ct.__=t)}),B&&B.then||Bt(t),(c=n.__c)&&c.__v!=t&&((t.__c=c).__v=t),k.__e(B,t,n)}}else p=t.__e=Qn(n.__e,t,n,r,s,i,l,a,u,e);return(c=k.diffed)&&c(t),p}function Ie(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Bt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Bt))}function Ot(e,t,n){for(var r=0;r<n.length;)ct(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Qn(e,t,n,r,s,i,l,p,a,u){var c,f,h,d,m,g,_,b,v=n.props||Le,x=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(c=0;c<i.length;c++)if((m=i[c])&&(w?m.localName==w:m.nodeType==3)){e=m,i[c]=null;break}}if(!e){if(b=u.ownerDocument||document,!w)return b.createTextNode(x);e=b.createElementNS(s,w,x.is?x:u),p&&(k.__m&&k.__m(t,i),p=!1),i=null}if(w){if(u=w=="template"&&e.content||e,i=w=="textarea"&&x.defaultValue!=null?null:i&&Dt.call(u.childNodes),!p&&i)for(v={},c=0;c<e.attributes.length;c++)v[(m=e.attributes[c]).name]=m.value;for(c in v)m=v[c],c=="dangerouslySetInnerHTML"?h=m:c=="children"||c in x||c=="value"&&"defaultValue"in x||c=="checked"&&"defaultChecked"in x||Ne(e,c,null,m,s);for(c in x)m=x[c],c=="children"?d=m:c=="dangerouslySetInnerHTML"?f=m:c=="value"?g=m:c=="checked"?_=m:p&&typeof m!="function"||v[c]===m||Ne(e,c,m,v[c],s);f?(p||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Yn.test(w))&&(s="http://www.w3.org/1999/xhtml"),Ut(u,d,t,n,r,s,i,l,i?i[0]:n.__k&&pe(n,0),p,a),i&&i.some(le)),p&&w!="textarea"||(c="value",w=="progress"&&g==null?e.removeAttribute(c):g==null||g===e[c]&&(w!="progress"||g)||Ne(e,c,g,v[c],s),c="checked",_!=null&&_!=e[c]&&Ne(e,c,_,v[c],s))}else v===x||p&&e.data==x||(e.data=x);return e}function ct(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){k.__e(s,n)}}function pt(e,t,n){var r,s,i,l;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ct(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(p){k.__e(p,t)}r.__P=r.__n=null}if(r=e.__k)for(l=0;l<r.length;l++)r[l]&&pt(r[l],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Ie(r,i=[]))&&(r==e.__e&&i.some(le),le(s),le(r)),le(e.__e)),e.__e=e.__c=e.__=null}function eo(e,t,n){return this.constructor(e,n)}function dt(e,t){var n,r,s,i;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Re($,{children:[e]}),s=[],i=[],lt(t,t.__k,r||Le,Le,t.namespaceURI,r?null:t.firstChild?Dt.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Ot(s,t.__k,i),t.__k.props.children=null}k={__e:function(e,t,n,r){for(var s,i,l;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(p){e=p}}throw De=0,e}},At=0,Kn=function(e){return e!=null&&e.constructor===ke},Ee.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ce({},this.state)),typeof e=="function"&&(e=e(ce({},n),this.props)),e&&(ce(n,e),this.__v&&(t&&this.__k.push(t),$t(this)))},Ee.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),$t(this))},Ee.prototype.render=$,ee=[],De=0,Rt=function(e,t){return e.__v.__b-t.__v.__b},Ae=Symbol(),Et=/(PointerCapture)$|Capture$/i,at=0,it={},qn=0;var Ft=`.pool-0 {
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
`;var Se=class{constructor(t,n){this.base=t;this.patch=n}base;patch;cache=new Map;once(t,n){return this.cache.has(t)||this.cache.set(t,n()),this.cache.get(t)}section(t){return this.once(t,()=>{let n=new Map(Object.entries(this.base[t]??{}));for(let[r,s]of Object.entries(this.patch[t]??{}))s===null?n.delete(r):n.set(r,s);return n})}all(t){return[...this.section(t).values()]}get(t,n){return n==null?void 0:this.section(t).get(n)}where(t,n){let r=Object.keys(n),s=l=>JSON.stringify(r.map(p=>l[p]));return[...this.once(`${t} ${r.join()}`,()=>I(this.all(t),s)).get(s(n))??[]]}get cluster(){return this.all("cluster")[0]}};function I(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}var no=new Intl.Collator("en",{numeric:!0});function y(e,...t){return[...e].sort((n,r)=>{for(let s of t){let[i,l]=[s(n),s(r)];if(i!==l)return i==null||l==null?i==null?1:-1:typeof i=="string"?no.compare(i,String(l)):Number(i)-Number(l)}return 0})}function C(e,t){let n=0;for(let r of e)n+=t(r);return n}function q(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function W(e,t,n){return-q(e,r=>-t(r),-n)}var ze=class{constructor(t,n){this.model=t;this.changed=n;this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Se({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let t=r=>String(this.model.get(r)??"{}"),n={base:t("base"),patch:t("patch")};n.base!==this.texts.base&&(this.base=JSON.parse(n.base)),(n.base!==this.texts.base||n.patch!==this.texts.patch)&&(this.tables=new Se(this.base,JSON.parse(n.patch))),this.texts=n,this.pulse={...this.pulse,...JSON.parse(t("pulse"))}}};var Gt=`.type-table .limits {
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
`;var Jt,D,Wt,ut=Object.is,Be=0,Xt=[],Oe=[],N=k,Ht=N.__r,jt=N.diffed,Vt=N.__c,Kt=N.unmount;function Fe(e){var t=Jt++;N.__h&&N.__h(D,t,Be||e),Be=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function M(e){return Be=1,ro(en,e)}function ro(e,t,n){var r,s=Fe(2);return s.t=e,s.__c||(s.__=[n?n(t):en(void 0,t),function(i){var l=(s.__N||s.__)[0],p=s.t(l,i);ut(l,p)||(s.__N=[p,s.__[1]],s.__c.setState({}))}],s.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(i,l,p){var a=this.__H;if(!a)return!0;var u=!1,c=this.props!=i;if(a.__.some(function(h){h.__N&&(u=!0,ut(h.__[0],h.__N[0])||(c=!0))}),r){var f=r.call(this,i,l,p);return u?f||c:f}return!u||c}))),s.__}function Me(e,t){var n=Fe(3);!N.__s&&ft(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function Zt(e,t){var n=Fe(4);!N.__s&&ft(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function Ge(e){return Be=5,me(function(){return{current:e}},[])}function me(e,t){var n=Fe(7);return ft(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Qt(e){for(var t,n=[],r=function(){try{Te(t)}catch(s){e?N.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Oe.shift();)r();Oe=n}function so(){var e;do for(Qt(1);e=Xt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Te),t.__h.some(mt),t.__h=[]}catch(n){t.__h=[],N.__e(n,e.__v)}}while(Oe.length)}N.__k=Qt,N.__r=function(e){Ht&&Ht(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(Te),n.__h.some(mt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),D=t,Jt=0},N.diffed=function(e){jt&&jt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Yt(Xt.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),D=null},N.__c=function(e,t){t.some(function(n){try{n.__h.some(Te),n.__h=n.__h.filter(function(r){return!r.__||mt(r)})}catch(r){n.__h=[function(){throw r}]}}),Vt&&Vt(e,t)},N.unmount=function(e){Kt&&Kt(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Yt(Oe.push(s))}else Te(s)}catch(i){t=i}}),r.__H=void 0,t&&N.__e(t,r.__v))};var qt=typeof requestAnimationFrame=="function";function io(e){var t=function(){clearTimeout(n),qt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=qt&&requestAnimationFrame(t)}function Yt(e){e!=1&&Wt==N.requestAnimationFrame||((Wt=N.requestAnimationFrame)||io)(so)}function Te(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function mt(e){e.__c=e.__()}function ft(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!ut(n,e[r])})}function en(e,t){return typeof t=="function"?t(e):t}var nn=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),Y=[...nn.keys()],tn="accelerator_type:",ao=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function H(e){return nn.get(e)??e}function T(e,t=Math.abs(e)<1?4:2){return(ao[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function R(e,t,n=`${t}s`){return`${T(e)} ${e===1?t:n}`}function ne(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>T(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":T(l,Math.abs(l)<10?1:0)}}}function J(e){let t=ne("memory",e);return`${t.text(e)} ${t.name}`}function ht(e){return y(e,({resource:n})=>Y.includes(n)?Y.indexOf(n):null,n=>n.resource)}function L(e){let t=({resource:n,amount:r})=>n==="memory"?J(r):n==="object_store_memory"?`${J(r)} object store`:n.startsWith(tn)?n.slice(tn.length):`${T(r)} ${n}`;return ht(e).map(t).join(" \xB7 ")}function fe(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function P(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function te(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Pe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function oe(e,t){return Pe(e)===Pe(t)?te(e):`${Pe(e)}, ${te(e,!1)}`}function G(e){return`${(100*e).toFixed(3)}%`}var lo=Symbol.for("pv"),co=0;function o(e,t,n,r,s,i){t||(t={});var l,p,a=t;if("ref"in a&&typeof e!="function")for(p in a={},t)p=="ref"?l=t[p]:a[p]=t[p];var u={type:e,props:a,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:lo,__v:--co,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),k.vnode&&k.vnode(u),u}var on="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",po={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${on}M6 3.5V6l1.8 1.2`,info:`${on}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function U({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:po[e]})})}function O(e){return o("span",{class:`tag t-${e.tone}`,children:[o(U,{name:e.icon}),e.children]})}function X({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function re({parts:e}){let t=e.filter(([,r])=>r>0),n=t.reduce((r,[,s])=>r+s,0);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function We({parts:e}){return o(re,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Ce({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:G(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function He(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function he({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function se({text:e,children:t}){let[n,r]=M(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(U,{name:"copy"}),n??t]})}function ge({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function Z({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=M(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",T(e.length-n)," left)"]});return[e.slice(0,n),s]}function _e(){let e=Ge(null),[t,n]=M(0);return Zt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function gt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function je(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),gt(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function Ve(e,t,n,r){return y(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...l])=>({start:s,end:i??Math.max(s,r.now),values:l})).filter(s=>s.end>=r.from&&s.start<=r.to)}function rn(e,t){return t.reduce((n,[,r])=>n+Math.max(0,e.values[r]??0),0)}function Ke(e,t){return q(e,n=>rn(n,t))}function qe({steps:e,layers:t,window:n,top:r,tall:s}){let[i,l]=_e(),p=f=>(n.at(f)*l).toFixed(1),a=(f,h)=>(s*(1-rn(f,t.slice(0,h))/(r||1))).toFixed(1),u=(f,h)=>{let d=[];for(let m of e.filter(g=>(g.values[h]??0)>0)){let g=d.at(-1);g?.at(-1)?.end===m.start?g.push(m):d.push([m])}return d.map(m=>{let g=_=>m.flatMap(b=>[`${p(b.start)},${a(b,_)}`,`${p(b.end)},${a(b,_)}`]);return`M${[...g(f+1),...g(f).reverse()].join(" ")}z`})},c=t.map(([f,h],d)=>o("path",{class:`area-${f}`,d:u(d,h).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:c.reverse()})})}function sn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var an=[["used",1],["gone",2],["wait",0]],Ye=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],ln=8;function ie(e){return e??"no type"}function be(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function _t(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function uo(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:l})=>e.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:i.reduce((l,p)=>l+p.total,0)}});return L(r.filter(s=>s.amount))}function mo(e,t){let r=be(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return L(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function cn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,W(e.all("past_node_types"),a=>a[1],t)),l=Math.max(1,s.to-i),p={...s,from:i,at:a=>Math.min(1,Math.max(0,(a-i)/l))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Ye.map(([a,u,c])=>o("th",{class:`count ${a}`,title:u,"aria-label":u,children:[c?o("i",{class:`swatch ${c}`}):o("span",{class:"t-fail",children:o(U,{name:"cross"})})," ",o("span",{class:"not-tiny",children:u})]},a)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:_t(e).map(a=>{let{node_type:u}=a,c=n.node_type===u&&!n.instance_id,f=Ve(e,"past_node_types",u,p),h=L(be(e,u));return o("tr",{class:c?"chosen":"","data-type":ie(u),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":c,title:ie(u),onClick:()=>r(c?{}:{node_type:u}),children:o("b",{children:ie(u)})}),o("div",{class:"mute small clip",title:h,children:h})]}),o("td",{children:o(fo,{type:a})}),Ye.map(([d])=>{let m=a[d];return o("td",{class:`count ${d} ${m?"some":"mute"}`,children:m===null?"?":T(m)},d)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:uo(e,u)||!a.pending&&o("span",{class:"mute",children:"none"})}),a.pending>0&&o("div",{class:"t-wait clip",children:["+ ",mo(e,a)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(qe,{steps:f,layers:an,window:p,top:Math.max(2,Ke(f,an)),tall:20})})]},u)})})]})}function fo({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],l=i.flatMap(([p,a])=>Array(Math.min(a,ln+1)).fill(p));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:l.length>ln?o(re,{parts:i}):l.map((p,a)=>o("i",{class:`${p} ${a<(t??0)?"least":""}`},a))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":T(t)} to ${n===null?"?":T(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function Je(e){let t=e.all("nodes").filter(n=>n.state!=="DEAD");return y(t,n=>n.is_head,n=>n.name)}var ho=[1,2,3,4,5,6];function bt(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Xe(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Ze(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function go(e,t){let n=y(e.all("placement_groups"),l=>l.created_time).filter(({placement_group_id:l})=>e.where("bundles",{placement_group_id:l}).some(p=>p.node_id)),r=I(n,bt);for(let l of t.keys())r.has(l)||t.delete(l);let s=I(t,([,l])=>l),i=new Map;for(let[l,p]of r){let a=t.get(l)??y(ho,c=>s.get(c)?.length??0)[0]??1;t.has(l)||s.set(a,[...s.get(a)??[],[l,a]]),t.set(l,a);let u={name:l,color:a,gpus:0};for(let c of p)i.set(c.placement_group_id,u)}return i}function pn(e,t){let n=go(e,t),r={name:"no group",color:0,gpus:0},s=u=>({...u,pool:n.get(u.group)??r,holder:e.get("actors",u.actor)}),i=(u,{shares:c,...f},h)=>{let d=y(c.map(s),m=>m.kind==="idle",m=>m.bundle,m=>m.holder?.class_name,m=>m.holder?.world_rank);for(let{pool:m,amount:g}of d)m.gpus+=g;return{...f,node:u,cell:h,pieces:d}},l=(u,{placement_group_id:c,bundle_index:f})=>{let h=e.where("bundle_resources",{placement_group_id:c,bundle_index:f});if(h.some(_=>_.resource==="GPU"))return[];let d=Ze(e,c,f)[0]?.actor_id??null,m=d?"actor":C(h,_=>_.used??0)>0?"task":"idle",g=[s({kind:m,amount:1,group:c,bundle:f,actor:d})];return[{node:u,index:null,pieces:g}]},p=Je(e).map(u=>{let c=y(e.where("bundles",{node_id:u.node_id}),h=>h.placement_group_id,h=>h.bundle_index),f=(e.get("cells",u.node_id)??[]).map((h,d)=>i(u,h,d));return{node:u,gpus:f.filter(h=>!h.floating),floating:f.filter(h=>h.floating),pills:c.flatMap(h=>l(u,h))}}),a=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(n.values()),...r.gpus?[r]:[]],cards:y(p.filter(a),u=>!u.gpus.length),bare:p.filter(u=>!a(u)).map(u=>u.node)}}function xt(e){return[...e.gpus,...e.floating,...e.pills]}function Qe({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function dn(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:l,actor_ids:p}=t,a=e.filter(c=>!n||c.node.node_id===n).flatMap(xt);if(r!=null)return a.find(c=>c.index===r);if(s!==void 0)return a.find(c=>c.cell===s);let u=({group:c,bundle:f,actor:h})=>i?c===i&&(l??f)===f:h!==null&&p?.includes(h);return a.find(c=>c.pieces.some(u))}function un(e,t,n){let r=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean);return s=>{if(n!==null&&!s.pieces.some(u=>u.pool.name===n))return!1;if(!r.length)return!0;let i=s.pieces.flatMap(u=>u.holder?[u.holder]:u.group&&u.bundle!==null?Ze(e,u.group,u.bundle):[]),l=[s.node.name,s.node.ip,...s.pieces.flatMap(u=>[u.pool.name,u.kind,e.get("placement_groups",u.group)?.name]),...i.flatMap(u=>[u.name,u.class_name]),s.pieces.length||s.unsure?"":"free"].join(`
`).toLowerCase(),p=[`gpu=${s.index}`,...s.pieces.map(u=>`bundle=${u.bundle}`),...i.flatMap(u=>[`rank=${u.world_rank}`,`${u.world_rank}`,`${u.pid}`])],a=[s.node.node_id,...s.pieces.map(u=>u.group),...i.map(u=>u.actor_id)];return r.every(u=>(/^(\w+=)?\d+$/.test(u)?p.includes(u):l.includes(u))||u.length>=6&&a.some(c=>c?.startsWith(u)))}}var et=8;function _o(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}function fn(e){return e>et/2?"broad":""}function yt(e){return e.kind==="actor"?e.holder?.name??e.holder?.class_name??"actor":e.kind==="task"?"tasks":"reserved, idle"}function bo(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":yt(e)}function wt(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function vt({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=1-C(s,c=>c.amount),l=s.map(c=>`${c.pool.name}${c.bundle===null?"":` bundle ${c.bundle}`}: ${yt(c)}`),p=`${e.node.name}, ${wt(e)}. ${l.join("; ")||(e.unsure?"May be free":"Free")}`,a=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],u=c=>{let f=[...c.currentTarget.children],h=s[f.findIndex(d=>d.contains(c.target))];r(e===n&&s.length<2?{}:Qe(e,h))};return o("button",{type:"button",class:a.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":p,title:p,onClick:u,children:[s.map((c,f)=>o("i",{class:`pool-${c.pool.color} ${c.kind==="idle"?"idle":f%2?"used second":"used"}`,style:{flexGrow:100*c.amount},children:[e.floating&&o("span",{class:"clip",children:T(c.amount)}),!e.floating&&c.amount>.2&&(c.kind!=="idle"||f===0)&&o("span",{class:`clip ${c.bundle===null?"word":""}`,children:bo(c)})]},f)),i>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function mn(e){let t=e.flatMap(r=>r.pieces),n=new Set(t.filter(r=>r.kind!=="idle").map(yt));return n.size?[...n].join(", "):"idle"}function hn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${mn(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${mn(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function xo({slots:e,across:t,...n}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[_o(e,r).map(i=>o(hn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(vt,{...n,slot:i},i.cell)),e.map(({index:i,cell:l},p)=>i!==null&&o("div",{class:"index",children:p===0?`GPU ${i}`:i},l)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only while an actor holds it.",children:s>1?"ids unknown":"?"})]})}function kt({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),l=r.some(a=>a.pieces.some(u=>u.amount<.4)),p=I(r,a=>Math.floor((a.cell??0)/et));return o("div",{class:`card ${fn(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...p].map(([a,u])=>o(xo,{...t,slots:u,across:Math.min(et,Math.max(2,r.length))},a)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),o("div",{class:"pills",children:e.floating.map(a=>o(vt,{...t,slot:a},a.cell))})]}),[...I(s,a=>a.pieces[0]?.pool.name)].map(([a,u])=>o("div",{class:"pill-group",children:[o(hn,{slots:u}),o("div",{class:"pills",children:u.map((c,f)=>o(vt,{...t,slot:c},f))})]},a)),i]})}function gn({tables:e,now:t,instance:n}){let r=be(e,n.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(et,Math.ceil(s));return o("div",{class:`card coming ${fn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",P(t-n.since)]}),Array.from({length:i},(l,p)=>o("i",{class:"cell wait"},p)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?R(s,"GPU"):L(r)||"1 node"," incoming"]})]})]})}var j=3,vo=10;function yo(e){let t=(e.gpus.length?e.gpus:e.pills).flatMap(r=>r.pieces),n=I(t,r=>r.pool);return y(n,([,r])=>-C(r,s=>s.amount))[0]?.[0]}function wo(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-j)),s=Math.max(1,Math.floor((n+j)/(r+j))),i=I(e,yo),l=new Set(y(t,d=>-(i.get(d)?.length??0)).slice(0,vo)),p=d=>W(d.gpus.flatMap(m=>m.pieces),m=>m.holder?.world_rank??m.bundle??1/0,1/0),a=d=>y(i.get(d)??[],p),u=[...t.filter(d=>l.has(d)).map(d=>[d.name,a(d)]),["others",t.filter(d=>!l.has(d)).flatMap(a)],["free",a(void 0)]],c=[],f=[],h=2;for(let[d,m]of u.filter(([,g])=>g.length)){m.forEach((_,b)=>{c.push({card:_,x:b%s*(r+j),y:h+Math.floor(b/s)*(r+j)})});let g=Math.ceil(m.length/s)*(r+j)-j;f.push({name:d,top:h,height:g,nodes:m.length}),h+=g+2*j}return{tiles:c,bands:f,size:r,across:s,height:h}}function ko(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),p=l.getContext("2d");if(!p)return i;p.fillStyle=i,p.globalAlpha=.16,p.fillRect(0,0,4,4),p.globalAlpha=1;for(let a=0;a<4;a++)p.fillRect(a,3-a,1.4,1.2);return t.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function So(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:p}=ko(e,s);s.strokeStyle=p,s.lineWidth=.75;for(let{card:a,x:u,y:c}of t){let f=a.gpus.length?a.gpus:a.pills.slice(0,16),h=f.length>16?4:f.length>2?2:1,d=Math.ceil(f.length/h),[m,g]=[(n+.6)/d,(n+.6)/h];f.forEach((_,b)=>{let[v,x]=[u+b%d*m,g-.6],w=c+Math.floor(b/d)*g;s.globalAlpha=r(_)?1:.16,C(_.pieces,E=>E.amount)<.999&&s.strokeRect(v+.4,w+.4,m-1.4,x-.8),_.unsure&&(s.fillStyle=p,s.fillRect(v+m/2-1,w+x-3,1.5,1.5));for(let{kind:E,pool:z,amount:V}of _.pieces)s.fillStyle=(E==="idle"?l:i)[z.color]??p,s.beginPath(),s.roundRect(v,w,m-.6,x*V,_.cell===void 0?n:0),s.fill(),w+=x*V})}}function _n({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:l}){let[p,a]=_e(),u=Ge(null),{tiles:c,bands:f,size:h,across:d,height:m}=me(()=>wo(e,t,a||500),[e,t,a]);Me(()=>{u.current&&a&&So(u.current,c,h,r)},[c,h,r,a,n]);let g=c.find(({card:x})=>x.node.node_id===(s?.node.node_id??i.node_id)),_=({offsetX:x,offsetY:w})=>c.find(({x:E,y:z})=>x>=E&&x<E+h+j&&w>=z&&w<z+h+j),b=x=>l(x?{node_id:x.card.node.node_id}:{}),v=x=>{let w=gt(x,d);w&&(x.preventDefault(),b(c[g?Math.max(0,Math.min(c.length-1,c.indexOf(g)+w)):0]))};return o("div",{class:"dense",children:[f.map((x,w)=>o("div",{class:"band",style:{top:`${x.top}px`,height:`${x.height}px`},title:x.name,children:[o("div",{class:"clip",children:x.name}),x.height>=28&&o("div",{class:"mute",children:R(x.nodes,"node")})]},w)),o("div",{ref:p,class:"tiles",children:[o("canvas",{ref:u,width:Math.ceil(a*devicePixelRatio),height:Math.ceil(m*devicePixelRatio),style:{height:`${m}px`},tabIndex:0,"aria-label":`${R(c.length,"node")}. The arrow keys select one.`,onClick:x=>b(_(x)),onMouseMove:x=>{x.currentTarget.title=_(x)?.card.node.name??""},onKeyDown:v}),g&&o("div",{class:"ring",style:{left:`${g.x}px`,top:`${g.y}px`,width:`${h}px`,height:`${h}px`}})]})]})}function To({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source==="inferred"?" (inferred)":""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,`pid ${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:t.name??t.class_name})," ",o("span",{class:"mute",children:t.name&&t.class_name}),o("div",{class:"mute",children:L(n)||"holds no resources"}),o("div",{class:"mute",children:r.filter(Boolean).join(" \xB7 ")})]})}function St({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(d=>d.holder??[])),l=[],p=new Set;for(let{group:d,bundle:m}of new Map(n.map(g=>[`${g.group} ${g.bundle}`,g])).values()){let g=e.get("placement_groups",d);if(!g||!d||m===null)continue;let _=[g.name??d.slice(0,8),g.strategy,g.is_detached&&"detached"];p.has(d)||l.push(["Group",_.filter(Boolean).join(" \xB7 ")]),p.add(d),l.push([`Bundle ${m}`,L(Xe(e,d,m))]);for(let b of Ze(e,d,m))i.add(b)}let a=[...i].slice(0,12).map(d=>o(To,{tables:e,actor:d},d.actor_id));l.push(["Actors",a.length?a:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let u=d=>C(n,m=>m.kind===d?m.amount:0);if(t.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of it"]);else{let d=1-C(n,b=>b.amount),m=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(b=>b.device_index===s),[g,_]=[m?.memory_used??null,m?.memory_total];l.push(["Tasks",u("task")>0&&`${T(u("task"))} GPU`],["Idle",u("idle")>0&&`${T(u("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&d>.001&&`${T(d)} GPU`],["GPU load",o(Ce,{share:m?.utilization==null?null:m.utilization/100},"load")],["GPU mem",g!==null&&_&&o(Ce,{share:g/_,text:J(g)},"memory")])}let c=n[0]?.pool,{_cell:f,...h}=Qe(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${c?.color}`,children:[o("i",{class:`swatch ${c?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(n.map(d=>d.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",wt(t)]})]}),o(Z,{rows:l}),o(se,{text:JSON.stringify(h),children:"Copy ids"})]})}var bn=16;function xn(e){let{tables:t}=e,r=[...I(t.where("bundles",{node_id:null}),l=>l.placement_group_id).keys()].flatMap(l=>t.get("placement_groups",l)??[]),[s,i]=A(y(r,l=>l.created_time),6);return r.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),s.map(l=>o(Mo,{...e,group:l},l.placement_group_id)),i]}):null}function Mo({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,l=e.where("bundles",{placement_group_id:i}),p=l.filter(d=>!d.node_id).map(d=>Xe(e,i,d.bundle_index)),a=[...I(p,L)].map(([d,m])=>`${T(m.length)} \xD7 ${d}`),u=p.map(d=>Math.min(bn,d.find(m=>m.resource==="GPU")?.amount??0)),c=Math.max(1,Math.floor(bn/q(u,d=>d,1))),f=n.placement_group_id===i&&!n.node_id,h=s.state==="PENDING"&&s.created_time!==null;return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:bt(s)}),o("span",{class:"right",children:o(O,{icon:"clock",tone:"wait",children:h?`waiting ${P(t-(s.created_time??t))}`:s.state})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[u.slice(0,c).map((d,m)=>o("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},m)),p.length>c&&o("span",{class:"mute small",children:["+",T(p.length-c)]})]}),o("span",{class:"mute small",children:[(f?a:a.slice(0,3)).join(", "),!f&&a.length>3&&", \u2026"," \xB7 ",s.strategy,p.length<l.length&&` \xB7 ${l.length-p.length} of ${l.length} placed`]})]})}var vn=24;function yn(e){let{tables:t,selection:n}=e,[r]=M(()=>new Map),{pools:s,cards:i,bare:l}=me(()=>pn(t,r),[t,r]),[p,a]=M(""),[u,c]=M(null),[f,h]=M(null),d=s.some(({name:S})=>S===u)?u:null,m=me(()=>un(t,p,d),[t,p,d]),g=f?f==="Dense":i.length>vn,_=dn(i,n),b={...e,matches:m,chosen:_},v=S=>xt(S).filter(m).length,x=p.trim()!=="",w=i.length>vn&&!g?y(i,S=>!v(S)):i,[E,z]=A(w,48),V=y(t.where("instances",{state:"pending"}),S=>S.name),F=g&&i.find(S=>S.node.node_id===(_?.node.node_id??n.node_id));return!i.length&&!t.all("bundles").length?o(ge,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Po,{pools:s,chosen:d,choose:c}),x&&o("span",{class:"mute small nowrap",role:"status",children:R(C(i,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:p,onInput:S=>a(S.currentTarget.value)}),o(he,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>h(S)})]}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(_n,{...b,cards:i,pools:s}):o("div",{class:`cards ${i.length<=6?"roomy":""}`,onKeyDown:S=>je(S,"button.cell"),children:[E.flatMap(S=>[o(kt,{...b,card:S},S.node.node_id),_?.node===S.node&&o("div",{class:"narrow-only",children:o(St,{...e,slot:_})},"detail")]),V.slice(0,8).map(S=>o(gn,{...e,instance:S},S.instance_id))]}),!g&&z,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by group.":"One cell is one GPU, with its holder's rank or its bundle (b0) inside.",l.length>0&&` No GPU or bundle on ${l.length>3?R(l.length,"node"):l.map(S=>S.name).join(", ")}.`,V.length>(g?0:8)&&` ${R(V.length,"node")} launching.`]}),o("div",{class:"plain",children:o(X,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[F&&o(kt,{...b,card:F}),_?o("div",{class:g?"":"wide-only",children:o(St,{...e,slot:_})}):o("p",{class:"mute small",children:["Select a ",g&&!F?"node":"cell"," for its bundle and actors."]}),o(xn,{...e})]})]})]})}function Po({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:l,gpus:p})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:p?T(p):"no GPU"})]},i)),s]})}var wn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Co=30;function xe(e,t,n,r){let[s,i]=M(n),[l,p]=M(null),a=wn.get(s),u=s===r?.[0]?r[1]:t,c=a?{from:Math.max(t.from,e-a),to:e}:u,{from:f,to:h}=l??{from:Math.min(c.from,c.to-Co),to:c.to},d=o(he,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...wn.keys(),"All"],value:l?null:s,choose:g=>{i(g),p(null)}});return{from:f,to:h,now:e,at:g=>Math.min(1,Math.max(0,(g-f)/(h-f))),zoom:p,picker:d}}function ve(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${G(s)}, 100% - 6px)`,width:G(i-s)}}function ye({window:e,hover:t,children:n,class:r}){let[s,i]=M(null),l=c=>{let f=c.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(c.clientX-f.left)/f.width))},[p,a]=s?[Math.min(...s),Math.max(...s)]:[0,0],u=()=>{let c=e.to-e.from;a-p>.02&&(a-p)*c>1&&e.zoom({from:e.from+p*c,to:e.from+a*c}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:c=>c.button===0&&i([l(c),l(c)]),onPointerMove:c=>{t?.(l(c)),s&&i([s[0],l(c)])},onPointerUp:u,onPointerLeave:()=>{t?.(null),u()},onDblClick:()=>e.zoom(null),children:[n,a-p>.01&&o("div",{class:"dragged",style:{left:G(p),width:G(a-p)}})]})}var tt=86400,$o=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,tt];function we({window:e}){let[t,n]=_e(),r=(e.to-e.from)*62/Math.max(62,n),s=$o.find(a=>a>=r)??Math.ceil(r/tt)*tt,i=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,p=[];for(let a=Math.ceil((e.from-i)/s)*s+i;a<e.to;a+=s){let u=e.at(a)*n;u>12&&u<n-(l?48:22)&&p.push(a)}return o("div",{class:"axis",ref:t,children:[p.map(a=>o("span",{style:{left:G(e.at(a))},children:(a-i)%tt?te(a,s<60):Pe(a)},a)),l&&o("span",{class:"end",children:"now"})]})}var nt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function No({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return _t(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=c=>c.state==="terminated"||c.state==="failed",l=e.where("instances",{node_type:s}).filter(c=>!i(c)||c.since>=n.from),p=y(l.filter(c=>c.state==="failed"),c=>c.since),a=l.filter(c=>c.state!=="failed").map(c=>({name:c.name??ie(s),instances:[c]})),u={name:`${ie(s)}, failed`,instances:p,failed:!0};return[...y(a,c=>c.name),...p.length?[u]:[]]})}function kn(e){let{window:t,selection:n,select:r}=e,[s,i]=A(No(e),60),l=u=>u.instances.some(c=>c.instance_id===n.instance_id||c.node_id&&c.node_id===n.node_id),p=u=>u&&r({instance_id:u.instance_id,node_type:u.node_type,node_id:u.node_id}),a=u=>u.failed?u.name:u.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(u=>o("button",{type:"button",class:`lane clip ${u.failed?"mute":""}`,"aria-pressed":l(u),title:u.name,onClick:()=>l(u)?r({}):p(u.instances.at(-1)),children:u.name},a(u)))}),o(ye,{window:t,class:"tracks",children:s.map(u=>o("div",{class:`lane track ${l(u)?"chosen":""}`,"data-lane":u.name,children:u.instances.map(c=>o(Ao,{...e,instance:c,choose:()=>p(c)},c.instance_id))},a(u)))}),o("div",{}),o(we,{window:t})]}),i]})}function Ao({tables:e,window:t,now:n,instance:r,choose:s}){let i=y(e.where("instance_phases",{instance_id:r.instance_id}),a=>a.step),l=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,p=(a,u,c,f,h)=>{let d=ve(t,c,f);return d&&o("button",{type:"button",tabIndex:-1,class:`block ${u}`,style:d,title:h,onClick:s,children:u==="failure"&&o(U,{name:"cross"})},a)};return o($,{children:[i.map(({state:a,start_time:u,end_time:c})=>a==="failed"||a==="terminated"?p(a,nt.get(a)??"failure",u,u,`${a} at ${te(u)}`):p(a,nt.get(a)??"free",u,c,`${a} for ${P((c??n)-u)}`)),l!=null&&p("idle","free",Math.max(l,r.since),null,`idle for ${P(n-l)}`)]})}function Sn(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(p=>n.instance_id||(n.node_type??p.node_type)===p.node_type),i=r?.state==="failed"?r:y(s,p=>p.since).at(-1),l=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Ro,{...e,instance:r}),i&&o(Eo,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function Ro({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),p=y(e.where("instance_phases",{instance_id:r}),a=>a.step).map(({state:a,start_time:u,end_time:c})=>[a.charAt(0).toUpperCase()+a.slice(1),oe(u,t)+(a==="terminated"?"":`, for ${P((c??t)-u)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${nt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(Z,{rows:[["Size",L(be(e,n.node_type))],...p,["Idle",i?.idle_since!=null&&`for ${P(t-i.idle_since)}`],["Cause",n.detail]]}),o(se,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Eo({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(U,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[ie(n.node_type)," \xB7 ",oe(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[R(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function Tn(e){let{tables:t,now:n}=e,r=W(t.all("instance_phases"),i=>i.start_time,n),s=xe(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(X,{entries:Ye.flatMap(([,i,l])=>l?[[l,i]]:[])})}),o(cn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(X,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(kn,{...e,window:s})]}),o(Sn,{...e})]})]})}var Io=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),$e=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]);function ot({status:e}){let[t,n]=Io.get(e)??["info","mute"];return o(O,{icon:t,tone:n,children:e??"unknown"})}function de(e){return e.name??`run ${e.run_id.slice(0,8)}`}function Mn(e){return de(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function ue(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),n=>n.attempt)}var rt=4,Do=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]),Lo="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Uo(e){return[...(e.detail??"").matchAll(/\[Ranks? ([\d, ]+)/g)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Pn({attempt:e,...t}){let{run:n}=t;return e?o("div",{class:"attempt-detail halves",children:[o(zo,{...t,attempt:e}),o(Oo,{...t,attempt:e})]}):o("div",{class:"attempt-detail",children:n.detail?o(Cn,{text:n.detail}):o("p",{class:"mute",children:[de(n)," has not tried to start workers."]})})}function zo({tables:e,now:t,run:n,attempt:r}){let s=y(e.where("train_phases",{run_id:n.run_id,attempt:r.attempt}),a=>a.start_time),i=r.attempt===ue(e,n).length,l=r.detail??(i?n.detail:null),p=s.map(a=>`${a.phase} ${P((a.end_time??t)-a.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[de(n),", attempt ",r.attempt]}),o(ot,{status:r.status}),l&&o("span",{class:"right",children:o(se,{text:l,children:"Copy error"})})]}),o(Z,{rows:[["When",`${oe(r.start_time,t)} to ${r.end_time===null?"now":oe(r.end_time,t)}`],["Phases",p.join(" \xB7 ")],["Job",n.job_id]]}),l&&o(Cn,{text:l},`${n.run_id} ${r.attempt}`),i&&n.inferred&&o("p",{class:"mute small",children:Lo})]})}function Cn({text:e}){let[t,n]=M(!1),r=e.trim().split(`
`),s=r.findLastIndex(a=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(a)),i=s<0?r.length-1:s,[l,p]=t?[0,r.length]:[Math.max(0,i-rt),i+rt+1];return o($,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:r.slice(l,i).map(a=>`${a}
`)}),o("b",{class:"t-fail",children:r[i]}),r.slice(i+1,p).map(a=>`
${a}`)]}),(i>rt||r.length>i+rt+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function Bo({tables:e,run:t,attempt:n,select:r}){let s=ue(e,t).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-n.attempt)<=2);return o($,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(he,{label:"Attempt",options:i,value:n.attempt,choose:l=>r({run_id:t.run_id,attempt:l})})]})}function Oo(e){let{tables:t,run:n,attempt:r}=e,s=new Set(Uo(r)),i=t.where("train_workers",{run_id:n.run_id,attempt:r.attempt}),[l,p]=A(y(i,a=>i.length>16&&!s.has(a.world_rank),a=>a.world_rank),16);return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Bo,{...e})]}),i.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Local","Node rank","Node","GPU","PID"].map(a=>o("th",{children:a},a)),o("th",{class:"not-tiny",children:"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:l.map(a=>o("tr",{class:s.has(a.world_rank)?"failed":"",children:[o("td",{children:o("b",{children:a.world_rank})}),o("td",{children:a.local_rank}),o("td",{children:a.node_rank}),o("td",{class:"clip",children:t.get("nodes",a.node_id)?.name??a.node_ip}),o("td",{children:a.gpu_ids?a.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:a.pid}),o("td",{class:"not-tiny mute",children:a.cpu_percent===null||a.memory_used===null?a.status==="ALIVE"?"unknown":"\u2013":`${Math.round(a.cpu_percent)}% \xB7 ${J(a.memory_used)}`}),o("td",{class:"mute",children:s.has(a.world_rank)?o(O,{icon:"cross",tone:"fail",children:"Failed"}):Do.get(a.status)??a.status})]},a.world_rank))})]}):o("p",{class:"mute",children:r.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),p]})}function $n(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:l}=e,{run_id:p}=r,a=ue(t,r),u=t.where("train_phases",{run_id:p}),c=g=>C(u,_=>_.phase===g?(_.end_time??n)-_.start_time:0),f=r.start_time===null?0:(r.end_time??n)-r.start_time,h=[...$e].map(([g,_])=>[_,c(g)]),d=r.status!==null&&f>0,m=r.start_time!==null&&ve(s,r.start_time,a[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":de(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:p}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:de(r),children:Mn(r)}),o("span",{class:"right",children:o(ot,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[R(a.length,"attempt"),f>0&&` \xB7 ${P(f)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ye,{window:s,class:"track middle",children:[m&&o("i",{class:"block room",style:m,title:"Before the first attempt"}),a.map((g,_)=>o(Fo,{...e,attempt:g,next:a[_+1]},g.attempt))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:d?`${Math.round(100*c("running")/f)}%`:"unknown"}),o("span",{class:"right mute",children:d&&(c("running")?`ran ${P(c("running"))}`:"has not run")})]}),o(re,{parts:[...h,["room",f-C(h,([,g])=>g)-.5]]})]})]})}function Fo({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:l}){let{run_id:p,attempt:a,start_time:u,end_time:c,num_workers:f}=i,h=ve(n,u,c);if(!h)return null;let d=()=>r({run_id:p,attempt:a}),m=y(e.where("train_phases",{run_id:p,attempt:a}),b=>b.start_time),g=i.status==="FINISHED"&&l&&`${f??"?"}\u2192${l.num_workers??"?"}`,_=(c??t)<=n.to;return o("div",{class:"attempt",style:h,"data-attempt":a,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[o("span",{children:"attempt "}),a]}),o("div",{class:"phases",children:[m.map(({phase:b,start_time:v,end_time:x},w)=>{let E=n.at(v),z=E-n.at(m[w-1]?.end_time??u);return ve(n,v,x)&&[z>.001&&o("i",{class:"room",style:{flexGrow:1e3*z}},"gap"),o("button",{type:"button",tabIndex:-1,class:$e.get(b),style:{flexGrow:1e3*(n.at(x??t)-E)+.01},title:`${b} for ${P((x??t)-v)}`,onClick:d,children:b==="running"&&f!==null&&o("span",{children:R(f,"worker")})},b)]}),m.at(-1)?.end_time!==null&&m.at(-1)?.end_time!==c&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(c??t)-n.at(m.at(-1)?.end_time??u))+.01}})]}),_&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${a}`,onClick:d,children:o(U,{name:"cross"})}),_&&g&&o("span",{class:"resized",title:"Resized",children:g})]})}var Go=4;function Nn(e,t){let n=W(e,s=>s.start_time??t,t),r=q(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function An(e){let{tables:t,now:n,selection:r}=e,s=y(t.all("train_runs"),d=>d.end_time!==null,d=>-(d.start_time??n)),[i,l]=A(s,20),p=t.get("train_runs",r.run_id)??s[0],a=xe(n,Nn(i,n),"All",["This run",Nn(p?[p]:[],n)]);if(!p)return o(ge,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let u=ue(t,p),c=r.run_id===p.run_id?r.attempt:void 0,f=u.find(d=>d.attempt===c)??u.at(-1),h=[...$e].map(([d,m])=>[m,d.charAt(0).toUpperCase()+d.slice(1)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(X,{entries:[...h,["room","Other"],["failure-key","Failure"]]}),a.picker]}),o("div",{class:"runs",children:[" ",o("div",{class:"run heads mute small",children:[o("span",{children:[R(s.length,"run"),s.length>Go&&"; scroll for more"]}),o("div",{class:"middle",children:o(we,{window:a})}),o("span",{class:"wide-only",children:"Time spent running"})]}),i.map(d=>o($n,{...e,run:d,window:a,shown:d===p?f:void 0,chosen:d===p},d.run_id)),l]}),o(Pn,{...e,run:p,attempt:f})]})}var Rn=[["used",1],["idle",2],["free",3],["wait",4]];function En({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function Wo(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function Tt({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:l}){let p=Ve(t,"past_resources",e,n),a=Ke(p,Rn),u=ne(e,a),c=Wo(a/u.size),f=t.get("resources",e),h=s?f?fe(f,u):"none now":"",d=i===null?null:n.from+i*(n.to-n.from);if(d!==null){let m=p.find(_=>_.start<=d&&d<=_.end);h=m?fe(En(m),u):"no reading";let g=m?.values[5]??0;m&&g>En(m).used&&(h+=` \xB7 peak ${u.text(g)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:H(e)}),o("span",{class:"mute small",children:u.name}),d!==null&&o("b",{class:"right small",children:te(d)})]}),(s||h)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:h})]}),o(ye,{window:n,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(m=>o("div",{class:"level",style:{bottom:G(m)},children:o("span",{children:T(m*c)})},m)),o(qe,{steps:p,layers:Rn,window:n,top:c*u.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:G(i)}})]}),o(we,{window:n})]})}function Ho(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:C(n,r=>r.utilization??0)/n.length/100}function Dn(e,t,n){return n==="GPU"?Ho(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Ln(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function jo(e){return Y.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=ne(t,q(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function In({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Un({tables:e,now:t,selection:n,select:r}){let[s,i]=M({by:"",reversed:!1}),l=jo(e),p=_=>`${H(_.resource)}, ${_.measured?"physical":"logical"}`,a=l.find(_=>p(_)===s.by),u=(_,{resource:b,measured:v})=>{let x=Ln(e,_,b);return v?Dn(e,_,b):x?.total?x.used/x.total:null},c=s.reversed?1:-1,f=Je(e),h=a?y(f,_=>{let b=u(_,a);return b===null?null:c*b}):s.reversed?f.reverse():f,[d,m]=A(h,50),g=(_,b)=>o("button",{type:"button","aria-label":`Sort by ${_||"name"}`,onClick:()=>i({by:_,reversed:s.by===_&&!s.reversed}),children:[b," ",s.by===_&&(s.reversed===!!_?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:g("","Node")}),o("th",{class:"wide-only address",children:"Address"}),l.map(_=>o("th",{class:In(_),children:[!_.measured&&o("b",{children:[H(_.resource),_.unit.name].filter(Boolean).join(", ")}),g(p(_),_.measured?"Physical":_.resource==="object_store_memory"?"Stored":"Logical")]},p(_)))]})}),o("tbody",{children:d.map(_=>{let b=n.node_id===_.node_id;return o($,{children:[o("tr",{class:b?"chosen":"","data-node":_.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:_.name,onClick:()=>r(b?{}:{node_id:_.node_id}),children:o("b",{children:_.name})})}),o("td",{class:"wide-only mute clip",children:_.ip}),l.map(v=>o("td",{class:In(v),children:o(Vo,{tables:e,node:_,column:v})},p(v)))]}),b&&o(Ko,{tables:e,node:_,now:t})]},_.node_id)})})]}),m]})}function Vo({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,l=Ln(e,t,r);return i?l||r!=="GPU"?o(Ce,{share:Dn(e,t,r)}):null:l?.total?o("div",{class:"inline ratio",title:fe(l,s),children:[o(We,{parts:l}),o("span",{class:He(l)?"t-fail":"",children:[s.text(l.used),o("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):o("span",{class:"mute small",children:["no ",H(r)]})}function Ko({tables:e,node:t,now:n}){let s=ht(e.where("node_resources",{node_id:t.node_id})).map(a=>{let u=ne(a.resource,a.total);return[[H(a.resource),u.name].filter(Boolean).join(", "),fe(a,u)]}),i=t.idle_since===null?"":` \xB7 idle for ${P(n-t.idle_since)}`,l=t.memory_used!==null&&t.memory_total&&`${J(t.memory_used)} of ${J(t.memory_total)}`,p=Object.entries(t.labels).filter(([a])=>a!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(Z,{rows:s}),o(Z,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",l],["Labels",p.map(([a,u])=>`${a}=${u}`).join(", ")],["Node id",o(se,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function zn(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=xe(n,{from:W(r,d=>d[1],n),to:n},"1 h"),[i,l]=M(null),p={tables:t,window:s,pointer:i,point:l},a=new Set([...r.map(d=>String(d[0])),...t.all("resources").map(d=>d.resource)]),u=Y.filter(d=>a.has(d)),c=[...a].filter(d=>!Y.includes(d)),[f,h]=A(y(c,d=>d.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(X,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:u.map(d=>o(Tt,{name:d,tall:104,...p},d))}),o(Un,{...e}),f.length>0&&o("div",{class:"charts custom",children:f.map(d=>o(Tt,{name:d,tall:36,stated:!0,...p},d))}),h]})}var qo="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function Bn({tables:e}){return o("div",{class:"headline",children:[Y.map(t=>o(Yo,{name:t,tables:e},t)),o(Jo,{tables:e})]})}function Mt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:e==="Nodes"?"":qo,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Yo({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Mt,{name:H(e),value:r?"\u2013":"?",unit:"",bar:o(re,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=ne(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(Mt,{name:H(e),value:s.text(n.used),unit:i,bar:o(We,{parts:n}),children:[He(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o($,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]})]})}function Jo({tables:e}){let t=e.all("node_types"),n=C(t,u=>u.running),r=C(t,u=>u.pending),s=C(t,u=>u.terminating??0),i=t.some(u=>u.terminating===null),l=[["used",n],["wait",r],["ending",s]],p=l.flatMap(([u,c])=>Array(Math.min(c,17)).fill([u,1])),a=o(re,{parts:p.length<=16?p:l});return o(Mt,{name:"Nodes",value:T(n),unit:"running",bar:a,children:[o("span",{class:r?"t-wait":"",children:[T(r)," pending"]}),!i&&` \xB7 ${T(s)} terminating`]})}var Xo="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.";function On({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Xo,["clock","wait"]);else if(i&&n.state!=="polling")s.set(i,["info","mute"]);else if(i){let l=n.as_of===null?"":` Shown as of ${oe(n.as_of,n.now)}.`;s.set(i+l,["cross","fail"])}else{let l=t.includes("demands")?e.all("backlog")[0]:void 0;if(l){let p=l.scaling==="not_launching";s.set(l.message,p?["cross","fail"]:["clock","wait"])}for(let p of e.all("sources").filter(a=>t.includes(a.table))){let a=p.as_of===null?"":`Partly ${P(n.now-p.as_of)} old. `;s.set(a+p.problem,p.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([l,[p,a]])=>o("p",{class:`notice ${a==="fail"?"alarm":""}`,children:[o("span",{class:`t-${a}`,children:o(U,{name:p})}),o("span",{children:l})]},l))})}var Pt=[{title:"Usage",kind:"ResourceUsage",View:zn,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:Tn,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:yn,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:An,tables:["train_runs"]}];function Fn({kind:e,pulse:t,clock:n,...r}){let[s,i]=M("Usage"),l=Pt.find(g=>g.kind===e),p=l?[l]:Pt,a=l??Pt.find(g=>g.title===s),u={...r,now:t.as_of??n()},c=u.tables.cluster,f=[c?.ray_version&&`Ray ${c.ray_version}`,c?.address],[h,d]=M(!1),m=!!c?.problem||h;return o("section",{class:`widget${u.dark?" dark":""}${m?" stale":""}`,"aria-label":`Ray cluster: ${l?.title??"dashboard"}`,onKeyDown:g=>g.key==="Escape"&&u.select({}),children:[o(sn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:c?.name??"Ray cluster"}),o("span",{class:"mute clip",title:c?.origin?`Address from ${c.origin}`:"",children:f.filter(Boolean).join(" \xB7 ")}),o(Qo,{pulse:t,clock:n,failing:!!c?.problem,tell:d})]}),c?.session?o($,{children:[p[0]?.title==="Usage"&&o(Bn,{tables:u.tables}),!l&&o("div",{class:"tabs",role:"tablist",onKeyDown:g=>je(g,"[role=tab]")?.click(),children:p.map(g=>o("button",{type:"button",role:"tab","aria-selected":g===a,tabIndex:g===a?0:-1,onClick:()=>i(g.title),children:g.title},g.title))}),o(On,{tables:u.tables,of:a?.tables??[],pulse:t,silent:h}),p.map(g=>o(Zo,{tab:g,shown:g===a,scene:u},g.title))]}):o("div",{class:"body",children:o(ge,{title:c?.problem?"No cluster to show":"Connecting\u2026",children:[c?.problem,c?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function Zo({tab:e,shown:t,scene:n}){let[r]=M({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Qo({pulse:e,clock:t,failing:n,tell:r}){let[,s]=M(0);Me(()=>{let p=setInterval(()=>s(a=>a+1),1e3);return()=>clearInterval(p)},[]);let i=t(),l=e.state==="polling"&&i-e.now>2*e.interval+8;return Me(()=>r(l),[l,r]),o("span",{class:"age row",children:[e.state==="closed"?o(O,{icon:"stop",tone:"mute",children:"Closed"}):e.state==="paused"?o(O,{icon:"pause",tone:"mute",children:"Paused"}):l?o(O,{icon:"clock",tone:"wait",children:"Stale"}):e.as_of===null?o(O,{icon:"clock",tone:"wait",children:"Waiting"}):n?o(O,{icon:"cross",tone:"fail",children:"Disconnected"}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[P(Math.max(1,i-e.as_of))," ago"]})]})}var Gn=`.top {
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
`;var Wn=`.brush {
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
`;var Hn=`.starting {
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
.workers .clip {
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
`;var jn=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var Vn=`.charts {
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
`;var sr=[jn,Gn,Wn,Vn,Gt,Ft,Hn].join(""),ir='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function ar(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function lr({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=ir;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),l=new ze(await e.widget_manager.get_model(i),a);function p(f){e.set("selection",f),e.save_changes()}function a(){if(document.hidden)return;let f=e.get("selection")??{},h={kind:String(e.get("_kind")),dark:ar(n),selection:f,select:p};dt(o($,{children:[o("style",{children:sr}),o(Fn,{...h,tables:l.tables,pulse:l.pulse,clock:()=>l.now()})]}),s)}let u=new MutationObserver(a);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let c=new IntersectionObserver(a);return c.observe(n),document.addEventListener("visibilitychange",a),e.on("change:selection",a),a(),()=>{l.close(),u.disconnect(),c.disconnect(),document.removeEventListener("visibilitychange",a),e.off("change:selection",a),dt(null,s),n.remove(),r.remove()}}var Ga={render:lr};export{Ga as default};
