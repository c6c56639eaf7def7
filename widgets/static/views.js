/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var k,Ot,Xn,Q,lt,De,Dt,Re,Lt,pt,ct,Zn,Se=Symbol.for("pv"),Le={},ze=[],Qn=/^m(i|n|o|s|text|space)$/,zt=Array.isArray,Ut=ze.slice,ce=Object.assign;function le(e){e&&e.parentNode&&e.remove()}function Ee(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Se,__v:s||++Ot,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function $(e){return e.children}function Ie(e,t){this.props=e,this.context=t,this.__g=0}function pe(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&pe(e.__,e.__i+1)}function Et(e){(8&e.__g||(e.__g|=8,Q.push(e),De++))&&lt==k.debounceRendering||((lt=k.debounceRendering)||queueMicrotask)(Bt)}function Bt(){try{for(var e,t,n,r,s,i,a,c=1;Q.length;)if(k.__k&&k.__k(),Q.length>c&&Q.sort(Dt),e=Q.shift(),c=Q.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=ce({constructor:Se},t)).__v=t.__v+1,k.vnode&&k.vnode(n),dt(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||pe(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Ht(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(De=Q.length)&&(lt||queueMicrotask)(Bt)}}function Ft(e,t,n,r,s,i,a,c,l,u,p){var f,h,d,m,g,_,b,v=r.__k||ze;for(zt(t)||(t=[t]),l=eo(n,t,v,l,_=t.length),f=0;f<_;f++)(d=n.__k[f])!=null&&(h=~d.__i&&v[d.__i]||Le,d.__i=f,b=dt(e,d,h,s,i,a,c,l,u,p),m=d.__e,(h.ref!=d.ref||8&h.__u)&&(h.ref&&ut(h.ref,null,d,h),d.ref&&p.push(d.ref,d.__c||m,d)),g=g||m,!(4&d.__u)||d.__v&&l&&l==h.__e&&typeof d.type=="function"?typeof d.type=="function"&&b!==void 0?l=b:m&&(l=m.nextSibling):l=Gt(d,l,e,!h.__v),h.__&&(h.__=h.__e=null),d.__u&=-21);return n.__e=g,l}function eo(e,t,n,r,s){var i,a,c,l,u,p,f,h,d,m=n.length,g=m,_=0,b=0,v=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=v[i]=Ee(null,a):zt(a)?a=v[i]=Ee($,{children:a}):a.constructor===Se&&a.__b?a=v[i]=Ee(a.type,a.props,a.key,a.ref,a.__v):v[i]=a,l=i+_,a.__=e,a.__b=e.__b+1,c=null,~(u=a.__i=to(a,n,l,g))&&(g--,(c=n[u])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,u==l-1?_--:u==l+1?_++:u!=l&&(u>l?_--:_++,b=1)):(~u||(s>m?_--:s<m&&_++),typeof a.type!="function"&&(a.__u|=4))):v[i]=null;if(b){for(p=[],f=[],i=0;i<s;i++)if((a=v[i])&&16&a.__u){for(_=0,h=p.length;_<h;)p[d=_+h>>1]<a.__i?_=d+1:h=d;p[_]=a.__i,f[i]=_+1}for(_=p.length;i--;)f[i]&&(f[i]==_?_--:v[i].__u|=4)}if(g)for(i=0;i<m;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=pe(c)),mt(c,c));return r}function Gt(e,t,n,r){var s,i,a,c,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Gt(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=pe(e))&&!t.parentNode&&(t=null),c=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(c!=l&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function to(e,t,n,r){var s,i=e.key,a=e.type,c=t[n],l=c&&!(2&c.__u);if(c===null&&i==null||l&&i==c.key&&a==c.type)return n;if(r>(l?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function It(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ae(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||It(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||It(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=ct[t]||(ct[t]=no(t)),(e.__a||(e.__a={}))[t]=pt,i=t!=(t=t.replace(Lt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function no(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Re]==null)t[Re]=pt++;else if(t[Re]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function dt(e,t,n,r,s,i,a,c,l,u){var p,f,h,d,m,g,_,b,v,x,w,E,z,j,B,S,Z,ae,V=t.type;if(t.constructor!==Se)return null;128&n.__u&&(l=32&n.__u,p=n.__c.__z)&&(t.__u|=l,f=i=[],p.nodeType==8?c=Oe(p,i):i.push(p),c=i[0]||c),(p=k.__b)&&p(t);e:if(typeof V=="function"){h=a.length;try{if(b=t.props,v=(p=V.prototype)&&p.render,x=(p=V.contextType)&&r[p.__c],w=p?x?x.props.value:p.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(v?t.__c=d=new V(b,w):(t.__c=d=new Ie(b,w),d.constructor=V,d.render=ro),x&&x.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),V.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=ce({},d.__s)),ce(d.__s,V.getDerivedStateFromProps(b,d.__s)))),m=d.props,g=d.state,d.__v=t,n.__c){if(b!==m&&v&&!V.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(b,w),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(b,d.__s,w)===!1){t.__v!=n.__v&&(d.props=b,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(U){U&&(U.__=t)}),ze.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),c=pe(n);break e}d.componentWillUpdate&&d.componentWillUpdate(b,d.__s,w),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(m,g,_)})}else v&&!V.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=w,d.props=b,d.__P=e,d.__g&=-5,E=k.__r,z=v?1:25;do d.__g&=-9,E&&E(t),p=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--z);v&&(ze.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=ce({},r,d.getChildContext())),v&&n.__c&&d.getSnapshotBeforeUpdate&&(_=d.getSnapshotBeforeUpdate(m,g)),j=p&&p.type===$&&p.key==null?p.props.children:p,b.__P&&(p=c,s=(e=b.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(U){U&&mt(U,U)}),n.__k=null),c=n.__k&&pe(n,0)),c=Ft(e,j,t,n,r,s,i,a,c,l,u),b.__P&&(t.__e=null,c=p),t.__u&=-161,f&&f.some(le),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(U){if(a.length=h,t.__v=null,l||i)if(U&&U.then){if(t.__u|=128|l,i){for(~(Z=i.indexOf(c||void 0))||(Z=i.length);(ae=i[Z-1])&&ae.nodeType==8;)Z--;for(;Z<i.length;Z++)if(ae=i[Z])if(i[Z]=null,B){if(ae==S)break}else{if(ae.nodeType!=8)break;ae.data.startsWith("$s")&&(S=Oe(B=ae))}}if(!B){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;B=c}(p=Oe(B=t.__c.__z||(t.__c.__z=B)))?(t.__e=B,c=p):t.__e=c,c=c&&c.nextSibling}else i&&i.some(le);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Rt){Rt&&(Rt.__=t)}),U&&U.then||Wt(t),(p=n.__c)&&p.__v!=t&&((t.__c=p).__v=t),k.__e(U,t,n)}}else c=t.__e=oo(n.__e,t,n,r,s,i,a,l,u,e);return(p=k.diffed)&&p(t),c}function Oe(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Wt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Wt))}function Ht(e,t,n){for(var r=0;r<n.length;)ut(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function oo(e,t,n,r,s,i,a,c,l,u){var p,f,h,d,m,g,_,b,v=n.props||Le,x=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(p=0;p<i.length;p++)if((m=i[p])&&(w?m.localName==w:m.nodeType==3)){e=m,i[p]=null;break}}if(!e){if(b=u.ownerDocument||document,!w)return b.createTextNode(x);e=b.createElementNS(s,w,x.is?x:u),c&&(k.__m&&k.__m(t,i),c=!1),i=null}if(w){if(u=w=="template"&&e.content||e,i=w=="textarea"&&x.defaultValue!=null?null:i&&Ut.call(u.childNodes),!c&&i)for(v={},p=0;p<e.attributes.length;p++)v[(m=e.attributes[p]).name]=m.value;for(p in v)m=v[p],p=="dangerouslySetInnerHTML"?h=m:p=="children"||p in x||p=="value"&&"defaultValue"in x||p=="checked"&&"defaultChecked"in x||Ae(e,p,null,m,s);for(p in x)m=x[p],p=="children"?d=m:p=="dangerouslySetInnerHTML"?f=m:p=="value"?g=m:p=="checked"?_=m:c&&typeof m!="function"||v[p]===m||Ae(e,p,m,v[p],s);f?(c||h&&(f.__html==h.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(h&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Qn.test(w))&&(s="http://www.w3.org/1999/xhtml"),Ft(u,d,t,n,r,s,i,a,i?i[0]:n.__k&&pe(n,0),c,l),i&&i.some(le)),c&&w!="textarea"||(p="value",w=="progress"&&g==null?e.removeAttribute(p):g==null||g===e[p]&&(w!="progress"||g)||Ae(e,p,g,v[p],s),p="checked",_!=null&&_!=e[p]&&Ae(e,p,_,v[p],s))}else v===x||c&&e.data==x||(e.data=x);return e}function ut(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){k.__e(s,n)}}function mt(e,t,n){var r,s,i,a;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ut(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){k.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&mt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Oe(r,i=[]))&&(r==e.__e&&i.some(le),le(s),le(r)),le(e.__e)),e.__e=e.__c=e.__=null}function ro(e,t,n){return this.constructor(e,n)}function ft(e,t){var n,r,s,i;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ee($,{children:[e]}),s=[],i=[],dt(t,t.__k,r||Le,Le,t.namespaceURI,r?null:t.firstChild?Ut.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Ht(s,t.__k,i),t.__k.props.children=null}k={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw De=0,e}},Ot=0,Xn=function(e){return e!=null&&e.constructor===Se},Ie.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ce({},this.state)),typeof e=="function"&&(e=e(ce({},n),this.props)),e&&(ce(n,e),this.__v&&(t&&this.__k.push(t),Et(this)))},Ie.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Et(this))},Ie.prototype.render=$,Q=[],De=0,Dt=function(e,t){return e.__v.__b-t.__v.__b},Re=Symbol(),Lt=/(PointerCapture)$|Capture$/i,pt=0,ct={},Zn=0;var jt=`.pool-0 {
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
`;var Te=class{constructor(t,n){this.base=t;this.patch=n}base;patch;cache=new Map;once(t,n){return this.cache.has(t)||this.cache.set(t,n()),this.cache.get(t)}section(t){return this.once(t,()=>{let n=new Map(Object.entries(this.base[t]??{}));for(let[r,s]of Object.entries(this.patch[t]??{}))s===null?n.delete(r):n.set(r,s);return n})}all(t){return[...this.section(t).values()]}get(t,n){return n==null?void 0:this.section(t).get(n)}where(t,n){let r=Object.keys(n),s=a=>JSON.stringify(r.map(c=>a[c]));return[...this.once(`${t} ${r.join()}`,()=>I(this.all(t),s)).get(s(n))??[]]}get cluster(){return this.all("cluster")[0]}};function I(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}var io=new Intl.Collator("en",{numeric:!0});function y(e,...t){return[...e].sort((n,r)=>{for(let s of t){let[i,a]=[s(n),s(r)];if(i!==a)return i==null||a==null?i==null?1:-1:typeof i=="string"?io.compare(i,String(a)):Number(i)-Number(a)}return 0})}function P(e,t){let n=0;for(let r of e)n+=t(r);return n}function K(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function G(e,t,n){return-K(e,r=>-t(r),-n)}var Ue=class{constructor(t,n){this.model=t;this.changed=n;this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Te({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let t=r=>String(this.model.get(r)??"{}"),n={base:t("base"),patch:t("patch")};n.base!==this.texts.base&&(this.base=JSON.parse(n.base)),(n.base!==this.texts.base||n.patch!==this.texts.patch)&&(this.tables=new Te(this.base,JSON.parse(n.patch))),this.texts=n,this.pulse={...this.pulse,...JSON.parse(t("pulse"))}}};var Vt=`.type-table .limits {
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
`;var en,O,Kt,ht=Object.is,Be=0,tn=[],Fe=[],N=k,qt=N.__r,Yt=N.diffed,Jt=N.__c,Xt=N.unmount;function Ge(e){var t=en++;N.__h&&N.__h(O,t,Be||e),Be=0;var n=O.__H||(O.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function M(e){return Be=1,lo(rn,e)}function lo(e,t,n){var r,s=Ge(2);return s.t=e,s.__c||(s.__=[n?n(t):rn(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);ht(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=O,O.__f||(O.__f=!0,O.shouldComponentUpdate=(r=O.shouldComponentUpdate,function(i,a,c){var l=this.__H;if(!l)return!0;var u=!1,p=this.props!=i;if(l.__.some(function(h){h.__N&&(u=!0,ht(h.__[0],h.__N[0])||(p=!0))}),r){var f=r.call(this,i,a,c);return u?f||p:f}return!u||p}))),s.__}function Me(e,t){var n=Ge(3);!N.__s&&_t(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,O.__H.__h.push(n))}function nn(e,t){var n=Ge(4);!N.__s&&_t(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,O.__h.push(n))}function We(e){return Be=5,me(function(){return{current:e}},[])}function me(e,t){var n=Ge(7);return _t(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function on(e){for(var t,n=[],r=function(){try{Pe(t)}catch(s){e?N.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Fe.shift();)r();Fe=n}function co(){var e;do for(on(1);e=tn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Pe),t.__h.some(gt),t.__h=[]}catch(n){t.__h=[],N.__e(n,e.__v)}}while(Fe.length)}N.__k=on,N.__r=function(e){qt&&qt(e);var t=e.__c,n=t.__H;n&&(O==t?t.__h=[]:(n.__h.some(Pe),n.__h.some(gt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),O=t,en=0},N.diffed=function(e){Yt&&Yt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Qt(tn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),O=null},N.__c=function(e,t){t.some(function(n){try{n.__h.some(Pe),n.__h=n.__h.filter(function(r){return!r.__||gt(r)})}catch(r){n.__h=[function(){throw r}]}}),Jt&&Jt(e,t)},N.unmount=function(e){Xt&&Xt(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Qt(Fe.push(s))}else Pe(s)}catch(i){t=i}}),r.__H=void 0,t&&N.__e(t,r.__v))};var Zt=typeof requestAnimationFrame=="function";function po(e){var t=function(){clearTimeout(n),Zt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Zt&&requestAnimationFrame(t)}function Qt(e){e!=1&&Kt==N.requestAnimationFrame||((Kt=N.requestAnimationFrame)||po)(co)}function Pe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function gt(e){e.__c=e.__()}function _t(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!ht(n,e[r])})}function rn(e,t){return typeof t=="function"?t(e):t}var an=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),q=[...an.keys()],sn="accelerator_type:",uo=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function W(e){return an.get(e)??e}function T(e,t=Math.abs(e)<1?4:2){return(uo[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function He(e){return e.charAt(0).toUpperCase()+e.slice(1)}function R(e,t,n=`${t}s`){return`${T(e)} ${e===1?t:n}`}function te(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>T(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":T(a,Math.abs(a)<10?1:0)}}}function Y(e){let t=te("memory",e);return`${t.text(e)} ${t.name}`}function bt(e){return y(e,({resource:n})=>q.includes(n)?q.indexOf(n):null,n=>n.resource)}function D(e){let t=({resource:n,amount:r})=>n==="memory"?Y(r):n==="object_store_memory"?`${Y(r)} object store`:n.startsWith(sn)?n.slice(sn.length):`${T(r)} ${n}`;return bt(e).map(t).join(" \xB7 ")}function fe(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function C(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function ee(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Ce(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function ne(e,t){return Ce(e)===Ce(t)?ee(e):`${Ce(e)}, ${ee(e,!1)}`}function F(e){return`${(100*e).toFixed(3)}%`}var mo=Symbol.for("pv"),fo=0;function o(e,t,n,r,s,i){t||(t={});var a,c,l=t;if("ref"in l&&typeof e!="function")for(c in l={},t)c=="ref"?a=t[c]:l[c]=t[c];var u={type:e,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:mo,__v:--fo,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),k.vnode&&k.vnode(u),u}var ln="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",ho={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${ln}M6 3.5V6l1.8 1.2`,info:`${ln}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function L({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:ho[e]})})}function oe(e){return o("span",{class:`tag t-${e.tone}`,children:[o(L,{name:e.icon}),e.children]})}function J({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function re({parts:e}){let t=e.filter(([,r])=>r>0),n=P(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function je({parts:e}){return o(re,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function $e({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:F(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function Ve(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function he({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function se({text:e,children:t}){let[n,r]=M(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(L,{name:"copy"}),n??t]})}function ge({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function X({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=M(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",T(e.length-n)," left)"]});return[e.slice(0,n),s]}function _e(){let e=We(null),[t,n]=M(0);return nn(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function xt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function Ke(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),xt(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function qe(e,t,n,r){return y(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...a])=>({start:s,end:i??Math.max(s,r.now),values:a})).filter(s=>s.end>=r.from&&s.start<=r.to)}function cn(e,t){return P(t,([,n])=>Math.max(0,e.values[n]??0))}function Ye(e,t){return K(e,n=>cn(n,t))}function Je({steps:e,layers:t,window:n,top:r,tall:s}){let[i,a]=_e(),c=f=>(n.at(f)*a).toFixed(1),l=(f,h)=>(s*(1-cn(f,t.slice(0,h))/(r||1))).toFixed(1),u=(f,h)=>{let d=[];for(let m of e.filter(g=>(g.values[h]??0)>0)){let g=d.at(-1);g?.at(-1)?.end===m.start?g.push(m):d.push([m])}return d.map(m=>{let g=_=>m.flatMap(b=>[`${c(b.start)},${l(b,_)}`,`${c(b.end)},${l(b,_)}`]);return`M${[...g(f+1),...g(f).reverse()].join(" ")}z`})},p=t.map(([f,h],d)=>o("path",{class:`area-${f}`,d:u(d,h).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:p.reverse()})})}function pn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var dn=[["used",1],["gone",2],["wait",0]],Xe=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],un=8;function ie(e){return e??"no type"}function be(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function vt(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function go(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:P(i,a=>a.total)}});return D(r.filter(s=>s.amount))}function _o(e,t){let r=be(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return D(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function mn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,G(e.all("past_node_types"),l=>l[1],t)),a=Math.max(1,s.to-i),c={...s,from:i,at:l=>Math.min(1,Math.max(0,(l-i)/a))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Xe.map(([l,u,p])=>o("th",{class:`count ${l}`,title:u,"aria-label":u,children:[p?o("i",{class:`swatch ${p}`}):o("span",{class:"t-fail",children:o(L,{name:"cross"})})," ",o("span",{class:"not-tiny",children:u})]},l)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:vt(e).map(l=>{let{node_type:u}=l,p=n.node_type===u&&!n.instance_id,f=qe(e,"past_node_types",u,c),h=D(be(e,u));return o("tr",{class:p?"chosen":"","data-type":ie(u),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":p,title:ie(u),onClick:()=>r(p?{}:{node_type:u}),children:o("b",{children:ie(u)})}),o("div",{class:"mute small clip",title:h,children:h})]}),o("td",{children:o(bo,{type:l})}),Xe.map(([d])=>{let m=l[d];return o("td",{class:`count ${d} ${m?"some":"mute"}`,children:m===null?"?":T(m)},d)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:go(e,u)||!l.pending&&o("span",{class:"mute",children:"none"})}),l.pending>0&&o("div",{class:"t-wait clip",children:["+ ",_o(e,l)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(Je,{steps:f,layers:dn,window:c,top:Math.max(2,Ye(f,dn)),tall:20})})]},u)})})]})}function bo({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],a=i.flatMap(([c,l])=>Array(Math.min(l,un+1)).fill(c));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:a.length>un?o(re,{parts:i}):a.map((c,l)=>o("i",{class:`${c} ${l<(t??0)?"least":""}`},l))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":T(t)} to ${n===null?"?":T(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function Ze(e){let t=e.all("nodes").filter(n=>n.state!=="DEAD");return y(t,n=>n.is_head,n=>n.name)}var xo=[1,2,3,4,5,6];function yt(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Qe(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function et(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function vo(e,t){let n=y(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=I(n,yt);for(let a of t.keys())r.has(a)||t.delete(a);let s=I(t,([,a])=>a),i=new Map;for(let[a,c]of r){let l=t.get(a)??y(xo,p=>s.get(p)?.length??0)[0]??1;t.has(a)||s.set(l,[...s.get(l)??[],[a,l]]),t.set(a,l);let u={name:a,color:l,gpus:0};for(let p of c)i.set(p.placement_group_id,u)}return i}function fn(e,t){let n=vo(e,t),r={name:"no group",color:0,gpus:0},s=u=>({...u,pool:n.get(u.group)??r,holder:e.get("actors",u.actor)}),i=(u,{shares:p,...f},h)=>{let d=y(p.map(s),m=>m.kind==="idle",m=>m.bundle,m=>m.holder?.class_name,m=>m.holder?.world_rank);for(let{pool:m,amount:g}of d)m.gpus+=g;return{...f,node:u,cell:h,pieces:d}},a=(u,{placement_group_id:p,bundle_index:f})=>{let h=e.where("bundle_resources",{placement_group_id:p,bundle_index:f});if(h.some(_=>_.resource==="GPU"))return[];let d=et(e,p,f)[0]?.actor_id??null,m=d?"actor":P(h,_=>_.used??0)>0?"task":"idle",g=[s({kind:m,amount:1,group:p,bundle:f,actor:d})];return[{node:u,index:null,pieces:g}]},c=Ze(e).map(u=>{let p=y(e.where("bundles",{node_id:u.node_id}),h=>h.placement_group_id,h=>h.bundle_index),f=(e.get("cells",u.node_id)??[]).map((h,d)=>i(u,h,d));return{node:u,gpus:f.filter(h=>!h.floating),floating:f.filter(h=>h.floating),pills:p.flatMap(h=>a(u,h))}}),l=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(n.values()),...r.gpus?[r]:[]],cards:y(c.filter(l),u=>!u.gpus.length),bare:c.filter(u=>!l(u)).map(u=>u.node)}}function xe(e){return 1-P(e.pieces,t=>t.amount)}function wt(e){return[...e.gpus,...e.floating,...e.pills]}function tt({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function hn(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:a,actor_ids:c}=t,l=e.filter(p=>!n||p.node.node_id===n).flatMap(wt);if(r!=null)return l.find(p=>p.index===r);if(s!==void 0)return l.find(p=>p.cell===s);let u=({group:p,bundle:f,actor:h})=>i?p===i&&(a??f)===f:h!==null&&c?.includes(h);return l.find(p=>p.pieces.some(u))}function gn(e,t,n){let r=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean);return s=>{if(n!==null&&!s.pieces.some(u=>u.pool.name===n))return!1;if(!r.length)return!0;let i=s.pieces.flatMap(u=>u.holder?[u.holder]:u.group&&u.bundle!==null?et(e,u.group,u.bundle):[]),a=[s.node.name,s.node.ip,...s.pieces.flatMap(u=>[u.pool.name,u.kind,e.get("placement_groups",u.group)?.name]),...i.flatMap(u=>[u.name,u.class_name]),s.pieces.length||s.unsure?"":"free"].join(`
`).toLowerCase(),c=[`gpu=${s.index}`,...s.pieces.map(u=>`bundle=${u.bundle}`),...i.flatMap(u=>[`rank=${u.world_rank}`,`${u.world_rank}`,`${u.pid}`])],l=[s.node.node_id,...s.pieces.map(u=>u.group),...i.map(u=>u.actor_id)];return r.every(u=>(/^(\w+=)?\d+$/.test(u)?c.includes(u):a.includes(u))||u.length>=6&&l.some(p=>p?.startsWith(u)))}}var nt=8;function yo(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}function bn(e){return e>nt/2?"broad":""}function St(e){return e.kind==="actor"?e.holder?.name??e.holder?.class_name??"actor":e.kind==="task"?"tasks":"reserved, idle"}function wo(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":St(e)}function Tt(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function kt({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=xe(e),a=s.map(p=>`${p.pool.name}${p.bundle===null?"":` bundle ${p.bundle}`}: ${St(p)}`),c=`${e.node.name}, ${Tt(e)}. ${a.join("; ")||(e.unsure?"May be free":"Free")}`,l=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!t(e)&&"dim",s.length>1&&"split-cell"],u=p=>{let f=[...p.currentTarget.children],h=s[f.findIndex(d=>d.contains(p.target))];r(e===n&&s.length<2?{}:tt(e,h))};return o("button",{type:"button",class:l.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":c,title:c,onClick:u,children:[s.map((p,f)=>o("i",{class:`pool-${p.pool.color} ${p.kind==="idle"?"idle":f%2?"used second":"used"}`,style:{flexGrow:100*p.amount},children:[e.floating&&o("span",{class:"clip",children:T(p.amount)}),!e.floating&&p.amount>.2&&(p.kind!=="idle"||f===0)&&o("span",{class:`clip ${p.bundle===null?"word":""}`,children:wo(p)})]},f)),i>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*i},children:e.unsure&&i>.2&&"?"})]})}function _n(e){let t=e.flatMap(r=>r.pieces),n=new Set(t.filter(r=>r.kind!=="idle").map(St));return n.size?[...n].join(", "):"idle"}function xn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${_n(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${_n(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function ko({slots:e,across:t,...n}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[yo(e,r).map(i=>o(xn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(kt,{...n,slot:i},i.cell)),e.map(({index:i,cell:a},c)=>i!==null&&o("div",{class:"index",children:c===0?`GPU ${i}`:i},a)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only while an actor holds it.",children:s>1?"ids unknown":"?"})]})}function Pt({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),a=r.some(l=>l.pieces.some(u=>u.amount<.4)),c=I(r,l=>Math.floor((l.cell??0)/nt));return o("div",{class:`card ${bn(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...c].map(([l,u])=>o(ko,{...t,slots:u,across:Math.min(nt,Math.max(2,r.length))},l)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'Also held, in room marked "?". Ray does not tell where.'}),o("div",{class:"pills",children:e.floating.map(l=>o(kt,{...t,slot:l},l.cell))})]}),[...I(s,l=>l.pieces[0]?.pool.name)].map(([l,u])=>o("div",{class:"pill-group",children:[o(xn,{slots:u}),o("div",{class:"pills",children:u.map((p,f)=>o(kt,{...t,slot:p},f))})]},l)),i]})}function vn({tables:e,now:t,instance:n}){let r=be(e,n.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(nt,Math.ceil(s));return o("div",{class:`card coming ${bn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",C(t-n.since)]}),Array.from({length:i},(a,c)=>o("i",{class:"cell wait"},c)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?R(s,"GPU"):D(r)||"1 node"," incoming"]})]})]})}var H=3,So=10;function To(e){let t=(e.gpus.length?e.gpus:e.pills).flatMap(r=>r.pieces),n=I(t,r=>r.pool);return y(n,([,r])=>-P(r,s=>s.amount))[0]?.[0]}function Po(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-H)),s=Math.max(1,Math.floor((n+H)/(r+H))),i=I(e,To),a=new Set(y(t,d=>-(i.get(d)?.length??0)).slice(0,So)),c=d=>G(d.gpus.flatMap(m=>m.pieces),m=>m.holder?.world_rank??m.bundle??1/0,1/0),l=d=>y(i.get(d)??[],c),u=[...t.filter(d=>a.has(d)).map(d=>[d.name,l(d)]),["others",t.filter(d=>!a.has(d)).flatMap(l)],["free",l(void 0)]],p=[],f=[],h=2;for(let[d,m]of u.filter(([,g])=>g.length)){m.forEach((_,b)=>{p.push({card:_,x:b%s*(r+H),y:h+Math.floor(b/s)*(r+H)})});let g=Math.ceil(m.length/s)*(r+H)-H;f.push({name:d,top:h,height:g,nodes:m.length}),h+=g+2*H}return{tiles:p,bands:f,size:r,across:s,height:h}}function Mo(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let a=new OffscreenCanvas(4,4),c=a.getContext("2d");if(!c)return i;c.fillStyle=i,c.globalAlpha=.16,c.fillRect(0,0,4,4),c.globalAlpha=1;for(let l=0;l<4;l++)c.fillRect(l,3-l,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function Co(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:c}=Mo(e,s);s.strokeStyle=c,s.lineWidth=.75;for(let{card:l,x:u,y:p}of t){let f=l.gpus.length?l.gpus:l.pills.slice(0,16),h=f.length>16?4:f.length>2?2:1,d=Math.ceil(f.length/h),[m,g]=[(n+.6)/d,(n+.6)/h];f.forEach((_,b)=>{let[v,x]=[u+b%d*m,g-.6],w=p+Math.floor(b/d)*g;s.globalAlpha=r(_)?1:.16,xe(_)>.001&&s.strokeRect(v+.4,w+.4,m-1.4,x-.8),_.unsure&&(s.fillStyle=c,s.fillRect(v+m/2-1,w+x-3,1.5,1.5));for(let{kind:E,pool:z,amount:j}of _.pieces)s.fillStyle=(E==="idle"?a:i)[z.color]??c,s.beginPath(),s.roundRect(v,w,m-.6,x*j,_.cell===void 0?n:0),s.fill(),w+=x*j})}}function yn({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:a}){let[c,l]=_e(),u=We(null),{tiles:p,bands:f,size:h,across:d,height:m}=me(()=>Po(e,t,l||500),[e,t,l]);Me(()=>{u.current&&l&&Co(u.current,p,h,r)},[p,h,r,l,n]);let g=p.find(({card:x})=>x.node.node_id===(s?.node.node_id??i.node_id)),_=({offsetX:x,offsetY:w})=>p.find(({x:E,y:z})=>x>=E&&x<E+h+H&&w>=z&&w<z+h+H),b=x=>a(x?{node_id:x.card.node.node_id}:{}),v=x=>{let w=xt(x,d);w&&(x.preventDefault(),b(p[g?Math.max(0,Math.min(p.length-1,p.indexOf(g)+w)):0]))};return o("div",{class:"dense",children:[f.map((x,w)=>o("div",{class:"band",style:{top:`${x.top}px`,height:`${x.height}px`},title:x.name,children:[o("div",{class:"clip",children:x.name}),x.height>=28&&o("div",{class:"mute",children:R(x.nodes,"node")})]},w)),o("div",{ref:c,class:"tiles",children:[o("canvas",{ref:u,width:Math.ceil(l*devicePixelRatio),height:Math.ceil(m*devicePixelRatio),style:{height:`${m}px`},tabIndex:0,"aria-label":`${R(p.length,"node")}. The arrow keys select one.`,onClick:x=>b(_(x)),onMouseMove:x=>{x.currentTarget.title=_(x)?.card.node.name??""},onKeyDown:v}),g&&o("div",{class:"ring",style:{left:`${g.x}px`,top:`${g.y}px`,width:`${h}px`,height:`${h}px`}})]})]})}function $o({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source==="inferred"?" (inferred)":""}`,t.bundle_index!==null&&`b${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,`pid ${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:t.name??t.class_name})," ",o("span",{class:"mute",children:t.name&&t.class_name}),o("div",{class:"mute",children:D(n)||"holds no resources"}),o("div",{class:"mute",children:r.filter(Boolean).join(" \xB7 ")})]})}function Mt({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(d=>d.holder??[])),a=[],c=new Set;for(let{group:d,bundle:m}of new Map(n.map(g=>[`${g.group} ${g.bundle}`,g])).values()){let g=e.get("placement_groups",d);if(!g||!d||m===null)continue;let _=[g.name??d.slice(0,8),g.strategy,g.is_detached&&"detached"];c.has(d)||a.push(["Group",_.filter(Boolean).join(" \xB7 ")]),c.add(d),a.push([`Bundle ${m}`,D(Qe(e,d,m))]);for(let b of et(e,d,m))i.add(b)}let l=[...i].slice(0,12).map(d=>o($o,{tables:e,actor:d},d.actor_id));a.push(["Actors",l.length?l:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let u=d=>P(n,m=>m.kind===d?m.amount:0);if(t.cell===void 0)a.push(["Tasks",u("task")>0&&"hold part of it"]);else{let d=xe(t),m=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(b=>b.device_index===s),[g,_]=[m?.memory_used??null,m?.memory_total];a.push(["Tasks",u("task")>0&&`${T(u("task"))} GPU`],["Idle",u("idle")>0&&`${T(u("idle"))} GPU, reserved`],[t.unsure?"May be free":"Free",!t.floating&&d>.001&&`${T(d)} GPU`],["GPU load",o($e,{share:m?.utilization==null?null:m.utilization/100},"load")],["GPU mem",g!==null&&_&&o($e,{share:g/_,text:Y(g)},"memory")])}let p=n[0]?.pool,{_cell:f,...h}=tt(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${p?.color}`,children:[o("i",{class:`swatch ${p?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(n.map(d=>d.pool.name))].join(", ")||(t.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",Tt(t)]})]}),o(X,{rows:a}),o(se,{text:JSON.stringify(h),children:"Copy ids"})]})}var wn=16;function kn(e){let{tables:t}=e,r=[...I(t.where("bundles",{node_id:null}),a=>a.placement_group_id).keys()].flatMap(a=>t.get("placement_groups",a)??[]),[s,i]=A(y(r,a=>a.created_time),6);return r.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),s.map(a=>o(No,{...e,group:a},a.placement_group_id)),i]}):null}function No({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),c=a.filter(d=>!d.node_id).map(d=>Qe(e,i,d.bundle_index)),l=[...I(c,D)].map(([d,m])=>`${T(m.length)} \xD7 ${d}`),u=c.map(d=>Math.min(wn,d.find(m=>m.resource==="GPU")?.amount??0)),p=Math.max(1,Math.floor(wn/K(u,d=>d,1))),f=n.placement_group_id===i&&!n.node_id,h=s.state==="PENDING"&&s.created_time!==null;return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:yt(s)}),o("span",{class:"right",children:o(oe,{icon:"clock",tone:"wait",children:h?`waiting ${C(t-(s.created_time??t))}`:s.state})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[u.slice(0,p).map((d,m)=>o("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},m)),c.length>p&&o("span",{class:"mute small",children:["+",T(c.length-p)]})]}),o("span",{class:"mute small",children:[(f?l:l.slice(0,3)).join(", "),!f&&l.length>3&&", \u2026"," \xB7 ",s.strategy,c.length<a.length&&` \xB7 ${a.length-c.length} of ${a.length} placed`]})]})}var Sn=24;function Tn(e){let{tables:t,selection:n}=e,[r]=M(()=>new Map),{pools:s,cards:i,bare:a}=me(()=>fn(t,r),[t,r]),[c,l]=M(""),[u,p]=M(null),[f,h]=M(null),d=s.some(({name:S})=>S===u)?u:null,m=me(()=>gn(t,c,d),[t,c,d]),g=f?f==="Dense":i.length>Sn,_=hn(i,n),b={...e,matches:m,chosen:_},v=S=>wt(S).filter(m).length,x=c.trim()!=="",w=i.length>Sn&&!g?y(i,S=>!v(S)):i,[E,z]=A(w,48),j=y(t.where("instances",{state:"pending"}),S=>S.name),B=g&&i.find(S=>S.node.node_id===(_?.node.node_id??n.node_id));return!i.length&&!t.all("bundles").length?o(ge,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(Ao,{pools:s,chosen:d,choose:p}),x&&o("span",{class:"mute small nowrap",role:"status",children:R(P(i,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:S=>l(S.currentTarget.value)}),o(he,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>h(S)})]}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(yn,{...b,cards:i,pools:s}):o("div",{class:`cards ${i.length<=6?"roomy":""}`,onKeyDown:S=>Ke(S,"button.cell"),children:[E.flatMap(S=>[o(Pt,{...b,card:S},S.node.node_id),_?.node===S.node&&o("div",{class:"narrow-only",children:o(Mt,{...e,slot:_})},"detail")]),j.slice(0,8).map(S=>o(vn,{...e,instance:S},S.instance_id))]}),!g&&z,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by group.":"One cell is one GPU, with its holder's rank or its bundle (b0) inside.",a.length>0&&` No GPU or bundle on ${a.length>3?R(a.length,"node"):a.map(S=>S.name).join(", ")}.`,j.length>(g?0:8)&&` ${R(j.length,"node")} launching.`]}),o("div",{class:"plain",children:o(J,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[B&&o(Pt,{...b,card:B}),_?o("div",{class:g?"":"wide-only",children:o(Mt,{...e,slot:_})}):o("p",{class:"mute small",children:["Select a ",g&&!B?"node":"cell"," for its bundle and actors."]}),o(kn,{...e})]})]})]})}function Ao({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:a,gpus:c})=>o("button",{type:"button",class:`pool-${a}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:c?T(c):"no GPU"})]},i)),s]})}var Pn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Ro=30;function ve(e,t,n,r){let[s,i]=M(n),[a,c]=M(null),l=Pn.get(s),u=s===r?.[0]?r[1]:t,p=l?{from:Math.max(t.from,e-l),to:e}:u,{from:f,to:h}=a??{from:Math.min(p.from,p.to-Ro),to:p.to},d=o(he,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Pn.keys(),"All"],value:a?null:s,choose:g=>{i(g),c(null)}});return{from:f,to:h,now:e,at:g=>Math.min(1,Math.max(0,(g-f)/(h-f))),zoom:c,picker:d}}function ye(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${F(s)}, 100% - 6px)`,width:F(i-s)}}function we({window:e,hover:t,children:n,class:r}){let[s,i]=M(null),a=p=>{let f=p.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(p.clientX-f.left)/f.width))},[c,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],u=()=>{let p=e.to-e.from;l-c>.02&&(l-c)*p>1&&e.zoom({from:e.from+c*p,to:e.from+l*p}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([a(p),a(p)]),onPointerMove:p=>{t?.(a(p)),s&&i([s[0],a(p)])},onPointerUp:u,onPointerLeave:()=>{t?.(null),u()},onDblClick:()=>e.zoom(null),children:[n,l-c>.01&&o("div",{class:"dragged",style:{left:F(c),width:F(l-c)}})]})}var ot=86400,Eo=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,ot];function ke({window:e}){let[t,n]=_e(),r=(e.to-e.from)*62/Math.max(62,n),s=Eo.find(l=>l>=r)??Math.ceil(r/ot)*ot,i=new Date(e.to*1e3).getTimezoneOffset()*60,a=e.to>=e.now,c=[];for(let l=Math.ceil((e.from-i)/s)*s+i;l<e.to;l+=s){let u=e.at(l)*n;u>12&&u<n-(a?48:22)&&c.push(l)}return o("div",{class:"axis",ref:t,children:[c.map(l=>o("span",{style:{left:F(e.at(l))},children:(l-i)%ot?ee(l,s<60):Ce(l)},l)),a&&o("span",{class:"end",children:"now"})]})}var rt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Ct(e,{instance_id:t}){return y(e.where("instance_phases",{instance_id:t}),n=>n.step)}function Io({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return vt(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=p=>p.state==="terminated"||p.state==="failed",a=e.where("instances",{node_type:s}).filter(p=>!i(p)||p.since>=n.from),c=y(a.filter(p=>p.state==="failed"),p=>p.since),l=a.filter(p=>p.state!=="failed").map(p=>({name:p.name??ie(s),instances:[p]})),u={name:`${ie(s)}, failed`,instances:c,failed:!0};return[...y(l,p=>p.name),...c.length?[u]:[]]})}function Mn(e){let{window:t,selection:n,select:r}=e,[s,i]=A(Io(e),60),a=u=>u.instances.some(p=>p.instance_id===n.instance_id||p.node_id&&p.node_id===n.node_id),c=u=>u&&r({instance_id:u.instance_id,node_type:u.node_type,node_id:u.node_id}),l=u=>u.failed?u.name:u.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(u=>o("button",{type:"button",class:`lane clip ${u.failed?"mute":""}`,"aria-pressed":a(u),title:u.name,onClick:()=>a(u)?r({}):c(u.instances.at(-1)),children:u.name},l(u)))}),o(we,{window:t,class:"tracks",children:s.map(u=>o("div",{class:`lane track ${a(u)?"chosen":""}`,"data-lane":u.name,children:u.instances.map(p=>o(Oo,{...e,instance:p,choose:()=>c(p)},p.instance_id))},l(u)))}),o("div",{}),o(ke,{window:t})]}),i]})}function Oo({tables:e,window:t,now:n,instance:r,choose:s}){let i=Ct(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,c=(l,u,p,f,h)=>{let d=ye(t,p,f);return d&&o("button",{type:"button",tabIndex:-1,class:`block ${u}`,style:d,title:h,onClick:s,children:u==="failure"&&o(L,{name:"cross"})},l)};return o($,{children:[i.map(({state:l,start_time:u,end_time:p})=>l==="failed"||l==="terminated"?c(l,rt.get(l)??"failure",u,u,`${l} at ${ee(u)}`):c(l,rt.get(l)??"free",u,p,`${l} for ${C((p??n)-u)}`)),a!=null&&c("idle","free",Math.max(a,r.since),null,`idle for ${C(n-a)}`)]})}function Cn(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(c=>n.instance_id||(n.node_type??c.node_type)===c.node_type),i=r?.state==="failed"?r:y(s,c=>c.since).at(-1),a=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Do,{...e,instance:r}),i&&o(Lo,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function Do({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),c=Ct(e,n).map(({state:l,start_time:u,end_time:p})=>[He(l),ne(u,t)+(l==="terminated"?"":`, for ${C((p??t)-u)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${rt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(X,{rows:[["Size",D(be(e,n.node_type))],...c,["Idle",i?.idle_since!=null&&`for ${C(t-i.idle_since)}`],["Cause",n.detail]]}),o(se,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Lo({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(L,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[ie(n.node_type)," \xB7 ",ne(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[R(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function $n(e){let{tables:t,now:n}=e,r=G(t.all("instance_phases"),i=>i.start_time,n),s=ve(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(J,{entries:Xe.flatMap(([,i,a])=>a?[[a,i]]:[])})}),o(mn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(J,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(Mn,{...e,window:s})]}),o(Cn,{...e})]})]})}var zo=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Ne=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]);function st({status:e}){let[t,n]=zo.get(e)??["info","mute"];return o(oe,{icon:t,tone:n,children:e??"unknown"})}function de(e){return e.name??`run ${e.run_id.slice(0,8)}`}function Nn(e){return de(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function ue(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function it(e,{run_id:t,attempt:n}){return y(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}var at=4,Uo=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]),Bo="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Fo(e){return[...(e.detail??"").matchAll(/\[Ranks? ([\d, ]+)/g)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function An({attempt:e,...t}){let{run:n}=t;return e?o("div",{class:"attempt-detail halves",children:[o(Go,{...t,attempt:e}),o(Ho,{...t,attempt:e})]}):o("div",{class:"attempt-detail",children:n.detail?o(Rn,{text:n.detail}):o("p",{class:"mute",children:[de(n)," has not tried to start workers."]})})}function Go({tables:e,now:t,run:n,attempt:r}){let s=it(e,r),i=r.attempt===ue(e,n).length,a=r.detail??(i?n.detail:null),c=s.map(l=>`${l.phase} ${C((l.end_time??t)-l.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[de(n),", attempt ",r.attempt]}),o(st,{status:r.status}),a&&o("span",{class:"right",children:o(se,{text:a,children:"Copy error"})})]}),o(X,{rows:[["When",`${ne(r.start_time,t)} to ${r.end_time===null?"now":ne(r.end_time,t)}`],["Phases",c.join(" \xB7 ")],["Job",n.job_id]]}),a&&o(Rn,{text:a},`${n.run_id} ${r.attempt}`),i&&n.inferred&&o("p",{class:"mute small",children:Bo})]})}function Rn({text:e}){let[t,n]=M(!1),r=e.trim().split(`
`),s=r.findLastIndex(l=>/^[\w.]*(Error|Exception|Interrupt|Exit)\b/.test(l)),i=s<0?r.length-1:s,[a,c]=t?[0,r.length]:[Math.max(0,i-at),i+at+1];return o($,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:r.slice(a,i).map(l=>`${l}
`)}),o("b",{class:"t-fail",children:r[i]}),r.slice(i+1,c).map(l=>`
${l}`)]}),(i>at||r.length>i+at+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function Wo({tables:e,run:t,attempt:n,select:r}){let s=ue(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-n.attempt)<=2);return o($,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(he,{label:"Attempt",options:i,value:n.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Ho(e){let{tables:t,run:n,attempt:r}=e,s=new Set(Fo(r)),i=t.where("train_workers",{run_id:n.run_id,attempt:r.attempt}),[a,c]=A(y(i,l=>i.length>16&&!s.has(l.world_rank),l=>l.world_rank),16);return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Wo,{...e})]}),i.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Local","Node rank","Node","GPU","PID"].map(l=>o("th",{children:l},l)),o("th",{class:"not-tiny",children:"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:a.map(l=>o("tr",{class:s.has(l.world_rank)?"failed":"",children:[o("td",{children:o("b",{children:l.world_rank})}),o("td",{children:l.local_rank}),o("td",{children:l.node_rank}),o("td",{class:"clip",children:t.get("nodes",l.node_id)?.name??l.node_ip}),o("td",{children:l.gpu_ids?l.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:l.pid}),o("td",{class:"not-tiny mute",children:l.cpu_percent===null||l.memory_used===null?l.status==="ALIVE"?"unknown":"\u2013":`${Math.round(l.cpu_percent)}% \xB7 ${Y(l.memory_used)}`}),o("td",{class:"mute",children:s.has(l.world_rank)?o(oe,{icon:"cross",tone:"fail",children:"Failed"}):Uo.get(l.status)??l.status})]},l.world_rank))})]}):o("p",{class:"mute",children:r.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),c]})}function En(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:a}=e,{run_id:c}=r,l=ue(t,r),u=t.where("train_phases",{run_id:c}),p=g=>P(u,_=>_.phase===g?(_.end_time??n)-_.start_time:0),f=r.start_time===null?0:(r.end_time??n)-r.start_time,h=[...Ne].map(([g,_])=>[_,p(g)]),d=r.status!==null&&f>0,m=r.start_time!==null&&ye(s,r.start_time,l[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":de(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:c}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:de(r),children:Nn(r)}),o("span",{class:"right",children:o(st,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[R(l.length,"attempt"),f>0&&` \xB7 ${C(f)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(we,{window:s,class:"track middle",children:[m&&o("i",{class:"block room",style:m,title:"Before the first attempt"}),l.map((g,_)=>o(jo,{...e,attempt:g,next:l[_+1]},g.attempt))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:d?`${Math.round(100*p("running")/f)}%`:"unknown"}),o("span",{class:"right mute",children:d&&(p("running")?`ran ${C(p("running"))}`:"has not run")})]}),o(re,{parts:[...h,["room",f-P(h,([,g])=>g)-.5]]})]})]})}function jo({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:a}){let{run_id:c,attempt:l,start_time:u,end_time:p,num_workers:f}=i,h=ye(n,u,p);if(!h)return null;let d=()=>r({run_id:c,attempt:l}),m=it(e,i),g=i.status==="FINISHED"&&a&&`${f??"?"}\u2192${a.num_workers??"?"}`,_=(p??t)<=n.to;return o("div",{class:"attempt",style:h,"data-attempt":l,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[o("span",{children:"attempt "}),l]}),o("div",{class:"phases",children:[m.map(({phase:b,start_time:v,end_time:x},w)=>{let E=n.at(v),z=E-n.at(m[w-1]?.end_time??u);return ye(n,v,x)&&[z>.001&&o("i",{class:"room",style:{flexGrow:1e3*z}},"gap"),o("button",{type:"button",tabIndex:-1,class:Ne.get(b),style:{flexGrow:1e3*(n.at(x??t)-E)+.01},title:`${b} for ${C((x??t)-v)}`,onClick:d,children:b==="running"&&f!==null&&o("span",{children:R(f,"worker")})},b)]}),m.at(-1)?.end_time!==null&&m.at(-1)?.end_time!==p&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(p??t)-n.at(m.at(-1)?.end_time??u))+.01}})]}),_&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${l}`,onClick:d,children:o(L,{name:"cross"})}),_&&g&&o("span",{class:"resized",title:"Resized",children:g})]})}var Vo=4;function In(e,t){let n=G(e,s=>s.start_time??t,t),r=K(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function On(e){let{tables:t,now:n,selection:r}=e,s=y(t.all("train_runs"),d=>d.end_time!==null,d=>-(d.start_time??n)),[i,a]=A(s,20),c=t.get("train_runs",r.run_id)??s[0],l=ve(n,In(i,n),"All",["This run",In(c?[c]:[],n)]);if(!c)return o(ge,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let u=ue(t,c),p=r.run_id===c.run_id?r.attempt:void 0,f=u.find(d=>d.attempt===p)??u.at(-1),h=[...Ne].map(([d,m])=>[m,He(d)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[...h,["room","Other"],["failure-key","Failure"]]}),l.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[R(s.length,"run"),s.length>Vo&&"; scroll for more"]}),o("div",{class:"middle",children:o(ke,{window:l})}),o("span",{class:"wide-only",children:"Time spent running"})]}),i.map(d=>o(En,{...e,run:d,window:l,shown:d===c?f:void 0,chosen:d===c},d.run_id)),a]}),o(An,{...e,run:c,attempt:f})]})}var Dn=[["used",1],["idle",2],["free",3],["wait",4]];function Ln({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function Ko(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function $t({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:a}){let c=qe(t,"past_resources",e,n),l=Ye(c,Dn),u=te(e,l),p=Ko(l/u.size),f=t.get("resources",e),h=s?f?fe(f,u):"none now":"",d=i===null?null:n.from+i*(n.to-n.from);if(d!==null){let m=c.find(_=>_.start<=d&&d<=_.end);h=m?fe(Ln(m),u):"no reading";let g=m?.values[5]??0;m&&g>Ln(m).used&&(h+=` \xB7 peak ${u.text(g)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:W(e)}),o("span",{class:"mute small",children:u.name}),d!==null&&o("b",{class:"right small",children:ee(d)})]}),(s||h)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:h})]}),o(we,{window:n,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(m=>o("div",{class:"level",style:{bottom:F(m)},children:o("span",{children:T(m*p)})},m)),o(Je,{steps:c,layers:Dn,window:n,top:p*u.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:F(i)}})]}),o(ke,{window:n})]})}function qo(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:P(n,r=>r.utilization??0)/n.length/100}function Un(e,t,n){return n==="GPU"?qo(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Bn(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function Yo(e){return q.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=te(t,K(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function zn({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Fn({tables:e,now:t,selection:n,select:r}){let[s,i]=M({by:"",reversed:!1}),a=Yo(e),c=_=>`${W(_.resource)}, ${_.measured?"physical":"logical"}`,l=a.find(_=>c(_)===s.by),u=(_,{resource:b,measured:v})=>{let x=Bn(e,_,b);return v?Un(e,_,b):x?.total?x.used/x.total:null},p=s.reversed?1:-1,f=Ze(e),h=l?y(f,_=>{let b=u(_,l);return b===null?null:p*b}):s.reversed?f.reverse():f,[d,m]=A(h,50),g=(_,b)=>o("button",{type:"button","aria-label":`Sort by ${_||"name"}`,onClick:()=>i({by:_,reversed:s.by===_&&!s.reversed}),children:[b," ",s.by===_&&(s.reversed===!!_?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:g("","Node")}),o("th",{class:"wide-only address",children:"Address"}),a.map(_=>o("th",{class:zn(_),children:[!_.measured&&o("b",{children:[W(_.resource),_.unit.name].filter(Boolean).join(", ")}),g(c(_),_.measured?"Physical":_.resource==="object_store_memory"?"Stored":"Logical")]},c(_)))]})}),o("tbody",{children:d.map(_=>{let b=n.node_id===_.node_id;return o($,{children:[o("tr",{class:b?"chosen":"","data-node":_.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:_.name,onClick:()=>r(b?{}:{node_id:_.node_id}),children:o("b",{children:_.name})})}),o("td",{class:"wide-only mute clip",children:_.ip}),a.map(v=>o("td",{class:zn(v),children:o(Jo,{tables:e,node:_,column:v})},c(v)))]}),b&&o(Xo,{tables:e,node:_,now:t})]},_.node_id)})})]}),m]})}function Jo({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,a=Bn(e,t,r);return i?a||r!=="GPU"?o($e,{share:Un(e,t,r)}):null:a?.total?o("div",{class:"inline ratio",title:fe(a,s),children:[o(je,{parts:a}),o("span",{class:Ve(a)?"t-fail":"",children:[s.text(a.used),o("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):o("span",{class:"mute small",children:["no ",W(r)]})}function Xo({tables:e,node:t,now:n}){let s=bt(e.where("node_resources",{node_id:t.node_id})).map(l=>{let u=te(l.resource,l.total);return[[W(l.resource),u.name].filter(Boolean).join(", "),fe(l,u)]}),i=t.idle_since===null?"":` \xB7 idle for ${C(n-t.idle_since)}`,a=t.memory_used!==null&&t.memory_total&&`${Y(t.memory_used)} of ${Y(t.memory_total)}`,c=Object.entries(t.labels).filter(([l])=>l!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(X,{rows:s}),o(X,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",a],["Labels",c.map(([l,u])=>`${l}=${u}`).join(", ")],["Node id",o(se,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Gn(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=ve(n,{from:G(r,d=>d[1],n),to:n},"1 h"),[i,a]=M(null),c={tables:t,window:s,pointer:i,point:a},l=new Set([...r.map(d=>String(d[0])),...t.all("resources").map(d=>d.resource)]),u=q.filter(d=>l.has(d)),p=[...l].filter(d=>!q.includes(d)),[f,h]=A(y(p,d=>d.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:u.map(d=>o($t,{name:d,tall:104,...c},d))}),o(Fn,{...e}),f.length>0&&o("div",{class:"charts custom",children:f.map(d=>o($t,{name:d,tall:36,stated:!0,...c},d))}),h]})}var Zo="Logical use: what Ray has handed out. The Usage tab has physical use for each node.";function Wn({tables:e}){return o("div",{class:"headline",children:[q.map(t=>o(Qo,{name:t,tables:e},t)),o(er,{tables:e})]})}function Nt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:e==="Nodes"?"":Zo,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Qo({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Nt,{name:W(e),value:r?"\u2013":"?",unit:"",bar:o(re,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=te(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(Nt,{name:W(e),value:s.text(n.used),unit:i,bar:o(je,{parts:n}),children:[Ve(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o($,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]})]})}function er({tables:e}){let t=e.all("node_types"),n=P(t,u=>u.running),r=P(t,u=>u.pending),s=P(t,u=>u.terminating??0),i=t.some(u=>u.terminating===null),a=[["used",n],["wait",r],["ending",s]],c=a.flatMap(([u,p])=>Array(Math.min(p,17)).fill([u,1])),l=o(re,{parts:c.length<=16?c:a});return o(Nt,{name:"Nodes",value:T(n),unit:"running",bar:l,children:[o("span",{class:r?"t-wait":"",children:[T(r)," pending"]}),!i&&` \xB7 ${T(s)} terminating`]})}var tr="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is holding it, updates will resume.";function Hn({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(tr,["clock","wait"]);else if(i&&n.state!=="polling")s.set(i,["info","mute"]);else if(i){let a=n.as_of===null?"":` Shown as of ${ne(n.as_of,n.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let c=a.scaling==="not_launching";s.set(a.message,c?["cross","fail"]:["clock","wait"])}for(let c of e.all("sources").filter(l=>t.includes(l.table))){let l=c.as_of===null?"":`Partly ${C(n.now-c.as_of)} old. `;s.set(l+c.problem,c.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([a,[c,l]])=>o("p",{class:`notice ${l==="fail"?"alarm":""}`,children:[o("span",{class:`t-${l}`,children:o(L,{name:c})}),o("span",{children:a})]},a))})}var At=[{title:"Usage",kind:"ResourceUsage",View:Gn,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:$n,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:Tn,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:On,tables:["train_runs"]}];function jn({kind:e,pulse:t,clock:n,...r}){let[s,i]=M("Usage"),a=At.find(g=>g.kind===e),c=a?[a]:At,l=a??At.find(g=>g.title===s),u={...r,now:t.as_of??n()},p=u.tables.cluster,f=[p?.ray_version&&`Ray ${p.ray_version}`,p?.address],[h,d]=M(!1),m=!!p?.problem||h;return o("section",{class:`widget${u.dark?" dark":""}${m?" stale":""}`,"aria-label":`Ray cluster: ${a?.title??"dashboard"}`,onKeyDown:g=>g.key==="Escape"&&u.select({}),children:[o(pn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:p?.name??"Ray cluster"}),o("span",{class:"mute clip",title:p?.origin?`Address from ${p.origin}`:"",children:f.filter(Boolean).join(" \xB7 ")}),o(rr,{pulse:t,clock:n,failing:!!p?.problem,tell:d})]}),p?.session?o($,{children:[c[0]?.title==="Usage"&&o(Wn,{tables:u.tables}),!a&&o("div",{class:"tabs",role:"tablist",onKeyDown:g=>Ke(g,"[role=tab]")?.click(),children:c.map(g=>o("button",{type:"button",role:"tab","aria-selected":g===l,tabIndex:g===l?0:-1,onClick:()=>i(g.title),children:g.title},g.title))}),o(Hn,{tables:u.tables,of:l?.tables??[],pulse:t,silent:h}),c.map(g=>o(nr,{tab:g,shown:g===l,scene:u},g.title))]}):o("div",{class:"body",children:o(ge,{title:p?.problem?"No cluster to show":"Connecting\u2026",children:[p?.problem,p?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function nr({tab:e,shown:t,scene:n}){let[r]=M({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function or(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function rr({pulse:e,clock:t,failing:n,tell:r}){let[,s]=M(0);Me(()=>{let l=setInterval(()=>s(u=>u+1),1e3);return()=>clearInterval(l)},[]);let i=t(),a=e.state==="polling"&&i-e.now>2*e.interval+8;Me(()=>r(a),[a,r]);let c=or(e,a,n);return o("span",{class:"age row",children:[c?o(oe,{icon:c.icon,tone:c.tone,children:c.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[C(Math.max(1,i-e.as_of))," ago"]})]})}var Vn=`.top {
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
`;var Kn=`.brush {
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
`;var qn=`.starting {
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
`;var Yn=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var Jn=`.charts {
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
`;var pr=[Yn,Vn,Kn,Jn,Vt,jt,qn].join(""),dr='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function ur(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function mr({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=dr;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new Ue(await e.widget_manager.get_model(i),l);function c(f){e.set("selection",f),e.save_changes()}function l(){if(document.hidden)return;let f=e.get("selection")??{},h={kind:String(e.get("_kind")),dark:ur(n),selection:f,select:c};ft(o($,{children:[o("style",{children:pr}),o(jn,{...h,tables:a.tables,pulse:a.pulse,clock:()=>a.now()})]}),s)}let u=new MutationObserver(l);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let p=new IntersectionObserver(l);return p.observe(n),document.addEventListener("visibilitychange",l),e.on("change:selection",l),l(),()=>{a.close(),u.disconnect(),p.disconnect(),document.removeEventListener("visibilitychange",l),e.off("change:selection",l),ft(null,s),n.remove(),r.remove()}}var Ya={render:mr};export{Ya as default};
