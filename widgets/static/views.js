/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var C,Pn,is,he,Kt,ft,Nn,pt,An,Yt,Vt,$n,Xe=Symbol.for("pv"),gt={},ht=[],as=/^m(i|n|o|s|text|space)$/,Ln=Array.isArray,On=ht.slice,Ce=Object.assign;function Re(t){t&&t.parentNode&&t.remove()}function dt(t,e,n,r,s){var i={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Xe,__v:s||++Pn,__i:-1,__u:0};return!s&&C.vnode&&C.vnode(i),i}function S(t){return t.children}function ut(t,e){this.props=t,this.context=e,this.__g=0}function Pe(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&Pe(t.__,t.__i+1)}function qt(t){(8&t.__g||(t.__g|=8,he.push(t),ft++))&&Kt==C.debounceRendering||((Kt=C.debounceRendering)||queueMicrotask)(Bn)}function Bn(){try{for(var t,e,n,r,s,i,l,a=1;he.length;)if(C.__k&&C.__k(),he.length>a&&he.sort(Nn),t=he.shift(),a=he.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,i=[],l=[],(n=Ce({constructor:Xe},e)).__v=e.__v+1,C.vnode&&C.vnode(n),Jt(s,n,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,i,r||Pe(e),32&e.__u,l),n.__v=e.__v,n.__.__k[n.__i]=n,zn(i,n,l),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(ft=he.length)&&(Kt||queueMicrotask)(Bn)}}function En(t,e,n,r,s,i,l,a,c,d,u){var f,g,p,m,x,h,b,_=r.__k||ht;for(Ln(e)||(e=[e]),c=ls(n,e,_,c,h=e.length),f=0;f<h;f++)(p=n.__k[f])!=null&&(g=~p.__i&&_[p.__i]||gt,p.__i=f,b=Jt(t,p,g,s,i,l,a,c,d,u),m=p.__e,(g.ref!=p.ref||8&g.__u)&&(g.ref&&Xt(g.ref,null,p,g),p.ref&&u.push(p.ref,p.__c||m,p)),x=x||m,!(4&p.__u)||p.__v&&c&&c==g.__e&&typeof p.type=="function"?typeof p.type=="function"&&b!==void 0?c=b:m&&(c=m.nextSibling):c=In(p,c,t,!g.__v),g.__&&(g.__=g.__e=null),p.__u&=-21);return n.__e=x,c}function ls(t,e,n,r,s){var i,l,a,c,d,u,f,g,p,m=n.length,x=m,h=0,b=0,_=t.__k=Array(s);for(i=0;i<s;i++)(l=e[i])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=_[i]=dt(null,l):Ln(l)?l=_[i]=dt(S,{children:l}):l.constructor===Xe&&l.__b?l=_[i]=dt(l.type,l.props,l.key,l.ref,l.__v):_[i]=l,c=i+h,l.__=t,l.__b=t.__b+1,a=null,~(d=l.__i=cs(l,n,c,x))&&(x--,(a=n[d])&&(a.__u|=2)),a&&a.__v?(l.__u|=16,d==c-1?h--:d==c+1?h++:d!=c&&(d>c?h--:h++,b=1)):(~d||(s>m?h--:s<m&&h++),typeof l.type!="function"&&(l.__u|=4))):_[i]=null;if(b){for(u=[],f=[],i=0;i<s;i++)if((l=_[i])&&16&l.__u){for(h=0,g=u.length;h<g;)u[p=h+g>>1]<l.__i?h=p+1:g=p;u[h]=l.__i,f[i]=h+1}for(h=u.length;i--;)f[i]&&(f[i]==h?h--:_[i].__u|=4)}if(x)for(i=0;i<m;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=Pe(a)),Zt(a,a));return r}function In(t,e,n,r){var s,i,l,a,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(l=s[i])&&(l.__=t,e=In(l,e,n,!1));return e}for(e&&!e.parentNode&&(e=Pe(t))&&!e.parentNode&&(e=null),a=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function cs(t,e,n,r){var s,i=t.key,l=t.type,a=e[n],c=a&&!(2&a.__u);if(a===null&&i==null||c&&i==a.key&&l==a.type)return n;if(r>(c?1:0)){for(s=n-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s;for(s=n+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&i==a.key&&l==a.type)return s}return-1}function Cn(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function ct(t,e,n,r,s){var i,l;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||Cn(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Cn(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(l=Vt[e]||(Vt[e]=ps(e)),(t.__a||(t.__a={}))[e]=Yt,i=e!=(e=e.replace(An,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,l,i):t.removeEventListener(e,l,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function ps(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[pt]==null)e[pt]=Yt++;else if(e[pt]<this.__a[t])return;return n(C.event?C.event(e):e)}}}function Jt(t,e,n,r,s,i,l,a,c,d){var u,f,g,p,m,x,h,b,_,y,v,T,L,fe,Z,ge,re,pe,q=e.type;if(e.constructor!==Xe)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(e.__u|=c,f=i=[],u.nodeType==8?a=mt(u,i):i.push(u),a=i[0]||a),(u=C.__b)&&u(e);e:if(typeof q=="function"){g=l.length;try{if(b=e.props,_=(u=q.prototype)&&u.render,y=(u=q.contextType)&&r[u.__c],v=u?y?y.props.value:u.__:r,(p=n.__c)?(e.__c=p,2&p.__g&&(p.__g|=1)):(_?e.__c=p=new q(b,v):(e.__c=p=new ut(b,v),p.constructor=q,p.render=us),y&&y.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),q.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ce({},p.__s)),Ce(p.__s,q.getDerivedStateFromProps(b,p.__s)))),m=p.props,x=p.state,p.__v=e,n.__c){if(b!==m&&_&&!q.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(b,v),e.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(b,p.__s,v)===!1){e.__v!=n.__v&&(p.props=b,p.state=p.__s,p.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(G){G&&(G.__=e)}),ht.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&l.push(p),a=Pe(n);break e}p.componentWillUpdate&&p.componentWillUpdate(b,p.__s,v),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(m,x,h)})}else _&&!q.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=v,p.props=b,p.__P=t,p.__g&=-5,T=C.__r,L=_?1:25;do p.__g&=-9,T&&T(e),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--L);_&&(ht.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=Ce({},r,p.getChildContext())),_&&n.__c&&p.getSnapshotBeforeUpdate&&(h=p.getSnapshotBeforeUpdate(m,x)),fe=u&&u.type===S&&u.key==null?u.props.children:u,b.__P&&(u=a,s=(t=b.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(G){G&&Zt(G,G)}),n.__k=null),a=n.__k&&Pe(n,0)),a=En(t,fe,e,n,r,s,i,l,a,c,d),b.__P&&(e.__e=null,a=u),e.__u&=-161,f&&f.some(Re),p.__h.length&&l.push(p),1&p.__g&&(p.__g&=-4)}catch(G){if(l.length=g,e.__v=null,c||i)if(G&&G.then){if(e.__u|=128|c,i){for(~(re=i.indexOf(a||void 0))||(re=i.length);(pe=i[re-1])&&pe.nodeType==8;)re--;for(;re<i.length;re++)if(pe=i[re])if(i[re]=null,Z){if(pe==ge)break}else{if(pe.nodeType!=8)break;pe.data.startsWith("$s")&&(ge=mt(Z=pe))}}if(!Z){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;Z=a}(u=mt(Z=e.__c.__z||(e.__c.__z=Z)))?(e.__e=Z,a=u):e.__e=a,a=a&&a.nextSibling}else i&&i.some(Re);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(lt){lt&&(lt.__=e)}),G&&G.then||Un(e),(u=n.__c)&&u.__v!=e&&((e.__c=u).__v=e),C.__e(G,e,n)}}else a=e.__e=ds(n.__e,e,n,r,s,i,l,c,d,t);return(u=C.diffed)&&u(e),a}function mt(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function Un(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Un))}function zn(t,e,n){for(var r=0;r<n.length;)Xt(n[r++],n[r++],n[r++]);C.__c&&C.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(i){i.call(s)})}catch(i){C.__e(i,s.__v)}})}function ds(t,e,n,r,s,i,l,a,c,d){var u,f,g,p,m,x,h,b,_=n.props||gt,y=e.props,v=e.type;if(v=="svg"?s="http://www.w3.org/2000/svg":v=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((m=i[u])&&(v?m.localName==v:m.nodeType==3)){t=m,i[u]=null;break}}if(!t){if(b=d.ownerDocument||document,!v)return b.createTextNode(y);t=b.createElementNS(s,v,y.is?y:d),a&&(C.__m&&C.__m(e,i),a=!1),i=null}if(v){if(d=v=="template"&&t.content||t,i=v=="textarea"&&y.defaultValue!=null?null:i&&On.call(d.childNodes),!a&&i)for(_={},u=0;u<t.attributes.length;u++)_[(m=t.attributes[u]).name]=m.value;for(u in _)m=_[u],u=="dangerouslySetInnerHTML"?g=m:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||ct(t,u,null,m,s);for(u in y)m=y[u],u=="children"?p=m:u=="dangerouslySetInnerHTML"?f=m:u=="value"?x=m:u=="checked"?h=m:a&&typeof m!="function"||_[u]===m||ct(t,u,m,_[u],s);f?(a||g&&(f.__html==g.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),e.__k=[]):(g&&(t.textContent=""),(v=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&as.test(v))&&(s="http://www.w3.org/1999/xhtml"),En(d,p,e,n,r,s,i,l,i?i[0]:n.__k&&Pe(n,0),a,c),i&&i.some(Re)),a&&v!="textarea"||(u="value",v=="progress"&&x==null?t.removeAttribute(u):x==null||x===t[u]&&(v!="progress"||x)||ct(t,u,x,_[u],s),u="checked",h!=null&&h!=t[u]&&ct(t,u,h,_[u],s))}else _===y||a&&t.data==y||(t.data=y);return t}function Xt(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){C.__e(s,n)}}function Zt(t,e,n){var r,s,i,l;if(C.unmount&&C.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Xt(r,null,e,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(a){C.__e(a,e)}r.__P=r.__n=null}if(r=t.__k)for(l=0;l<r.length;l++)r[l]&&Zt(r[l],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(s=mt(r,i=[]))&&(r==t.__e&&i.some(Re),Re(s),Re(r)),Re(t.__e)),t.__e=t.__c=t.__=null}function us(t,e,n){return this.constructor(t,n)}function Qt(t,e){var n,r,s,i;C.__&&C.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&32&t.__u)?null:e.__k,e.__k=dt(S,{children:[t]}),s=[],i=[],Jt(e,e.__k,r||gt,gt,e.namespaceURI,r?null:e.firstChild?On.call(e.childNodes):null,s,r?r.__e:e.firstChild,n,i),zn(s,e.__k,i),e.__k.props.children=null}function Dn(t){function e(n){var r,s;return this.getChildContext||(r=new Set,(s={})[e.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(l){l.__g|=4,qt(l)})},this.sub=function(i){r.add(i);var l=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),l&&l.call(i)}}),n.children}return e.__c="__cC"+$n++,e.__=t,e.Provider=(e.Consumer=function(n,r){return n.children(r)}).contextType=e,e}C={__e:function(t,e,n,r){for(var s,i,l;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((l=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,r||{}),l=1),l&&8&s.__g)return void(s.__g|=2)}catch(a){t=a}}throw ft=0,t}},Pn=0,is=function(t){return t!=null&&t.constructor===Xe},ut.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=Ce({},this.state)),typeof t=="function"&&(t=t(Ce({},n),this.props)),t&&(Ce(n,t),this.__v&&(e&&this.__k.push(e),qt(this)))},ut.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),qt(this))},ut.prototype.render=S,he=[],ft=0,Nn=function(t,e){return t.__v.__b-e.__v.__b},pt=Symbol(),An=/(PointerCapture)$|Capture$/i,Yt=0,Vt={},$n=0;var Fn={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],llm_processors:["processor_id"],llm_fits:["processor_id"],failures:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function en(t){if(!t)return[];let e=atob(t),n=new Uint8Array(e.length);for(let i=0;i<e.length;i++)n[i]=e.charCodeAt(i);let r=new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function Hn(t){return t.length===1&&t[0]!==null?String(t[0]):JSON.stringify(t)}function ms(t){let e=Fn[t]??[];return n=>Hn(e.map(r=>n[r]))}function Ze(t){let e=new Map,n=r=>e.get(r)??e.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of t){for(let[i,l]of Object.entries(s)){let a=n(i);for(let c of l)a?.set(Hn(c),null)}for(let[i,l]of Object.entries(r)){let[a,c]=[n(i),ms(i)];for(let d of l)a?.set(c(d),d)}}return e}function Gn(t,e){let n=new Map(t);for(let[r,s]of e){let i=new Map(t.get(r));for(let[l,a]of s)i.set(l,a&&{...i.get(l),...a});n.set(r,i)}return n}function Wn(t,e){let n=new Map;for(let r of e)for(let[s,i]of r){let l=n.get(s)??new Map(t.get(s));n.set(s,l);for(let[a,c]of i)c===null?l.delete(a):l.set(a,{...l.get(a),...c})}return new Map([...t,...n])}var tn=new Map,jn=new WeakMap,_e=class{constructor(e=new Map,n=new Map){this.base=e;this.patch=n}base;patch;caches=new Map;cacheOf(e){let[n,r]=[this.base.get(e)??new Map,this.patch.get(e)??tn],s=jn.get(n),i=s?.patch===r?s.cache:new Map;return jn.set(n,{patch:r,cache:i}),this.caches.set(e,i),i}once(e,n,r){let s=this.caches.get(e)??this.cacheOf(e);return s.has(n)||s.set(n,r()),s.get(n)}table(e){return this.once(e,"",()=>{let n=this.base.get(e)??tn,r=new Map;for(let[s,i]of this.patch.get(e)??tn)r.set(s,i&&{...n.get(s),...i});return{base:n,altered:r}})}derived(e,n,r){return this.once(e,n,()=>r(this.all(e)))}all(e){let{base:n,altered:r}=this.table(e);if(!r.size)return[...n.values()];let s=[];n.forEach((i,l)=>{let a=r.get(l);a!==null&&s.push(a??i)});for(let[i,l]of r)l!==null&&!n.has(i)&&s.push(l);return s}get(e,n){if(n==null)return;let{base:r,altered:s}=this.table(e),i=s.get(n);return i===null?void 0:i??r.get(n)}where(e,n){let r=this.derived(e,"index",s=>({rows:s}));for(let s in n){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[a,c]of O(r.rows,d=>d[s]))i.set(a,{rows:c});r.by.set(s,i)}let l=i.get(n[s]);if(!l)return[];r=l}return r.rows}get cluster(){return this.all("cluster")[0]}};function O(t,e){let n=new Map;for(let r of t){let s=e(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function _t(t,e){let n=[];return t.forEach((r,s)=>{s>0&&e(r)===e(t[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var fs=new Intl.Collator("en",{numeric:!0});function w(t,...e){let n=[...t];if(n.length<2)return n;let r=n.map(s=>({item:s,values:e.map(i=>i(s))}));return r.sort((s,i)=>{for(let l=0;l<e.length;l++){let a=s.values[l],c=i.values[l];if(a!==c)return a==null||c==null?a==null?1:-1:typeof a=="string"?fs.compare(a,String(c)):Number(a)-Number(c)}return 0}),r.map(({item:s})=>s)}function N(t,e){let n=0;for(let r of t)n+=e(r);return n}function Q(t,e,n=0){let r=n;for(let s of t)r=Math.max(r,e(s));return r}function ee(t,e,n){return-Q(t,r=>-e(r),-n)}function Kn([t,...e]){let n=[],r=[];for(let s of e)r.push(s),!s.more&&(n.push({now:s.time,as_of:r[0]?.as_of??null,patch:Ze(r)}),r=[]);return{...t,moments:n}}var gs=100,bt=class{constructor(e,n,r){this.tape=e;this.onPause=r;this.charts=e.sessions.map(({charts:s})=>Ze([{time:0,put:{chart_steps:s}}])),this.start=e.moments[0]?.now??0,this.time=this.end=e.moments.at(-1)?.now??0,this.move(n??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new _e;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:e=0,as_of:n=null}=this.tape.moments[this.index]??{};return{now:e,as_of:n,interval:1,state:"replay",file:this.tape.name}}move(e){let{moments:n,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,e));let s=n.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,l=n.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=Wn(i?this.rows:new Map,l);let a=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new _e(new Map([...this.rows,...a??[]])),this.index=s}this.notify()}seek(e){this.move(e),this.pause()}stepBy(e){let n=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(n,Math.max(0,this.index+e))]?.now??0)}play(){if(this.playing)return;let e=performance.now();this.timer=setInterval(()=>{let n=performance.now();this.move(this.time+this.speed*(n-e)/1e3),e=n,(this.time>=this.end||!this.listeners.size)&&this.pause()},gs),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(e){this.speed=e,this.notify()}notify(){for(let e of this.listeners)e()}};var yt=class{constructor(e,n){this.model=e;this.changed=n;this.ready=this.read(),e.on("change:heartbeat",this.onHeartbeat),e.on("msg:custom",this.confirmLooking),e.on("change:tape",this.onTape),this.confirmLooking(),this.onTape()}model;changed;tables=new _e;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}report=()=>new Promise(e=>{let n=String(Math.random()),r=(s,i=[])=>{s.report===n&&(this.model.off("msg:custom",r),e({...s,page:i[0]}))};this.model.on("msg:custom",r),this.model.send({report:n},{})});close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.confirmLooking),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(e){this.connected&&this.model.send({looking:e},{})}confirmLooking=()=>this.sendLooking(!0);onTape=async()=>{let{model:e}=this,n=e.get("tape");if(!n)return;let r=s=>{e.set("at",s),this.connected&&e.save_changes()};e.player??=en(String(n)).then(s=>new bt(Kn(s),e.get("at")??null,r)),this.player=await e.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let e=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(e,e)};text(e){return String(this.model.get(e)??"")}async read(){let e={base:this.text("base"),patch:this.text("patch")},n=JSON.parse(this.text("heartbeat")),r=e.base!==this.texts.base;r&&(this.base=await Vn(e.base));let s=!r&&e.patch.startsWith(this.texts.patch),i=e.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let a of i.split(" "))this.patch=Gn(this.patch,await Vn(a));let l=s&&!i?this.tables:new _e(this.base,this.patch);this.texts=e,this.player||([this.tables,this.heartbeat]=[l,{...this.heartbeat,...n}])}},qn=Dn(null);async function Vn(t){return Ze(await en(t))}function Yn(t,e){let n=[];return{comm_live:!1,get:r=>t[r],set(r,s){t[r]=s;for(let[i,l]of n)l===`change:${r}`&&i()},on:(r,s)=>n.push([s,r]),off(r,s){n=n.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>e}}}function Jn(t){return Yn({_kind:"dashboard"},Yn({tape:t,heartbeat:'{"state":"replay"}'}))}var Xn=`.scrubber {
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
`;var so,Y,Zn,nn=Object.is,xt=0,io=[],vt=[],z=C,Qn=z.__r,eo=z.diffed,to=z.__c,no=z.unmount;function wt(t){var e=so++;z.__h&&z.__h(Y,e,xt||t),xt=0;var n=Y.__H||(Y.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function R(t){return xt=1,_s(lo,t)}function _s(t,e,n){var r,s=wt(2);return s.t=t,s.__c||(s.__=[n?n(e):lo(void 0,e),function(i){var l=(s.__N||s.__)[0],a=s.t(l,i);nn(l,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Y,Y.__f||(Y.__f=!0,Y.shouldComponentUpdate=(r=Y.shouldComponentUpdate,function(i,l,a){var c=this.__H;if(!c)return!0;var d=!1,u=this.props!=i;if(c.__.some(function(g){g.__N&&(d=!0,nn(g.__[0],g.__N[0])||(u=!0))}),r){var f=r.call(this,i,l,a);return d?f||u:f}return!d||u}))),s.__}function Ne(t,e){var n=wt(3);!z.__s&&rn(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,Y.__H.__h.push(n))}function kt(t,e){var n=wt(4);!z.__s&&rn(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,Y.__h.push(n))}function Ae(t){return xt=5,de(function(){return{current:t}},[])}function de(t,e){var n=wt(7);return rn(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function ao(t){for(var e,n=[],r=function(){try{Qe(e)}catch(s){t?z.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=vt.shift();)r();vt=n}function bs(){var t;do for(ao(1);t=io.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(Qe),e.__h.some(on),e.__h=[]}catch(n){e.__h=[],z.__e(n,t.__v)}}while(vt.length)}z.__k=ao,z.__r=function(t){Qn&&Qn(t);var e=t.__c,n=e.__H;n&&(Y==e?e.__h=[]:(n.__h.some(Qe),n.__h.some(on)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Y=e,so=0},z.diffed=function(t){eo&&eo(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&ro(io.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Y=null},z.__c=function(t,e){e.some(function(n){try{n.__h.some(Qe),n.__h=n.__h.filter(function(r){return!r.__||on(r)})}catch(r){n.__h=[function(){throw r}]}}),to&&to(t,e)},z.unmount=function(t){no&&no(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,ro(vt.push(s))}else Qe(s)}catch(i){e=i}}),r.__H=void 0,e&&z.__e(e,r.__v))};var oo=typeof requestAnimationFrame=="function";function ys(t){var e=function(){clearTimeout(n),oo&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(e,35),r=oo&&requestAnimationFrame(e)}function ro(t){t!=1&&Zn==z.requestAnimationFrame||((Zn=z.requestAnimationFrame)||ys)(bs)}function Qe(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function on(t){t.__c=t.__()}function rn(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!nn(n,t[r])})}function lo(t,e){return typeof e=="function"?e(t):e}var sn="accelerator_type:",co=["role","name"],po=["memory","object_store_memory"],se={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4}},uo="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",mo="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",fo=["pool","name"],go="node:__internal_head__",ho="node:__internal_implicit_resource_",_o={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},bo="<locals>.",Ie=8,yo=["waiting","starting","running","stopping","failed","other"];var xs={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},xo=new Map(Object.entries(xs)),ue=[...xo.keys()],vs=[0,1,2,3,4].map(t=>new Intl.NumberFormat("en",{maximumFractionDigits:t}));function X(t){return xo.get(t)??t}var ws=new Map(Object.entries(_o));function et(t){return t?ws.get(t)??t:null}function k(t,e=Math.abs(t)<1?4:2){return(vs[e]?.format(t)??"").replace(/^-0$/,"0").replace("-","\u2212")}function ye(t){return t.charAt(0).toUpperCase()+t.slice(1)}function $(t,e,n=`${e}s`){return`${k(t)} ${t===1?e:n}`}function ie(t,e){if(!po.some(i=>i===t))return{name:"",size:1,text:i=>k(i)};let[n,r]=e>=1e4*2**30?["TiB",2**40]:e>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let l=i/r;return l>0&&l<.05?"<0.1":k(l,Math.abs(l)<10?1:0)}}}function W(t){let e=ie("memory",t);return`${e.text(t)} ${e.name}`}function an(t){return w(t,({resource:n})=>ue.includes(n)?ue.indexOf(n):null,n=>n.resource)}function U(t){let e=({resource:n,amount:r})=>n==="memory"?W(r):n==="object_store_memory"?`${W(r)} object store`:n.startsWith(sn)?n.slice(sn.length):n===go?"on the head node":n.startsWith(ho)?`at most ${k(1/r,0)} per node`:`${k(r)} ${n}`;return an(t).map(e).join(" \xB7 ")}function Ue(t,e){let n=[`${e.text(t.used)} used`];return t.reserved_idle&&n.push(`${e.text(t.reserved_idle)} reserved`),n.push(`${e.text(t.free)} free`),t.incoming&&n.push(`${e.text(t.incoming)} incoming`),n.join(" \xB7 ")}function M(t){let e=Math.max(0,Math.round(t));if(e<1)return"<1 s";if(e<60)return`${e} s`;let n=Math.floor(e/60);if(n<10)return`${n} min${e%60?` ${e%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function j(t,e=!0){let n=new Date(t*1e3);return[n.getHours(),n.getMinutes(),...e?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function be(t){return new Date(t*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function vo(t){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(t*1e3).find(n=>n.type==="timeZoneName")?.value??""}function J(t,e){return be(t)===be(e)?j(t):`${be(t)}, ${j(t,!1)}`}function B(t){return`${(100*t).toFixed(3)}%`}var ks=Symbol.for("pv"),Ts=0;function o(t,e,n,r,s,i){e||(e={});var l,a,c=e;if("ref"in c&&typeof t!="function")for(a in c={},e)a=="ref"?l=e[a]:c[a]=e[a];var d={type:t,props:c,key:n,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ks,__v:--Ts,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),C.vnode&&C.vnode(d),d}var ln="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Ss={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${ln}M6 3.5V6l1.8 1.2`,info:`${ln}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${ln}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function E({name:t}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:Ss[t]})})}function F(t){return o("span",{class:`tag t-${t.tone}`,children:[o(E,{name:t.icon}),t.children]})}function te({entries:t}){return o("div",{class:"legend",children:t.map(([e,n])=>o("span",{children:[o("i",{class:`swatch ${e}`}),n]},n))})}function xe({parts:t}){let e=t.filter(([,r])=>r>0),n=N(e,([,r])=>r);return o("div",{class:"bar",children:[e.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!e.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function Tt({parts:t}){return o(xe,{parts:[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming??0]]})}function $e({share:t,text:e}){return t===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:B(Math.min(1,t))}})}),o("span",{children:e??`${Math.round(100*t)}%`})]})}function St(t){return Math.min(t.used,t.reserved_idle,t.free)<0}function ve({label:t,options:e,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":t,children:e.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function H({text:t,children:e}){let[n,r]=R(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(t),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[o(E,{name:"copy"}),n??e]})}function tt({text:t}){return t===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:t,children:o("bdi",{children:t})}),o(H,{text:t,children:"Copy"})]})}function K({title:t,children:e}){return o("div",{class:"blank",children:[o("h3",{children:t}),o("p",{class:"mute",children:e})]})}function D({rows:t}){return o("dl",{class:"facts",children:t.flatMap(([e,n],r)=>n?[o("dt",{children:e},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function A(t,e){let[n,r]=R(e),s=t.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*e),children:["Show more (",k(t.length-n)," left)"]});return[t.slice(0,n),s]}function ne(t,e){let[n,r]=R(!1),s=t.length>e&&o("button",{type:"button",class:"link","aria-expanded":n,onClick:()=>r(!n),children:n?"show fewer":`and ${k(t.length-e)} more`});return[n?t:t.slice(0,e),s]}function Mt(){let[,t]=R(0);Ne(()=>{let e=setInterval(()=>t(n=>n+1),1e3);return()=>clearInterval(e)},[])}function Rt(t){let e=Ae(null);return Ne(()=>{let n=e.current?.closest(".body");if(!t||!e.current||!n)return;let[r,s]=[e.current.getBoundingClientRect(),n.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(n.scrollTop+=r.top-s.top-10)},[t]),e}function we(){let t=Ae(null),[e,n]=R(0);return kt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return t.current&&r.observe(t.current),()=>r.disconnect()},[]),[t,e]}function nt(t,e=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-e,ArrowDown:e}[t.key]??0}function Ct(t,e){let n=[...t.currentTarget.querySelectorAll(e)],[r,s]=[n.indexOf(t.target),nt(t)];if(r<0||!s)return;t.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function ze({children:t,code:e}){let n=t.split(e?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return o(S,{children:n.flatMap((r,s)=>s?[o("wbr",{},s),r]:[r])})}function Pt(t,e,n,r){return w(t.where("chart_steps",{table:e,name:n}),s=>s.start).map(({start:s,end:i,values:l})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:l})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function wo(t,e){return N(e,([,n])=>Math.max(0,t.values[n]??0))}function De(t,e){return Q(t,n=>wo(n,e))}function Fe({steps:t,layers:e,window:n,top:r,pixelsHigh:s}){let[i,l]=we(),a=f=>(n.at(f)*l).toFixed(1),c=(f,g)=>(s*(1-wo(f,e.slice(0,g))/(r||1))).toFixed(1),d=(f,g)=>{let p=[];for(let m of t.filter(x=>(x.values[g]??0)>0)){let x=p.at(-1);x?.at(-1)?.end===m.start?x.push(m):p.push([m])}return p.map(m=>{let x=h=>m.flatMap(b=>[`${a(b.start)},${c(b,h)}`,`${a(b.end)},${c(b,h)}`]);return`M${[...x(f+1),...x(f).reverse()].join(" ")}z`})},u=e.map(([f,g],p)=>o("path",{class:`area-${f}`,d:d(p,g).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:u.reverse()})})}function ko(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var To=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Ms=30;function Rs(t,e,n){let{from:r,to:s}=n?{from:Math.max(t.from,e-n),to:e}:t;return{from:Math.min(r,s-Ms),to:s}}function Cs({from:t,to:e},n){return{from:t,to:e,now:n,at:r=>Math.min(1,Math.max(0,(r-t)/(e-t)))}}function Ge(t,e,n,r){let[s,i]=R(n),[l,a]=R(null),c=l??Rs(s===r?.[0]?r[1]:e,t,To.get(s)),d=o(ve,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...To.keys(),"All"],value:l?null:s,choose:u=>{i(u),a(null)}});return{...Cs(c,t),zoom:a,picker:d}}function Le(t,e,n){let r=n??Math.max(e,t.now);if(r<t.from||e>t.to&&t.to<t.now)return null;let[s,i]=[t.at(e),t.at(r)];return{left:`min(${B(s)}, 100% - 6px)`,width:B(i-s)}}function He(t){let e=t.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(t.clientX-e.left)/e.width))}function ke({window:t,hover:e,children:n,class:r}){let[s,i]=R(null),[l,a]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let d=t.to-t.from;a-l>.02&&(a-l)*d>1&&t.zoom({from:t.from+l*d,to:t.from+a*d}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:d=>d.button===0&&i([He(d),He(d)]),onPointerMove:d=>{e?.(He(d)),s&&i([s[0],He(d)])},onPointerUp:c,onPointerLeave:()=>{e?.(null),c()},onDblClick:()=>t.zoom(null),children:[n,a-l>.01&&o("div",{class:"dragged",style:{left:B(l),width:B(a-l)}})]})}var ot=86400,Ps=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,ot];function Ns(t,e,n){let r=(t.to-t.from)*62/Math.max(62,e),s=Ps.find(c=>c>=r)??Math.ceil(r/ot)*ot,i=new Date(t.to*1e3).getTimezoneOffset()*60,l=t.to>=t.now,a=[];for(let c=Math.ceil((t.from-i)/s)*s+i;c<t.to;c+=s){let d=t.at(c)*e;!(n!==void 0&&Math.abs(d-t.at(n)*e)<62)&&d>12&&d<e-(l?48:22)&&a.push(c)}return{ticks:a,step:s,zone:i,live:l}}function Te({window:t,clear:e}){let[n,r]=we(),{ticks:s,step:i,zone:l,live:a}=Ns(t,r,e),c=!s.length&&(e===void 0||t.at(e)*r>90),d=t.to-t.from<600;return o("div",{class:"axis",ref:n,children:[c&&o("span",{class:"start",children:t.to-t.from<ot?j(t.from,d):be(t.from)}),s.map(u=>o("span",{style:{left:B(t.at(u))},children:(u-l)%ot?j(u,i<60):be(u)},u)),a&&o("span",{class:"end",children:"now"})]})}var So=[["used",se.resources.used],["idle",se.resources.reserved_idle],["free",se.resources.free]],Mo={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},As=24;function $s({sessions:t}){let e=r=>t.flatMap(({charts:s,to:i})=>s.filter(({table:l,name:a})=>l==="resources"&&a===r).map(({start:l,end:a,values:c})=>({start:l,end:a??i,values:c}))),n=e("GPU").length?"GPU":"CPU";return[n,w(e(n),r=>r.start)]}function Ro({player:t}){let{tape:e,start:n,end:r,time:s}=t,[i,l]=we(),a=_=>r>n?(_-n)/(r-n):1,c={from:n,to:r,now:1/0,at:a},[d,u]=de(()=>{let[_,y]=$s(e),v=o(Fe,{steps:y,layers:So,window:c,top:De(y,So),pixelsHigh:26});return[_,v]},[e]),f=de(()=>{let _=Math.max(1,Math.floor(l/As));return[...O(e.marks,([v])=>Math.min(_-1,Math.floor(a(v)*_)))].map(([v,T])=>o(Ls,{marks:T,left:(v+.5)/_,player:t},v))},[e,l]),g=t.heartbeat.now,p=e.marks.findLast(([_])=>_<g)?.[0]??n,m=e.marks.find(([_])=>_>g)?.[0]??r,x=_=>t.move(n+He(_)*(r-n)),h=_=>{let y=(r-n)/10,v={Home:n,End:r,PageUp:s+y,PageDown:s-y},[T,L]=[v[_.key],nt(_,-1)];if(T!==void 0)t.seek(T);else if(L)t.stepBy(L*(_.shiftKey?10:1));else if(_.key===" ")b();else return;_.preventDefault()},b=()=>t.playing?t.pause():t.play();return o("div",{class:"scrubber","data-panel":"scrubber",children:[o("div",{class:"row keys",children:[o("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>t.seek(p),children:o(E,{name:"previous"})}),o("button",{type:"button",class:"button play",onClick:b,children:[o(E,{name:t.playing?"pause":"play"}),t.playing?"Pause":"Play"]}),o("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>t.seek(m),children:o(E,{name:"next"})})]}),o("div",{class:"strip",ref:i,children:[o("div",{class:"marks",children:f}),o("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-n),"aria-valuenow":Math.round(s-n),"aria-valuetext":J(g,r),title:`${d} use`,onKeyDown:h,onPointerDown:_=>{_.currentTarget.setPointerCapture(_.pointerId),x(_),t.pause()},onPointerMove:_=>_.currentTarget.hasPointerCapture(_.pointerId)&&x(_),onPointerUp:()=>t.pause(),children:[u,o("div",{class:"ahead",style:{left:B(a(s))}}),o(Te,{window:c,clear:s}),o("b",{class:"cursor",style:{left:`clamp(14px, ${B(a(s))}, 100% - 14px)`},children:j(g)})]})]}),o(ve,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-n>7200?["600\xD7"]:[]],value:`${t.speed}\xD7`,choose:_=>t.setSpeed(Number.parseInt(_,10))}),e.step>0&&o("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",M(e.step),". To see every reading, open a part with ",o("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Ls({marks:t,left:e,player:n}){let[r,s]=w(t,([,d])=>Object.keys(Mo).indexOf(d))[0],[i,l]=Mo[s],c=[...t.slice(0,8).map(([d,,u])=>`${j(d)} ${u}`),...t.length>8?[`and ${t.length-8} more`]:[]].join(`
`);return o("button",{type:"button",tabIndex:-1,class:`t-${l}`,style:{left:B(e)},title:c,"aria-label":c,onClick:()=>n.seek(r),children:o(E,{name:i})})}var Co={title:"Actors",widget:"Actors",View:()=>null,tables:["actors"]};var Po=[["used",se.node_types.running],["gone",se.node_types.terminating],["wait",se.node_types.pending]],Nt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],No=8;function oe(t){return t??"no type"}function We(t,e){return(e===null?[]:t.where("node_type_resources",{node_type:e})).filter(r=>r.resource!=="object_store_memory")}function cn(t){let e=t.where("nodes",{is_head:!0})[0];return w(t.all("node_types"),n=>n.node_type===e?.node_type,n=>n.node_type)}function Os(t,e){let n=t.where("nodes",{node_type:e}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:l})=>t.where("node_resources",{node_id:l,resource:s}));return{resource:s,amount:N(i,l=>l.total)}});return U(r.filter(s=>s.amount))}function Bs(t,e){let r=We(t,e.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return U(r.map(s=>({...s,amount:s.amount*e.pending})))||"unknown"}function Ao({tables:t,now:e,selection:n,select:r,window:s}){let i=Math.max(s.from,ee(t.where("chart_steps",{table:"node_types"}),c=>c.start,e)),l=Math.max(1,s.to-i),a={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/l))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Nt.map(([c,d,u])=>o("th",{class:`count ${c}`,title:d,"aria-label":d,children:[u?o("i",{class:`swatch ${u}`}):o("span",{class:"t-fail",children:o(E,{name:"cross"})})," ",o("span",{class:"not-tiny",children:d})]},c)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:cn(t).map(c=>{let{node_type:d}=c,u=n.node_type===d&&!n.instance_id,f=Pt(t,"node_types",d,a),g=U(We(t,d));return o("tr",{class:u?"chosen":"","data-type":oe(d),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":u,title:oe(d),onClick:()=>r(u?{}:{node_type:d}),children:o("b",{children:oe(d)})}),o("div",{class:"mute small",children:o(Es,{text:g})})]}),o("td",{children:o(Is,{type:c})}),Nt.map(([p])=>{let m=c[p];return o("td",{class:`count ${p} ${m?"some":"mute"}`,children:m===null?"?":k(m)},p)}),o("td",{class:"wide-only small",children:[o("div",{children:Os(t,d)||!c.pending&&o("span",{class:"mute",children:"none"})}),c.pending>0&&o("div",{class:"t-wait",children:["+ ",Bs(t,c)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(Fe,{steps:f,layers:Po,window:a,top:Math.max(2,De(f,Po)),pixelsHigh:20})})]},d)})})]})}function Es({text:t}){return o(S,{children:t.replace(/(?<=\d) (?!·)/g,"\xA0")})}function Is({type:t}){let{min_nodes:e,max_nodes:n}=t,r=t.running+t.pending,s=t.terminating??0,i=[["used",t.running],["wait",t.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],l=i.flatMap(([a,c])=>Array(Math.min(c,No+1)).fill(a));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:l.length>No?o(xe,{parts:i}):l.map((a,c)=>o("i",{class:`${a} ${c<(e??0)?"least":""}`},c))}),o("span",{class:"mute small",children:[e===null&&n===null?t.node_type!==null&&"unknown":`${e===null?"?":k(e)} to ${n===null?"?":k(n)}`,n!==null&&r>=n&&n!==e&&o("b",{class:"t-wait",children:" at max"})]})]})}var At=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function $t(t,{instance_id:e}){return w(t.where("instance_phases",{instance_id:e}),n=>n.step)}function pn({instance_id:t,node_type:e,node_id:n}){return{instance_id:t,node_type:e,node_id:n}}function Us({tables:t,selection:e,window:n}){let r=e.instance_id?void 0:e.node_type;return cn(t).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",l=t.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=n.from),a=w(l.filter(u=>u.state==="failed"),u=>u.since),c=l.filter(u=>u.state!=="failed").map(u=>({name:u.name??oe(s),instances:[u]})),d={name:`${oe(s)}, failed`,instances:a,failed:!0};return[...w(c,u=>u.name),...a.length?[d]:[]]})}function $o(t){let{window:e,selection:n,select:r}=t,[s,i]=A(Us(t),60),l=d=>d.instances.some(u=>u.instance_id===n.instance_id||u.node_id&&u.node_id===n.node_id),a=d=>d&&r(pn(d)),c=d=>d.failed?d.name:d.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(d=>o("button",{type:"button",class:`lane clip ${d.failed?"mute":""}`,"aria-pressed":l(d),title:d.name,onClick:()=>l(d)?r({}):a(d.instances.at(-1)),children:d.name},c(d)))}),o(ke,{window:e,class:"tracks",children:s.map(d=>o("div",{class:`lane track ${l(d)?"chosen":""}`,"data-lane":d.name,children:d.instances.map(u=>o(zs,{...t,instance:u,choose:()=>a(u)},u.instance_id))},c(d)))}),o("div",{}),o(Te,{window:e})]}),i]})}function zs({tables:t,window:e,now:n,instance:r,choose:s}){let i=$t(t,r),l=r.state==="running"?t.get("nodes",r.node_id)?.idle_since:null,a=(c,d,u,f,g)=>{let p=Le(e,u,f);return p&&o("button",{type:"button",tabIndex:-1,class:`block ${d}`,style:p,title:r.launched_for?`${g}. Launched for ${r.launched_for}`:g,onClick:s,children:d==="failure"&&o(E,{name:"cross"})},c)};return o(S,{children:[i.map(({state:c,start_time:d,end_time:u})=>c==="failed"||c==="terminated"?a(c,At.get(c)??"failure",d,d,`${c} at ${j(d)}`):a(c,At.get(c)??"free",d,u,`${c} for ${M((u??n)-d)}`)),l!=null&&a("idle","free",Math.max(l,r.since),null,`idle for ${M(n-l)}`)]})}function je(t){let e=n=>w(n.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...t.derived("nodes","living",e)]}function Lt(t){return t.filter(e=>e.state!=="DEAD")}function Oe(t,e){let n=t.get("actors",e);return n?.state==="DEAD"?void 0:n}var Lo="Ray gives no reason";function Oo(t){let{tables:e,selection:n}=t,r=e.get("instances",n.instance_id)??(n.node_id?e.where("instances",{node_id:n.node_id})[0]:void 0),s=e.where("instances",{state:"failed"}).filter(a=>n.instance_id||(n.node_type??a.node_type)===a.node_type),i=r?.state==="failed"?r:w(s,a=>a.since).at(-1),l=e.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Hs,{...t,instance:r}),i&&o(Gs,{...t,failure:i,last:i!==r}),!r&&o(Ds,{...t}),!r&&o(Fs,{...t}),!r&&o("p",{class:"mute small",children:[l==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${l}.`," ","Select an instance for its details."]})]})}function Bo({selection:t},e){return t.node_type===void 0||t.node_type===e}function Ds(t){let e=je(t.tables).filter(s=>s.state==="DRAINING"&&Bo(t,s.node_type)),[n,r]=ne(e,3);return n.length?o("div",{class:"panel","data-panel":"draining",children:[o("div",{class:"row",children:[o("i",{class:"swatch ending"}),o("h3",{children:"Draining"}),o("span",{class:"right mute small",children:"takes no new work"})]}),o(D,{rows:n.map(s=>[s.name,s.drain_reason??Lo])}),r&&o("p",{class:"small",children:r})]}):null}function Fs(t){let{tables:e,now:n,select:r}=t,s=c=>$t(e,c)[0]?.start_time??c.since,i=e.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&Bo(t,c.node_type)),[l,a]=ne(w(i,c=>-s(c)),3);return l.length?o("div",{class:"panel launches","data-panel":"launches",children:[o("h3",{children:"Why nodes were launched"}),l.map(c=>o("p",{class:"small",children:[o("button",{type:"button",class:"link",onClick:()=>r(pn(c)),children:c.name??oe(c.node_type)})," ",o("span",{class:"mute",children:["at ",J(s(c),n)]})," for ",c.launched_for]},c.instance_id)),a&&o("p",{class:"small",children:a})]}):null}function Hs({tables:t,now:e,instance:n}){let{instance_id:r,node_id:s}=n,i=t.get("nodes",s),l=$t(t,n),a=l.map(({state:d,start_time:u,end_time:f})=>[ye(d),J(u,e)+(d==="terminated"?"":`, for ${M((f??e)-u)}`)]),c=!i?.is_head&&l.some(d=>d.state==="pending");return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${At.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(D,{rows:[["Size",U(We(t,n.node_type))],["Launched for",n.launched_for??(c&&"unknown")],...a,["Draining",i?.state==="DRAINING"&&(i.drain_reason??Lo)],["Idle",i?.idle_since!=null&&`for ${M(e-i.idle_since)}`],["Cause",n.detail]]}),o(H,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Gs({tables:t,now:e,failure:n,last:r}){let s=t.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(E,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[oe(n.node_type)," \xB7 ",J(n.since,e)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),n.launched_for&&o("p",{class:"small",children:["The launch was for ",n.launched_for,"."]}),s&&o("p",{class:"mute small",children:[$(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Eo(t){let{tables:e,now:n,selection:r,select:s}=t,i=ee(e.all("instance_phases"),c=>c.start_time,n),l=Ge(n,{from:i,to:n},"1 h"),a=r.instance_id?void 0:r.node_type;return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(te,{entries:Nt.flatMap(([,c,d])=>d?[[d,c]]:[])})}),o(Ao,{...t,window:l}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{class:"clip",children:["Instances",a!==void 0&&` of ${oe(a)}`]}),a!==void 0&&o("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),o(te,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),l.picker]}),o($o,{...t,window:l})]}),o(Oo,{...t})]})]})}var Io=`.type-table .limits {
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
.type-table td > div {
  white-space: normal;
  overflow-wrap: anywhere;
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
.launches {
  overflow-wrap: anywhere;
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
@container (max-width: 960px) {
  .type-table .spark {
    display: none;
  }
}
@container (max-width: 620px) {
  .type-table .limits {
    width: 74px;
  }
  .type-table .count {
    width: 36px;
  }
}
`;var Uo={title:"Nodes",widget:"NodeTypes",View:Eo,tables:["node_types","demands"],styles:Io};var zo={title:"Failures",widget:"Failures",View:()=>null,tables:["failures"]};var Do=`.processor {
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
`;function I({text:t}){let e=(t??"").split(new RegExp(uo));return o(S,{children:e.map((n,r)=>r%2?o("code",{children:n},r):n)})}function V({old:t}){return t&&o(Ks,{age:t.age})}function Ks({age:t}){return Mt(),o("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:o(F,{icon:"clock",tone:"ink",children:["Old: as of ",M(Math.max(1,t()))," ago"]})})}var Fo=48;function dn({concurrency_min:t,concurrency_max:e},n){return t===null||e===null?"?":t===e?k(t*n):`${k(t*n)}\u2013${k(e*n)}`}function Ho(t,e,n){let r=t.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/e-1e-6)},(l,a)=>[s,Math.min(e,i-a*e)])):r}function Go({row:t,supply:e}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=t;if(!e||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,l]=[t.concurrency_min??0,t.concurrency_max??0],a=e.total+e.incoming,c=e.limit??a,d=Math.max(n*l,a,Math.min(c,2*Math.max(n*l,a))),u=Math.min(r??0,l),f=[["used",n*u],["wait",n*(i-u)],["wait optional",n*(l-Math.max(i,u))]],g=[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming],["room",Math.min(c,d)-a]],p=e.limit===null?0:n*i-e.limit,m=[`${k(e.used)} used`,e.reserved_idle&&`${k(e.reserved_idle)} reserved`,`${k(e.free)} free`,e.incoming&&`${k(e.incoming)} incoming`,`limit ${e.limit===null?"unknown":k(e.limit)}`],x=([h,b],_,y)=>o("span",{style:{width:B(b/d)},children:o("i",{class:h,children:b/d>.04&&y})},_);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:Ho(f,n,l<=Fo).map((h,b)=>x(h,b,k(h[1])))}),o("b",{children:dn(t,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[Ho(g,1,d<=Fo).map((h,b)=>x(h,b)),p>0&&x(["short",p],-1,p/d>.2?`${k(p)} short`:"")]}),o("b",{children:k(e.total)}),o("p",{class:"mute",children:m.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<l&&"up to ",l," replicas placed",s?`, ${s} waiting`:""]})]})}var Vs=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function Wo(t){let{tables:e}=t,n=w(e.all("llm_processors"),i=>-i.processor_id),[r,s]=A(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[$(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(te,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),o("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>o("div",{class:`processor ${t.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(qs,{...t,row:i}),o(Go,{row:i,supply:e.get("llm_fits",`${i.processor_id}`)?.supply??null}),o(Ys,{old:t.old,fit:e.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):e.get("sources","llm_processors")?o(K,{title:"Batch LLM processors are unknown",children:"The note above says why."}):o(K,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function qs({tables:t,row:e,selection:n,select:r}){let{processor_id:s,gpus_per_replica:i}=e,l=t.get("llm_fits",`${s}`)?.engine??e.processor,a=l==="HTTP"?"HTTP requests":l,c=[e.architecture&&a,e.task_type,e.batch_size&&`batches of ${k(e.batch_size)}`],d=[e.tensor_parallel_size&&`tensor ${e.tensor_parallel_size}`,e.pipeline_parallel_size&&`pipeline ${e.pipeline_parallel_size}`,e.data_parallel_size&&`data ${e.data_parallel_size}`],u=e.accelerator_type?`${i} ${e.accelerator_type}`:$(i??0,"GPU"),f=e.architecture??a??`Processor ${s}`,g=n.processor_id===s;return o("button",{type:"button","aria-pressed":g,onClick:()=>r(g?{}:{processor_id:s}),children:[o("b",{children:o(ze,{children:f})}),o("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[dn(e,1)," ",e.concurrency_max===1?"replica":"replicas",i?` \xD7 ${u}`:i===null&&e.accelerator_type&&` on ${e.accelerator_type}`]}),o("span",{class:"mute small",children:d.filter(Boolean).join(" \xD7 ")})]})}function Ys({fit:t,old:e}){if(!t)return o("div",{});let[n,r]=Vs.get(t.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(F,{icon:n,tone:r,children:t.title}),e&&o("p",{children:o(V,{old:e})}),t.message&&o("p",{children:o(I,{text:t.message})})]})}var jo={title:"Batch LLM",widget:"LLMProcessors",View:Wo,tables:["llm_processors"],styles:Do};function Js(t){let e=r=>[...r.toLowerCase()],n=new Map;for(let[r="",s]of O(t,i=>e(i)[0])){let i=d=>s.map(u=>e(u)[d]??""),l=Math.max(...s.map(d=>d.length)),c=Array.from({length:l},(d,u)=>i(u)).find(d=>new Set(d).size===s.length);s.forEach((d,u)=>{n.set(d,ye(r)+(s.length>1?c?.[u]??u+1:""))})}return n}function Ko(t,e){let n=t.derived("actors","roles",s=>O(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...n.keys(),...e.keys()])){if(s===null)continue;let i=O(n.get(s)??[],u=>u.role??""),l=e.get(s)??[],a=[...i.keys()].every(u=>l.includes(u))?l:[],c=w(new Set([...i.keys(),...a]),String),d=Js(c.length>1?c:[]);r.set(s,c.map(u=>({name:u,label:d.get(u)??"",actors:i.get(u)?.length??0})))}return r}var qo="not in a placement group";function rt({name:t}){return t===qo?"no group":t}var Xs=[1,2,3,4,5,6];function me(t){return fo.map(n=>t[n]).find(Boolean)??t.placement_group_id.slice(0,Ie)}function Se(t){return co.map(e=>t[e]).find(Boolean)??ae(t)}function ae(t){return t.class_name.split(bo).at(-1)??""}function Ke(t,e,n){return t.where("bundle_resources",{placement_group_id:e,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function st(t,e,n){let r=Lt(t.where("actors",{placement_group_id:e,bundle_index:n}));return w(r.filter(s=>s.node_id),s=>s.class_name)}function Zs(t,e){let n=w(t.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>t.where("bundles",{placement_group_id:a}).some(c=>c.node_id)),r=new Set;for(let{shares:a}of t.all("gpu_cells"))for(let{group:c,actor:d}of a){let u=c===null&&t.get("actors",d);u&&r.add(u)}let s=O([...n.map(a=>[me(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:c})=>a===null?[]:[[a,c]])],([a])=>a);for(let a of e.keys())s.has(a)||e.delete(a);let i=O(e,([,a])=>a),l=new Map;for(let[a,c]of s){let d=e.get(a)??w(Xs,f=>i.get(f)?.length??0)[0]??1;e.has(a)||i.set(d,[...i.get(d)??[],[a,d]]),e.set(a,d);let u={name:a,color:d,gpus:0,roles:[],listsRoles:!1};for(let[,f]of c)l.set(f,u)}return l}function Qs(t,e,n){let r=new Map(Object.entries(n).map(([i,l])=>[e.get(i)?.name??"",l])),s=Ko(t,r);for(let i of new Set(e.values())){i.roles=s.get(i.name)??[];let l=i.roles[0]?.name??i.name,a=t.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=a?t.where("actors",{pool:i.name})[0]:void 0,d=a&&l!==i.name&&!(c&&l===ae(c));i.listsRoles=i.roles.length>1||d}}function Vo(t,e){let n=new Map;for(let r of t){let s=n.get(r.placement_group_id)??[];s[r.bundle_index]=e(r),n.set(r.placement_group_id,s)}return n}function ei(t){return w(t,e=>e.kind==="idle",e=>e.bundle,e=>e.holder&&Se(e.holder),e=>e.holder?.world_rank)}function Yo(t,e,n,r){let s=Zs(t,e);Qs(t,s,r);let i=t.derived("bundles","ranks",p=>Vo(p,m=>m.pool_rank)),l=t.derived("bundle_resources","GPU",p=>Vo(p.filter(m=>m.resource==="GPU"),()=>!0)),a={name:qo,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:p,amount:m,group:x,bundle:h,actor:b})=>({kind:p,amount:m,group:x,bundle:h,actor:b,pool:s.get(x??b)??a,rank:i.get(x)?.[h??-1]??null,holder:t.get("actors",b)}),d=(p,{shares:m,index:x,floating:h,unsure:b},_)=>{let y=m.length>1?ei(m.map(c)):m.map(c);for(let{pool:v,amount:T}of y)v.gpus+=T;return{node:p,cell:_,index:x,pieces:y,floating:h,unsure:b}},u=(p,{placement_group_id:m,bundle_index:x})=>{let h=t.where("bundle_resources",{placement_group_id:m,bundle_index:x}),b=st(t,m,x)[0]?.actor_id??null,_=b?"actor":N(h,v=>v.used??0)>0?"task":"idle",y=[{...c({kind:_,amount:1,group:m,bundle:x,actor:b}),pill:!0}];return{node:p,index:null,pieces:y}},f=je(t).map(p=>{let m=w(t.where("bundles",{node_id:p.node_id}).filter(h=>!l.get(h.placement_group_id)?.[h.bundle_index]),h=>h.placement_group_id,h=>h.bundle_index),x=w(t.where("gpu_cells",{node_id:p.node_id}),h=>h.position).map((h,b)=>d(p,h,b));return{node:p,gpus:x.filter(h=>!h.floating),floating:x.filter(h=>h.floating),pills:m.map(h=>u(p,h))}});if(n.length){let p=new Set(n.flatMap(x=>s.get(x)??[])),m=x=>Ot(x).some(h=>h.pieces.some(b=>p.has(b.pool)));return{pools:[...p],cards:f.filter(m),emptyNodes:[]}}let g=p=>p.gpus.length+p.pills.length>0;return{pools:[...new Set(s.values()),...a.gpus?[a]:[]],cards:w(f.filter(g),p=>!p.gpus.length),emptyNodes:f.filter(p=>!g(p)).map(p=>p.node)}}function Ve(t){return 1-N(t.pieces,e=>e.amount)}function Ot(t){return[...t.gpus,...t.floating,...t.pills]}function Bt({node:t,cell:e,index:n,pieces:r},s=r[0]){return{node_id:t.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...e===void 0?{}:{_cell:e}}}function Jo(t,e,n){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:l,bundle_index:a,actor_ids:c}=n;if(!Object.keys(n).length)return;let d=e.filter(p=>!r||p.node.node_id===r).flatMap(Ot);if(s!=null)return d.find(p=>p.index===s);if(i!==void 0)return d.find(p=>p.cell===i);let u=({group:p,bundle:m,actor:x})=>l?p===l&&(a??m)===m:x!==null&&c?.includes(x),f=Oe(t,l?null:c?.[0]),g=({group:p,bundle:m})=>p!==null&&p===f?.placement_group_id&&m===f.bundle_index;return d.find(p=>p.pieces.some(u))??d.find(p=>p.pieces.some(g))}var un=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),ti=["node","pool","group","role","actor","class"],ni=new RegExp([`(?<unit>${[...un.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${ti.join("|")})[\\s:=]+(?!(?:${[...un.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function Zo(t,e,n,r){let i=[...e.toLowerCase().replaceAll(","," ").matchAll(ni)].map(({0:a,groups:{unit:c,digits:d,field:u,name:f}={}})=>{if(c&&d){let g=mn(t,p=>p.split(/[^a-z0-9_]+/).includes(a));return it(oi(t,un.get(c),Number(d)),g)}if(u&&f){let[g,p]=[mn(t,m=>m===u,!1),Xo(t,f)];return it(Qo(t,u,f),m=>g(m)&&p(m))}return Xo(t,a)}),l=new Set(r);return l.size&&i.push(a=>a.pieces.some(c=>l.has(c.group))),n&&i.push(a=>a.pieces.some(c=>fn(t,c,n))),a=>i.every(c=>c(a))}function fn(t,e,{pool:n,role:r}){return e.pool.name!==n?!1:r===void 0?!0:e.kind!=="idle"&&gn(t,e).some(s=>s.role===r)}function it(t,e){return n=>t(n)||e(n)}function gn(t,e){return e.holder&&!e.pill?[e.holder]:e.group===null||e.bundle===null?[]:st(t,e.group,e.bundle)}function Be(t,e){return n=>n.pieces.some(r=>gn(t,r).some(e))}function oi(t,e,n){return e==="gpu"?r=>r.index===n:e==="bundle"?r=>r.pieces.some(s=>s.bundle===n):e==="pid"?Be(t,r=>r.pid===n):it(r=>r.pieces.some(s=>!s.holder&&s.rank===n),Be(t,r=>r.world_rank===n))}function Qo(t,e,n){let r=i=>!!i?.toLowerCase().includes(n),s=i=>n.length>=6&&!!i?.startsWith(n);if(e==="node"){let i=a=>a?.toLowerCase()===n,l=t.all("nodes").some(a=>i(a.name)||i(a.ip))?i:r;return({node:a})=>l(a.name)||l(a.ip)||s(a.node_id)}return e==="role"?Be(t,i=>r(i.role)):e==="class"?Be(t,i=>r(i.class_name)):e==="actor"?Be(t,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:l,group:a})=>r(rt(l))||r(t.get("placement_groups",a)?.name)||s(a))}function mn(t,e,n=!0){let r=i=>!!(i&&e(i.toLowerCase())),s=i=>{let l=t.get("placement_groups",i.group);return[rt(i.pool),l?.name,l?.framework].some(r)||gn(t,i).some(a=>[a.name,a.class_name,a.role].some(r))};return i=>n&&r(i.node.name)||i.pieces.some(s)}function Xo(t,e){let n=a=>e.length>=6&&!!a?.startsWith(e),r=it(({node:a,pieces:c})=>n(a.node_id)||c.some(d=>n(d.group)),Be(t,a=>n(a.actor_id)));if(/^\d+$/.test(e)){let a=Number(e),c=Be(t,d=>d.world_rank===a||d.pid===a);return it(c,r)}let s=Qo(t,"node",e),i=mn(t,a=>a.includes(e),!1),l=({pieces:a,unsure:c})=>a.length?a.some(({kind:d})=>d.includes(e)):!c&&"free".includes(e);return a=>s(a)||i(a)||l(a)||r(a)}var Et=8;function tr(t){return t>Et/2?"broad":""}function _n(t){return t.kind==="actor"?t.holder?Se(t.holder):"actor":t.kind==="task"?"tasks":"reserved, idle"}function ri(t){return t.holder?.world_rank!=null?String(t.holder.world_rank):t.kind==="idle"&&t.rank!==null?String(t.rank):t.bundle!==null?o("span",{class:"bundle",children:[o("small",{children:"bundle"})," ",t.bundle]}):t.kind==="task"?"task":_n(t)}function si({pool:t,holder:e},n){let r=t.roles.findIndex(i=>i.name===e?.role),s=t.roles[r]?.label??"";return[s,(s?r:n)%2===1]}function ii({holder:t}){return t?.world_rank==null?"":`, rank ${t.world_rank} (${t.rank_source})`}function bn(t){return t.cell===void 0?"no GPU":t.index===null?"GPU id unknown":`GPU ${t.index}`}function hn({tables:t,slot:e,matches:n,filter:r,chosen:s,select:i}){let{pieces:l}=e,a=Ve(e),c=l.map(si),d=m=>r?.role!==void 0&&n(e)&&!fn(t,m,r),u=l.map(m=>`${m.pool.name}${m.bundle===null?"":` bundle ${m.bundle}`}: ${_n(m)}${ii(m)}`),f=`${e.node.name}, ${bn(e)}. ${u.join("; ")||(e.unsure?"May be free":"Free")}`,g=["cell",(e.cell===void 0||e.floating)&&"pill",e.floating&&"floating",!n(e)&&"dim",l.length>1&&"split-cell"],p=m=>{let x=[...m.currentTarget.children],h=l[x.findIndex(b=>b.contains(m.target))];i(e===s&&l.length<2?{}:Bt(e,h))};return o("button",{type:"button",class:g.filter(Boolean).join(" "),"aria-pressed":e===s,"aria-label":f,title:f,onClick:p,children:[l.map((m,x)=>o("i",{class:`pool-${m.pool.color} ${m.kind==="idle"?"idle":c[x]?.[1]?"used second":"used"} ${d(m)?"dim":""}`,style:{flexGrow:100*m.amount},children:[e.floating&&o("span",{class:"clip",children:k(m.amount)}),!e.floating&&m.amount>.2&&c[x]?.[0]&&o("small",{children:c[x][0]}),!e.floating&&m.amount>.2&&(m.kind!=="idle"||x===0)&&o("span",{class:`clip ${m.bundle===null?"word":""} ${m.holder?.rank_source??""}`,children:ri(m)})]},x)),a>.001&&!e.floating&&o("i",{class:e.unsure?"room":"free",style:{flexGrow:100*a},children:e.unsure&&a>.2&&"?"})]})}function er(t){let e=t.flatMap(a=>a.pieces),n=a=>a.holder?.role===a.pool.name?ae(a.holder):_n(a),r=new Set(e.filter(a=>a.kind!=="idle").map(n)),[s,i]=r,l=({pieces:a})=>a.length===2&&a.map(n).join()===[...r].join();return r.size===2&&t.every(l)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function nr({slots:t,style:e}){let n=[...new Set(t.flatMap(r=>r.pieces.map(s=>rt(s.pool))))].join(", ");return o("div",{class:"caption clip",style:e,title:n&&`${n} \xB7 ${er(t)}`,children:[n,o("span",{class:"mute",children:n?(t.length>1||!e)&&` \xB7 ${er(t)}`:t.some(r=>r.unsure)?"may be free":"free"})]})}function ai({slots:t,across:e,...n}){let r=i=>i.pieces.map(l=>l.pool.name)[0],s=t.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${e}, minmax(0, 1fr))`},children:[_t(t,r).map(i=>o(nr,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),t.map(i=>o(hn,{...n,slot:i},i.cell)),t.map(({index:i,cell:l},a)=>i!==null&&o("div",{class:"index",children:a===0?`GPU ${i}`:i},l)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function yn({card:t,...e}){let{node:n,gpus:r}=t,[s,i]=A(t.pills,32),l=r.some(c=>c.pieces.some(d=>d.amount<.4)),a=O(r,c=>Math.floor((c.cell??0)/Et));return o("div",{class:`card ${tr(Math.max(r.length,s.length))} ${l?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),n.state==="DRAINING"&&o("span",{class:"t-wait small nowrap",title:n.drain_reason??"",children:"draining"}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...a].map(([c,d])=>o(ai,{...e,slots:d,across:Math.min(Et,Math.max(2,r.length))},c)),t.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),o("div",{class:"pills",children:t.floating.map(c=>o(hn,{...e,slot:c},c.cell))})]}),[...O(s,c=>c.pieces[0]?.pool.name)].map(([c,d])=>o("div",{class:"pill-group",children:[o(nr,{slots:d}),o("div",{class:"pills",children:d.map((u,f)=>o(hn,{...e,slot:u},f))})]},c)),i]})}function or({tables:t,now:e,instance:n}){let r=We(t,n.node_type),s=r.find(l=>l.resource==="GPU")?.amount??0,i=Math.min(Et,Math.ceil(s));return o("div",{class:`card coming ${tr(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",title:n.launched_for?`Launched for ${n.launched_for}`:"",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",M(e-n.since)]}),Array.from({length:i},(l,a)=>o("i",{class:"cell wait"},a)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?$(s,"GPU"):U(r)||"1 node"," incoming"]})]})]})}function rr({pools:t,filter:e,choose:n}){let[r,s]=A(t,12),i=e?.role===void 0?e?.pool:void 0;return o("div",{class:"legend chips",children:[r.map(({name:l,color:a,gpus:c})=>o("button",{type:"button",class:`pool-${a}`,"aria-pressed":l===i,title:`Show only ${l}`,onClick:()=>n(l===i?null:{pool:l}),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:l}),o("span",{class:"mute",children:c?k(c):"no GPU"})]},l)),s,e&&o("button",{type:"button",class:"link small",onClick:()=>n(null),children:"Show all"})]})}function sr({pools:t,filter:e,choose:n}){let[r,s]=A(t.filter(i=>i.listsRoles),4);return r.length?o("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:l,roles:a})=>o("div",{class:`pool-${l}`,children:[o("span",{class:"clip",children:[a.length>1?"Roles":"Role"," in ",i,":"]}),a.map(({name:c,label:d,actors:u},f)=>{let g=e?.pool===i&&e.role===c;return o("button",{type:"button","aria-pressed":g,title:`Show only the role ${c} of this pool`,onClick:()=>n(g?null:{pool:i,role:c}),children:[o("i",{class:`role-key used ${f%2?"second":""}`,children:d}),o("span",{class:"clip",children:c}),o("span",{class:"mute",children:u?k(u):"no actor yet"})]},c)})]},i)),s]}):null}var le=3,ir=10;function li(t){let e=new Map;for(let n of t.gpus.length?t.gpus:t.pills)for(let{pool:r,amount:s}of n.pieces)e.set(r,(e.get(r)??0)+s);return w(e,([,n])=>-n)[0]?.[0]}function ci(t,e,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/t.length))-le)),s=Math.max(1,Math.floor((n+le)/(r+le))),i=O(t,li),l=m=>i.get(m)?.length??0,a=new Set(w(e.filter(m=>e.length<=ir||l(m)>=t.length/100),m=>-l(m)).slice(0,ir)),c=m=>ee(m.gpus,x=>ee(x.pieces,h=>h.holder?.world_rank??h.rank??h.bundle??1/0,1/0),1/0),d=m=>w(i.get(m)??[],c),u=[...e.filter(m=>a.has(m)).map(m=>[m.name,d(m)]),[a.size?"others":"all pools",e.filter(m=>!a.has(m)).flatMap(d)],["free",d(void 0)]],f=[],g=[],p=2;for(let[m,x]of u.filter(([,h])=>h.length)){x.forEach((b,_)=>{f.push({card:b,x:_%s*(r+le),y:p+Math.floor(_/s)*(r+le)})});let h=Math.ceil(x.length/s)*(r+le)-le;g.push({name:m,top:p,height:h,nodes:x.length}),p+=h+2*le}return{tiles:f,bands:g,size:r,across:s,height:p}}function pi(t,e){let n=getComputedStyle(t),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let l=new OffscreenCanvas(4,4),a=l.getContext("2d");if(!a)return i;a.fillStyle=i,a.globalAlpha=.16,a.fillRect(0,0,4,4),a.globalAlpha=1;for(let c=0;c<4;c++)a.fillRect(c,3-c,1.4,1.2);return e.createPattern(l,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function di(t,e,n,r){let s=t.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,t.width,t.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:l,edge:a}=pi(t,s);s.strokeStyle=a,s.lineWidth=.75;let c,d=u=>{u!==c&&(s.fillStyle=c=u)};for(let{card:u,x:f,y:g}of e){let p=u.gpus.length?u.gpus:u.pills.slice(0,16),m=p.length>16?4:p.length>2?2:1,x=Math.ceil(p.length/m),[h,b]=[(n+.6)/x,(n+.6)/m];p.forEach((_,y)=>{let[v,T]=[f+y%x*h,b-.6],L=g+Math.floor(y/x)*b;s.globalAlpha=r(_)?1:.16,Ve(_)>.001&&s.strokeRect(v+.4,L+.4,h-1.4,T-.8),_.unsure&&(d(a),s.fillRect(v+h/2-1,L+T-3,1.5,1.5));for(let{kind:fe,pool:Z,amount:ge}of _.pieces)d((fe==="idle"?l:i)[Z.color]??a),_.cell===void 0?(s.beginPath(),s.roundRect(v,L,h-.6,T*ge,n),s.fill()):s.fillRect(v,L,h-.6,T*ge),L+=T*ge})}}function ar({cards:t,pools:e,dark:n,matches:r,chosen:s,selection:i,select:l}){let[a,c]=we(),d=Ae(null),{tiles:u,bands:f,size:g,across:p,height:m}=de(()=>ci(c?t:[],e,c),[t,e,c]);kt(()=>{d.current&&c&&di(d.current,u,g,r)},[u,g,r,c,n]);let x=u.find(({card:y})=>y.node.node_id===(s?.node.node_id??i.node_id)),h=({offsetX:y,offsetY:v})=>u.find(({x:T,y:L})=>y>=T&&y<T+g+le&&v>=L&&v<L+g+le),b=y=>l(y?{node_id:y.card.node.node_id}:{}),_=y=>{let v=nt(y,p);v&&(y.preventDefault(),b(u[x?Math.max(0,Math.min(u.length-1,u.indexOf(x)+v)):0]))};return o("div",{class:"dense",children:[f.map((y,v)=>o("div",{class:"band",style:{top:`${y.top}px`,height:`${y.height}px`},title:y.name,children:[o("div",{class:"clip",children:y.name}),y.height>=28&&o("div",{class:"mute",children:$(y.nodes,"node")})]},v)),o("div",{ref:a,class:"tiles",children:[o("canvas",{ref:d,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(m*devicePixelRatio),style:{height:`${m}px`},tabIndex:0,"aria-label":`${$(u.length,"node")}. The arrow keys select one.`,onClick:y=>b(h(y)),onMouseMove:y=>{y.currentTarget.title=h(y)?.card.node.name??""},onKeyDown:_}),x&&o("div",{class:"ring",style:{left:`${x.x}px`,top:`${x.y}px`,width:`${g}px`,height:`${g}px`}})]})]})}function ui({tables:t,actor:e}){let n=t.where("actor_resources",{actor_id:e.actor_id}),r=[e.name,ae(e)].filter(i=>i&&i!==Se(e)),s=[e.role!==null&&e.role!==ae(e)&&`role ${e.role}`,e.world_rank!==null&&`rank ${e.world_rank}${e.rank_source?`, ${e.rank_source}`:""}`,e.bundle_index!==null&&`bundle\xA0${e.bundle_index}`,e.gpu_ids.length>0&&`GPU ${e.gpu_ids.join(", ")}`,e.pid!==null&&`pid\xA0${e.pid}`];return o("div",{class:"actor",children:[o("b",{children:Se(e)})," ",o("span",{class:"mute",children:o(ze,{children:r.join(" \xB7 ")})}),o("div",{class:"mute",children:U(n)||"holds no resources"}),e.borrows_device&&o("div",{class:"mute",children:["uses ",e.visible_device?`device ${e.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function xn({tables:t,selection:e,slot:n}){let{pieces:r,node:s,index:i}=n,l=new Set(r.flatMap(b=>b.holder??[])),a=[],c=new Set;for(let{group:b,bundle:_,rank:y}of new Map(r.map(v=>[`${v.group} ${v.bundle}`,v])).values()){let v=t.get("placement_groups",b);if(!v||!b||_===null)continue;let T=[v.name??b.slice(0,Ie),v.strategy,v.is_detached&&"detached"];c.has(b)||a.push(["Made by",v.framework],["Group",T.filter(Boolean).join(" \xB7 ")]),c.add(b),a.push([`Bundle ${_}`,U(Ke(t,b,_))]);let L=st(t,b,_);a.push(["Rank",!L.length&&y!==null&&`${y}, inferred from the order`]);for(let fe of L)l.add(fe)}let[d,u]=ne(w(l,b=>!e.actor_ids?.includes(b.actor_id)),12),f=Rt(!e.node_id),g=d.map(b=>o(ui,{tables:t,actor:b},b.actor_id));a.push(["Actors",g.length?g:"none"],[" ",u]);let p=b=>N(r,_=>_.kind===b?_.amount:0);if(n.cell===void 0)a.push(["Tasks",p("task")>0&&"hold part of this bundle"]);else{let b=Ve(n),_=t.where("devices",{node_id:s.node_id,kind:"GPU"}).find(T=>T.device_index===i),[y,v]=[_?.memory_used??null,_?.memory_total];a.push(["Tasks",p("task")>0&&`${k(p("task"))} GPU`],["Idle",p("idle")>0&&`${k(p("idle"))} GPU, reserved`],[n.unsure?"May be free":"Free",!n.floating&&b>.001&&`${k(b)} GPU`],["GPU",_?.name],["GPU load",o($e,{share:_?.utilization==null?null:_.utilization/100},"load")],["GPU memory",y!==null&&v&&o($e,{share:y/v,text:W(y)},"memory")])}let m=r[0]?.pool,{_cell:x,...h}=Bt(n);return o("div",{ref:f,class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${m?.color}`,children:[o("i",{class:`swatch ${m?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(r.map(b=>b.pool.name))].join(", ")||(n.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[s.name," \xB7 ",bn(n)]})]}),o(D,{rows:a}),o(H,{text:JSON.stringify(h),children:"Copy ids"})]})}function lr({groups:t,choose:e}){let n=new Map(t.flatMap(i=>[i.scattered,i.doubled_up].flatMap(l=>l?[[`${me(i)} ${l}`,{pool:me(i),text:l}]]:[]))),[r,s]=A([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:l,text:a}])=>o("button",{type:"button",class:"flagged",title:`Show only ${l}`,onClick:()=>e(l),children:[o("span",{class:"t-wait",children:o(E,{name:"warning"})}),o("span",{children:[o("b",{children:l})," ",o(I,{text:a})]})]},i)),s]}):null}function cr(t,{actor_ids:e,placement_group_id:n}){if(n)return t.where("bundles",{placement_group_id:n}).some(s=>s.node_id);let r=Oe(t,e?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function It({tables:t,selection:e}){let n=Oe(t,e.actor_ids?.[0]),r=t.get("placement_groups",e.placement_group_id);return!n&&!r?o("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):o("div",{class:"panel","data-panel":"holder",children:n?o(mi,{tables:t,actor:n}):r&&o(fi,{tables:t,group:r})})}function mi({tables:t,actor:e}){let{actor_id:n,node_id:r}=e,s=t.get("placement_groups",e.placement_group_id),i=U(t.where("actor_resources",{actor_id:n}));return o(S,{children:[o("h3",{class:"clip",children:e.name??Se(e)}),o(D,{rows:[["Class",ae(e)],["Role",e.role!==ae(e)&&e.role],["Managed by",et(e.managed_by)],["Node",r?t.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",e.gpu_ids.join(", ")],["Group",s&&me(s)],["Job",e.job_id],["Process id",e.pid]]}),o(H,{text:n,children:"Copy actor id"})]})}function fi({tables:t,group:e}){let{placement_group_id:n}=e,r=t.where("bundles",{placement_group_id:n}),s=O(r,a=>U(Ke(t,n,a.bundle_index))),i=new Set(r.flatMap(a=>t.get("nodes",a.node_id)?.name??[])),l=Lt(t.where("actors",{placement_group_id:n}));return o(S,{children:[o("h3",{class:"clip",children:me(e)}),o(D,{rows:[["Managed by",et(e.managed_by)],["Bundles",[...s].map(([a,c])=>`${c.length} \xD7 ${a}`).join(", ")],["Strategy",e.strategy],["Nodes",[...i].join(", ")],["Actors",l.length?k(l.length):"none"],["Job",e.job_id]]}),o(H,{text:n,children:"Copy group id"})]})}var gi=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function qe({wait:t}){let[e,n,r]=gi.get(t.reason)??[t.reason,"info","mute"];if(t.scaling==="launching")return o(F,{icon:"up",tone:"wait",children:"Node coming"});if(t.expected)return o(F,{icon:"clock",tone:"mute",children:"Queued"});let s=t.scaling==="launch_failing";return s&&t.reason==="needs_node"?o(F,{icon:"cross",tone:"fail",children:"Launch failing"}):o(F,{icon:n,tone:r,children:[e,t.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var pr=16;function dr(t){let{tables:e,only:n}=t,i=[...O(e.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!n.length||n.includes(c)).flatMap(c=>e.get("placement_groups",c)??[]),[l,a]=A(w(i,c=>c.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("div",{class:"row",children:[o("h3",{children:"Not placed"}),o("span",{class:"right",children:o(V,{old:t.old})})]}),l.map(c=>o(hi,{...t,group:c},c.placement_group_id)),a]}):null}function hi({tables:t,now:e,selection:n,select:r,group:s}){let{placement_group_id:i}=s,l=t.where("bundles",{placement_group_id:i}),a=l.filter(p=>!p.node_id).map(p=>Ke(t,i,p.bundle_index)),c=[...O(a,U)].map(([p,m])=>`${k(m.length)} \xD7 ${p}`),d=a.map(p=>Math.min(pr,p.find(m=>m.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(pr/Q(d,p=>p,1))),f=n.placement_group_id===i&&!n.node_id,g=t.get("waits",i);return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:me(s)}),o("span",{class:"right",children:g&&o(qe,{wait:g})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[d.slice(0,u).map((p,m)=>o("i",{class:p?"wait":"wait round",style:{width:`${12*(p||1)}px`}},m)),a.length>u&&o("span",{class:"mute small",children:["+",k(a.length-u)]})]}),o("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",a.length<l.length&&` \xB7 ${l.length-a.length} of ${l.length} placed`,g?.since!=null&&` \xB7 waited ${M(e-g.since)}`]}),o("span",{class:"small",children:o(I,{text:g?.message})})]})}var ur=24;function mr(t){let{tables:e,selection:n,select:r,only:s,roles:i,colors:l}=t,{pools:a,cards:c,emptyNodes:d}=de(()=>Yo(e,l,s,i),[e,l,s,i]),[u,f]=R(""),[g,p]=R(null),[m,x]=R(null),h=a.some(({name:P})=>P===g?.pool)?g:null,b=de(()=>Zo(e,u,h,s),[e,u,h,s]),_=m?m==="Dense":c.length>ur,y=Jo(e,c,n),v=!y&&Oe(e,n.actor_ids?.[0])&&o(It,{tables:e,selection:n}),T={...t,matches:b,chosen:y,filter:h},L=P=>Ot(P).filter(b).length,fe=u.trim()!=="",Z=c.length>ur&&!_?w(c,P=>!L(P)):c,[ge,re]=A(Z,48),pe=s.length?[]:e.where("instances",{state:"pending"}),q=w(pe,P=>P.name),G=s.length?s.flatMap(P=>e.get("placement_groups",P)??[]):e.all("placement_groups"),lt=!_&&e.where("actors",{rank_source:"inferred"}).length>0,Wt=_&&c.find(P=>P.node.node_id===(y?.node.node_id??n.node_id)),Je=n.placement_group_id??"",jt=s.includes(Je)?!!e.get("placement_groups",Je):null,Rn=Ae("");return Ne(()=>{jt?Rn.current=Je:jt===!1&&Rn.current===Je&&r({})},[jt,Je]),s.length&&!G.length?o(K,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!c.length&&!e.all("bundles").length?v||o(K,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(rr,{pools:a,filter:h,choose:p}),fe&&o("span",{class:"mute small nowrap",role:"status",children:$(N(c,L),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:u,onInput:P=>f(P.currentTarget.value)}),o(ve,{label:"Map style",options:["Cards","Dense"],value:_?"Dense":"Cards",choose:P=>x(P)})]}),o(sr,{pools:a,filter:h,choose:p}),o(lr,{groups:G,choose:P=>p(P===h?.pool?null:{pool:P})}),v&&o("div",{class:"narrow-only",children:v}),o("div",{class:"split",children:[o("div",{class:"column",children:[_?o(ar,{...T,cards:c,pools:a}):o("div",{class:`cards ${c.length<=6?"roomy":""}`,onKeyDown:P=>Ct(P,"button.cell"),children:[ge.flatMap(P=>[o(yn,{...T,card:P},P.node.node_id),y?.node===P.node&&o("div",{class:"narrow-only",children:o(xn,{...t,slot:y})},"detail")]),q.slice(0,8).map(P=>o(or,{...t,instance:P},P.instance_id))]}),!_&&re,o("p",{class:"mute small",children:[_?"One tile is one node, sorted by pool.":"One cell is one GPU, and shows its rank or else its bundle.",lt&&o(S,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),d.length>0&&` No GPU or bundle on ${d.length>3?$(d.length,"node"):d.map(P=>P.name).join(", ")}.`,q.length>(_?0:8)&&` ${$(q.length,"node")} launching.`]}),o("div",{class:"plain",children:o(te,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[Wt&&o(yn,{...T,card:Wt}),y?o("div",{class:_?"":"wide-only",children:o(xn,{...t,slot:y})}):v?o("div",{class:"wide-only",children:v}):o("p",{class:"mute small",children:["Select a ",_&&!Wt?"node":"cell"," for its bundle and actors."]}),o(dr,{...t})]})]})]})}var fr=`.pool-0 {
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
.roles {
  column-gap: 22px;
}
.roles > div {
  flex-wrap: wrap;
  gap: 2px 10px;
}
.roles > div > button {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  max-width: 200px;
  color: var(--ink);
}
.roles [aria-pressed="true"] .clip {
  font-weight: 600;
  text-decoration: underline;
}
.role-key {
  flex: none;
  min-width: 14px;
  height: 14px;
  padding: 0 2px;
  border-radius: 3px;
  color: var(--on);
  font-size: 10px;
  font-weight: 600;
  line-height: 14px;
  text-align: center;
}
.cell small {
  flex: none;
  margin-right: 2px;
  font-size: 10px;
  font-weight: 400;
}
.cell .bundle {
  margin: 0 3px;
  display: block;
  font-size: 10px;
  line-height: 9px;
  text-align: center;
  white-space: normal;
}
.cell .bundle small {
  margin: 0;
  font-size: 9px;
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
  height: 76px;
}
.cell > .room {
  color: var(--mute);
  font-weight: 400;
}
.cell.dim,
.cell > .dim {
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
.role-key.second,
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
/* A box behind this longer label would hide the hatching, so its letters get an outline instead. */
.cell > .idle span:has(.bundle),
.cell > .idle .bundle {
  padding: 0;
  background: none;
  line-height: 9px;
  paint-order: stroke;
  -webkit-text-stroke: 3px var(--ground);
}
.cell.pill:has(.bundle) {
  width: 64px;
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
  line-height: 12px;
  white-space: normal;
}
.bracket::before,
.bracket::after {
  content: "";
  flex: 1 0 3px;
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
`;var gr={title:"Bundles",widget:"BundleMap",View:mr,tables:["bundles","actors","resources","bundle_resources"],styles:fr};var ce=se.resources,hr=[["used",ce.used],["idle",ce.reserved_idle],["free",ce.free],["wait",ce.incoming]];function _r({values:t}){return{total:t[ce.total]??0,used:t[ce.used]??0,reserved_idle:t[ce.reserved_idle]??0,free:t[ce.free]??0,incoming:t[ce.incoming]}}function bi(t){let e=10**Math.floor(Math.log10(t||1));return e*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*e>=t)??10)}function vn({name:t,tables:e,window:n,pixelsHigh:r,showsAmounts:s,pointer:i,point:l}){let a=Pt(e,"resources",t,n),c=De(a,hr),d=ie(t,c),u=bi(c/d.size),f=e.get("resources",t),g=s?f?Ue(f,d):"none now":"",p=i===null?null:n.from+i*(n.to-n.from);if(p!==null){let m=a.find(h=>h.start<=p&&p<=h.end);g=m?Ue(_r(m),d):"no reading";let x=m?.values[ce.used_max]??0;m&&x>_r(m).used&&(g+=` \xB7 peak ${d.text(x)}`)}return o("figure",{class:"chart","data-chart":t,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:t,children:X(t)}),o("span",{class:"mute small",children:[d.name,t==="memory"&&" requested"]}),p!==null&&o("b",{class:"right small",children:j(p)})]}),(s||g)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:g})]}),o(ke,{window:n,class:"plot",hover:l,children:[(s?[0,1]:[0,.5,1]).map(m=>o("div",{class:"level",style:{bottom:B(m)},children:o("span",{children:k(m*u)})},m)),o(Fe,{steps:a,layers:hr,window:n,top:u*d.size,pixelsHigh:r}),i!==null&&o("div",{class:"crosshair",style:{left:B(i)}})]}),o(Te,{window:n})]})}function yi(t,e){let n=t.where("devices",{node_id:e,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:N(n,r=>r.utilization??0)/n.length/100}function yr(t,e,n){return n==="GPU"?yi(t,e.node_id):n==="CPU"?e.cpu_percent===null?null:e.cpu_percent/100:e.memory_used!==null&&e.memory_total?e.memory_used/e.memory_total:null}function xr(t,e,n){return t.where("node_resources",{node_id:e.node_id,resource:n})[0]}function xi(t){return ue.flatMap(e=>{let n=t.where("node_resources",{resource:e}),r=ie(e,Q(n,i=>i.total)),s=e==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:e,measured:i,unit:r})):[]})}function br({resource:t}){return t==="object_store_memory"?"wide-only":t==="memory"?"not-tiny":""}function vr({tables:t,now:e,selection:n,select:r}){let[s,i]=R({by:"",reversed:!1}),l=xi(t),a=h=>`${X(h.resource)}, ${h.measured?"physical":"logical"}`,c=l.find(h=>a(h)===s.by),d=(h,{resource:b,measured:_})=>{let y=xr(t,h,b);return _?yr(t,h,b):y?.total?y.used/y.total:null},u=s.reversed?1:-1,f=je(t),g=c?w(f,h=>{let b=d(h,c);return b===null?null:u*b}):s.reversed?f.reverse():f,[p,m]=A(g,25),x=(h,b)=>o("button",{type:"button","aria-label":`${b}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[b," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:x("","Node")}),o("th",{class:"wide-only address",children:"Address"}),l.map(h=>o("th",{class:br(h),children:[!h.measured&&o("b",{children:[X(h.resource),h.unit.name].filter(Boolean).join(", ")}),x(a(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},a(h)))]})}),o("tbody",{children:p.map(h=>{let b=n.node_id===h.node_id;return o(S,{children:[o("tr",{class:b?"chosen":"","data-node":h.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":b,title:h.name,onClick:()=>r(b?{}:{node_id:h.node_id}),children:o("b",{children:h.name})})}),o("td",{class:"wide-only mute clip",children:h.ip}),l.map(_=>o("td",{class:br(_),children:o(vi,{tables:t,node:h,column:_})},a(_)))]}),b&&o(wi,{tables:t,node:h,now:e})]},h.node_id)})})]}),m]})}function vi({tables:t,node:e,column:n}){let{resource:r,unit:s,measured:i}=n,l=xr(t,e,r);return i?l||r!=="GPU"?o($e,{share:yr(t,e,r)}):null:l?.total?o("div",{class:"inline ratio",title:Ue(l,s),children:[o(Tt,{parts:l}),o("span",{class:St(l)?"t-fail":"",children:[s.text(l.used),o("span",{class:"mute",children:["/",s.text(l.total)]})]})]}):o("span",{class:"mute small",children:["no ",X(r)]})}function wi({tables:t,node:e,now:n}){let s=an(t.where("node_resources",{node_id:e.node_id})).map(c=>{let d=ie(c.resource,c.total);return[[c.resource==="memory"?"Memory requested":X(c.resource),d.name].filter(Boolean).join(", "),Ue(c,d)]}),i=e.idle_since===null?"":` \xB7 idle for ${M(n-e.idle_since)}`,l=e.memory_used!==null&&e.memory_total&&`${W(e.memory_used)} of ${W(e.memory_total)}`,a=Object.entries(e.labels).filter(([c])=>c!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(D,{rows:s}),o(D,{rows:[["State",e.state+i],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",l],["Spilled so far",e.object_store_spilled?W(e.object_store_spilled):null],["Labels",a.map(([c,d])=>`${c}=${d}`).join(", ")],["Node id",o(H,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function wr(t){let{tables:e,now:n}=t,r=e.where("chart_steps",{table:"resources"}),s=Ge(n,{from:ee(r,p=>p.start,n),to:n},"1 h"),[i,l]=R(null),a={tables:e,window:s,pointer:i,point:l},c=new Set([...r.map(p=>String(p.name)),...e.all("resources").map(p=>p.resource)]),d=ue.filter(p=>c.has(p)),u=[...c].filter(p=>!ue.includes(p)),[f,g]=A(w(u,p=>p.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(te,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:d.map(p=>o(vn,{name:p,pixelsHigh:104,...a},p))}),o(vr,{...t}),f.length>0&&o("div",{class:"charts custom",children:f.map(p=>o(vn,{name:p,pixelsHigh:36,showsAmounts:!0,...a},p))}),g]})}var kr=`.charts {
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
/* A resource's name also extends over the next column, which has its physical use. */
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
  min-width: 112px;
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
`;var Tr={title:"Usage",widget:"ResourceUsage",View:wr,tables:["resources","nodes","demands"],styles:kr};var Sr={title:"Tasks",widget:"Tasks",View:()=>null,tables:["task_groups"]};var Ti=60;function wn({name:t,ending:e,time:n},r){return`Node ${t} ${e}${n===null?"":` at ${J(n,r)}`}`}function Mr({time:t},{from:e,to:n,now:r}){return t!==null&&t>=e&&(t<=n||n>=r)}function kn({node:t,window:e,named:n}){if(!Mr(t,e))return null;let r=e.at(t.time??0);return o("span",{class:`loss ${r>.85?"last":""}`,style:{left:B(r)},title:wn(t,e.now),children:n&&o("span",{children:t.name})})}function Rr({tables:t,window:e}){let r=w(t.all("lost_nodes"),l=>l.time).filter(l=>Mr(l,e));if(!r.length)return null;let s=r.slice(-Ti),i=l=>[s[l-1],s[l+1]].every(a=>!a||Math.abs(e.at(a.time??0)-e.at(s[l]?.time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[$(r.length,"node")," lost"]}),o(ke,{window:e,class:"track middle",children:s.map((l,a)=>o(kn,{node:l,window:e,named:i(a)},l.node_id))})]})}var Si=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),at=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Mi=new Map([...at,["failed","broken"]]);function Ut(t,{run_id:e}){return yo.flatMap(n=>t.where("train_costs",{run_id:e,spent_on:n}).map(r=>({...r,mark:Mi.get(n)??"room",title:n==="failed"?"Attempts that failed":ye(n)})))}function zt({status:t}){let[e,n]=Si.get(t)??["info","mute"];return o(F,{icon:e,tone:n,children:t??"unknown"})}function Ee(t){return t.name??`run ${t.run_id.slice(0,Ie)}`}function Cr(t){return Ee(t).replace(/^ray_train_run-\d{4}-/,"\u2026")}function Me(t,{run_id:e}){return w(t.where("train_attempts",{run_id:e}),n=>n.attempt)}function Pr(t,e){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!t.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!t.where("train_workers",{run_id:r,attempt:s}).length;return _t(e,r=>n(r)||r)}function Dt(t,{run_id:e,attempt:n}){return w(t.where("train_phases",{run_id:e,attempt:n}),r=>r.start_time)}function Ri(t){return t===null?"unknown":t>0&&t<5e-5?"<0.0001":k(t,t<.1?4:t<100?2:0)}function Nr({tables:t,run:e}){let n=Ut(t,e),r=N(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"How the run spent its time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:l,seconds:a,gpu_hours:c})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${l}`})," ",i]}),o("td",{children:M(a)}),o("td",{children:[a/r<.005?"<1":Math.round(100*a/r),"%"]}),s&&o("td",{children:Ri(c)})]},i))})]}):o("p",{class:"mute",children:e.end_time?"How this run spent its time is unknown.":""})}function Ar({run:t}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",t.job_id]}),o(D,{rows:[["Entry point",o(tt,{text:t.entrypoint},"entry")],["Controller's log",o(tt,{text:t.log_path},"log")],["State tracking",t.tracked?"on":"off"]]})]})}var Ci=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Pi(t){return[...(t.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(e=>(e[1]?.match(/\d+/g)??[]).map(Number))}function Ni({tables:t,run:e,attempt:n,select:r}){let s=Me(t,e).map(l=>l.attempt),i=s.filter(l=>l===1||l===s.length||Math.abs(l-n.attempt)<=2);return o(S,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(ve,{label:"Attempt",options:i,value:n.attempt,choose:l=>r({run_id:e.run_id,attempt:l})})]})}function Ai({gpus:t}){let e=t.length>0&&t.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[N(t,s=>s.memory_used??0),N(t,s=>s.memory_total??0)];return o($e,{share:e?n/r:null,text:W(n)})}function $r({cpu_percent:t,memory_used:e,status:n}){return t===null||e===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(t)}% \xB7 ${W(e)}`}function $i({worker:t,gpus:e}){let n=Object.entries(t.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:l,memory_total:a})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,l!==null&&a?`${W(l)} of ${W(a)}`:"memory unknown",t.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(D,{rows:[["Ranks",`world ${t.world_rank} \xB7 local ${t.local_rank} \xB7 node ${t.node_rank}`],["Resources",U(n)||"unknown"],["CPU, memory",t.status==="ALIVE"&&$r(t)],...e.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!e.length&&t.gpu_ids?.length&&"Ray reports none"],["Log",o(tt,{text:t.log_path},"log")]]})})}function Lr(t){let{tables:e,attempt:n}=t,[r,s]=R(null),i=new Set(Pi(n)),l={run_id:n.run_id,attempt:n.attempt},a=e.where("train_workers",l),c=e.where("train_gpus",l).length>0,[d,u]=A(w(a,g=>a.length>16&&!i.has(g.world_rank),g=>g.world_rank),16),f=g=>{let{world_rank:p}=g,m=w(e.where("train_gpus",{...l,world_rank:p}),b=>b.device_index),x=n.lost_node_ids.includes(g.node_id??""),h=()=>s(r===p?null:p);return[o("tr",{class:x||i.has(p)?"failed":"",onClick:h,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===p,"aria-label":`Rank ${p}`,children:o("b",{children:p})})}),o("td",{class:"clip",children:e.get("nodes",g.node_id)?.name??g.node_ip}),o("td",{children:g.gpu_ids?g.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:g.pid}),o("td",{class:"not-tiny mute",children:c?o(Ai,{gpus:m}):$r(g)}),o("td",{class:"mute",children:x||i.has(p)?o(F,{icon:"cross",tone:"fail",children:x?"Node lost":"Failed"}):Ci.get(g.status)??g.status})]},p),r===p&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o($i,{worker:g,gpus:m})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Ni,{...t})]}),a.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(g=>o("th",{children:g},g)),o("th",{class:"not-tiny",children:c?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:d.flatMap(f)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),u]})}var Ft=4,Tn=240,Li="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Or({attempt:t,...e}){let{run:n}=e;return o(S,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:o(I,{text:n.diagnosis})}),t?o("div",{class:"attempt-detail halves",children:[o(Oi,{...e,attempt:t}),o(Lr,{...e,attempt:t},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(Br,{text:n.detail}):o("p",{class:"mute",children:[Ee(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(Nr,{...e}),o(Ar,{run:n})]})]})}function Oi({tables:t,now:e,run:n,attempt:r,old:s,selection:i,select:l,open:a}){let c=Dt(t,r),d=r.attempt===Me(t,n).length,u=r.detail??(d?n.detail:null),{run_id:f}=n,g=r.status==="PENDING"?t.where("placement_groups",{creator_actor_id:f}):[],p=t.get("waits",g[0]?.placement_group_id),[m,x]=ne(r.lost_node_ids.flatMap(T=>t.get("lost_nodes",T)??[]),3),h=T=>t.where("train_workers",{run_id:f,attempt:r.attempt,node_id:T}).length,b=c.find(T=>T.phase==="running")?.end_time,_=t.where("train_phases",{run_id:f,phase:"running"}).filter(T=>T.attempt>r.attempt),y=b?w(_,T=>T.attempt)[0]:void 0,v=c.map(T=>`${T.phase} ${M((T.end_time??e)-T.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[Ee(n),", attempt ",r.attempt]}),o(zt,{status:r.status}),u&&o("span",{class:"right",children:o(H,{text:u,children:"Copy error"})})]}),o(D,{rows:[["When",`${J(r.start_time,e)} to ${r.end_time===null?"now":J(r.end_time,e)}`],["Phases",v.join(" \xB7 ")],["Then",y&&`running again ${M(y.start_time-(b??e))} later, as attempt ${y.attempt}`]]}),p&&o("p",{"data-panel":"wait",children:[o(qe,{wait:p})," ",o(V,{old:s})," ",o(I,{text:`${p.message} ${p.note}`})," ",a&&o("button",{type:"button",class:"link",onClick:()=>{l({...i,placement_group_id:p.wait_id}),a("Waiting")},children:"Show in Waiting"})]}),m.map(T=>o("p",{class:"t-fail",children:[o("b",{children:wn(T,e)}),", with ",$(h(T.node_id),"worker")," of this attempt."]},T.node_id)),x&&o("p",{class:"t-fail",children:x}),u&&o(Br,{text:u},`${n.run_id} ${r.attempt}`),d&&n.inferred&&o("p",{class:"mute small",children:Li})]})}function Br({text:t}){let[e,n]=R(!1),r=t.trim().split(`
`),s=e?r:r.map(d=>d.length>Tn?`${d.slice(0,Tn)}\u2026`:d),i=s.findLastIndex(d=>new RegExp(mo).test(d)),l=i<0?s.length-1:i,[a,c]=e?[0,s.length]:[Math.max(0,l-Ft),l+Ft+1];return o(S,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(a,l).map(d=>`${d}
`)}),o("b",{class:"t-fail",children:s[l]}),s.slice(l+1,c).map(d=>`
${d}`)]}),(r.some(d=>d.length>Tn)||l>Ft||s.length>l+Ft+1)&&o("button",{type:"button",class:"button","aria-expanded":e,onClick:()=>n(!e),children:e?"Less":"Full traceback"})]})}function Er(t){let{tables:e,now:n,run:r,window:s,chosen:i,select:l}=t,{run_id:a}=r,c=Me(e,r),d=Ut(e,r),u=N(d,_=>_.spent_on==="failed"?_.seconds:0),f=N(d,_=>_.spent_on==="running"?_.seconds:0),g=c.flatMap(_=>_.lost_node_ids.flatMap(y=>e.get("lost_nodes",y)??[])),p=r.start_time===null?0:(r.end_time??n)-r.start_time,m=N(d,_=>_.seconds),x=r.status!==null&&m>0,h=u?`${Math.round(100*u/m)}% failed`:f?`trained ${M(f)}`:"has not trained",b=r.start_time!==null&&Le(s,r.start_time,c[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":Ee(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>l({run_id:a}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:Ee(r),children:Cr(r)}),o("span",{class:"right",children:o(zt,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[$(c.length,"attempt"),p>0&&` \xB7 ${M(p)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ke,{window:s,class:"track middle",children:[b&&o("i",{class:"block room",style:b,title:"Before the first attempt"}),Pr(e,c).map(([_,...y])=>_?y.length?o(Bi,{...t,attempts:[_,...y]},_.attempt):o(Ei,{...t,attempt:_,next:c[_.attempt]},_.attempt):null),[...new Set(g)].map(_=>o(kn,{node:_,window:s},_.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:x?`${Math.round(100*f/m)}%`:"unknown"}),o("span",{class:"right mute",children:x&&h})]}),o(xe,{parts:d.map(({mark:_,seconds:y})=>[_,y/m>.002?y:0])})]})]})}function Bi({window:t,select:e,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],l=s&&i&&Le(t,s.start_time,i.end_time);if(!l)return null;let a=()=>e({run_id:i.run_id,attempt:i.attempt}),c=`${$(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:l,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(d=>d===n),onClick:a,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:a,children:o("span",{class:"clip",children:c})})})]})}function Ei({tables:t,now:e,window:n,select:r,shown:s,attempt:i,next:l}){let{run_id:a,attempt:c,start_time:d,end_time:u,num_workers:f}=i,g=Le(n,d,u);if(!g)return null;let p=()=>r({run_id:a,attempt:c}),m=Dt(t,i),x=i.status==="FINISHED"&&l&&`${f??"?"}\u2192${l.num_workers??"?"}`,h=(u??e)<=n.to;return o("div",{class:"attempt",style:g,"data-attempt":c,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:p,children:[o("span",{children:"attempt "}),c]}),o("div",{class:"phases",children:[m.map(({phase:b,start_time:_,end_time:y},v)=>{let T=n.at(_),L=T-n.at(m[v-1]?.end_time??d);return Le(n,_,y)&&[L>.001&&o("i",{class:"room",style:{flexGrow:1e3*L}},"gap"),o("button",{type:"button",tabIndex:-1,class:at.get(b),style:{flexGrow:1e3*(n.at(y??e)-T)+.01},title:`${b} for ${M((y??e)-_)}`,onClick:p,children:b==="running"&&f!==null&&o("span",{children:$(f,"worker")})},b)]}),m.at(-1)?.end_time!==null&&m.at(-1)?.end_time!==u&&o("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(n.at(u??e)-n.at(m.at(-1)?.end_time??d))+.01}})]}),h&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:p,children:o(E,{name:"cross"})}),h&&x&&o("span",{class:"resized",title:"Resized",children:x})]})}var Ii=4;function Ir(t,e){let n=ee(t,s=>s.start_time??e,e),r=Q(t,s=>s.end_time??e,n);return{from:n,to:r>=e?e:r+(r-n)/50}}function Ur(t){let{tables:e,now:n,selection:r}=t,s=w(e.all("train_runs"),p=>p.end_time!==null,p=>-(p.start_time??n)),[i,l]=A(s,20),a=e.get("train_runs",r.run_id)??s[0],c=Ge(n,Ir(i,n),"All",["This run",Ir(a?[a]:[],n)]);if(!a)return o(K,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let d=Me(e,a),u=r.run_id===a.run_id?r.attempt:void 0,f=d.find(p=>p.attempt===u)??d.at(-1),g=[...at].map(([p,m])=>[m,ye(p)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(te,{entries:[...g,["room","Other"],["failure-key","Failure"]]}),c.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[$(s.length,"run"),s.length>Ii&&"; scroll for more"]}),o("div",{class:"middle",children:o(Te,{window:c})}),o("span",{class:"wide-only",children:"Training time"})]}),o(Rr,{...t,window:c}),i.map(p=>o(Er,{...t,run:p,window:c,shown:p===a?f:void 0,chosen:p===a},p.run_id)),l]}),o(Or,{...t,run:a,attempt:f})]})}var zr=`.starting {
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
`;var Dr={title:"Train",widget:"TrainTimeline",View:Ur,tables:["train_runs"],styles:zr};var zi=5;function Di({wait_id:t,kind:e,name:n,shape:r,owner:s,reason:i,message:l,expected:a}){return e==="task"?t:JSON.stringify([e,n,r,s,i,l,a])}function Ht({tables:t,now:e}){let n=t.derived("waits","cards",s=>{let i=s.filter(a=>!a.is_rays_own_start),l=w(i,a=>a.rank,a=>a.since,a=>a.wait_id);return[...O(l,Di).values()]}),r=s=>e-(s.since??e)>zi;return n.map(s=>s[0].reason==="starting"?s.filter(r):s).filter(s=>s.length>0)}function Gt(t,{placement_group_id:e,actor_ids:n}){return t.some(({wait_id:r})=>r===e||n?.includes(r))}var Fi=3;function Sn({id:t,is_actor:e}){return e?{actor_ids:[t]}:{placement_group_id:t}}function Fr({blockers:t,...e}){let{tables:n,now:r,select:s,open:i}=e,[l,a]=ne(t,Fi),[c,d]=R(null),u=l.find(({id:m})=>m===c),f=m=>!i||!cr(n,Sn(m)),g=m=>{s(m===u?{}:Sn(m)),f(m)?d(m===u?null:m.id):i?.("Bundles")},p=({idle:m,owner:x,since:h})=>[m&&"empty",x,h&&`${M(r-h)} old`].filter(Boolean).join(", ");return o(S,{children:[o("p",{class:"small",children:["In the way:"," ",l.map((m,x)=>o("span",{children:[x>0&&", ",o("button",{type:"button",class:"link","aria-expanded":f(m)?m===u:void 0,onClick:()=>g(m),children:m.name}),o("span",{class:"mute",children:[" (",p(m),")"]})]},m.id)),a&&o(S,{children:[", ",a]}),"."]}),u&&o(It,{tables:n,selection:Sn(u)})]})}function Hr({alike:t,...e}){let{now:n,selection:r,old:s}=e,[i]=t,l=Gt(t,r),a=Rt(l),c=i.since===null?null:n-i.since,d=n>(i.overdue_from??n),u=i.scaling==="launching"||i.scaling==="can_launch"&&!d,f=et(i.managed_by);return o("div",{ref:a,class:`reason ${l?"chosen":""}`,"data-wait":i.title,children:[o("div",{class:"why",children:[o("div",{class:"row",children:[o("b",{class:"clip",title:i.title,children:i.title}),t.length>1&&o("b",{class:"nowrap",children:["\xD7 ",k(t.length)]}),f&&o("span",{class:"library",children:f}),o(qe,{wait:i}),o(V,{old:s}),c!==null&&o("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",M(c)]})]}),o("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:o(I,{text:i.message})}),o("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&o(Fr,{...e,blockers:i.blockers}),i.note&&o("p",{class:"small",children:[o(I,{text:i.note}),i.launched!==null&&` The launch began ${M(n-i.launched)} ago.`,d&&o("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),o(Wi,{wait:i}),o("div",{class:"remedy small",children:[!s&&(i.expected||u&&!i.fix)&&o("b",{children:"No action needed."}),i.fix&&o(Hi,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&t.some(({fix:g})=>g?.code!==i.fix?.code)&&o("p",{class:"mute",children:["This code is for the first of the ",k(t.length),". ",o("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Hi({fix:t,optional:e,copyable:n}){return o(S,{children:[o("div",{class:"row",children:[o("p",{children:[!e&&o("b",{children:"Fix "}),o(I,{text:t.title})]}),t.code&&n&&o("span",{class:"right",children:o(H,{text:t.code,children:"Copy"})})]}),t.code&&o(Gi,{text:t.code})]})}function Gi({text:t}){let[e,n]=R(!1),r=t.split(`
`).filter(i=>i.trim()),s=i=>!e&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return o("pre",{class:"fix",children:r.map((i,l)=>s(l)?o("button",{type:"button",class:"clip mute",title:i,onClick:()=>n(!0),children:i},l):o("span",{children:o(ze,{code:!0,children:i})},l))})}function Wi({wait:t}){let{resource:e,needed:n,bars:r,reason:s}=t;if(e===null||n===null||!r.length)return o("div",{});let i=Q(r,u=>u.free+u.reserved_idle+u.used,n),l=ie(e,i),a=s==="busy"||s==="fragmented"||t.expected,c=u=>!a&&u<n,d=u=>o("div",{class:"boxes",children:[u.map(([f,g])=>g>0&&o("span",{style:{width:B(g/i)},children:o("i",{class:f})},f)),o("u",{style:{left:B(n/i)}})]});return o("div",{class:"arithmetic small",children:[o("b",{children:"Needs"}),d([["wait",n]]),o("b",{class:"clip",children:[l.text(n)," ",l.name||X(e)]}),r.flatMap(({label:u,free:f,reserved_idle:g,used:p})=>[o("span",{class:"mute clip",children:u},u),d([["free",f],["idle",g],["used",p]]),o("span",{class:c(f)?"t-fail":"mute",children:c(f)?`${l.text(n-f)} short`:`${l.text(f)} free`},`${u} rest`)])]})}function Gr({tables:t,now:e,old:n}){let r=w(t.all("idles"),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[s,i]=A(r,10);return r.length?o("div",{"data-panel":"idle",children:[o("div",{class:"idler heads mute small",children:[o("h3",{children:"Held but idle"}),o("span",{children:"Amount"}),o("span",{children:"Idle for"}),o("span",{children:"Why"}),o(V,{old:n})]}),s.map(({idle_id:l,name:a,amounts:c,since:d,message:u,fix:f})=>o("div",{class:"idler",children:[o("b",{class:"clip",children:a}),o("span",{children:U(Object.entries(c).map(([g,p])=>({resource:g,amount:p})))}),o("span",{children:d===null?"unknown":M(e-d)}),o("div",{children:[o("p",{class:"mute",children:o(I,{text:u})}),f&&o("p",{class:"small",children:[o("b",{children:"Fix"})," ",o(I,{text:f.title})]})]}),f?.code&&!n&&o(H,{text:f.code,children:"Copy fix"})]},l)),i]}):null}var Wr=20;function jr(t){let{selection:e,old:n}=t,r=Ht(t),[s,i]=A(r.length>Wr?w(r,a=>!Gt(a,e)):r,Wr),l=t.tables.get("sources","placement_groups");return!r.length&&l?.problem_codes.includes("still_reading")?o(K,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):o("div",{class:"column",children:[!r.length&&(n?o(K,{title:"Nothing was waiting at the last reading",children:o(V,{old:n})}):o(K,{title:"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",o("code",{children:"ipyray.will_fit()"}),"."]})),s.map(a=>o(Hr,{...t,alike:a},a[0].wait_id)),i,o(Gr,{...t})]})}var Kr=`.reason {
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
/* With no bars to show, the message takes their space. */
.why:has(+ :empty) {
  grid-column: span 2;
}
.why + :empty {
  display: none;
}
.why h3 {
  font-size: 13px;
  line-height: 17px;
}
.why h3.calm {
  font-weight: 400;
}
.why h3 code {
  font-size: 12px;
}
.why > .row {
  flex-wrap: wrap;
  row-gap: 2px;
}
.why > .panel {
  margin-top: 3px;
}
.remedy > .row {
  align-items: baseline;
}
.library,
.old {
  flex: none;
  padding: 0 5px;
  border-radius: 4px;
  font-size: 11px;
  white-space: nowrap;
}
.library {
  box-shadow: inset 0 0 0 1px var(--line);
}
.old {
  display: inline-block;
  background: color-mix(in srgb, var(--ink) 10%, var(--ground));
  color: var(--ink);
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
/* The bars move under the message, which leaves the fix's code enough room. */
@container (820px < width <= 1000px) {
  .reason {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    row-gap: 0;
  }
  .why:has(+ :empty) {
    grid-column: auto;
  }
  .reason > .arithmetic {
    margin-top: 8px;
  }
  .reason > .remedy {
    grid-area: 1 / 2 / span 2;
  }
}
@container (max-width: 820px) {
  .reason {
    grid-template-columns: minmax(0, 1fr);
  }
  .why:has(+ :empty) {
    grid-column: auto;
  }
  .reason > :empty,
  .idler.heads > span:not(.old) {
    display: none;
  }
  .idler {
    grid-template-columns: auto 1fr auto;
  }
  .idler > :nth-child(4) {
    grid-column: span 2;
  }
  .idler > div:last-child {
    grid-column: 1 / -1;
  }
  .idler.heads > .old {
    justify-self: end;
  }
}
`;var Vr={title:"Waiting",widget:"Waiting",View:jr,tables:["placement_groups"],styles:Kr,badge(t){let e=Ht(t);return{count:e.length,urgent:e.some(([n])=>n.is_held_up)}}};var Ye=[Tr,Uo,gr,Sr,Co,Vr,zo,Dr,jo];var Ki=4,Vi=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function qr(t){let e=t.tables.derived("alerts","sorted",s=>w(s,i=>i.priority,i=>i.since,i=>i.alert_id)),[n,r]=ne(e,Ki);return e.length?o("div",{class:"attention","data-panel":"attention",children:[o("b",{class:"mute small",children:"Needs attention"}),o(V,{old:t.old}),n.map(s=>o(qi,{...t,alert:s},s.alert_id)),r&&o("span",{class:"small",children:r})]}):null}function qi({alert:t,now:e,select:n,open:r}){let{kind:s,severity:i,name:l,summary:a,since:c,tab:d}=t,[u,f]=Vi.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),g=o(S,{children:[o("span",{class:`t-${f} nowrap`,children:o(E,{name:u})}),o("b",{class:"clip",children:l}),o("span",{class:"nowrap",children:[a,t.shows_age&&c!==null&&` for ${M(e-c)}`]})]}),p={class:"row",title:t.message,"data-alert":s};return d===null?o("span",{...p,children:g}):o("button",{type:"button",...p,onClick:()=>{n(t.selection),r?.(d)},children:g})}var Yi="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Ji=.8,Xi=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function Yr({tables:t}){return o("div",{class:"headline",children:[ue.map(e=>o(Zi,{name:e,tables:t},e)),o(ea,{tables:t})]})}function Mn({name:t,value:e,unit:n,bar:r,children:s}){return o("div",{"data-figure":t,title:Xi.get(t)??Yi,children:[o("div",{class:"row",children:[o("b",{children:t})," ",o("span",{class:"big",children:e})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Zi({name:t,tables:e}){let n=e.get("resources",t),r=e.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(Mn,{name:X(t),value:r?"\u2013":"?",unit:"",bar:o(xe,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=ie(t,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}${t==="memory"?" requested":""}`;return o(Mn,{name:X(t),value:s.text(n.used),unit:i,bar:o(Tt,{parts:n}),children:[St(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(S,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]}),t==="object_store_memory"&&o(Qi,{tables:e,full:n.used>Ji*n.total})]})}function Qi({tables:t,full:e}){let[n]=t.all("spilled");return n?.size?o(S,{children:[" \xB7 ",o("span",{class:e?"t-wait nowrap":"nowrap",children:[n.is_lower_bound&&"at least ",W(n.size)," spilled so far"]})]}):null}function ea({tables:t}){let e=t.all("node_types"),n=N(e,d=>d.running),r=N(e,d=>d.pending),s=N(e,d=>d.terminating??0),i=e.some(d=>d.terminating===null),l=[["used",n],["wait",r],["ending",s]],a=l.flatMap(([d,u])=>Array(Math.min(u,17)).fill([d,1])),c=o(xe,{parts:a.length<=16?a:l});return o(Mn,{name:"Nodes",value:k(n),unit:"running",bar:c,children:[o("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&o("span",{class:s?"":"dispensable",children:[" \xB7 ",o("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function Jr(t,e){let n=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:l,stale:a}of t){if(!s)continue;let c=r===null?[]:[`Some of this data is ${M(e-r)} old.`],d=i[0]??"other",u=`${c} ${d==="other"?s:d}`,f=n.get(u)?.sentences??[],g=l.length?l:[s];n.set(u,{sentences:new Set([...f,...c,...g]),stale:a})}return[...n.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var ta="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function Xr({tables:t,of:e,heartbeat:n,silent:r}){let s=new Map,i=t.cluster?.problem;if(r)s.set(ta,["clock","wait"]);else if(i&&["paused","closed"].includes(n.state))s.set(i,["info","mute"]);else if(i){let l=n.as_of===null?"":` Shown as of ${J(n.as_of,n.now)}.`;s.set(i+l,["cross","fail"])}else{let l=e.includes("demands")?t.all("backlog")[0]:void 0;if(l){let d=l.scaling==="not_launching";s.set(l.message,d?["cross","fail"]:["clock","wait"])}if(e.includes("node_types"))for(let{message:d}of t.all("unneeded_launches"))s.set(d,["info","mute"]);let a=[...e,"recording","clock","internal"],c=t.all("sources").filter(({table:d})=>a.includes(d));for(let{text:d,stale:u}of Jr(c,n.now))s.set(d,u?["clock","wait"]:["info","mute"])}return o("div",{class:"notices",role:"status",children:[...s].map(([l,[a,c]])=>o("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[o("span",{class:`t-${c}`,children:o(E,{name:a})}),o("span",{children:o(I,{text:l})})]},l))})}function Zr({report:t}){let[e,n]=R({}),r=async()=>{if(e.busy)return n({});n({busy:!0});let{name:s,page:i,problem:l}=await t();if(n(l?{problem:l}:{}),!i)return;let a=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:a,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(a),6e4)};return o("button",{type:"button",class:"button save","aria-busy":!!e.busy,title:e.problem??"Saves the monitor's history as one HTML file, which is not redacted. If a cell is running, saving waits until it ends.",onClick:r,children:e.busy?"Waiting for the kernel\u2026":e.problem?"Not saved. Try again":"Save report"})}function Qr({kind:t,heartbeat:e,player:n,clock:r,report:s,...i}){let[l,a]=R("Usage"),c=Ye.find(y=>y.widget===t),d=c?[c]:Ye,u=c??Ye.find(y=>y.title===l),f=i.tables.cluster,g=[f?.ray_version&&`Ray ${f.ray_version}`,f?.address,f?.origin&&`from ${f.origin}`],[p,m]=R(!1),x=!!f?.problem||p,h=i.tables.all("old_reasons")[0]?.as_of??(x?e.as_of:null),b=e.state==="replay"?()=>e.now:r,_={...i,jobs:null,now:e.as_of??r(),old:h===null?null:{age:()=>b()-h},...c?{}:{open:a}};return o("section",{class:`widget${_.dark?" dark":""}${x?" stale":""}`,"aria-label":`Ray cluster: ${c?.title??"dashboard"}`,onKeyDown:y=>y.key==="Escape"&&_.select({}),children:[o(ko,{}),o("header",{class:"top row",children:[o("div",{class:"identity",children:[o("h2",{children:f?.name??"Ray cluster"}),o("span",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")})]}),e.state==="replay"?o(ra,{heartbeat:e}):o(ia,{heartbeat:e,clock:r,failing:!!f?.problem,onSilence:m}),s&&!c&&f?.session&&o(Zr,{report:s})]}),f?.session?o(S,{children:[d[0]?.title==="Usage"&&o(Yr,{tables:_.tables}),n?o(Ro,{player:n}):e.state==="replay"&&o("p",{class:"scrubber unready mute",children:o(I,{text:e.problem??"Loading the recording. Until then, its last reading is shown."})}),!c&&o(qr,{..._}),!c&&o("div",{class:"tabs",role:"tablist",onKeyDown:y=>Ct(y,"[role=tab]")?.click(),children:d.map(y=>o("button",{type:"button",role:"tab","aria-selected":y===u,tabIndex:y===u?0:-1,onClick:()=>a(y.title),children:[y.title,o(na,{tab:y,scene:_})]},y.title))}),o(Xr,{tables:_.tables,of:u?.tables??[],heartbeat:e,silent:p}),d.map(y=>o(oa,{tab:y,shown:y===u,scene:_},y.title))]}):o("div",{class:"body",children:o(K,{title:f?.problem?"No cluster to show":"Connecting\u2026",children:[o(I,{text:f?.problem??e.problem}),f?.problem&&e.state==="polling"&&" This view keeps trying."]})})]})}function na({tab:t,scene:e}){let n=t.badge?.(e);return n?.count?o("span",{class:`badge ${n.urgent?"":"calm"}`,children:k(n.count)}):null}function oa({tab:t,shown:e,scene:n}){let[r]=R({});return e&&(r.view=o(t.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":t.title,hidden:!e,children:r.view})}function ra({heartbeat:{now:t,file:e}}){return o("span",{class:"age row",children:[o(F,{icon:"back",tone:"ink",children:"Replay"}),t>0&&o("time",{class:"mute",children:[be(t),", ",j(t)," ",vo(t)]}),e&&o("span",{class:"mute clip file",title:e,children:["\xB7 ",e]})]})}function sa(t,e,n){return t.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:t.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:e?{icon:"clock",tone:"wait",text:"Stale"}:t.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function ia({heartbeat:t,clock:e,failing:n,onSilence:r}){Mt();let s=e(),i=t.state==="polling"&&s-t.now>2*t.interval+8;Ne(()=>r(i),[i,r]);let l=sa(t,i,n);return o("span",{class:"age row",children:[l?o(F,{icon:l.icon,tone:l.tone,children:l.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),t.as_of!==null&&o("span",{class:"mute",children:[M(Math.max(1,s-t.as_of))," ago"]})]})}var es=`.top {
  align-items: flex-start;
  gap: 8px;
  padding: 8px 14px 0;
}
.identity {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 8px;
  overflow-wrap: anywhere;
}
.top h2 {
  font-size: 14px;
  font-weight: 650;
  line-height: 22px;
}
.age {
  flex: none;
  height: 22px;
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
  display: flex;
  flex-wrap: wrap;
  gap: 6px 18px;
  padding: 4px 14px 8px;
}
/* A figure moves to the next line rather than being cut off. */
.headline > * {
  flex: 1 1 0;
  min-width: min-content;
}
.headline > [data-figure="Nodes"] {
  flex-grow: 1.15;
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
.badge.calm {
  background: color-mix(in srgb, var(--ink) 10%, var(--ground));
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
@container (820px < width <= 960px) {
  .headline .dispensable {
    display: none;
  }
}
@container (max-width: 820px) {
  .headline {
    display: grid;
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
    grid-template-columns: repeat(2, auto);
  }
  .headline .row {
    flex-wrap: wrap;
    row-gap: 0;
  }
}
`;var ts=`/* The log panel */
`;var ns=`.brush {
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
.axis .start {
  left: 0;
  transform: none;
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
`;var os=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var da=[os,es,ns,ts,...Ye.map(t=>t.styles??""),Xn].join(""),ua=[],ma={},rs=["change:selection","change:_only","change:_roles"],fa='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function ga(t){let[e=0,n=0,r=0]=getComputedStyle(t).color.match(/[\d.]+/g)?.map(Number)??[];return e+n+r>384}async function ss({model:t,el:e}){let n=e.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",e.classList.add("ipyray-view");let r=e.appendChild(document.createElement("style"));r.textContent=fa;let s=n.attachShadow({mode:"open"}),i=String(t.get("_channel")).replace("IPY_MODEL_",""),l=new yt(await t.widget_manager.get_model(i),c);await l.ready;function a(g){t.set("selection",g),t.save_changes()}function c(){if(document.hidden)return;let g=t.get("selection")??{},[p,m]=[String(t.get("_kind")),t.get("_only")??ua],x=t.get("_roles")??ma,h={kind:p,only:m,roles:x,dark:ga(n),selection:g,select:a};Qt(o(qn.Provider,{value:l,children:[o("style",{children:da}),o(Qr,{...h,tables:l.tables,colors:l.colors,heartbeat:l.heartbeat,player:l.player,clock:()=>l.now(),report:l.connected?l.report:void 0})]}),s)}let d=new MutationObserver(c);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let u=new IntersectionObserver(c);u.observe(n),document.addEventListener("visibilitychange",c);let f=matchMedia("(prefers-color-scheme: dark)");f.addEventListener("change",c);for(let g of rs)t.on(g,c);return c(),()=>{l.close(),d.disconnect(),u.disconnect(),document.removeEventListener("visibilitychange",c),f.removeEventListener("change",c);for(let g of rs)t.off(g,c);Qt(null,s),n.remove(),r.remove()}}function Af(t,e){return ss({model:Jn(e),el:t})}var $f={render:ss};export{$f as default,Af as page};
