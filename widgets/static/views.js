/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var k,Mt,Hn,Q,rt,Ue,$t,Ae,Nt,it,st,jn,ke=Symbol.for("pv"),ze={},Be=[],Vn=/^m(i|n|o|s|text|space)$/,At=Array.isArray,Rt=Be.slice,le=Object.assign;function ae(t){t&&t.parentNode&&t.remove()}function Re(t,e,n,r,s){var i={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ke,__v:s||++Mt,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function $(t){return t.children}function Ee(t,e){this.props=t,this.context=e,this.__g=0}function ce(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&ce(t.__,t.__i+1)}function Pt(t){(8&t.__g||(t.__g|=8,Q.push(t),Ue++))&&rt==k.debounceRendering||((rt=k.debounceRendering)||queueMicrotask)(Et)}function Et(){try{for(var t,e,n,r,s,i,a,c=1;Q.length;)if(k.__k&&k.__k(),Q.length>c&&Q.sort($t),t=Q.shift(),c=Q.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,i=[],a=[],(n=le({constructor:ke},e)).__v=e.__v+1,k.vnode&&k.vnode(n),at(s,n,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,i,r||ce(e),32&e.__u,a),n.__v=e.__v,n.__.__k[n.__i]=n,Bt(i,n,a),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(Ue=Q.length)&&(rt||queueMicrotask)(Et)}}function Dt(t,e,n,r,s,i,a,c,l,p,u){var m,f,d,h,g,_,b,v=r.__k||Be;for(At(e)||(e=[e]),l=Kn(n,e,v,l,_=e.length),m=0;m<_;m++)(d=n.__k[m])!=null&&(f=~d.__i&&v[d.__i]||ze,d.__i=m,b=at(t,d,f,s,i,a,c,l,p,u),h=d.__e,(f.ref!=d.ref||8&f.__u)&&(f.ref&&lt(f.ref,null,d,f),d.ref&&u.push(d.ref,d.__c||h,d)),g=g||h,!(4&d.__u)||d.__v&&l&&l==f.__e&&typeof d.type=="function"?typeof d.type=="function"&&b!==void 0?l=b:h&&(l=h.nextSibling):l=Ut(d,l,t,!f.__v),f.__&&(f.__=f.__e=null),d.__u&=-21);return n.__e=g,l}function Kn(t,e,n,r,s){var i,a,c,l,p,u,m,f,d,h=n.length,g=h,_=0,b=0,v=t.__k=Array(s);for(i=0;i<s;i++)(a=e[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=v[i]=Re(null,a):At(a)?a=v[i]=Re($,{children:a}):a.constructor===ke&&a.__b?a=v[i]=Re(a.type,a.props,a.key,a.ref,a.__v):v[i]=a,l=i+_,a.__=t,a.__b=t.__b+1,c=null,~(p=a.__i=qn(a,n,l,g))&&(g--,(c=n[p])&&(c.__u|=2)),c&&c.__v?(a.__u|=16,p==l-1?_--:p==l+1?_++:p!=l&&(p>l?_--:_++,b=1)):(~p||(s>h?_--:s<h&&_++),typeof a.type!="function"&&(a.__u|=4))):v[i]=null;if(b){for(u=[],m=[],i=0;i<s;i++)if((a=v[i])&&16&a.__u){for(_=0,f=u.length;_<f;)u[d=_+f>>1]<a.__i?_=d+1:f=d;u[_]=a.__i,m[i]=_+1}for(_=u.length;i--;)m[i]&&(m[i]==_?_--:v[i].__u|=4)}if(g)for(i=0;i<h;i++)!(c=n[i])||2&c.__u||(c.__e==r&&(r=ce(c)),ct(c,c));return r}function Ut(t,e,n,r){var s,i,a,c,l;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=t,e=Ut(a,e,n,!1));return e}for(e&&!e.parentNode&&(e=ce(t))&&!e.parentNode&&(e=null),c=t.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(c!=l&&(!r&&n.moveBefore&&c.parentNode?n.moveBefore(c,e):n.insertBefore(c,e||null)),e=c;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function qn(t,e,n,r){var s,i=t.key,a=t.type,c=e[n],l=c&&!(2&c.__u);if(c===null&&i==null||l&&i==c.key&&a==c.type)return n;if(r>(l?1:0)){for(s=n-1;s>=0;s--)if((c=e[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s;for(s=n+1;s<e.length;s++)if((c=e[s])&&!(2&c.__u)&&i==c.key&&a==c.type)return s}return-1}function Ct(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function Ne(t,e,n,r,s){var i,a;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||Ct(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Ct(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(a=st[e]||(st[e]=Yn(e)),(t.__a||(t.__a={}))[e]=it,i=e!=(e=e.replace(Nt,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,a,i):t.removeEventListener(e,a,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Yn(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[Ae]==null)e[Ae]=it++;else if(e[Ae]<this.__a[t])return;return n(k.event?k.event(e):e)}}}function at(t,e,n,r,s,i,a,c,l,p){var u,m,f,d,h,g,_,b,v,x,w,R,I,V,F,S,Z,ie,K=e.type;if(e.constructor!==ke)return null;128&n.__u&&(l=32&n.__u,u=n.__c.__z)&&(e.__u|=l,m=i=[],u.nodeType==8?c=De(u,i):i.push(u),c=i[0]||c),(u=k.__b)&&u(e);e:if(typeof K=="function"){f=a.length;try{if(b=e.props,v=(u=K.prototype)&&u.render,x=(u=K.contextType)&&r[u.__c],w=u?x?x.props.value:u.__:r,(d=n.__c)?(e.__c=d,2&d.__g&&(d.__g|=1)):(v?e.__c=d=new K(b,w):(e.__c=d=new Ee(b,w),d.constructor=K,d.render=Xn),x&&x.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),K.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=le({},d.__s)),le(d.__s,K.getDerivedStateFromProps(b,d.__s)))),h=d.props,g=d.state,d.__v=e,n.__c){if(b!==h&&v&&!K.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(b,w),e.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(b,d.__s,w)===!1){e.__v!=n.__v&&(d.props=b,d.state=d.__s,d.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(L){L&&(L.__=e)}),Be.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),c=ce(n);break e}d.componentWillUpdate&&d.componentWillUpdate(b,d.__s,w),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,g,_)})}else v&&!K.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=w,d.props=b,d.__P=t,d.__g&=-5,R=k.__r,I=v?1:25;do d.__g&=-9,R&&R(e),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--I);v&&(Be.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=le({},r,d.getChildContext())),v&&n.__c&&d.getSnapshotBeforeUpdate&&(_=d.getSnapshotBeforeUpdate(h,g)),V=u&&u.type===$&&u.key==null?u.props.children:u,b.__P&&(u=c,s=(t=b.__P).namespaceURI,l=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(L){L&&ct(L,L)}),n.__k=null),c=n.__k&&ce(n,0)),c=Dt(t,V,e,n,r,s,i,a,c,l,p),b.__P&&(e.__e=null,c=u),e.__u&=-161,m&&m.some(ae),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(L){if(a.length=f,e.__v=null,l||i)if(L&&L.then){if(e.__u|=128|l,i){for(~(Z=i.indexOf(c||void 0))||(Z=i.length);(ie=i[Z-1])&&ie.nodeType==8;)Z--;for(;Z<i.length;Z++)if(ie=i[Z])if(i[Z]=null,F){if(ie==S)break}else{if(ie.nodeType!=8)break;ie.data.startsWith("$s")&&(S=De(F=ie))}}if(!F){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;F=c}(u=De(F=e.__c.__z||(e.__c.__z=F)))?(e.__e=F,c=u):e.__e=c,c=c&&c.nextSibling}else i&&i.some(ae);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Tt){Tt&&(Tt.__=e)}),L&&L.then||zt(e),(u=n.__c)&&u.__v!=e&&((e.__c=u).__v=e),k.__e(L,e,n)}}else c=e.__e=Jn(n.__e,e,n,r,s,i,a,l,p,t);return(u=k.diffed)&&u(e),c}function De(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function zt(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(zt))}function Bt(t,e,n){for(var r=0;r<n.length;)lt(n[r++],n[r++],n[r++]);k.__c&&k.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Jn(t,e,n,r,s,i,a,c,l,p){var u,m,f,d,h,g,_,b,v=n.props||ze,x=e.props,w=e.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((h=i[u])&&(w?h.localName==w:h.nodeType==3)){t=h,i[u]=null;break}}if(!t){if(b=p.ownerDocument||document,!w)return b.createTextNode(x);t=b.createElementNS(s,w,x.is?x:p),c&&(k.__m&&k.__m(e,i),c=!1),i=null}if(w){if(p=w=="template"&&t.content||t,i=w=="textarea"&&x.defaultValue!=null?null:i&&Rt.call(p.childNodes),!c&&i)for(v={},u=0;u<t.attributes.length;u++)v[(h=t.attributes[u]).name]=h.value;for(u in v)h=v[u],u=="dangerouslySetInnerHTML"?f=h:u=="children"||u in x||u=="value"&&"defaultValue"in x||u=="checked"&&"defaultChecked"in x||Ne(t,u,null,h,s);for(u in x)h=x[u],u=="children"?d=h:u=="dangerouslySetInnerHTML"?m=h:u=="value"?g=h:u=="checked"?_=h:c&&typeof h!="function"||v[u]===h||Ne(t,u,h,v[u],s);m?(c||f&&(m.__html==f.__html||m.__html==t.innerHTML)||(t.innerHTML=m.__html),e.__k=[]):(f&&(t.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Vn.test(w))&&(s="http://www.w3.org/1999/xhtml"),Dt(p,d,e,n,r,s,i,a,i?i[0]:n.__k&&ce(n,0),c,l),i&&i.some(ae)),c&&w!="textarea"||(u="value",w=="progress"&&g==null?t.removeAttribute(u):g==null||g===t[u]&&(w!="progress"||g)||Ne(t,u,g,v[u],s),u="checked",_!=null&&_!=t[u]&&Ne(t,u,_,v[u],s))}else v===x||c&&t.data==x||(t.data=x);return t}function lt(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){k.__e(s,n)}}function ct(t,e,n){var r,s,i,a;if(k.unmount&&k.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||lt(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(c){k.__e(c,e)}r.__P=r.__n=null}if(r=t.__k)for(a=0;a<r.length;a++)r[a]&&ct(r[a],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(s=De(r,i=[]))&&(r==t.__e&&i.some(ae),ae(s),ae(r)),ae(t.__e)),t.__e=t.__c=t.__=null}function Xn(t,e,n){return this.constructor(t,n)}function pt(t,e){var n,r,s,i;k.__&&k.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=Re($,{children:[t]}),s=[],i=[],at(e,e.__k,r||ze,ze,e.namespaceURI,r?null:e.firstChild?Rt.call(e.childNodes):null,s,r?r.__e:e.firstChild,n,i),Bt(s,e.__k,i),e.__k.props.children=null}k={__e:function(t,e,n,r){for(var s,i,a;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(c){t=c}}throw Ue=0,t}},Mt=0,Hn=function(t){return t!=null&&t.constructor===ke},Ee.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=le({},this.state)),typeof t=="function"&&(t=t(le({},n),this.props)),t&&(le(n,t),this.__v&&(e&&this.__k.push(e),Pt(this)))},Ee.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Pt(this))},Ee.prototype.render=$,Q=[],Ue=0,$t=function(t,e){return t.__v.__b-e.__v.__b},Ae=Symbol(),Nt=/(PointerCapture)$|Capture$/i,it=0,st={},jn=0;var It=`.pool-0 {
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
`;var Se=class{constructor(e,n){this.base=e;this.patch=n}base;patch;cache=new Map;once(e,n){return this.cache.has(e)||this.cache.set(e,n()),this.cache.get(e)}section(e){return this.once(e,()=>{let n=new Map(Object.entries(this.base[e]??{}));for(let[r,s]of Object.entries(this.patch[e]??{}))s===null?n.delete(r):n.set(r,s);return n})}all(e){return[...this.section(e).values()]}get(e,n){return n==null?void 0:this.section(e).get(n)}where(e,n){let r=Object.keys(n),s=a=>JSON.stringify(r.map(c=>a[c]));return[...this.once(`${e} ${r.join()}`,()=>D(this.all(e),s)).get(s(n))??[]]}get cluster(){return this.all("cluster")[0]}};function D(t,e){let n=new Map;for(let r of t){let s=e(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}var Qn=new Intl.Collator("en",{numeric:!0});function y(t,...e){return[...t].sort((n,r)=>{for(let s of e){let[i,a]=[s(n),s(r)];if(i!==a)return i==null||a==null?i==null?1:-1:typeof i=="string"?Qn.compare(i,String(a)):Number(i)-Number(a)}return 0})}function M(t,e){let n=0;for(let r of t)n+=e(r);return n}function pe(t,e,n=0){let r=n;for(let s of t)r=Math.max(r,e(s));return r}function W(t,e,n){return-pe(t,r=>-e(r),-n)}var Ie=class{constructor(e,n){this.model=e;this.changed=n;this.read(),e.on("change:pulse",this.onPulse),e.on("msg:custom",this.answer),this.answer()}model;changed;tables=new Se({},{});pulse={now:0,as_of:null,interval:1,state:"polling"};skew=0;texts={base:"",patch:""};base={};now(){return Date.now()/1e3+this.skew}close(){this.model.off("change:pulse",this.onPulse),this.model.off("msg:custom",this.answer),this.tell(!1)}tell(e){this.model.comm_live!==!1&&this.model.send({looking:e},{})}answer=()=>this.tell(!0);onPulse=()=>{this.read(),this.skew=this.pulse.now-Date.now()/1e3,this.changed()};read(){let e=r=>String(this.model.get(r)??"{}"),n={base:e("base"),patch:e("patch")};n.base!==this.texts.base&&(this.base=JSON.parse(n.base)),(n.base!==this.texts.base||n.patch!==this.texts.patch)&&(this.tables=new Se(this.base,JSON.parse(n.patch))),this.texts=n,this.pulse={...this.pulse,...JSON.parse(e("pulse"))}}};var Lt=`.type-table .limits {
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
`;var Kt,U,Ot,dt=Object.is,Le=0,qt=[],Oe=[],N=k,Ft=N.__r,Gt=N.diffed,Wt=N.__c,Ht=N.unmount;function Fe(t){var e=Kt++;N.__h&&N.__h(U,e,Le||t),Le=0;var n=U.__H||(U.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function T(t){return Le=1,to(Xt,t)}function to(t,e,n){var r,s=Fe(2);return s.t=t,s.__c||(s.__=[n?n(e):Xt(void 0,e),function(i){var a=(s.__N||s.__)[0],c=s.t(a,i);dt(a,c)||(s.__N=[c,s.__[1]],s.__c.setState({}))}],s.__c=U,U.__f||(U.__f=!0,U.shouldComponentUpdate=(r=U.shouldComponentUpdate,function(i,a,c){var l=this.__H;if(!l)return!0;var p=!1,u=this.props!=i;if(l.__.some(function(f){f.__N&&(p=!0,dt(f.__[0],f.__N[0])||(u=!0))}),r){var m=r.call(this,i,a,c);return p?m||u:m}return!p||u}))),s.__}function Pe(t,e){var n=Fe(3);!N.__s&&mt(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,U.__H.__h.push(n))}function Yt(t,e){var n=Fe(4);!N.__s&&mt(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,U.__h.push(n))}function Ge(t){return Le=5,me(function(){return{current:t}},[])}function me(t,e){var n=Fe(7);return mt(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Jt(t){for(var e,n=[],r=function(){try{Te(e)}catch(s){t?N.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=Oe.shift();)r();Oe=n}function no(){var t;do for(Jt(1);t=qt.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Te),e.__h.some(ut),e.__h=[]}catch(n){e.__h=[],N.__e(n,t.__v)}}while(Oe.length)}N.__k=Jt,N.__r=function(t){Ft&&Ft(t);var e=t.__c,n=e.__H;n&&(U==e?e.__h=[]:(n.__h.some(Te),n.__h.some(ut)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),U=e,Kt=0},N.diffed=function(t){Gt&&Gt(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Vt(qt.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),U=null},N.__c=function(t,e){e.some(function(n){try{n.__h.some(Te),n.__h=n.__h.filter(function(r){return!r.__||ut(r)})}catch(r){n.__h=[function(){throw r}]}}),Wt&&Wt(t,e)},N.unmount=function(t){Ht&&Ht(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Vt(Oe.push(s))}else Te(s)}catch(i){e=i}}),r.__H=void 0,e&&N.__e(e,r.__v))};var jt=typeof requestAnimationFrame=="function";function oo(t){var e=function(){clearTimeout(n),jt&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=jt&&requestAnimationFrame(e)}function Vt(t){t!=1&&Ot==N.requestAnimationFrame||((Ot=N.requestAnimationFrame)||oo)(no)}function Te(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ut(t){t.__c=t.__()}function mt(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!dt(n,t[r])})}function Xt(t,e){return typeof e=="function"?e(t):e}var Qt=new Map([["GPU","GPU"],["CPU","CPU"],["memory","Memory"],["object_store_memory","Object store"]]),q=[...Qt.keys()],Zt="accelerator_type:",ro=[0,1,2,3,4].map(t=>new Intl.NumberFormat("en",{maximumFractionDigits:t}));function H(t){return Qt.get(t)??t}function P(t,e=Math.abs(t)<1?4:2){return(ro[e]?.format(t)??"").replace(/^-0$/,"0").replace("-","\u2212")}function E(t,e,n=`${e}s`){return`${P(t)} ${t===1?e:n}`}function te(t,e){if(t!=="memory"&&t!=="object_store_memory")return{name:"",size:1,text:i=>P(i)};let[n,r]=e>=1e4*2**30?["TiB",2**40]:e>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":P(a,Math.abs(a)<10?1:0)}}}function Y(t){let e=te("memory",t);return`${e.text(t)} ${e.name}`}function ft(t){return y(t,({resource:n})=>q.includes(n)?q.indexOf(n):null,n=>n.resource)}function z(t){let e=({resource:n,amount:r})=>n==="memory"?Y(r):n==="object_store_memory"?`${Y(r)} object store`:n.startsWith(Zt)?n.slice(Zt.length):`${P(r)} ${n}`;return ft(t).map(e).join(" \xB7 ")}function fe(t,e){let n=[`${e.text(t.used)} used`];return t.reserved_idle&&n.push(`${e.text(t.reserved_idle)} reserved`),n.push(`${e.text(t.free)} free`),t.incoming&&n.push(`${e.text(t.incoming)} coming`),n.join(" \xB7 ")}function C(t){let e=Math.max(0,Math.round(t));if(e<1)return"<1 s";if(e<60)return`${e} s`;let n=Math.floor(e/60);if(n<10)return`${n} min${e%60?` ${e%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function ee(t,e=!0){let n=new Date(t*1e3);return[n.getHours(),n.getMinutes(),...e?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Ce(t){return new Date(t*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function ne(t,e){return Ce(t)===Ce(e)?ee(t):`${Ce(t)}, ${ee(t,!1)}`}function G(t){return`${(100*t).toFixed(3)}%`}var so=Symbol.for("pv"),io=0;function o(t,e,n,r,s,i){e||(e={});var a,c,l=e;if("ref"in l&&typeof t!="function")for(c in l={},e)c=="ref"?a=e[c]:l[c]=e[c];var p={type:t,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:so,__v:--io,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),k.vnode&&k.vnode(p),p}var en="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",ao={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${en}M6 3.5V6l1.8 1.2`,info:`${en}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function B({name:t}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:ao[t]})})}function O(t){return o("span",{class:`tag t-${t.tone}`,children:[o(B,{name:t.icon}),t.children]})}function J({entries:t}){return o("div",{class:"legend",children:t.map(([e,n])=>o("span",{children:[o("i",{class:`swatch ${e}`}),n]},n))})}function oe({parts:t}){let e=t.filter(([,r])=>r>0),n=e.reduce((r,[,s])=>r+s,0);return o("div",{class:"bar",children:[e.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!e.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function We({parts:t}){return o(oe,{parts:[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming??0]]})}function Me({share:t,text:e}){return t===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:G(Math.min(1,t))}})}),o("span",{children:e??`${Math.round(100*t)}%`})]})}function He(t){return Math.min(t.used,t.reserved_idle,t.free)<0}function he({label:t,options:e,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":t,children:e.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function re({text:t,children:e}){let[n,r]=T(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(t),r("Copied")}catch{r("This page may not copy")}setTimeout(()=>r(null),1500)},children:[o(B,{name:"copy"}),n??e]})}function _e({title:t,children:e}){return o("div",{class:"blank",children:[o("h3",{children:t}),o("p",{class:"mute",children:e})]})}function X({rows:t}){return o("dl",{class:"facts",children:t.flatMap(([e,n],r)=>n?[o("dt",{children:e},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(t,e){let[n,r]=T(e),s=t.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*e),children:["Show more (",P(t.length-n)," left)"]});return[t.slice(0,n),s]}function ge(){let t=Ge(null),[e,n]=T(0);return Yt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return t.current&&r.observe(t.current),()=>r.disconnect()},[]),[t,e]}function ht(t,e=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-e,ArrowDown:e}[t.key]??0}function je(t,e){let n=[...t.currentTarget.querySelectorAll(e)],[r,s]=[n.indexOf(t.target),ht(t)];if(r<0||!s)return;t.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function Ve(t,e,n,r){return y(t.where(e,{0:n}),s=>s[1]).map(([,s,i,...a])=>({start:s,end:i??Math.max(s,r.now),values:a})).filter(s=>s.end>=r.from&&s.start<=r.to)}function tn(t,e){return e.reduce((n,[,r])=>n+Math.max(0,t.values[r]??0),0)}function Ke(t,e){return pe(t,n=>tn(n,e))}function qe({steps:t,layers:e,window:n,top:r,tall:s}){let[i,a]=ge(),c=m=>(n.at(m)*a).toFixed(1),l=(m,f)=>(s*(1-tn(m,e.slice(0,f))/(r||1))).toFixed(1),p=(m,f)=>{let d=[];for(let h of t.filter(g=>(g.values[f]??0)>0)){let g=d.at(-1);g?.at(-1)?.end===h.start?g.push(h):d.push([h])}return d.map(h=>{let g=_=>h.flatMap(b=>[`${c(b.start)},${l(b,_)}`,`${c(b.end)},${l(b,_)}`]);return`M${[...g(m+1),...g(m).reverse()].join(" ")}z`})},u=e.map(([m,f],d)=>o("path",{class:`area-${m}`,d:p(d,f).join("")},m));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:u.reverse()})})}function nn(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var on=[["used",1],["gone",2],["wait",0]],Ye=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],rn=8;function se(t){return t??"no type"}function be(t,e){return(e===null?[]:t.where("node_type_resources",{node_type:e})).filter(r=>r.resource!=="object_store_memory")}function _t(t){let e=t.where("nodes",{is_head:!0})[0];return y(t.all("node_types"),n=>n.node_type===e?.node_type,n=>n.node_type)}function lo(t,e){let n=t.where("nodes",{node_type:e}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:a})=>t.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:i.reduce((a,c)=>a+c.total,0)}});return z(r.filter(s=>s.amount))}function co(t,e){let r=be(t,e.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return z(r.map(s=>({...s,amount:s.amount*e.pending})))||"unknown"}function sn({tables:t,now:e,selection:n,select:r,window:s}){let i=Math.max(s.from,W(t.all("past_node_types"),l=>l[1],e)),a=Math.max(1,s.to-i),c={...s,from:i,at:l=>Math.min(1,Math.max(0,(l-i)/a))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Ye.map(([l,p,u])=>o("th",{class:`count ${l}`,title:p,"aria-label":p,children:[u?o("i",{class:`swatch ${u}`}):o("span",{class:"t-fail",children:o(B,{name:"cross"})})," ",o("span",{class:"not-tiny",children:p})]},l)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:_t(t).map(l=>{let{node_type:p}=l,u=n.node_type===p&&!n.instance_id,m=Ve(t,"past_node_types",p,c),f=z(be(t,p));return o("tr",{class:u?"chosen":"","data-type":se(p),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":u,title:se(p),onClick:()=>r(u?{}:{node_type:p}),children:o("b",{children:se(p)})}),o("div",{class:"mute small clip",title:f,children:f})]}),o("td",{children:o(po,{type:l})}),Ye.map(([d])=>{let h=l[d];return o("td",{class:`count ${d} ${h?"some":"mute"}`,children:h===null?"?":P(h)},d)}),o("td",{class:"wide-only small",children:[o("div",{class:"clip",children:lo(t,p)||!l.pending&&o("span",{class:"mute",children:"none"})}),l.pending>0&&o("div",{class:"t-wait clip",children:["+ ",co(t,l)," coming"]})]}),o("td",{class:"wide-only spark",children:o(qe,{steps:m,layers:on,window:c,top:Math.max(2,Ke(m,on)),tall:20})})]},p)})})]})}function po({type:t}){let{min_nodes:e,max_nodes:n}=t,r=t.running+t.pending,s=t.terminating??0,i=[["used",t.running],["wait",t.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],a=i.flatMap(([c,l])=>Array(Math.min(l,rn+1)).fill(c));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:a.length>rn?o(oe,{parts:i}):a.map((c,l)=>o("i",{class:`${c} ${l<(e??0)?"least":""}`},l))}),o("span",{class:"mute small",children:[e===null&&n===null?t.node_type!==null&&"unknown":`${e===null?"?":P(e)} to ${n===null?"?":P(n)}`,n!==null&&r>=n&&n!==e&&o("b",{class:"t-wait",children:" at max"})]})]})}function Je(t){let e=t.all("nodes").filter(n=>n.state!=="DEAD");return y(e,n=>n.is_head,n=>n.name)}var uo=[1,2,3,4,5,6];function gt(t){return t.pool??t.name??t.placement_group_id.slice(0,8)}function Xe(t,e,n){return t.where("bundle_resources",{placement_group_id:e,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Ze(t,e,n){let r=t.where("actors",{placement_group_id:e,bundle_index:n});return y(r.filter(s=>s.node_id),s=>s.class_name)}function mo(t,e){let n=y(t.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>t.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=D(n,gt);for(let a of e.keys())r.has(a)||e.delete(a);let s=D(e,([,a])=>a),i=new Map;for(let[a,c]of r){let l=e.get(a)??y(uo,u=>s.get(u)?.length??0)[0]??1;e.has(a)||s.set(l,[...s.get(l)??[],[a,l]]),e.set(a,l);let p={name:a,color:l,gpus:0};for(let u of c)i.set(u.placement_group_id,p)}return i}function an(t,e){let n=mo(t,e),r={name:"no group",color:0,gpus:0},s=p=>({...p,pool:n.get(p.group)??r,holder:t.get("actors",p.actor)}),i=(p,{index:u,shares:m},f)=>{let d=y(m.map(s),h=>h.kind==="idle",h=>h.holder?.class_name);for(let{pool:h,amount:g}of d)h.gpus+=g;return{node:p,cell:f,index:u,pieces:d}},a=(p,{placement_group_id:u,bundle_index:m})=>{let f=t.where("bundle_resources",{placement_group_id:u,bundle_index:m});if(f.some(_=>_.resource==="GPU"))return[];let d=Ze(t,u,m)[0]?.actor_id??null,h=d?"actor":M(f,_=>_.used??0)>0?"task":"idle",g=[s({kind:h,amount:1,group:u,bundle:m,actor:d})];return[{node:p,index:null,pieces:g}]},c=Je(t).map(p=>{let u=y(t.where("bundles",{node_id:p.node_id}),m=>m.placement_group_id,m=>m.bundle_index);return{node:p,gpus:(t.get("cells",p.node_id)??[]).map((m,f)=>i(p,m,f)),pills:u.flatMap(m=>a(p,m))}}),l=p=>p.gpus.length+p.pills.length>0;return{pools:[...new Set(n.values()),...r.gpus?[r]:[]],cards:y(c.filter(l),p=>!p.gpus.length),bare:c.filter(p=>!l(p)).map(p=>p.node)}}function Qe({node:t,cell:e,index:n,pieces:r}){return{node_id:t.node_id,placement_group_id:r[0]?.group??null,bundle_index:r[0]?.bundle??null,gpu_id:n,actor_ids:r.flatMap(s=>s.actor??[]),...e===void 0?{}:{cell:e}}}function ln(t,e){let{node_id:n,gpu_id:r,cell:s,placement_group_id:i,bundle_index:a}=e,c=t.find(p=>p.node.node_id===n);if(r!=null)return c?.gpus.find(p=>p.index===r);if(s!==void 0)return c?.gpus[s];if(!i||a==null)return;let l=p=>p.pieces.some(u=>u.group===i&&u.bundle===a);return t.flatMap(p=>[...p.gpus,...p.pills]).find(l)}function cn(t,e,n){let r=e.toLowerCase().replace(/\b(rank|gpu|bundle)\s+(\d)/g,"$1=$2").split(/\s+/).filter(Boolean);return s=>{if(n!==null&&!s.pieces.some(p=>p.pool.name===n))return!1;if(!r.length)return!0;let i=s.pieces.flatMap(p=>p.holder?[p.holder]:p.group&&p.bundle!==null?Ze(t,p.group,p.bundle):[]),a=[s.node.name,s.node.ip,...s.pieces.flatMap(p=>[p.pool.name,p.kind,t.get("placement_groups",p.group)?.name]),...i.flatMap(p=>[p.name,p.class_name]),s.pieces.length?"":"free"].join(`
`).toLowerCase(),c=[`gpu=${s.index}`,...s.pieces.map(p=>`bundle=${p.bundle}`),...i.flatMap(p=>[`rank=${p.world_rank}`,`${p.world_rank}`,`${p.pid}`])],l=[s.node.node_id,...s.pieces.map(p=>p.group),...i.map(p=>p.actor_id)];return r.every(p=>(/^(\w+=)?\d+$/.test(p)?c.includes(p):a.includes(p))||p.length>=6&&l.some(u=>u?.startsWith(p)))}}var et=8;function fo(t,e){let n=[];return t.forEach((r,s)=>{s>0&&e(r)===e(t[s-1])?n.at(-1)?.push(r):n.push([r])}),n}function dn(t){return t>et/2?"broad":""}function bt(t){return t.kind==="actor"?t.holder?.name??t.holder?.class_name??"actor":t.kind==="task"?"tasks":"reserved, idle"}function ho(t){return t.holder?.world_rank!=null?String(t.holder.world_rank):t.bundle!==null?`b${t.bundle}`:t.kind==="task"?"task":bt(t)}function xt(t){return t.cell===void 0?"no GPU":t.index===null?"GPU id unknown":`GPU ${t.index}`}function un({slot:t,matches:e,chosen:n,select:r}){let{pieces:s}=t,i=1-M(s,p=>p.amount),a=s.map(p=>`${p.pool.name}${p.bundle===null?"":` bundle ${p.bundle}`}: ${bt(p)}`),c=`${t.node.name}, ${xt(t)}. ${a.join("; ")||"Free"}`,l=["cell",t.cell===void 0&&"pill",!e(t)&&"dim",s.length>1&&"split-cell"];return o("button",{type:"button",class:l.filter(Boolean).join(" "),"aria-pressed":t===n,"aria-label":c,title:c,onClick:()=>r(t===n?{}:Qe(t)),children:[s.map((p,u)=>o("i",{class:`pool-${p.pool.color} ${p.kind==="idle"?"idle":u%2?"used second":"used"}`,style:{flexGrow:100*p.amount},children:p.amount>.3&&(p.kind!=="idle"||u===0)&&o("span",{class:`clip ${p.bundle===null?"word":""}`,children:ho(p)})},u)),i>.001&&o("i",{class:"free",style:{flexGrow:100*i}})]})}function pn(t){let e=t.flatMap(r=>r.pieces),n=new Set(e.filter(r=>r.kind!=="idle").map(bt));return n.size?[...n].join(", "):"idle"}function mn({slots:t,style:e}){let n=[...new Set(t.flatMap(r=>r.pieces.map(s=>s.pool.name)))].join(", ");return o("div",{class:"caption clip",style:e,title:n&&`${n} \xB7 ${pn(t)}`,children:[n,o("span",{class:"mute",children:n?` \xB7 ${pn(t)}`:"free"})]})}function _o({slots:t,across:e,...n}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=t.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${e}, minmax(0, 1fr))`},children:[fo(t,r).map(i=>o(mn,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),t.map(i=>o(un,{...n,slot:i},i.cell)),t.map(({index:i,cell:a},c)=>i!==null&&o("div",{class:"index",children:c===0?`GPU ${i}`:i},a)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray tells a GPU's id only while an actor holds it.",children:s>1?"ids unknown":"?"})]})}function vt({card:t,...e}){let{node:n,gpus:r}=t,[s,i]=A(t.pills,32),a=D(r,c=>Math.floor((c.cell??0)/et));return o("div",{class:`card ${dn(Math.max(r.length,s.length))}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([c,l])=>o(_o,{...e,slots:l,across:Math.min(et,Math.max(2,r.length))},c)),[...D(s,c=>c.pieces[0]?.pool.name)].map(([c,l])=>o("div",{class:"pill-group",children:[o(mn,{slots:l}),o("div",{class:"pills",children:l.map((p,u)=>o(un,{...e,slot:p},u))})]},c)),i]})}function fn({tables:t,now:e,instance:n}){let r=be(t,n.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(et,Math.ceil(s));return o("div",{class:`card coming ${dn(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",C(e-n.since)]}),Array.from({length:i},(a,c)=>o("i",{class:"cell wait"},c)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?E(s,"GPU"):z(r)||"1 node"," coming"]})]})]})}var j=3,go=10;function bo(t){let e=(t.gpus.length?t.gpus:t.pills).flatMap(r=>r.pieces),n=D(e,r=>r.pool);return y(n,([,r])=>-M(r,s=>s.amount))[0]?.[0]}function xo(t,e,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*300/t.length))-j)),s=Math.max(1,Math.floor((n+j)/(r+j))),i=D(t,bo),a=new Set(y(e,d=>-(i.get(d)?.length??0)).slice(0,go)),c=d=>W(d.gpus.flatMap(h=>h.pieces),h=>h.holder?.world_rank??h.bundle??1/0,1/0),l=d=>y(i.get(d)??[],c),p=[...e.filter(d=>a.has(d)).map(d=>[d.name,l(d)]),["others",e.filter(d=>!a.has(d)).flatMap(l)],["free",l(void 0)]],u=[],m=[],f=2;for(let[d,h]of p.filter(([,g])=>g.length)){h.forEach((_,b)=>{u.push({card:_,x:b%s*(r+j),y:f+Math.floor(b/s)*(r+j)})});let g=Math.ceil(h.length/s)*(r+j)-j;m.push({name:d,top:f,height:g,nodes:h.length}),f+=g+2*j}return{tiles:u,bands:m,size:r,across:s,height:f}}function vo(t,e){let n=getComputedStyle(t),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let a=new OffscreenCanvas(4,4),c=a.getContext("2d");if(!c)return i;c.fillStyle=i;for(let l=0;l<4;l++)c.fillRect(l,3-l,1.4,1.2);return e.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function yo(t,e,n,r){let s=t.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,t.width,t.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:c}=vo(t,s);s.strokeStyle=c,s.lineWidth=.75;for(let{card:l,x:p,y:u}of e){let m=l.gpus.length?l.gpus:l.pills.slice(0,16),f=m.length>16?4:m.length>2?2:1,d=Math.ceil(m.length/f),[h,g]=[(n+.6)/d,(n+.6)/f];m.forEach((_,b)=>{let[v,x]=[p+b%d*h,g-.6],w=u+Math.floor(b/d)*g;s.globalAlpha=r(_)?1:.16,M(_.pieces,R=>R.amount)<.999&&s.strokeRect(v+.4,w+.4,h-1.4,x-.8);for(let{kind:R,pool:I,amount:V}of _.pieces)s.fillStyle=(R==="idle"?a:i)[I.color]??c,s.beginPath(),s.roundRect(v,w,h-.6,x*V,_.cell===void 0?n:0),s.fill(),w+=x*V})}}function hn({cards:t,pools:e,dark:n,matches:r,chosen:s,selection:i,select:a}){let[c,l]=ge(),p=Ge(null),{tiles:u,bands:m,size:f,across:d,height:h}=me(()=>xo(t,e,l||500),[t,e,l]);Pe(()=>{p.current&&l&&yo(p.current,u,f,r)},[u,f,r,l,n]);let g=u.find(({card:x})=>x.node.node_id===(s?.node.node_id??i.node_id)),_=({offsetX:x,offsetY:w})=>u.find(({x:R,y:I})=>x>=R&&x<R+f+j&&w>=I&&w<I+f+j),b=x=>a(x?{node_id:x.card.node.node_id}:{}),v=x=>{let w=ht(x,d);w&&(x.preventDefault(),b(u[g?Math.max(0,Math.min(u.length-1,u.indexOf(g)+w)):0]))};return o("div",{class:"dense",children:[m.map((x,w)=>o("div",{class:"band",style:{top:`${x.top}px`,height:`${x.height}px`},title:x.name,children:[o("div",{class:"clip",children:x.name}),x.height>=28&&o("div",{class:"mute",children:E(x.nodes,"node")})]},w)),o("div",{ref:c,class:"tiles",children:[o("canvas",{ref:p,width:Math.ceil(l*devicePixelRatio),height:Math.ceil(h*devicePixelRatio),style:{height:`${h}px`},tabIndex:0,"aria-label":`${E(u.length,"node")}. The arrow keys select one.`,onClick:x=>b(_(x)),onMouseMove:x=>{x.currentTarget.title=_(x)?.card.node.name??""},onKeyDown:v}),g&&o("div",{class:"ring",style:{left:`${g.x}px`,top:`${g.y}px`,width:`${f}px`,height:`${f}px`}})]})]})}function wo({tables:t,actor:e}){let n=t.where("actor_resources",{actor_id:e.actor_id}),r=[e.world_rank!==null&&`rank ${e.world_rank}${e.rank_source==="inferred"?" (inferred)":""}`,e.gpu_ids.length>0&&`on GPU ${e.gpu_ids.join(", ")}`,`pid ${e.pid}`];return o("div",{class:"actor",children:[o("b",{children:e.name??e.class_name})," ",o("span",{class:"mute",children:e.name&&e.class_name}),o("div",{class:"mute",children:z(n)||"holds no resources"}),o("div",{class:"mute",children:r.filter(Boolean).join(" \xB7 ")})]})}function yt({tables:t,slot:e}){let{pieces:n,node:r,index:s}=e,i=new Set(n.flatMap(f=>f.holder??[])),a=[];for(let{group:f,bundle:d}of new Map(n.map(h=>[`${h.group} ${h.bundle}`,h])).values()){let h=t.get("placement_groups",f);if(!h||!f||d===null)continue;let g=[h.name??f.slice(0,8),h.strategy,h.is_detached&&"detached"];a.push(["Group",g.filter(Boolean).join(" \xB7 ")],[`Bundle ${d}`,z(Xe(t,f,d))]);for(let _ of Ze(t,f,d))i.add(_)}let c=[...i].slice(0,12).map(f=>o(wo,{tables:t,actor:f},f.actor_id));a.push(["Actors",c.length?c:"none"],[" ",i.size>12&&`and ${i.size-12} more`]);let l=f=>M(n,d=>d.kind===f?d.amount:0);if(e.cell===void 0)a.push(["Tasks",l("task")>0&&"hold part of it"]);else{let f=1-M(n,_=>_.amount),d=t.where("devices",{node_id:r.node_id,kind:"GPU"}).find(_=>_.device_index===s),[h,g]=[d?.memory_used??null,d?.memory_total];a.push(["Tasks",l("task")>0&&`${P(l("task"))} GPU`],["Idle",l("idle")>0&&`${P(l("idle"))} GPU, reserved`],["Free",f>.001&&`${P(f)} GPU`],["GPU load",o(Me,{share:d?.utilization==null?null:d.utilization/100},"load")],["GPU mem",h!==null&&g&&o(Me,{share:h/g,text:Y(h)},"memory")])}let p=n[0]?.pool,{cell:u,...m}=Qe(e);return o("div",{class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${p?.color}`,children:[o("i",{class:`swatch ${p?"used":"free"}`}),o("h3",{class:"clip",children:p?.name??"Free"}),o("span",{class:"right mute small clip",children:[r.name," \xB7 ",xt(e)]})]}),o(X,{rows:a}),o(re,{text:JSON.stringify(m),children:"Copy ids"})]})}function _n(t){let{tables:e}=t,r=[...D(e.where("bundles",{node_id:null}),a=>a.placement_group_id).keys()].flatMap(a=>e.get("placement_groups",a)??[]),[s,i]=A(y(r,a=>a.created_time),6);return r.length?o("div",{"data-panel":"unplaced",children:[o("h3",{children:"Not placed"}),s.map(a=>o(ko,{...t,group:a},a.placement_group_id)),i]}):null}function ko({tables:t,now:e,selection:n,select:r,group:s}){let{placement_group_id:i}=s,a=t.where("bundles",{placement_group_id:i}),c=a.filter(m=>!m.node_id).map(m=>Xe(t,i,m.bundle_index)),l=[...D(c,z)].map(([m,f])=>`${P(f.length)} \xD7 ${m}`),p=n.placement_group_id===i&&!n.node_id,u=s.state==="PENDING"&&s.created_time!==null;return o("button",{type:"button",class:"unplaced","aria-pressed":p,onClick:()=>r(p?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:gt(s)}),o("span",{class:"right",children:o(O,{icon:"clock",tone:"wait",children:u?`waiting ${C(e-(s.created_time??e))}`:s.state})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:c.slice(0,16).map((m,f)=>o("i",{class:m.some(d=>d.resource==="GPU")?"wait":"wait round"},f))}),o("span",{class:"mute small",children:[(p?l:l.slice(0,3)).join(", "),!p&&l.length>3&&", \u2026"," \xB7 ",s.strategy,c.length<a.length&&` \xB7 ${a.length-c.length} of ${a.length} placed`]})]})}var gn=24;function bn(t){let{tables:e,selection:n}=t,[r]=T(()=>new Map),{pools:s,cards:i,bare:a}=me(()=>an(e,r),[e,r]),[c,l]=T(""),[p,u]=T(null),[m,f]=T(null),d=s.some(({name:S})=>S===p)?p:null,h=me(()=>cn(e,c,d),[e,c,d]),g=m?m==="Dense":i.length>gn,_=ln(i,n),b={...t,matches:h,chosen:_},v=S=>[...S.gpus,...S.pills].filter(h).length,x=c.trim()!=="",w=i.length>gn&&!g?y(i,S=>!v(S)):i,[R,I]=A(w,48),V=y(e.where("instances",{state:"pending"}),S=>S.name),F=g&&i.find(S=>S.node.node_id===(_?.node.node_id??n.node_id));return!i.length&&!e.all("bundles").length?o(_e,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," reserves some."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(So,{pools:s,chosen:d,choose:u}),x&&o("span",{class:"mute small nowrap",role:"status",children:E(M(i,v),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:c,onInput:S=>l(S.currentTarget.value)}),o(he,{label:"Map style",options:["Cards","Dense"],value:g?"Dense":"Cards",choose:S=>f(S)})]}),o("div",{class:"split",children:[o("div",{class:"column",children:[g?o(hn,{...b,cards:i,pools:s}):o("div",{class:`cards ${i.length<=6?"roomy":""}`,onKeyDown:S=>je(S,"button.cell"),children:[R.flatMap(S=>[o(vt,{...b,card:S},S.node.node_id),_?.node===S.node&&o("div",{class:"narrow-only",children:o(yt,{...t,slot:_})},"detail")]),V.slice(0,8).map(S=>o(fn,{...t,instance:S},S.instance_id))]}),!g&&I,o("p",{class:"mute small",children:[g?"One tile is one node, sorted by group.":"One cell is one GPU, with its holder's rank or its bundle (b0) inside.",a.length>0&&` No GPU or bundle on ${a.length>3?E(a.length,"node"):a.map(S=>S.name).join(", ")}.`,V.length>(g?0:8)&&` ${E(V.length,"node")} launching.`]}),o("div",{class:"plain",children:o(J,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or coming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[F&&o(vt,{...b,card:F}),_?o("div",{class:g?"":"wide-only",children:o(yt,{...t,slot:_})}):o("p",{class:"mute small",children:["Select a ",g&&!F?"node":"cell"," for its bundle and actors."]}),o(_n,{...t})]})]})]})}function So({pools:t,chosen:e,choose:n}){let[r,s]=A(t,12);return o("div",{class:"legend chips",children:[r.map(({name:i,color:a,gpus:c})=>o("button",{type:"button",class:`pool-${a}`,"aria-pressed":i===e,title:`Show only ${i}`,onClick:()=>n(i===e?null:i),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:i}),o("span",{class:"mute",children:c?P(c):"no GPU"})]},i)),s]})}var xn=new Map([["5 min",300],["15 min",900],["1 h",3600]]),To=30;function xe(t,e,n,r){let[s,i]=T(n),[a,c]=T(null),l=xn.get(s),p=s===r?.[0]?r[1]:e,u=l?{from:Math.max(e.from,t-l),to:t}:p,{from:m,to:f}=a??{from:Math.min(u.from,u.to-To),to:u.to},d=o(he,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...xn.keys(),"All"],value:a?null:s,choose:g=>{i(g),c(null)}});return{from:m,to:f,now:t,at:g=>Math.min(1,Math.max(0,(g-m)/(f-m))),zoom:c,picker:d}}function ve(t,e,n){let r=n??Math.max(e,t.now);if(r<t.from||e>t.to&&t.to<t.now)return null;let[s,i]=[t.at(e),t.at(r)];return{left:`min(${G(s)}, 100% - 6px)`,width:G(i-s)}}function ye({window:t,hover:e,children:n,class:r}){let[s,i]=T(null),a=u=>{let m=u.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(u.clientX-m.left)/m.width))},[c,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],p=()=>{let u=t.to-t.from;l-c>.02&&(l-c)*u>1&&t.zoom({from:t.from+c*u,to:t.from+l*u}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:u=>u.button===0&&i([a(u),a(u)]),onPointerMove:u=>{e?.(a(u)),s&&i([s[0],a(u)])},onPointerUp:p,onPointerLeave:()=>{e?.(null),p()},onDblClick:()=>t.zoom(null),children:[n,l-c>.01&&o("div",{class:"dragged",style:{left:G(c),width:G(l-c)}})]})}var tt=86400,Po=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,tt];function we({window:t}){let[e,n]=ge(),r=(t.to-t.from)*62/Math.max(62,n),s=Po.find(l=>l>=r)??Math.ceil(r/tt)*tt,i=new Date(t.to*1e3).getTimezoneOffset()*60,a=t.to>=t.now,c=[];for(let l=Math.ceil((t.from-i)/s)*s+i;l<t.to;l+=s){let p=t.at(l)*n;p>12&&p<n-(a?48:22)&&c.push(l)}return o("div",{class:"axis",ref:e,children:[c.map(l=>o("span",{style:{left:G(t.at(l))},children:(l-i)%tt?ee(l,s<60):Ce(l)},l)),a&&o("span",{class:"end",children:"now"})]})}var nt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Co({tables:t,selection:e,window:n}){let r=e.instance_id?void 0:e.node_type;return _t(t).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",a=t.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=n.from),c=y(a.filter(u=>u.state==="failed"),u=>u.since),l=a.filter(u=>u.state!=="failed").map(u=>({name:u.name??se(s),instances:[u]})),p={name:`${se(s)}, failed`,instances:c,failed:!0};return[...y(l,u=>u.name),...c.length?[p]:[]]})}function vn(t){let{window:e,selection:n,select:r}=t,[s,i]=A(Co(t),60),a=p=>p.instances.some(u=>u.instance_id===n.instance_id||u.node_id&&u.node_id===n.node_id),c=p=>p&&r({instance_id:p.instance_id,node_type:p.node_type,node_id:p.node_id}),l=p=>p.failed?p.name:p.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(p=>o("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):c(p.instances.at(-1)),children:p.name},l(p)))}),o(ye,{window:e,class:"tracks",children:s.map(p=>o("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(u=>o(Mo,{...t,instance:u,choose:()=>c(u)},u.instance_id))},l(p)))}),o("div",{}),o(we,{window:e})]}),i]})}function Mo({tables:t,window:e,now:n,instance:r,choose:s}){let i=y(t.where("instance_phases",{instance_id:r.instance_id}),l=>l.step),a=r.state==="running"?t.get("nodes",r.node_id)?.idle_since:null,c=(l,p,u,m,f)=>{let d=ve(e,u,m);return d&&o("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:d,title:f,onClick:s,children:p==="failure"&&o(B,{name:"cross"})},l)};return o($,{children:[i.map(({state:l,start_time:p,end_time:u})=>l==="failed"||l==="terminated"?c(l,nt.get(l)??"failure",p,p,`${l} at ${ee(p)}`):c(l,nt.get(l)??"free",p,u,`${l} for ${C((u??n)-p)}`)),a!=null&&c("idle","free",Math.max(a,r.since),null,`idle for ${C(n-a)}`)]})}function yn(t){let{tables:e,selection:n}=t,r=e.get("instances",n.instance_id)??(n.node_id?e.where("instances",{node_id:n.node_id})[0]:void 0),s=e.where("instances",{state:"failed"}).filter(c=>n.instance_id||(n.node_type??c.node_type)===c.node_type),i=r?.state==="failed"?r:y(s,c=>c.since).at(-1),a=e.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o($o,{...t,instance:r}),i&&o(No,{...t,failure:i,last:i!==r}),!r&&o("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function $o({tables:t,now:e,instance:n}){let{instance_id:r,node_id:s}=n,i=t.get("nodes",s),c=y(t.where("instance_phases",{instance_id:r}),l=>l.step).map(({state:l,start_time:p,end_time:u})=>[l.charAt(0).toUpperCase()+l.slice(1),ne(p,e)+(l==="terminated"?"":`, for ${C((u??e)-p)}`)]);return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${nt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(X,{rows:[["Size",z(be(t,n.node_type))],...c,["Idle",i?.idle_since!=null&&`for ${C(e-i.idle_since)}`],["Cause",n.detail]]}),o(re,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function No({tables:t,now:e,failure:n,last:r}){let s=t.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(B,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[se(n.node_type)," \xB7 ",ne(n.since,e)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),s&&o("p",{class:"mute small",children:[E(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another is under way.":"None is under way now."]})]})}function wn(t){let{tables:e,now:n}=t,r=W(e.all("instance_phases"),i=>i.start_time,n),s=xe(n,{from:r,to:n},"1 h");return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(J,{entries:Ye.flatMap(([,i,a])=>a?[[a,i]]:[])})}),o(sn,{...t,window:s}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:"Instances"}),o(J,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),s.picker]}),o(vn,{...t,window:s})]}),o(yn,{...t})]})]})}var Ao=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),$e=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]);function ot({status:t}){let[e,n]=Ao.get(t)??["info","mute"];return o(O,{icon:e,tone:n,children:t??"unknown"})}function de(t){return t.name??`run ${t.run_id.slice(0,8)}`}function ue(t,{run_id:e}){return y(t.where("train_attempts",{run_id:e}),n=>n.attempt)}var kn=6,Ro="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Eo(t){return[...(t.detail??"").matchAll(/\[Ranks? ([\d, ]+)/g)].flatMap(e=>(e[1]?.match(/\d+/g)??[]).map(Number))}function Sn({attempt:t,...e}){let{run:n}=e;return t?o("div",{class:"attempt-detail halves",children:[o(Do,{...e,attempt:t}),o(zo,{...e,attempt:t})]}):o("div",{class:"attempt-detail",children:n.detail?o(Tn,{text:n.detail}):o("p",{class:"mute",children:[de(n)," has not tried to start workers."]})})}function Do({tables:t,now:e,run:n,attempt:r}){let s=y(t.where("train_phases",{run_id:n.run_id,attempt:r.attempt}),l=>l.start_time),i=r.attempt===ue(t,n).length,a=r.detail??(i?n.detail:null),c=s.map(l=>`${l.phase} ${C((l.end_time??e)-l.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[de(n),", attempt ",r.attempt]}),o(ot,{status:r.status}),a&&o("span",{class:"right",children:o(re,{text:a,children:"Copy error"})})]}),o(X,{rows:[["When",`${ne(r.start_time,e)} to ${r.end_time===null?"now":ne(r.end_time,e)}`],["Phases",c.join(" \xB7 ")],["Job",n.job_id]]}),a&&o(Tn,{text:a},`${n.run_id} ${r.attempt}`),i&&n.inferred&&o("p",{class:"mute small",children:Ro})]})}function Tn({text:t}){let[e,n]=T(!1),r=t.trim().split(`
`),s=e?r:r.slice(-kn);return o($,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(0,-1).map(i=>`${i}
`)}),o("b",{class:"t-fail",children:s.at(-1)})]}),r.length>kn&&o("button",{type:"button",class:"button","aria-expanded":e,onClick:()=>n(!e),children:e?"Last lines only":"Full traceback"})]})}function Uo({tables:t,run:e,attempt:n,select:r}){let s=ue(t,e).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-n.attempt)<=2);return o($,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(he,{label:"Attempt",options:i,value:n.attempt,choose:a=>r({run_id:e.run_id,attempt:a})})]})}function zo(t){let{tables:e,run:n,attempt:r}=t,s=new Set(Eo(r)),i=e.where("train_workers",{run_id:n.run_id,attempt:r.attempt}),[a,c]=A(y(i,l=>i.length>16&&!s.has(l.world_rank),l=>l.world_rank),16);return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Uo,{...t})]}),i.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Local","Node rank","Node","GPU","PID"].map(l=>o("th",{children:l},l)),o("th",{class:"not-tiny",children:"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:a.map(l=>o("tr",{class:s.has(l.world_rank)?"failed":"",children:[o("td",{children:o("b",{children:l.world_rank})}),o("td",{children:l.local_rank}),o("td",{children:l.node_rank}),o("td",{class:"clip",children:e.get("nodes",l.node_id)?.name??l.node_ip}),o("td",{children:l.gpu_ids?l.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:l.pid}),o("td",{class:"not-tiny mute",children:l.cpu_percent===null||l.memory_used===null?l.status==="ALIVE"?"unknown":"\u2013":`${Math.round(l.cpu_percent)}% \xB7 ${Y(l.memory_used)}`}),o("td",{class:"mute",children:s.has(l.world_rank)?o(O,{icon:"cross",tone:"fail",children:"Failed"}):l.status??"unknown"})]},l.world_rank))})]}):o("p",{class:"mute",children:r.status==="PENDING"?"Ranks are given out once all workers have started.":"No worker was given a rank, or Ray does not tell."}),c]})}function Pn(t){let{tables:e,now:n,run:r,window:s,chosen:i,select:a}=t,{run_id:c}=r,l=ue(e,r),p=e.where("train_phases",{run_id:c}),u=g=>M(p,_=>_.phase===g?(_.end_time??n)-_.start_time:0),m=r.start_time===null?0:(r.end_time??n)-r.start_time,f=[...$e].map(([g,_])=>[_,u(g)]),d=r.status!==null&&m>0,h=r.start_time!==null&&ve(s,r.start_time,l[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":de(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:c}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:de(r),children:de(r)}),o("span",{class:"right",children:o(ot,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[E(l.length,"attempt"),m>0&&` \xB7 ${C(m)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ye,{window:s,class:"track middle",children:[h&&o("i",{class:"block room",style:h,title:"Before the first attempt"}),l.map((g,_)=>o(Bo,{...t,attempt:g,next:l[_+1]},g.attempt))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:d?`${Math.round(100*u("running")/m)}%`:"unknown"}),o("span",{class:"right mute",children:d&&`ran ${C(u("running"))}`})]}),o(oe,{parts:[...f,["room",m-M(f,([,g])=>g)-.5]]})]})]})}function Bo({tables:t,now:e,window:n,select:r,shown:s,attempt:i,next:a}){let{run_id:c,attempt:l,start_time:p,end_time:u,num_workers:m}=i,f=ve(n,p,u);if(!f)return null;let d=()=>r({run_id:c,attempt:l}),h=y(t.where("train_phases",{run_id:c,attempt:l}),b=>b.start_time),g=i.status==="FINISHED"&&a&&`${m??"?"}\u2192${a.num_workers??"?"}`,_=(u??e)<=n.to;return o("div",{class:"attempt",style:f,"data-attempt":l,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:["attempt ",l]}),o("div",{class:"phases",children:[h.map(({phase:b,start_time:v,end_time:x},w)=>{let R=n.at(v),I=R-n.at(h[w-1]?.end_time??p);return ve(n,v,x)&&[I>.001&&o("i",{class:"room",style:{flexGrow:1e3*I}},"gap"),o("button",{type:"button",tabIndex:-1,class:$e.get(b),style:{flexGrow:1e3*(n.at(x??e)-R)+.01},title:`${b} for ${C((x??e)-v)}`,onClick:d,children:b==="running"&&m!==null&&o("span",{children:E(m,"worker")})},b)]}),h.at(-1)?.end_time!==null&&h.at(-1)?.end_time!==u&&o("i",{class:"room",title:"Ray does not tell the phase",style:{flexGrow:1e3*(n.at(u??e)-n.at(h.at(-1)?.end_time??p))+.01}})]}),_&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${l}`,onClick:d,children:o(B,{name:"cross"})}),_&&g&&o("span",{class:"resized",title:"Resized",children:g})]})}function Cn(t,e){let n=W(t,s=>s.start_time??e,e),r=pe(t,s=>s.end_time??e,n);return{from:n,to:r>=e?e:r+(r-n)/50}}function Mn(t){let{tables:e,now:n,selection:r}=t,s=y(e.all("train_runs"),d=>d.end_time!==null,d=>-(d.start_time??n)),[i,a]=A(s,6),c=e.get("train_runs",r.run_id)??s[0],l=xe(n,Cn(i,n),"All",["This run",Cn(c?[c]:[],n)]);if(!c)return o(_e,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it; nothing needs switching on. Where Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=ue(e,c),u=r.run_id===c.run_id?r.attempt:void 0,m=p.find(d=>d.attempt===u)??p.at(-1),f=[...$e].map(([d,h])=>[h,d.charAt(0).toUpperCase()+d.slice(1)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[...f,["failure-key","Failure, opens the error"]]}),l.picker]}),o("div",{children:[o("div",{class:"run heads mute small",children:[o("span",{class:"wide-only",children:"Run"}),o("div",{class:"middle",children:o(we,{window:l})}),o("span",{class:"wide-only",children:"Time spent running"})]}),i.map(d=>o(Pn,{...t,run:d,window:l,shown:d===c?m:void 0,chosen:d===c},d.run_id)),a]}),o(Sn,{...t,run:c,attempt:m})]})}var $n=[["used",1],["idle",2],["free",3],["wait",4]];function Nn({values:[t,e,n,r,s]}){return{total:t??0,used:e??0,reserved_idle:n??0,free:r??0,incoming:s}}function Io(t){let e=10**Math.floor(Math.log10(t||1));return e*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*e>=t)??10)}function wt({name:t,tables:e,window:n,tall:r,stated:s,pointer:i,point:a}){let c=Ve(e,"past_resources",t,n),l=Ke(c,$n),p=te(t,l),u=Io(l/p.size),m=e.get("resources",t),f=s?m?fe(m,p):"none now":"",d=i===null?null:n.from+i*(n.to-n.from);if(d!==null){let h=c.find(_=>_.start<=d&&d<=_.end);f=h?fe(Nn(h),p):"no reading";let g=h?.values[5]??0;h&&g>Nn(h).used&&(f+=` \xB7 peak ${p.text(g)}`)}return o("figure",{class:"chart","data-chart":t,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:t,children:H(t)}),o("span",{class:"mute small",children:p.name}),d!==null&&o("b",{class:"right small",children:ee(d)})]}),(s||f)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:f})]}),o(ye,{window:n,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(h=>o("div",{class:"level",style:{bottom:G(h)},children:o("span",{children:P(h*u)})},h)),o(qe,{steps:c,layers:$n,window:n,top:u*p.size,tall:r}),i!==null&&o("div",{class:"crosshair",style:{left:G(i)}})]}),o(we,{window:n})]})}function Lo(t,e){let n=t.where("devices",{node_id:e,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:M(n,r=>r.utilization??0)/n.length/100}function Rn(t,e,n){return n==="GPU"?Lo(t,e.node_id):n==="CPU"?e.cpu_percent===null?null:e.cpu_percent/100:e.memory_used!==null&&e.memory_total?e.memory_used/e.memory_total:null}function En(t,e,n){return t.where("node_resources",{node_id:e.node_id,resource:n})[0]}function Oo(t){return q.flatMap(e=>{let n=t.where("node_resources",{resource:e}),r=te(e,pe(n,i=>i.total)),s=e==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:e,measured:i,unit:r})):[]})}function An({resource:t}){return t==="object_store_memory"?"wide-only":t==="memory"?"not-tiny":""}function Dn({tables:t,now:e,selection:n,select:r}){let[s,i]=T({by:"",reversed:!1}),a=Oo(t),c=_=>`${H(_.resource)}, ${_.measured?"physical":"logical"}`,l=a.find(_=>c(_)===s.by),p=(_,{resource:b,measured:v})=>{let x=En(t,_,b);return v?Rn(t,_,b):x?.total?x.used/x.total:null},u=s.reversed?1:-1,m=Je(t),f=l?y(m,_=>{let b=p(_,l);return b===null?null:u*b}):s.reversed?m.reverse():m,[d,h]=A(f,50),g=(_,b)=>o("button",{type:"button","aria-label":`Sort by ${_||"name"}`,onClick:()=>i({by:_,reversed:s.by===_&&!s.reversed}),children:[b," ",s.by===_&&(s.reversed===!!_?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:g("","Node")}),o("th",{class:"wide-only address",children:"Address"}),a.map(_=>o("th",{class:An(_),children:[!_.measured&&o("b",{children:[H(_.resource),_.unit.name].filter(Boolean).join(", ")}),g(c(_),_.measured?"Physical":_.resource==="object_store_memory"?"Stored":"Logical")]},c(_)))]})}),o("tbody",{children:d.map(_=>{let b=n.node_id===_.node_id;return o($,{children:[o("tr",{class:b?"chosen":"","data-node":_.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:_.name,onClick:()=>r(b?{}:{node_id:_.node_id}),children:o("b",{children:_.name})})}),o("td",{class:"wide-only mute clip",children:_.ip}),a.map(v=>o("td",{class:An(v),children:o(Fo,{tables:t,node:_,column:v})},c(v)))]}),b&&o(Go,{tables:t,node:_,now:e})]},_.node_id)})})]}),h]})}function Fo({tables:t,node:e,column:n}){let{resource:r,unit:s,measured:i}=n,a=En(t,e,r);return i?a||r!=="GPU"?o(Me,{share:Rn(t,e,r)}):null:a?.total?o("div",{class:"inline ratio",title:fe(a,s),children:[o(We,{parts:a}),o("span",{class:He(a)?"t-fail":"",children:[s.text(a.used),o("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):o("span",{class:"mute small",children:["no ",H(r)]})}function Go({tables:t,node:e,now:n}){let s=ft(t.where("node_resources",{node_id:e.node_id})).map(l=>{let p=te(l.resource,l.total);return[[H(l.resource),p.name].filter(Boolean).join(", "),fe(l,p)]}),i=e.idle_since===null?"":` \xB7 idle for ${C(n-e.idle_since)}`,a=e.memory_used!==null&&e.memory_total&&`${Y(e.memory_used)} of ${Y(e.memory_total)}`,c=Object.entries(e.labels).filter(([l])=>l!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(X,{rows:s}),o(X,{rows:[["State",e.state+i],["Type",e.node_type],["Address",e.ip],["Real memory",a],["Labels",c.map(([l,p])=>`${l}=${p}`).join(", ")],["Node id",o(re,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Un(t){let{tables:e,now:n}=t,r=e.all("past_resources"),s=xe(n,{from:W(r,d=>d[1],n),to:n},"1 h"),[i,a]=T(null),c={tables:e,window:s,pointer:i,point:a},l=new Set([...r.map(d=>String(d[0])),...e.all("resources").map(d=>d.resource)]),p=q.filter(d=>l.has(d)),u=[...l].filter(d=>!q.includes(d)),[m,f]=A(y(u,d=>d.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(J,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Coming"]]}),s.picker]}),o("div",{class:"charts",children:p.map(d=>o(wt,{name:d,tall:104,...c},d))}),o(Dn,{...t}),m.length>0&&o("div",{class:"charts custom",children:m.map(d=>o(wt,{name:d,tall:36,stated:!0,...c},d))}),f]})}function zn({tables:t}){return o("div",{class:"headline",children:[q.map(e=>o(Wo,{name:e,row:t.get("resources",e)},e)),o(Ho,{tables:t})]})}function kt({name:t,value:e,unit:n,bar:r,children:s}){return o("div",{"data-figure":t,children:[o("div",{class:"row",children:[o("b",{children:t})," ",o("span",{class:"big",children:e})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Wo({name:t,row:e}){if(!e||!(e.total||e.incoming))return o(kt,{name:H(t),value:"\u2013",unit:"",bar:o(oe,{parts:[]}),children:"none on any node"});let n=te(t,e.total+(e.incoming??0)),r=`of ${n.text(e.total)} ${n.name||"used"}`;return o(kt,{name:H(t),value:n.text(e.used),unit:r,bar:o(We,{parts:e}),children:[He(e)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),e.reserved_idle!==0&&o("span",{class:"nowrap",children:[n.text(e.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[n.text(e.free)," free"]}),e.incoming!==0&&o($,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[e.incoming==null?"?":n.text(e.incoming)," coming"]})]})]})}function Ho({tables:t}){let e=t.all("node_types"),n=M(e,p=>p.running),r=M(e,p=>p.pending),s=M(e,p=>p.terminating??0),i=e.some(p=>p.terminating===null),a=[["used",n],["wait",r],["ending",s]],c=a.flatMap(([p,u])=>Array(Math.min(u,17)).fill([p,1])),l=o(oe,{parts:c.length<=16?c:a});return o(kt,{name:"Nodes",value:P(n),unit:"running",bar:l,children:[o("span",{class:r?"t-wait":"",children:[P(r)," pending"]}),!i&&` \xB7 ${P(s)} terminating`]})}var jo="The kernel has stopped sending. It may have ended or be held by one long call; this resumes when it does.";function Bn({tables:t,of:e,pulse:n,silent:r}){let s=new Map,i=t.cluster?.problem;if(r)s.set(jo,["clock","wait"]);else if(i&&n.state!=="polling")s.set(i,["info","mute"]);else if(i){let a=n.as_of===null?"":` Shown as of ${ne(n.as_of,n.now)}.`;s.set(i+a,["cross","fail"])}else{let a=e.includes("demands")?t.all("backlog")[0]:void 0;if(a){let c=a.scaling==="not_launching";s.set(a.message,c?["cross","fail"]:["clock","wait"])}for(let c of t.all("sources").filter(l=>e.includes(l.table))){let l=c.as_of===null?"":`Partly ${C(n.now-c.as_of)} old. `;s.set(l+c.problem,c.stale?["clock","wait"]:["info","mute"])}}return o("div",{class:"notices",role:"status",children:[...s].map(([a,[c,l]])=>o("p",{class:`notice ${l==="fail"?"alarm":""}`,children:[o("span",{class:`t-${l}`,children:o(B,{name:c})}),o("span",{children:a})]},a))})}var St=[{title:"Usage",kind:"ResourceUsage",View:Un,tables:["resources","nodes","demands"]},{title:"Nodes",kind:"NodeTypes",View:wn,tables:["node_types","demands"]},{title:"Bundles",kind:"BundleMap",View:bn,tables:["bundles","actors","resources"]},{title:"Train",kind:"TrainTimeline",View:Mn,tables:["train_runs"]}];function In({kind:t,pulse:e,clock:n,...r}){let[s,i]=T("Usage"),a=St.find(g=>g.kind===t),c=a?[a]:St,l=a??St.find(g=>g.title===s),p={...r,now:e.as_of??n()},u=p.tables.cluster,m=[u?.ray_version&&`Ray ${u.ray_version}`,u?.address],[f,d]=T(!1),h=!!u?.problem||f;return o("section",{class:`widget${p.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${a?.title??"dashboard"}`,onKeyDown:g=>g.key==="Escape"&&p.select({}),children:[o(nn,{}),o("header",{class:"top row",children:[o("h2",{class:"clip",children:u?.name??"Ray cluster"}),o("span",{class:"mute clip",title:u?.origin?`Address from ${u.origin}`:"",children:m.filter(Boolean).join(" \xB7 ")}),o(Ko,{pulse:e,clock:n,failing:!!u?.problem,tell:d})]}),u?.session?o($,{children:[c[0]?.title==="Usage"&&o(zn,{tables:p.tables}),!a&&o("div",{class:"tabs",role:"tablist",onKeyDown:g=>je(g,"[role=tab]")?.click(),children:c.map(g=>o("button",{type:"button",role:"tab","aria-selected":g===l,tabIndex:g===l?0:-1,onClick:()=>i(g.title),children:g.title},g.title))}),o(Bn,{tables:p.tables,of:l?.tables??[],pulse:e,silent:f}),c.map(g=>o(Vo,{tab:g,shown:g===l,scene:p},g.title))]}):o("div",{class:"body",children:o(_e,{title:u?.problem?"No cluster to show":"Connecting\u2026",children:[u?.problem,u?.problem&&e.state==="polling"&&" This view keeps trying."]})})]})}function Vo({tab:t,shown:e,scene:n}){let[r]=T({});return e&&(r.view=o(t.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":t.title,hidden:!e,children:r.view})}function Ko({pulse:t,clock:e,failing:n,tell:r}){let[,s]=T(0);Pe(()=>{let c=setInterval(()=>s(l=>l+1),1e3);return()=>clearInterval(c)},[]);let i=e(),a=t.state==="polling"&&i-t.now>2*t.interval+8;return Pe(()=>r(a),[a,r]),o("span",{class:"age row",children:[t.state==="closed"?o(O,{icon:"stop",tone:"mute",children:"Closed"}):t.state==="paused"?o(O,{icon:"pause",tone:"mute",children:"Paused"}):a?o(O,{icon:"clock",tone:"wait",children:"Stale"}):t.as_of===null?o(O,{icon:"clock",tone:"wait",children:"Waiting"}):n?o(O,{icon:"cross",tone:"fail",children:"Disconnected"}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),t.as_of!==null&&o("span",{class:"mute",children:[C(Math.max(1,i-t.as_of))," ago"]})]})}var Ln=`.top {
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
`;var Qo=[Gn,Ln,On,Wn,Lt,It,Fn].join(""),er='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function tr(t){let[e=0,n=0,r=0]=getComputedStyle(t).color.match(/[\d.]+/g)?.map(Number)??[];return e+n+r>384}async function nr({model:t,el:e}){let n=e.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",e.classList.add("ipyray-view");let r=e.appendChild(document.createElement("style"));r.textContent=er;let s=n.attachShadow({mode:"open"}),i=String(t.get("_channel")).replace("IPY_MODEL_",""),a=new Ie(await t.widget_manager.get_model(i),l);function c(m){t.set("selection",m),t.save_changes()}function l(){if(document.hidden)return;let m=t.get("selection")??{},f={kind:String(t.get("_kind")),dark:tr(n),selection:m,select:c};pt(o($,{children:[o("style",{children:Qo}),o(In,{...f,tables:a.tables,pulse:a.pulse,clock:()=>a.now()})]}),s)}let p=new MutationObserver(l);p.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let u=new IntersectionObserver(l);return u.observe(n),document.addEventListener("visibilitychange",l),t.on("change:selection",l),l(),()=>{a.close(),p.disconnect(),u.disconnect(),document.removeEventListener("visibilitychange",l),t.off("change:selection",l),pt(null,s),n.remove(),r.remove()}}var Ua={render:nr};export{Ua as default};
