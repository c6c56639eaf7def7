/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var k,Mt,Hn,Q,rt,De,$t,Ae,Nt,it,st,jn,ke=Symbol.for("pv"),Ue={},Be=[],Vn=/^m(i|n|o|s|text|space)$/,At=Array.isArray,Rt=Be.slice,le=Object.assign;function ae(e){e&&e.parentNode&&e.remove()}function Re(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ke,__v:s||++Mt,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function $(e){return e.children}function Ee(e,t){this.props=e,this.context=t,this.__g=0}function ce(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ce(e.__,e.__i+1)}function Pt(e){(8&e.__g||(e.__g|=8,Q.push(e),De++))&&rt==k.debounceRendering||((rt=k.debounceRendering)||queueMicrotask)(Et)}function Et(){try{for(var e,t,n,r,s,i,a,c=1;Q.length;)if(k.__k&&k.__k(),Q.length>c&&Q.sort($t),e=Q.shift(),c=Q.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=le({constructor:ke},t)).__v=t.__v+1,k.vnode&&k.vnode(n),at(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||ce(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Bt(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(De=Q.length)&&(rt||queueMicrotask)(Et)}}function zt(e,t,n,r,s,i,a,c,l,p,d){var m,f,u,h,g,_,b,v=r.__k||Be;for(At(t)||(t=[t]),l=Kn(n,t,v,l,_=t.length),m=0;m<_;m++)(u=n.__k[m])!=null&&(f=~u.__i&&v[u.__i]||Ue,u.__i=m,b=at(e,u,f,s,i,a,c,l,p,d),h=u.__e,(f.ref!=u.ref||8&f.__u)&&(f.ref&&lt(f.ref,null,u,f),u.ref&&d.push(u.ref,u.__c||h,u)),g=g||h,!(4&u.__u)||u.__v&&l&&l==f.__e&&typeof u.type=="function"?typeof u.type=="function"&&b!==void 0?l=b:h&&(l=h.nextSibling):l=Dt(u,l,e,!f.__v),f.__&&(f.__=f.__e=null),u.__u&=-21);return n.__e=g,l}function Kn(e,t,n,r,s){var i,a,c,l,p,d,m,f,u,h=n.length,g=h,_=0,b=0,v=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=v[i]=Re(null,a):At(a)?a=v[i]=Re($,{children:a}):a.constructor===ke&&a.__b?a=v[i]=Re(a.type,a.props,a.key,a.ref,a.__v):v[i]=a,l=i+_,a.__=e,a.__b=e.__b+1,c=null,~(p=a.__i=qn(a,n,l,g))&&(g--,(c=n[p])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,p==l-1?_--:p==l+1?_++:p!=l&&(p>l?_--:_++,b=1)):(~p||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):v[i]=null;if(b){for(d=[],m=[],i=0;i<s;i++)if((a=v[i])&&16&a.__u){for(_=0,f=d.length;_<f;)d[u=_+f>>1]<a.__i?_=u+1:f=u;d[_]=a.__i,m[i]=_+1}for(_=d.length;i--;)m[i]&&(m[i]==_?_--:v[i].__u|=4)}if(g)for(i=0;i<h;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=ce(c)),ct(c,c));return r}function Dt(e,t,n,r){var s,i,a,c,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Dt(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=ce(e))&&!t.parentNode&&(t=null),c=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(c!=l&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,t):n.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function qn(e,t,n,r){var s,i=e.key,a=e.type,c=t[n],l=c&&!(2&c.__u);if(c===null&&i==null||l&&i==c.key&&a==c.type)return n;if(r>(l?1:0)){for(s=n-1;s>=0;s--)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<t.length;s++)if((c=t[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Ct(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ne(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Ct(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Ct(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=st[t]||(st[t]=Yn(t)),(e.__a||(e.__a={}))[t]=it,i=t!=(t=t.replace(Nt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Yn(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ae]==null)t[Ae]=it++;else if(t[Ae]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function at(e,t,n,r,s,i,a,c,l,p){var d,m,f,u,h,g,_,b,v,x,w,R,I,V,F,S,Z,ie,K=t.type;if(t.constructor!==ke)return null;128&n.__u&&(l=32&n.__u,d=n.__c.__z)&&(t.__u|=l,m=i=[],d.nodeType==8?c=ze(d,i):i.push(d),c=i[0]||c),(d=k.__b)&&d(t);e:if(typeof K=="function"){f=a.length;try{if(b=t.props,v=(d=K.prototype)&&d.render,x=(d=K.contextType)&&r[d.__c],w=d?x?x.props.value:d.__:r,(u=n.__c)?(t.__c=u,2&u.__g&&(u.__g|=1)):(v?t.__c=u=new K(b,w):(t.__c=u=new Ee(b,w),u.constructor=K,u.render=Xn),x&&x.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),v&&(u.__s||(u.__s=u.state),K.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=le({},u.__s)),le(u.__s,K.getDerivedStateFromProps(b,u.__s)))),h=u.props,g=u.state,u.__v=t,n.__c){if(b!==h&&v&&!K.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(b,w),t.__v==n.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(b,u.__s,w)===!1){t.__v!=n.__v&&(u.props=b,u.state=u.__s,u.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(L){L&&(L.__=t)}),Be.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),c=ce(n);break e}u.componentWillUpdate&&u.componentWillUpdate(b,u.__s,w),v&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(h,g,_)})}else v&&!K.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),v&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=w,u.props=b,u.__P=e,u.__g&=-5,R=k.__r,I=v?1:25;do u.__g&=-9,R&&R(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--I);v&&(Be.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=le({},r,u.getChildContext())),v&&n.__c&&u.getSnapshotBeforeUpdate&&(_=u.getSnapshotBeforeUpdate(h,g)),V=d&&d.type===$&&d.key==null?d.props.children:d,b.__P&&(d=c,s=(e=b.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(L){L&&ct(L,L)}),n.__k=null),c=n.__k&&ce(n,0)),c=zt(e,V,t,n,r,s,i,a,c,l,p),b.__P&&(t.__e=null,c=d),t.__u&=-161,m&&m.some(ae),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(L){if(a.length=f,t.__v=null,l||i)if(L&&L.then){if(t.__u|=128|l,i){for(~(Z=i.indexOf(c||void 0))||(Z=i.length);(ie=i[Z-1])&&ie.nodeType==8;)Z--;for(;Z<i.length;Z++)if(ie=i[Z])if(i[Z]=null,F){if(ie==S)break}else{if(ie.nodeType!=8)break;ie.data.startsWith("$s")&&(S=ze(F=ie))}}if(!F){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;F=c}(d=ze(F=t.__c.__z||(t.__c.__z=F)))?(t.__e=F,c=d):t.__e=c,c=c&&c.nextSibling}else i&&i.some(ae);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Tt){Tt&&(Tt.__=t)}),L&&L.then||Ut(t),(d=n.__c)&&d.__v!=t&&((t.__c=d).__v=t),k.__e(L,t,n)}}else c=t.__e=Jn(n.__e,t,n,r,s,i,a,l,p,e);return(d=k.diffed)&&d(t),c}function ze(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ut(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ut))}function Bt(e,t,n){for(var r=0;r<n.length;)lt(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Jn(e,t,n,r,s,i,a,c,l,p){var d,m,f,u,h,g,_,b,v=n.props||Ue,x=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((h=i[d])&&(w?h.localName==w:h.nodeType==3)){e=h,i[d]=null;break}}if(!e){if(b=p.ownerDocument||document,!w)return b.createTextNode(x);e=b.createElementNS(s,w,x.is?x:p),c&&(k.__m&&k.__m(t,i),c=!1),i=null}if(w){if(p=w=="template"&&e.content||e,i=w=="textarea"&&x.defaultValue!=null?null:i&&Rt.call(p.childNodes),!c&&i)for(v={},d=0;d<e.attributes.length;d++)v[(h=e.attributes[d]).name]=h.value;for(d in v)h=v[d],d=="dangerouslySetInnerHTML"?f=h:d=="children"||d in x||d=="value"&&"defaultValue"in x||d=="checked"&&"defaultChecked"in x||Ne(e,d,null,h,s);for(d in x)h=x[d],d=="children"?u=h:d=="dangerouslySetInnerHTML"?m=h:d=="value"?g=h:d=="checked"?_=h:c&&typeof h!="function"||v[d]===h||Ne(e,d,h,v[d],s);m?(c||f&&(m.__html==f.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(f&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Vn.test(w))&&(s="http://www.w3.org/1999/xhtml"),zt(p,u,t,n,r,s,i,a,i?i[0]:n.__k&&ce(n,0),c,l),i&&i.some(ae)),c&&w!="textarea"||(d="value",w=="progress"&&g==null?e.removeAttribute(d):g==null||g===e[d]&&(w!="progress"||g)||Ne(e,d,g,v[d],s),d="checked",_!=null&&_!=e[d]&&Ne(e,d,_,v[d],s))}else v===x||c&&e.data==x||(e.data=x);return e}function lt(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){k.__e(s,n)}}function ct(e,t,n){var r,s,i,a;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||lt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){k.__e(c,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&ct(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=ze(r,i=[]))&&(r==e.__e&&i.some(ae),ae(s),ae(r)),ae(e.__e)),e.__e=e.__c=e.__=null}function Xn(e,t,n){return this.constructor(e,n)}function pt(e,t){var n,r,s,i;k.__&&k.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Re($,{children:[e]}),s=[],i=[],at(t,t.__k,r||Ue,Ue,t.namespaceURI,r?null:t.firstChild?Rt.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Bt(s,t.__k,i),t.__k.props.children=null}k={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){e=c}}throw De=0,e}},Mt=0,Hn=function(e){return e!=null&&e.constructor===ke},Ee.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=le({},this.state)),typeof e=="function"&&(e=e(le({},n),this.props)),e&&(le(n,e),this.__v&&(t&&this.__k.push(t),Pt(this)))},Ee.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Pt(this))},Ee.prototype.render=$,Q=[],De=0,$t=function(e,t){return e.__v.__b-t.__v.__b},Ae=Symbol(),Nt=/(PointerCapture)$|Capture$/i,it=0,st={},jn=0;var It=`.pool-0 {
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
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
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
`;var Se=class{constructor(t,n){this.base=t;this.patch=n}base;patch;cache=new Map;once(t,n){return this.cache.has(t)||this.cache.set(t,n()),this.cache.get(t)}section(t){return this.once(t,()=>{let n=new Map(Object.entries(this.base[t]??{}));for(let[r,s]of Object.entries(this.patch[t]??{}))s===null?n.delete(r):n.set(r,s);return n})}all(t){return[...this.section(t).values()]}get(t,n){return n==null?void 0:this.section(t).get(n)}where(t,n){let r=Object.keys(n),s=a=>JSON.stringify(r.map(c=>a[c]));return[...this.once(`${t} ${r.join()}`,()=>z(this.all(t),s)).get(s(n))??[]]}get cluster(){return this.all("cluster")[0]}};function z(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}var Qn=new Intl.Collator("en",{numeric:!0});function y(e,...t){return[...e].sort((n,r)=>{for(let s of t){let[i,a]=[s(n),s(r)];if(i!==a)return i==null||a==null?i==null?1:-1:typeof i=="string"?Qn.compare(i,String(a)):Number(i)-Number(a)}return 0})}function M(e,t){let n=0;for(let r of e)n+=t(r);return n}function pe(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function W(e,t,n){return-pe(e,r=>-t(r),-n)}var Ie=class{constructor(t,n){this.model=t;this.changed=n;this.read(),t.on("change:pulse",this.onPulse),t.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Se({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(t){this.model.comm_live!==!1&&this.model.send({looking:t},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let t=r=>String(this.model.get(r)??"{}"),n={base:t("base"),patch:t("patch")};n.base!==this.texts.base&&(this.base=JSON.parse(n.base)),(n.base!==this.texts.base||n.patch!==this.texts.patch)&&(this.tables=new Se(this.base,JSON.parse(n.patch))),this.texts=n,this.pulse={...this.pulse,...JSON.parse(t("pulse"))}}};var Lt=`.type-table .limits {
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
`;var Kt,D,Ot,dt=Object.is,Le=0,qt=[],Oe=[],N=k,Ft=N.__r,Gt=N.diffed,Wt=N.__c,Ht=N.unmount;function Fe(e){var t=Kt++;N.__h&&N.__h(D,t,Le||e),Le=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function T(e){return Le=1,to(Xt,e)}function to(e,t,n){var r,s=Fe(2);return s.t=e,s.__c||(s.__=[n?n(t):Xt(void 0,t),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);dt(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(i,a,c){var l=this.__H;if(!l)return!0;var p=!1,d=this.props!=i;if(l.__.some(function(f){f.__N&&(p=!0,dt(f.__[0],f.__N[0])||(d=!0))}),r){var m=r.call(this,i,a,c);return p?m||d:m}return!p||d}))),s.__}function Pe(e,t){var n=Fe(3);!N.__s&&mt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function Yt(e,t){var n=Fe(4);!N.__s&&mt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function Ge(e){return Le=5,me(function(){return{current:e}},[])}function me(e,t){var n=Fe(7);return mt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Jt(e){for(var t,n=[],r=function(){try{Te(t)}catch(s){e?N.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Oe.shift();)r();Oe=n}function no(){var e;do for(Jt(1);e=qt.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Te),t.__h.some(ut),t.__h=[]}catch(n){t.__h=[],N.__e(n,e.__v)}}while(Oe.length)}N.__k=Jt,N.__r=function(e){Ft&&Ft(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(Te),n.__h.some(ut)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),D=t,Kt=0},N.diffed=function(e){Gt&&Gt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Vt(qt.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),D=null},N.__c=function(e,t){t.some(function(n){try{n.__h.some(Te),n.__h=n.__h.filter(function(r){return!r.__||ut(r)})}catch(r){n.__h=[function(){throw r}]}}),Wt&&Wt(e,t)},N.unmount=function(e){Ht&&Ht(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Vt(Oe.push(s))}else Te(s)}catch(i){t=i}}),r.__H=void 0,t&&N.__e(t,r.__v))};var jt=typeof requestAnimationFrame=="function";function oo(e){var t=function(){clearTimeout(n),jt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=jt&&requestAnimationFrame(t)}function Vt(e){e!=1&&Ot==N.requestAnimationFrame||((Ot=N.requestAnimationFrame)||oo)(no)}function Te(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ut(e){e.__c=e.__()}function mt(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!dt(n,e[r])})}function Xt(e,t){return typeof t=="function"?t(e):t}var Qt=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),q=[...Qt.keys()],Zt="accelerator_type:",ro=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function H(e){return Qt.get(e)??e}function P(e,t=Math.abs(e)<1?4:2){return(ro[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function E(e,t,n=`${t}s`){return`${P(e)} ${e===1?t:n}`}function te(e,t){if(e!=="memory"&&e!=="object_store_memory")return{name:"",size:1,text:i=>P(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":P(a,Math.abs(a)<10?1:0)}}}function Y(e){let t=te("memory",e);return`${t.text(e)} ${t.name}`}function ft(e){return y(e,({resource:n})=>q.includes(n)?q.indexOf(n):null,n=>n.resource)}function U(e){let t=({resource:n,amount:r})=>n==="memory"?Y(r):n==="object_store_memory"?`${Y(r)} object store`:n.startsWith(Zt)?n.slice(Zt.length):`${P(r)} ${n}`;return ft(e).map(t).join(" \xB7 ")}function fe(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} coming`),n.join(" \xB7 ")}function C(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function ee(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Ce(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function ne(e,t){return Ce(e)===Ce(t)?ee(e):`${Ce(e)}, ${ee(e,!1)}`}function G(e){return`${(100*e).toFixed(3)}%`}var so=Symbol.for("pv"),io=0;function o(e,t,n,r,s,i){t||(t={});var a,c,l=t;if("ref"in l&&typeof e!="function")for(c in l={},t)c=="ref"?a=t[c]:l[c]=t[c];var p={type:e,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:so,__v:--io,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),k.vnode&&k.vnode(p),p}var en="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",ao={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${en}M6 3.5V6l1.8 1.2`,info:`${en}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function B({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:ao[e]})})}function O(e){return o("span",{class:`tag t-${e.tone}`,children:[o(B,{name:e.icon}),e.children]})}function J({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function oe({parts:e}){let t=e.filter(([,r])=>r>0),n=t.reduce((r,[,s])=>r+s,0);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function We({parts:e}){return o(oe,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Me({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:G(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function He(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function he({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function re({text:e,children:t}){let[n,r]=T(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(B,{name:"copy"}),n??t]})}function _e({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function X({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(e,t){let[n,r]=T(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",P(e.length-n)," left)"]});return[e.slice(0,n),s]}function ge(){let e=Ge(null),[t,n]=T(0);return Yt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function ht(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function je(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),ht(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function Ve(e,t,n,r){return y(e.where(t,{0:n}),s=>s[1]).map(([,s,i,...a])=>({start:s,end:i??Math.max(s,r.now),values:a})).filter(s=>s.end>=r.from&&s.start<=r.to)}function tn(e,t){return t.reduce((n,[,r])=>n+Math.max(0,e.values[r]??0),0)}function Ke(e,t){return pe(e,n=>tn(n,t))}function qe({steps:e,layers:t,window:n,top:r,tall:s}){let[i,a]=ge(),c=m=>(n.at(m)*a).toFixed(1),l=(m,f)=>(s*(1-tn(m,t.slice(0,f))/(r||1))).toFixed(1),p=(m,f)=>{let u=[];for(let h of e.filter(g=>(g.values[f]??0)>0)){let g=u.at(-1);g?.at(-1)?.end===h.start?g.push(h):u.push([h])}return u.map(h=>{let g=_=>h.flatMap(b=>[`${c(b.start)},${l(b,_)}`,`${c(b.end)},${l(b,_)}`]);return`M${[...g(m+1),...g(m).reverse()].join(" ")}z`})},d=t.map(([m,f],u)=>o("path",{class:`area-${m}`,d:p(u,f).join("")},m));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:d.reverse()})})}function nn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var on=[["used",1],["gone",2],["wait",0]],Ye=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],rn=8;function se(e){return e??"no type"}function be(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function _t(e){let t=e.where("nodes",{is_head:!0})[0];return y(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function lo(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:i.reduce((a,c)=>a+c.total,0)}});return U(r.filter(s=>s.amount))}function co(e,t){let r=be(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return U(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function sn({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,W(e.all("past_node_types"),l=>l[1],t)),a=Math.max(1,s.to-i),c={...s,from:i,at:l=>Math.min(1,Math.max(0,(l-i)/a))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Ye.map(([l,p,d])=>o("th",{class:`count ${l}`,title:p,"aria-label":p,children:[d?o("i",{class:`swatch ${d}`}):o("span",{class:"t-fail",children:o(B,{name:"cross"})})," ",o("span",{class:"not-tiny",children:p})]},l)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:_t(e).map(l=>{let{node_type:p}=l,d=n.node_type===p&&!n.instance_id,m=Ve(e,"past_node_types",p,c),f=U(be(e,p));return o("tr",{class:d?"chosen":"","data-type":se(p),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":d,title:se(p),onClick:()=>r(d?{}:{node_type:p}),children:o("b",{children:se(p)})}),o("div",{class:"mute small clip",title:f,children:f})]}),o("td",{children:o(po,{type:l})}),Ye.map(([u])=>{let h=l[u];return o("td",{class:`count ${u} ${h?"some":"mute"}`,children:h===null?"?":P(h)},u)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:lo(e,p)||!l.pending&&o("span",{class:"mute",children:"none"})}),l.pending>0&&o("div",{class:"t-wait clip",children:["+ ",co(e,l)," coming"]})]}),o("td",{class:"wide-only spark",children:o(qe,{steps:m,layers:on,window:c,top:Math.max(2,Ke(m,on)),tall:20})})]},p)})})]})}function po({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],a=i.flatMap(([c,l])=>Array(Math.min(l,rn+1)).fill(c));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:a.length>rn?o(oe,{parts:i}):a.map((c,l)=>o("i",{class:`${c} ${l<(t??0)?"least":""}`},l))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":P(t)} to ${n===null?"?":P(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}function Je(e){let t=e.all("nodes").filter(n=>n.state!=="DEAD");return y(t,n=>n.is_head,n=>n.name)}var uo=[1,2,3,4,5,6];function gt(e){return e.pool??e.name??e.placement_group_id.slice(0,8)}function Xe(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Ze(e,t,n){let r=e.where("actors",{placement_group_id:t,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function mo(e,t){let n=y(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=z(n,gt);for(let a of t.keys())r.has(a)||t.delete(a);let s=z(t,([,a])=>a),i=new Map;for(let[a,c]of r){let l=t.get(a)??y(uo,d=>s.get(d)?.length??0)[0]??1;t.has(a)||s.set(l,[...s.get(l)??[],[a,l]]),t.set(a,l);let p={name:a,color:l,gpus:0};for(let d of c)i.set(d.placement_group_id,p)}return i}function an(e,t){let n=mo(e,t),r={name:"no group",color:0,gpus:0},s=p=>({...p,pool:n.get(p.group)??r,holder:e.get("actors",p.actor)}),i=(p,{index:d,shares:m},f)=>{let u=y(m.map(s),h=>h.kind==="idle",h=>h.holder?.class_name);for(let{pool:h,amount:g}of u)h.gpus+=g;return{node:p,cell:f,index:d,pieces:u}},a=(p,{placement_group_id:d,bundle_index:m})=>{let f=e.where("bundle_resources",{placement_group_id:d,bundle_index:m});if(f.some(_=>_.resource==="GPU"))return[];let u=Ze(e,d,m)[0]?.actor_id??null,h=u?"actor":M(f,_=>_.used??0)>0?"task":"idle",g=[s({kind:h,amount:1,group:d,bundle:m,actor:u})];return[{node:p,index:null,pieces:g}]},c=Je(e).map(p=>{let d=y(e.where("bundles",{node_id:p.node_id}),m=>m.placement_group_id,m=>m.bundle_index);return{node:p,gpus:(e.get("cells",p.node_id)??[]).map((m,f)=>i(p,m,f)),pills:d.flatMap(m=>a(p,m))}}),l=p=>p.gpus.length+p.pills.length>0;return{pools:[...new Set(n.values()),...r.gpus?[r]:[]],cards:y(c.filter(l),p=>!p.gpus.length),bare:c.filter(p=>!l(p)).map(p=>p.node)}}function Qe({node:e,cell:t,index:n,pieces:r}){return{node_id:e.node_id,placement_group_id:r[0]?.group??null,bundle_index:r[0]?.bundle??null,gpu_id:n,actor_ids:r.flatMap(s=>s.actor??[]),...t===void 0?{}:{_cell:t}}}function ln(e,t){let{node_id:n,gpu_id:r,_cell:s,placement_group_id:i,bundle_index:a}=t,c=e.find(p=>p.node.node_id===n);if(r!=null)return c?.gpus.find(p=>p.index===r);if(s!==void 0)return c?.gpus[s];if(!i||a==null)return;let l=p=>p.pieces.some(d=>d.group===i&&d.bundle===a);return e.flatMap(p=>[...p.gpus,...p.pills]).find(l)}function cn(e,t,n){let r=t.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean);return s=>{if(n!==null&&!s.pieces.some(p=>p.pool.name===n))return!1;if(!r.length)return!0;let i=s.pieces.flatMap(p=>p.holder?[p.holder]:p.group&&p.bundle!==null?Ze(e,p.group,p.bundle):[]),a=[s.node.name,s.node.ip,...s.pieces.flatMap(p=>[p.pool.name,p.kind,e.get("placement_groups",p.group)?.name]),...i.flatMap(p=>[p.name,p.class_name]),s.pieces.length?"":"free"].join(`
`).toLowerCase(),c=[`gpu=${s.index}`,...s.pieces.map(p=>`bundle=${p.bundle}`),...i.flatMap(p=>[`rank=${p.world_rank}`,`${p.world_rank}`,`${p.pid}`])],l=[s.node.node_id,...s.pieces.map(p=>p.group),...i.map(p=>p.actor_id)];return r.every(p=>(/^(\w+=)?\d+$/.test(p)?c.includes(p):a.includes(p))||p.length>=6&&l.some(d=>d?.startsWith(p)))}}var et=8;function fo(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}function dn(e){return e>et/2?"broad":""}function bt(e){return e.kind==="actor"?e.holder?.name??e.holder?.class_name??"actor":e.kind==="task"?"tasks":"reserved, idle"}function ho(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.bundle!==null?`b${e.bundle}`:e.kind==="task"?"task":bt(e)}function xt(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function un({slot:e,matches:t,chosen:n,select:r}){let{pieces:s}=e,i=1-M(s,p=>p.amount),a=s.map(p=>`${p.pool.name}${p.bundle===null?"":` bundle ${p.bundle}`}: ${bt(p)}`),c=`${e.node.name}, ${xt(e)}. ${a.join("; ")||"Free"}`,l=["cell",e.cell===void 0&&"pill",!t(e)&&"dim",s.length>1&&"split-cell"];return o("button",{type:"button",class:l.filter(Boolean).join(" "),"aria-pressed":e===n,"aria-label":c,title:c,onClick:()=>r(e===n?{}:Qe(e)),children:[s.map((p,d)=>o("i",{class:`pool-${p.pool.color} ${p.kind==="idle"?"idle":d%2?"used second":"used"}`,style:{flexGrow:100*p.amount},children:p.amount>.3&&(p.kind!=="idle"||d===0)&&o("span",{class:`clip ${p.bundle===null?"word":""}`,children:ho(p)})},d)),i>.001&&o("i",{class:"free",style:{flexGrow:100*i}})]})}function pn(e){let t=e.flatMap(r=>r.pieces),n=new Set(t.filter(r=>r.kind!=="idle").map(bt));return n.size?[...n].join(", "):"idle"}function mn({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${pn(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${pn(e)}`:"free"})]})}function _o({slots:e,across:t,...n}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[fo(e,r).map(i=>o(mn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(un,{...n,slot:i},i.cell)),e.map(({index:i,cell:a},c)=>i!==null&&o("div",{class:"index",children:c===0?`GPU ${i}`:i},a)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only while an actor holds it.",children:s>1?"ids unknown":"?"})]})}function vt({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=A(e.pills,32),a=z(r,c=>Math.floor((c.cell??0)/et));return o("div",{class:`card ${dn(Math.max(r.length,s.length))}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([c,l])=>o(_o,{...t,slots:l,across:Math.min(et,Math.max(2,r.length))},c)),[...z(s,c=>c.pieces[0]?.pool.name)].map(([c,l])=>o("div",{class:"pill-group",children:[o(mn,{slots:l}),o("div",{class:"pills",children:l.map((p,d)=>o(un,{...t,slot:p},d))})]},c)),i]})}function fn({tables:e,now:t,instance:n}){let r=be(e,n.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(et,Math.ceil(s));return o("div",{class:`card coming ${dn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",C(t-n.since)]}),Array.from({length:i},(a,c)=>o("i",{class:"cell wait"},c)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?E(s,"GPU"):U(r)||"1 node"," coming"]})]})]})}var j=3,go=10;function bo(e){let t=(e.gpus.length?e.gpus:e.pills).flatMap(r=>r.pieces),n=z(t,r=>r.pool);return y(n,([,r])=>-M(r,s=>s.amount))[0]?.[0]}function xo(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-j)),s=Math.max(1,Math.floor((n+j)/(r+j))),i=z(e,bo),a=new Set(y(t,u=>-(i.get(u)?.length??0)).slice(0,go)),c=u=>W(u.gpus.flatMap(h=>h.pieces),h=>h.holder?.world_rank??h.bundle??1/0,1/0),l=u=>y(i.get(u)??[],c),p=[...t.filter(u=>a.has(u)).map(u=>[u.name,l(u)]),["others",t.filter(u=>!a.has(u)).flatMap(l)],["free",l(void 0)]],d=[],m=[],f=2;for(let[u,h]of p.filter(([,g])=>g.length)){h.forEach((_,b)=>{d.push({card:_,x:b%s*(r+j),y:f+Math.floor(b/s)*(r+j)})});let g=Math.ceil(h.length/s)*(r+j)-j;m.push({name:u,top:f,height:g,nodes:h.length}),f+=g+2*j}return{tiles:d,bands:m,size:r,across:s,height:f}}function vo(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let a=new OffscreenCanvas(4,4),c=a.getContext("2d");if(!c)return i;c.fillStyle=i,c.globalAlpha=.16,c.fillRect(0,0,4,4),c.globalAlpha=1;for(let l=0;l<4;l++)c.fillRect(l,3-l,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function yo(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:c}=vo(e,s);s.strokeStyle=c,s.lineWidth=.75;for(let{card:l,x:p,y:d}of t){let m=l.gpus.length?l.gpus:l.pills.slice(0,16),f=m.length>16?4:m.length>2?2:1,u=Math.ceil(m.length/f),[h,g]=[(n+.6)/u,(n+.6)/f];m.forEach((_,b)=>{let[v,x]=[p+b%u*h,g-.6],w=d+Math.floor(b/u)*g;s.globalAlpha=r(_)?1:.16,M(_.pieces,R=>R.amount)<.999&&s.strokeRect(v+.4,w+.4,h-1.4,x-.8);for(let{kind:R,pool:I,amount:V}of _.pieces)s.fillStyle=(R==="idle"?a:i)[I.color]??c,s.beginPath(),s.roundRect(v,w,h-.6,x*V,_.cell===void 0?n:0),s.fill(),w+=x*V})}}function hn({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:a}){let[c,l]=ge(),p=Ge(null),{tiles:d,bands:m,size:f,across:u,height:h}=me(()=>xo(e,t,l||500),[e,t,l]);Pe(()=>{p.current&&l&&yo(p.current,d,f,r)},[d,f,r,l,n]);let g=d.find(({card:x})=>x.node.node_id===(s?.node.node_id??i.node_id)),_=({offsetX:x,offsetY:w})=>d.find(({x:R,y:I})=>x>=R&&x<R+f+j&&w>=I&&w<I+f+j),b=x=>a(x?{node_id:x.card.node.node_id}:{}),v=x=>{let w=ht(x,u);w&&(x.preventDefault(),b(d[g?Math.max(0,Math.min(d.length-1,d.indexOf(g)+w)):0]))};return o("div",{class:"dense",children:[m.map((x,w)=>o("div",{class:"band",style:{top:`${x.top}px`,height:`${x.height}px`},title:x.name,children:[o("div",{class:"clip",children:x.name}),x.height>=28&&o("div",{class:"mute",children:E(x.nodes,"node")})]},w)),o("div",{ref:c,class:"tiles",children:[o("canvas",{ref:p,width:Math.ceil(l*devicePixelRatio),height:Math.ceil(h*devicePixelRatio),style:{height:`${h}px`},tabIndex:0,"aria-label":`${E(d.length,"node")}. The arrow keys select one.`,onClick:x=>b(_(x)),onMouseMove:x=>{x.currentTarget.title=_(x)?.card.node.name??""},onKeyDown:v}),g&&o("div",{class:"ring",style:{left:`${g.x}px`,top:`${g.y}px`,width:`${f}px`,height:`${f}px`}})]})]})}function wo({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source==="inferred"?" (inferred)":""}`,t.gpu_ids.length>0&&`on GPU ${t.gpu_ids.join(", ")}`,`pid ${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:t.name??t.class_name})," ",o("span",{class:"mute",children:t.name&&t.class_name}),o("div",{class:"mute",children:U(n)||"holds no resources"}),o("div",{class:"mute",children:r.filter(Boolean).join(" \xB7 ")})]})}function yt({tables:e,slot:t}){let{pieces:n,node:r,index:s}=t,i=new Set(n.flatMap(f=>f.holder??[])),a=[];for(let{group:f,bundle:u}of new Map(n.map(h=>[`${h.group} ${h.bundle}`,h])).values()){let h=e.get("placement_groups",f);if(!h||!f||u===null)continue;let g=[h.name??f.slice(0,8),h.strategy,h.is_detached&&"detached"];a.push(["Group",g.filter(Boolean).join(" \xB7 ")],[`Bundle ${u}`,U(Xe(e,f,u))]);for(let _ of Ze(e,f,u))i.add(_)}let c=[...i].slice(0,12).map(f=>o(wo,{tables:e,actor:f},f.actor_id));a.push(["Actors",c.length?c:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let l=f=>M(n,u=>u.kind===f?u.amount:0);if(t.cell===void 0)a.push(["Tasks",l("task")>0&&"hold part of it"]);else{let f=1-M(n,_=>_.amount),u=e.where("devices",{node_id:r.node_id,kind:"GPU"}).find(_=>_.device_index===s),[h,g]=[u?.memory_used??null,u?.memory_total];a.push(["Tasks",l("task")>0&&`${P(l("task"))} GPU`],["Idle",l("idle")>0&&`${P(l("idle"))} GPU, reserved`],["Free",f>.001&&`${P(f)} GPU`],["GPU load",o(Me,{share:u?.utilization==null?null:u.utilization/100},"load")],["GPU mem",h!==null&&g&&o(Me,{share:h/g,text:Y(h)},"memory")])}let p=n[0]?.pool,{_cell:d,...m}=Qe(t);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${p?.color}`,children:[o("i",{class:`swatch ${p?"used":"free"}`}),o("h3",{class:"clip",children:p?.name??"Free"}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",xt(t)]})]}),o(X,{rows:a}),o(re,{text:JSON.stringify(m),children:"Copy ids"})]})}function _n(e){let{tables:t}=e,r=[...z(t.where("bundles",{node_id:null}),a=>a.placement_group_id).keys()].flatMap(a=>t.get("placement_groups",a)??[]),[s,i]=A(y(r,a=>a.created_time),6);return r.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),s.map(a=>o(ko,{...e,group:a},a.placement_group_id)),i]}):null}function ko({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),c=a.filter(m=>!m.node_id).map(m=>Xe(e,i,m.bundle_index)),l=[...z(c,U)].map(([m,f])=>`${P(f.length)} \xD7 ${m}`),p=n.placement_group_id===i&&!n.node_id,d=s.state==="PENDING"&&s.created_time!==null;return o("button",{type:"button",class:"unplaced","aria-pressed":p,onClick:()=>r(p?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:gt(s)}),o("span",{class:"right",children:o(O,{icon:"clock",tone:"wait",children:d?`waiting ${C(t-(s.created_time??t))}`:s.state})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:c.slice(0,16).map((m,f)=>o("i",{class:m.some(u=>u.resource==="GPU")?"wait":"wait round"},f))}),o("span",{class:"mute small",children:[(p?l:l.slice(0,3)).join(", "),!p&&l.length>3&&", \u2026"," \xB7 ",s.strategy,c.length<a.length&&` \xB7 ${a.length-c.length} of ${a.length} placed`]})]})}var gn=24;function bn(e){let{tables:t,selection:n}=e,[r]=T(()=>new Map),{pools:s,cards:i,bare:a}=me(()=>an(t,r),[t,r]),[c,l]=T(""),[p,d]=T(null),[m,f]=T(null),u=s.some(({name:S})=>S===p)?p:null,h=me(()=>cn(t,c,u),[t,c,u]),g=m?m==="Dense":i.length>gn,_=ln(i,n),b={...e,matches:h,chosen:_},v=S=>[...S.gpus,...S.pills].filter(h).length,x=c.trim()!=="",w=i.length>gn&&!g?y(i,S=>!v(S)):i,[R,I]=A(w,48),V=y(t.where("instances",{state:"pending"}),S=>S.name),F=g&&i.find(S=>S.node.node_id===(_?.node.node_id??n.node_id));return!i.length&&!t.all("bundles").length?o(_e,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(So,{pools:s,chosen:u,choose:d}),x&&o("span",{class:"mute small nowrap",role:"status",children:E(M(i,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:S=>l(S.currentTarget.value)}),o(he,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>f(S)})]}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(hn,{...b,cards:i,pools:s}):o("div",{class:`cards ${i.length<=6?"roomy":""}`,onKeyDown:S=>je(S,"button.cell"),children:[R.flatMap(S=>[o(vt,{...b,card:S},S.node.node_id),_?.node===S.node&&o("div",{class:"narrow-only",children:o(yt,{...e,slot:_})},"detail")]),V.slice(0,8).map(S=>o(fn,{...e,instance:S},S.instance_id))]}),!g&&I,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by group.":"One cell is one GPU, with its holder's rank or its bundle (b0) inside.",a.length>0&&` No GPU or bundle on ${a.length>3?E(a.length,"node"):a.map(S=>S.name).join(", ")}.`,V.length>(g?0:8)&&` ${E(V.length,"node")} launching.`]}),o("div",{class:"plain",children:o(J,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or coming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[F&&o(vt,{...b,card:F}),_?o("div",{class:g?"":"wide-only",children:o(yt,{...e,slot:_})}):o("p",{class:"mute small",children:["Select a ",g&&!F?"node":"cell"," for its bundle and actors."]}),o(_n,{...e})]})]})]})}function So({pools:e,chosen:t,choose:n}){let[r,s]=A(e,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:a,gpus:c})=>o("button",{type:"button",class:`pool-${a}`,"aria-pressed":i===t,title:`Show only ${i}`,onClick:()=>n(i===t?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:c?P(c):"no GPU"})]},i)),s]})}var xn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),To=30;function xe(e,t,n,r){let[s,i]=T(n),[a,c]=T(null),l=xn.get(s),p=s===r?.[0]?r[1]:t,d=l?{from:Math.max(t.from,e-l),to:e}:p,{from:m,to:f}=a??{from:Math.min(d.from,d.to-To),to:d.to},u=o(he,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...xn.keys(),"All"],value:a?null:s,choose:g=>{i(g),c(null)}});return{from:m,to:f,now:e,at:g=>Math.min(1,Math.max(0,(g-m)/(f-m))),zoom:c,picker:u}}function ve(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${G(s)}, 100% - 6px)`,width:G(i-s)}}function ye({window:e,hover:t,children:n,class:r}){let[s,i]=T(null),a=d=>{let m=d.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(d.clientX-m.left)/m.width))},[c,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],p=()=>{let d=e.to-e.from;l-c>.02&&(l-c)*d>1&&e.zoom({from:e.from+c*d,to:e.from+l*d}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:d=>d.button===0&&i([a(d),a(d)]),onPointerMove:d=>{t?.(a(d)),s&&i([s[0],a(d)])},onPointerUp:p,onPointerLeave:()=>{t?.(null),p()},onDblClick:()=>e.zoom(null),children:[n,l-c>.01&&o("div",{class:"dragged",style:{left:G(c),width:G(l-c)}})]})}var tt=86400,Po=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,tt];function we({window:e}){let[t,n]=ge(),r=(e.to-e.from)*62/Math.max(62,n),s=Po.find(l=>l>=r)??Math.ceil(r/tt)*tt,i=new Date(e.to*1e3).getTimezoneOffset()*60,a=e.to>=e.now,c=[];for(let l=Math.ceil((e.from-i)/s)*s+i;l<e.to;l+=s){let p=e.at(l)*n;p>12&&p<n-(a?48:22)&&c.push(l)}return o("div",{class:"axis",ref:t,children:[c.map(l=>o("span",{style:{left:G(e.at(l))},children:(l-i)%tt?ee(l,s<60):Ce(l)},l)),a&&o("span",{class:"end",children:"now"})]})}var nt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Co({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return _t(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=d=>d.state==="terminated"||d.state==="failed",a=e.where("instances",{node_type:s}).filter(d=>!i(d)||d.since>=n.from),c=y(a.filter(d=>d.state==="failed"),d=>d.since),l=a.filter(d=>d.state!=="failed").map(d=>({name:d.name??se(s),instances:[d]})),p={name:`${se(s)}, failed`,instances:c,failed:!0};return[...y(l,d=>d.name),...c.length?[p]:[]]})}function vn(e){let{window:t,selection:n,select:r}=e,[s,i]=A(Co(e),60),a=p=>p.instances.some(d=>d.instance_id===n.instance_id||d.node_id&&d.node_id===n.node_id),c=p=>p&&r({instance_id:p.instance_id,node_type:p.node_type,node_id:p.node_id}),l=p=>p.failed?p.name:p.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(p=>o("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):c(p.instances.at(-1)),children:p.name},l(p)))}),o(ye,{window:t,class:"tracks",children:s.map(p=>o("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(d=>o(Mo,{...e,instance:d,choose:()=>c(d)},d.instance_id))},l(p)))}),o("div",{}),o(we,{window:t})]}),i]})}function Mo({tables:e,window:t,now:n,instance:r,choose:s}){let i=y(e.where("instance_phases",{instance_id:r.instance_id}),l=>l.step),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,c=(l,p,d,m,f)=>{let u=ve(t,d,m);return u&&o("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:u,title:f,onClick:s,children:p==="failure"&&o(B,{name:"cross"})},l)};return o($,{children:[i.map(({state:l,start_time:p,end_time:d})=>l==="failed"||l==="terminated"?c(l,nt.get(l)??"failure",p,p,`${l} at ${ee(p)}`):c(l,nt.get(l)??"free",p,d,`${l} for ${C((d??n)-p)}`)),a!=null&&c("idle","free",Math.max(a,r.since),null,`idle for ${C(n-a)}`)]})}function yn(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(c=>n.instance_id||(n.node_type??c.node_type)===c.node_type),i=r?.state==="failed"?r:y(s,c=>c.since).at(-1),a=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o($o,{...e,instance:r}),i&&o(No,{...e,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function $o({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),c=y(e.where("instance_phases",{instance_id:r}),l=>l.step).map(({state:l,start_time:p,end_time:d})=>[l.charAt(0).toUpperCase()+l.slice(1),ne(p,t)+(l==="terminated"?"":`, for ${C((d??t)-p)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${nt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(X,{rows:[["Size",U(be(e,n.node_type))],...c,["Idle",i?.idle_since!=null&&`for ${C(t-i.idle_since)}`],["Cause",n.detail]]}),o(re,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function No({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(B,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[se(n.node_type)," \xB7 ",ne(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[E(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function wn(e){let{tables:t,now:n}=e,r=W(t.all("instance_phases"),i=>i.start_time,n),s=xe(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(J,{entries:Ye.flatMap(([,i,a])=>a?[[a,i]]:[])})}),o(sn,{...e,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(J,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(vn,{...e,window:s})]}),o(yn,{...e})]})]})}var Ao=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),$e=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]);function ot({status:e}){let[t,n]=Ao.get(e)??["info","mute"];return o(O,{icon:t,tone:n,children:e??"unknown"})}function de(e){return e.name??`run ${e.run_id.slice(0,8)}`}function ue(e,{run_id:t}){return y(e.where("train_attempts",{run_id:t}),n=>n.attempt)}var kn=6,Ro="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Eo(e){return[...(e.detail??"").matchAll(/\[Ranks? ([\d, ]+)/g)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Sn({attempt:e,...t}){let{run:n}=t;return e?o("div",{class:"attempt-detail halves",children:[o(zo,{...t,attempt:e}),o(Uo,{...t,attempt:e})]}):o("div",{class:"attempt-detail",children:n.detail?o(Tn,{text:n.detail}):o("p",{class:"mute",children:[de(n)," has not tried to start workers."]})})}function zo({tables:e,now:t,run:n,attempt:r}){let s=y(e.where("train_phases",{run_id:n.run_id,attempt:r.attempt}),l=>l.start_time),i=r.attempt===ue(e,n).length,a=r.detail??(i?n.detail:null),c=s.map(l=>`${l.phase} ${C((l.end_time??t)-l.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[de(n),", attempt ",r.attempt]}),o(ot,{status:r.status}),a&&o("span",{class:"right",children:o(re,{text:a,children:"Copy error"})})]}),o(X,{rows:[["When",`${ne(r.start_time,t)} to ${r.end_time===null?"now":ne(r.end_time,t)}`],["Phases",c.join(" \xB7 ")],["Job",n.job_id]]}),a&&o(Tn,{text:a},`${n.run_id} ${r.attempt}`),i&&n.inferred&&o("p",{class:"mute small",children:Ro})]})}function Tn({text:e}){let[t,n]=T(!1),r=e.trim().split(`
`),s=t?r:r.slice(-kn);return o($,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(0,-1).map(i=>`${i}
`)}),o("b",{class:"t-fail",children:s.at(-1)})]}),r.length>kn&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Last lines only":"Full traceback"})]})}function Do({tables:e,run:t,attempt:n,select:r}){let s=ue(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-n.attempt)<=2);return o($,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(he,{label:"Attempt",options:i,value:n.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Uo(e){let{tables:t,run:n,attempt:r}=e,s=new Set(Eo(r)),i=t.where("train_workers",{run_id:n.run_id,attempt:r.attempt}),[a,c]=A(y(i,l=>i.length>16&&!s.has(l.world_rank),l=>l.world_rank),16);return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Do,{...e})]}),i.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Local","Node rank","Node","GPU","PID"].map(l=>o("th",{children:l},l)),o("th",{class:"not-tiny",children:"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:a.map(l=>o("tr",{class:s.has(l.world_rank)?"failed":"",children:[o("td",{children:o("b",{children:l.world_rank})}),o("td",{children:l.local_rank}),o("td",{children:l.node_rank}),o("td",{class:"clip",children:t.get("nodes",l.node_id)?.name??l.node_ip}),o("td",{children:l.gpu_ids?l.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:l.pid}),o("td",{class:"not-tiny mute",children:l.cpu_percent===null||l.memory_used===null?l.status==="ALIVE"?"unknown":"\u2013":`${Math.round(l.cpu_percent)}% \xB7 ${Y(l.memory_used)}`}),o("td",{class:"mute",children:s.has(l.world_rank)?o(O,{icon:"cross",tone:"fail",children:"Failed"}):l.status??"unknown"})]},l.world_rank))})]}):o("p",{class:"mute",children:r.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),c]})}function Pn(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:a}=e,{run_id:c}=r,l=ue(t,r),p=t.where("train_phases",{run_id:c}),d=g=>M(p,_=>_.phase===g?(_.end_time??n)-_.start_time:0),m=r.start_time===null?0:(r.end_time??n)-r.start_time,f=[...$e].map(([g,_])=>[_,d(g)]),u=r.status!==null&&m>0,h=r.start_time!==null&&ve(s,r.start_time,l[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":de(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:c}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:de(r),children:de(r)}),o("span",{class:"right",children:o(ot,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[E(l.length,"attempt"),m>0&&` \xB7 ${C(m)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ye,{window:s,class:"track middle",children:[h&&o("i",{class:"block room",style:h,title:"Before the first attempt"}),l.map((g,_)=>o(Bo,{...e,attempt:g,next:l[_+1]},g.attempt))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:u?`${Math.round(100*d("running")/m)}%`:"unknown"}),o("span",{class:"right mute",children:u&&(d("running")?`ran ${C(d("running"))}`:"has not run")})]}),o(oe,{parts:[...f,["room",m-M(f,([,g])=>g)-.5]]})]})]})}function Bo({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:a}){let{run_id:c,attempt:l,start_time:p,end_time:d,num_workers:m}=i,f=ve(n,p,d);if(!f)return null;let u=()=>r({run_id:c,attempt:l}),h=y(e.where("train_phases",{run_id:c,attempt:l}),b=>b.start_time),g=i.status==="FINISHED"&&a&&`${m??"?"}\u2192${a.num_workers??"?"}`,_=(d??t)<=n.to;return o("div",{class:"attempt",style:f,"data-attempt":l,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:u,children:["attempt ",l]}),o("div",{class:"phases",children:[h.map(({phase:b,start_time:v,end_time:x},w)=>{let R=n.at(v),I=R-n.at(h[w-1]?.end_time??p);return ve(n,v,x)&&[I>.001&&o("i",{class:"room",style:{flexGrow:1e3*I}},"gap"),o("button",{type:"button",tabIndex:-1,class:$e.get(b),style:{flexGrow:1e3*(n.at(x??t)-R)+.01},title:`${b} for ${C((x??t)-v)}`,onClick:u,children:b==="running"&&m!==null&&o("span",{children:E(m,"worker")})},b)]}),h.at(-1)?.end_time!==null&&h.at(-1)?.end_time!==d&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(d??t)-n.at(h.at(-1)?.end_time??p))+.01}})]}),_&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${l}`,onClick:u,children:o(B,{name:"cross"})}),_&&g&&o("span",{class:"resized",title:"Resized",children:g})]})}function Cn(e,t){let n=W(e,s=>s.start_time??t,t),r=pe(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function Mn(e){let{tables:t,now:n,selection:r}=e,s=y(t.all("train_runs"),u=>u.end_time!==null,u=>-(u.start_time??n)),[i,a]=A(s,20),c=t.get("train_runs",r.run_id)??s[0],l=xe(n,Cn(i,n),"All",["This run",Cn(c?[c]:[],n)]);if(!c)return o(_e,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=ue(t,c),d=r.run_id===c.run_id?r.attempt:void 0,m=p.find(u=>u.attempt===d)??p.at(-1),f=[...$e].map(([u,h])=>[h,u.charAt(0).toUpperCase()+u.slice(1)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[...f,["failure-key","Failure, opens the error"]]}),l.picker]}),o("div",{class:"runs",children:[" ",o("div",{class:"run heads mute small",children:[o("span",{class:"wide-only",children:"Run"}),o("div",{class:"middle",children:o(we,{window:l})}),o("span",{class:"wide-only",children:"Time spent running"})]}),i.map(u=>o(Pn,{...e,run:u,window:l,shown:u===c?m:void 0,chosen:u===c},u.run_id)),a]}),o(Sn,{...e,run:c,attempt:m})]})}var $n=[["used",1],["idle",2],["free",3],["wait",4]];function Nn({values:[e,t,n,r,s]}){return{total:e??0,used:t??0,reserved_idle:n??0,free:r??0,incoming:s}}function Io(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function wt({name:e,tables:t,window:n,tall:r,stated:s,pointer:i,point:a}){let c=Ve(t,"past_resources",e,n),l=Ke(c,$n),p=te(e,l),d=Io(l/p.size),m=t.get("resources",e),f=s?m?fe(m,p):"none now":"",u=i===null?null:n.from+i*(n.to-n.from);if(u!==null){let h=c.find(_=>_.start<=u&&u<=_.end);f=h?fe(Nn(h),p):"no reading";let g=h?.values[5]??0;h&&g>Nn(h).used&&(f+=` \xB7 peak ${p.text(g)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:H(e)}),o("span",{class:"mute small",children:p.name}),u!==null&&o("b",{class:"right small",children:ee(u)})]}),(s||f)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:f})]}),o(ye,{window:n,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(h=>o("div",{class:"level",style:{bottom:G(h)},children:o("span",{children:P(h*d)})},h)),o(qe,{steps:c,layers:$n,window:n,top:d*p.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:G(i)}})]}),o(we,{window:n})]})}function Lo(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:M(n,r=>r.utilization??0)/n.length/100}function Rn(e,t,n){return n==="GPU"?Lo(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function En(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function Oo(e){return q.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=te(t,pe(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function An({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function zn({tables:e,now:t,selection:n,select:r}){let[s,i]=T({by:"",reversed:!1}),a=Oo(e),c=_=>`${H(_.resource)}, ${_.measured?"physical":"logical"}`,l=a.find(_=>c(_)===s.by),p=(_,{resource:b,measured:v})=>{let x=En(e,_,b);return v?Rn(e,_,b):x?.total?x.used/x.total:null},d=s.reversed?1:-1,m=Je(e),f=l?y(m,_=>{let b=p(_,l);return b===null?null:d*b}):s.reversed?m.reverse():m,[u,h]=A(f,50),g=(_,b)=>o("button",{type:"button","aria-label":`Sort by ${_||"name"}`,onClick:()=>i({by:_,reversed:s.by===_&&!s.reversed}),children:[b," ",s.by===_&&(s.reversed===!!_?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:g("","Node")}),o("th",{class:"wide-only address",children:"Address"}),a.map(_=>o("th",{class:An(_),children:[!_.measured&&o("b",{children:[H(_.resource),_.unit.name].filter(Boolean).join(", ")}),g(c(_),_.measured?"Physical":_.resource==="object_store_memory"?"Stored":"Logical")]},c(_)))]})}),o("tbody",{children:u.map(_=>{let b=n.node_id===_.node_id;return o($,{children:[o("tr",{class:b?"chosen":"","data-node":_.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:_.name,onClick:()=>r(b?{}:{node_id:_.node_id}),children:o("b",{children:_.name})})}),o("td",{class:"wide-only mute clip",children:_.ip}),a.map(v=>o("td",{class:An(v),children:o(Fo,{tables:e,node:_,column:v})},c(v)))]}),b&&o(Go,{tables:e,node:_,now:t})]},_.node_id)})})]}),h]})}function Fo({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,a=En(e,t,r);return i?a||r!=="GPU"?o(Me,{share:Rn(e,t,r)}):null:a?.total?o("div",{class:"inline ratio",title:fe(a,s),children:[o(We,{parts:a}),o("span",{class:He(a)?"t-fail":"",children:[s.text(a.used),o("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):o("span",{class:"mute small",children:["no ",H(r)]})}function Go({tables:e,node:t,now:n}){let s=ft(e.where("node_resources",{node_id:t.node_id})).map(l=>{let p=te(l.resource,l.total);return[[H(l.resource),p.name].filter(Boolean).join(", "),fe(l,p)]}),i=t.idle_since===null?"":` \xB7 idle for ${C(n-t.idle_since)}`,a=t.memory_used!==null&&t.memory_total&&`${Y(t.memory_used)} of ${Y(t.memory_total)}`,c=Object.entries(t.labels).filter(([l])=>l!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(X,{rows:s}),o(X,{rows:[["State",t.state+i],["Type",t.node_type],["Address",t.ip],["Real memory",a],["Labels",c.map(([l,p])=>`${l}=${p}`).join(", ")],["Node id",o(re,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Dn(e){let{tables:t,now:n}=e,r=t.all("past_resources"),s=xe(n,{from:W(r,u=>u[1],n),to:n},"1 h"),[i,a]=T(null),c={tables:t,window:s,pointer:i,point:a},l=new Set([...r.map(u=>String(u[0])),...t.all("resources").map(u=>u.resource)]),p=q.filter(u=>l.has(u)),d=[...l].filter(u=>!q.includes(u)),[m,f]=A(y(d,u=>u.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Coming"]]}),s.picker]}),o("div",{class:"charts",children:p.map(u=>o(wt,{name:u,tall:104,...c},u))}),o(zn,{...e}),m.length>0&&o("div",{class:"charts custom",children:m.map(u=>o(wt,{name:u,tall:36,stated:!0,...c},u))}),f]})}function Un({tables:e}){return o("div",{class:"headline",children:[q.map(t=>o(Wo,{name:t,tables:e},t)),o(Ho,{tables:e})]})}function kt({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Wo({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(kt,{name:H(e),value:r?"\u2013":"?",unit:"",bar:o(oe,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=te(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}`;return o(kt,{name:H(e),value:s.text(n.used),unit:i,bar:o(We,{parts:n}),children:[He(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o($,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," coming"]})]})]})}function Ho({tables:e}){let t=e.all("node_types"),n=M(t,p=>p.running),r=M(t,p=>p.pending),s=M(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",n],["wait",r],["ending",s]],c=a.flatMap(([p,d])=>Array(Math.min(d,17)).fill([p,1])),l=o(oe,{parts:c.length<=16?c:a});return o(kt,{name:"Nodes",value:P(n),unit:"running",bar:l,children:[o("span",{class:r?"t-wait":"",children:[P(r)," pending"]}),!i&&` \xB7 ${P(s)} terminating`]})}var jo="The kernel has stopped sending. It may have ended or be held by one long call; this resumes when it does.";function Bn({tables:e,of:t,pulse:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(jo,["clock","wait"]);else if(i&&n.state!=="polling")s.set(i,["info","mute"]);else if(i){let a=n.as_of===null?"":` Shown as of ${ne(n.as_of,n.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let c=a.scaling==="not_launching";s.set(a.message,c?["cross","fail"]:["clock","wait"])}for(let c of e.all("sources").filter(l=>t.includes(l.table))){let l=c.as_of===null?"":`Partly ${C(n.now-c.as_of)} old. `;s.set(l+c.problem,c.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([a,[c,l]])=>o("p",{class:`notice ${l==="fail"?"alarm":""}`,children:[o("span",{class:`t-${l}`,children:o(B,{name:c})}),o("span",{children:a})]},a))})}var St=[{title:"Usage",kind:"ResourceUsage",View:Dn,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:wn,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:bn,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:Mn,tables:["train_runs"]}];function In({kind:e,pulse:t,clock:n,...r}){let[s,i]=T("Usage"),a=St.find(g=>g.kind===e),c=a?[a]:St,l=a??St.find(g=>g.title===s),p={...r,now:t.as_of??n()},d=p.tables.cluster,m=[d?.ray_version&&`Ray ${d.ray_version}`,d?.address],[f,u]=T(!1),h=!!d?.problem||f;return o("section",{class:`widget${p.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${a?.title??"dashboard"}`,onKeyDown:g=>g.key==="Escape"&&p.select({}),children:[o(nn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:d?.name??"Ray cluster"}),o("span",{class:"mute clip",title:d?.origin?`Address from ${d.origin}`:"",children:m.filter(Boolean).join(" \xB7 ")}),o(Ko,{pulse:t,clock:n,failing:!!d?.problem,tell:u})]}),d?.session?o($,{children:[c[0]?.title==="Usage"&&o(Un,{tables:p.tables}),!a&&o("div",{class:"tabs",role:"tablist",onKeyDown:g=>je(g,"[role=tab]")?.click(),children:c.map(g=>o("button",{type:"button",role:"tab","aria-selected":g===l,tabIndex:g===l?0:-1,onClick:()=>i(g.title),children:g.title},g.title))}),o(Bn,{tables:p.tables,of:l?.tables??[],pulse:t,silent:f}),c.map(g=>o(Vo,{tab:g,shown:g===l,scene:p},g.title))]}):o("div",{class:"body",children:o(_e,{title:d?.problem?"No cluster to show":"Connecting\u2026",children:[d?.problem,d?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function Vo({tab:e,shown:t,scene:n}){let[r]=T({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Ko({pulse:e,clock:t,failing:n,tell:r}){let[,s]=T(0);Pe(()=>{let c=setInterval(()=>s(l=>l+1),1e3);return()=>clearInterval(c)},[]);let i=t(),a=e.state==="polling"&&i-e.now>2*e.interval+8;return Pe(()=>r(a),[a,r]),o("span",{class:"age row",children:[e.state==="closed"?o(O,{icon:"stop",tone:"mute",children:"Closed"}):e.state==="paused"?o(O,{icon:"pause",tone:"mute",children:"Paused"}):a?o(O,{icon:"clock",tone:"wait",children:"Stale"}):e.as_of===null?o(O,{icon:"clock",tone:"wait",children:"Waiting"}):n?o(O,{icon:"cross",tone:"fail",children:"Disconnected"}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[C(Math.max(1,i-e.as_of))," ago"]})]})}var Ln=`.top {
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
`;var On=`.brush {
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
`;var Fn=`.starting {
  background: color-mix(in srgb, var(--used) 30%, var(--ground));
  box-shadow: inset 0 0 0 1px var(--used);
}
.swatch.failure-key {
  border-radius: 50%;
  background: var(--fail);
}
.run {
  display: grid;
  grid-template-columns: 190px 1fr 128px;
  align-items: center;
  column-gap: 14px;
  padding: 0 8px;
  border-radius: 6px;
}
.runs {
  max-height: 210px;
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
`;var Gn=`/* Colours, type and the marks that all views share. One colour and one shape per meaning. */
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
`;var Wn=`.charts {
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
`;var Qo=[Gn,Ln,On,Wn,Lt,It,Fn].join(""),er='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function tr(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function nr({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=er;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new Ie(await e.widget_manager.get_model(i),l);function c(m){e.set("selection",m),e.save_changes()}function l(){if(document.hidden)return;let m=e.get("selection")??{},f={kind:String(e.get("_kind")),dark:tr(n),selection:m,select:c};pt(o($,{children:[o("style",{children:Qo}),o(In,{...f,tables:a.tables,pulse:a.pulse,clock:()=>a.now()})]}),s)}let p=new MutationObserver(l);p.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let d=new IntersectionObserver(l);return d.observe(n),document.addEventListener("visibilitychange",l),e.on("change:selection",l),l(),()=>{a.close(),p.disconnect(),d.disconnect(),document.removeEventListener("visibilitychange",l),e.off("change:selection",l),pt(null,s),n.remove(),r.remove()}}var Da={render:nr};export{Da as default};
