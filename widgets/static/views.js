/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var B,ho,Yi,Le,vn,Ot,bo,$t,_o,Sn,kn,yo,gt=Symbol.for("pv"),It={},Bt=[],qi=/^m(i|n|o|s|text|space)$/,xo=Array.isArray,wo=Bt.slice,He=Object.assign;function We(e){e&&e.parentNode&&e.remove()}function Nt(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:gt,__v:s||++ho,__i:-1,__u:0};return!s&&B.vnode&&B.vnode(i),i}function R(e){return e.children}function At(e,t){this.props=e,this.context=t,this.__g=0}function Ge(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ge(e.__,e.__i+1)}function Tn(e){(8&e.__g||(e.__g|=8,Le.push(e),Ot++))&&vn==B.debounceRendering||((vn=B.debounceRendering)||queueMicrotask)(vo)}function vo(){try{for(var e,t,n,r,s,i,a,l=1;Le.length;)if(B.__k&&B.__k(),Le.length>l&&Le.sort(bo),e=Le.shift(),l=Le.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=He({constructor:gt},t)).__v=t.__v+1,B.vnode&&B.vnode(n),Mn(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||Ge(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Mo(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Ot=Le.length)&&(vn||queueMicrotask)(vo)}}function ko(e,t,n,r,s,i,a,l,c,p,u){var f,m,d,g,b,h,_,y=r.__k||Bt;for(xo(t)||(t=[t]),c=Zi(n,t,y,c,h=t.length),f=0;f<h;f++)(d=n.__k[f])!=null&&(m=~d.__i&&y[d.__i]||It,d.__i=f,_=Mn(e,d,m,s,i,a,l,c,p,u),g=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&Rn(m.ref,null,d,m),d.ref&&u.push(d.ref,d.__c||g,d)),b=b||g,!(4&d.__u)||d.__v&&c&&c==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&_!==void 0?c=_:g&&(c=g.nextSibling):c=To(d,c,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return n.__e=b,c}function Zi(e,t,n,r,s){var i,a,l,c,p,u,f,m,d,g=n.length,b=g,h=0,_=0,y=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=y[i]=Nt(null,a):xo(a)?a=y[i]=Nt(R,{children:a}):a.constructor===gt&&a.__b?a=y[i]=Nt(a.type,a.props,a.key,a.ref,a.__v):y[i]=a,c=i+h,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Qi(a,n,c,b))&&(b--,(l=n[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?h--:p==c+1?h++:p!=c&&(p>c?h--:h++,_=1)):(~p||(s>g?h--:s<g&&h++),typeof a.type!="function"&&(a.__u|=4))):y[i]=null;if(_){for(u=[],f=[],i=0;i<s;i++)if((a=y[i])&&16&a.__u){for(h=0,m=u.length;h<m;)u[d=h+m>>1]<a.__i?h=d+1:m=d;u[h]=a.__i,f[i]=h+1}for(h=u.length;i--;)f[i]&&(f[i]==h?h--:y[i].__u|=4)}if(b)for(i=0;i<g;i++)!(l=n[i])||2&l.__u||(l.__e==r&&(r=Ge(l)),Pn(l,l));return r}function To(e,t,n,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=To(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ge(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&n.moveBefore&&l.parentNode?n.moveBefore(l,t):n.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Qi(e,t,n,r){var s,i=e.key,a=e.type,l=t[n],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return n;if(r>(c?1:0)){for(s=n-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=n+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function go(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ct(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||go(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||go(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=kn[t]||(kn[t]=ea(t)),(e.__a||(e.__a={}))[t]=Sn,i=t!=(t=t.replace(_o,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function ea(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[$t]==null)t[$t]=Sn++;else if(t[$t]<this.__a[e])return;return n(B.event?B.event(t):t)}}}function Mn(e,t,n,r,s,i,a,l,c,p){var u,f,m,d,g,b,h,_,y,w,x,v,M,F,S,G,q,Q,oe=t.type;if(t.constructor!==gt)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,f=i=[],u.nodeType==8?l=Lt(u,i):i.push(u),l=i[0]||l),(u=B.__b)&&u(t);e:if(typeof oe=="function"){m=a.length;try{if(_=t.props,y=(u=oe.prototype)&&u.render,w=(u=oe.contextType)&&r[u.__c],x=u?w?w.props.value:u.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(y?t.__c=d=new oe(_,x):(t.__c=d=new At(_,x),d.constructor=oe,d.render=na),w&&w.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),y&&(d.__s||(d.__s=d.state),oe.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=He({},d.__s)),He(d.__s,oe.getDerivedStateFromProps(_,d.__s)))),g=d.props,b=d.state,d.__v=t,n.__c){if(_!==g&&y&&!oe.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(_,x),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(_,d.__s,x)===!1){t.__v!=n.__v&&(d.props=_,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(Z){Z&&(Z.__=t)}),Bt.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=Ge(n);break e}d.componentWillUpdate&&d.componentWillUpdate(_,d.__s,x),y&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(g,b,h)})}else y&&!oe.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),y&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=x,d.props=_,d.__P=e,d.__g&=-5,v=B.__r,M=y?1:25;do d.__g&=-9,v&&v(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--M);y&&(Bt.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=He({},r,d.getChildContext())),y&&n.__c&&d.getSnapshotBeforeUpdate&&(h=d.getSnapshotBeforeUpdate(g,b)),F=u&&u.type===R&&u.key==null?u.props.children:u,_.__P&&(u=l,s=(e=_.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(Z){Z&&Pn(Z,Z)}),n.__k=null),l=n.__k&&Ge(n,0)),l=ko(e,F,t,n,r,s,i,a,l,c,p),_.__P&&(t.__e=null,l=u),t.__u&=-161,f&&f.some(We),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(Z){if(a.length=m,t.__v=null,c||i)if(Z&&Z.then){if(t.__u|=128|c,i){for(~(q=i.indexOf(l||void 0))||(q=i.length);(Q=i[q-1])&&Q.nodeType==8;)q--;for(;q<i.length;q++)if(Q=i[q])if(i[q]=null,S){if(Q==G)break}else{if(Q.nodeType!=8)break;Q.data.startsWith("$s")&&(G=Lt(S=Q))}}if(!S){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;S=l}(u=Lt(S=t.__c.__z||(t.__c.__z=S)))?(t.__e=S,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(We);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(ze){ze&&(ze.__=t)}),Z&&Z.then||So(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),B.__e(Z,t,n)}}else l=t.__e=ta(n.__e,t,n,r,s,i,a,c,p,e);return(u=B.diffed)&&u(t),l}function Lt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function So(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(So))}function Mo(e,t,n){for(var r=0;r<n.length;)Rn(n[r++],n[r++],n[r++]);B.__c&&B.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){B.__e(i,s.__v)}})}function ta(e,t,n,r,s,i,a,l,c,p){var u,f,m,d,g,b,h,_,y=n.props||It,w=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((g=i[u])&&(x?g.localName==x:g.nodeType==3)){e=g,i[u]=null;break}}if(!e){if(_=p.ownerDocument||document,!x)return _.createTextNode(w);e=_.createElementNS(s,x,w.is?w:p),l&&(B.__m&&B.__m(t,i),l=!1),i=null}if(x){if(p=x=="template"&&e.content||e,i=x=="textarea"&&w.defaultValue!=null?null:i&&wo.call(p.childNodes),!l&&i)for(y={},u=0;u<e.attributes.length;u++)y[(g=e.attributes[u]).name]=g.value;for(u in y)g=y[u],u=="dangerouslySetInnerHTML"?m=g:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||Ct(e,u,null,g,s);for(u in w)g=w[u],u=="children"?d=g:u=="dangerouslySetInnerHTML"?f=g:u=="value"?b=g:u=="checked"?h=g:l&&typeof g!="function"||y[u]===g||Ct(e,u,g,y[u],s);f?(l||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&qi.test(x))&&(s="http://www.w3.org/1999/xhtml"),ko(p,d,t,n,r,s,i,a,i?i[0]:n.__k&&Ge(n,0),l,c),i&&i.some(We)),l&&x!="textarea"||(u="value",x=="progress"&&b==null?e.removeAttribute(u):b==null||b===e[u]&&(x!="progress"||b)||Ct(e,u,b,y[u],s),u="checked",h!=null&&h!=e[u]&&Ct(e,u,h,y[u],s))}else y===w||l&&e.data==w||(e.data=w);return e}function Rn(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){B.__e(s,n)}}function Pn(e,t,n){var r,s,i,a;if(B.unmount&&B.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Rn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){B.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Pn(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=Lt(r,i=[]))&&(r==e.__e&&i.some(We),We(s),We(r)),We(e.__e)),e.__e=e.__c=e.__=null}function na(e,t,n){return this.constructor(e,n)}function Cn(e,t){var n,r,s,i;B.__&&B.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Nt(R,{children:[e]}),s=[],i=[],Mn(t,t.__k,r||It,It,t.namespaceURI,r?null:t.firstChild?wo.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),Mo(s,t.__k,i),t.__k.props.children=null}function Ro(e){function t(n){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,Tn(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+yo++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}B={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Ot=0,e}},ho=0,Yi=function(e){return e!=null&&e.constructor===gt},At.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=He({},this.state)),typeof e=="function"&&(e=e(He({},n),this.props)),e&&(He(n,e),this.__v&&(t&&this.__k.push(t),Tn(this)))},At.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Tn(this))},At.prototype.render=R,Le=[],Ot=0,bo=function(e,t){return e.__v.__b-t.__v.__b},$t=Symbol(),_o=/(PointerCapture)$|Capture$/i,Sn=0,kn={},yo=0;var Po={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],llm_processors:["processor_id"],llm_fits:["processor_id"],failures:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function $n(e){if(!e)return[];let t=atob(e),n=new Uint8Array(t.length);for(let i=0;i<t.length;i++)n[i]=t.charCodeAt(i);let r=new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function Co(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function oa(e){let t=Po[e]??[];return n=>Co(t.map(r=>n[r]))}function ht(e){let t=new Map,n=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=n(i);for(let c of a)l?.set(Co(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[n(i),oa(i)];for(let p of a)l?.set(c(p),p)}}return t}function $o(e,t){let n=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});n.set(r,i)}return n}function No(e,t){let n=new Map;for(let r of t)for(let[s,i]of r){let a=n.get(s)??new Map(e.get(s));n.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...n])}var Nn=new Map,Ao=new WeakMap,Oe=class{constructor(t=new Map,n=new Map){this.base=t;this.patch=n}base;patch;caches=new Map;cacheOf(t){let[n,r]=[this.base.get(t)??new Map,this.patch.get(t)??Nn],s=Ao.get(n),i=s?.patch===r?s.cache:new Map;return Ao.set(n,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,n,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(n)||s.set(n,r()),s.get(n)}table(t){return this.once(t,"",()=>{let n=this.base.get(t)??Nn,r=new Map;for(let[s,i]of this.patch.get(t)??Nn)r.set(s,i&&{...n.get(s),...i});return{base:n,altered:r}})}derived(t,n,r){return this.once(t,n,()=>r(this.all(t)))}all(t){let{base:n,altered:r}=this.table(t);if(!r.size)return[...n.values()];let s=[];n.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!n.has(i)&&s.push(a);return s}get(t,n){if(n==null)return;let{base:r,altered:s}=this.table(t),i=s.get(n);return i===null?void 0:i??r.get(n)}where(t,n){let r=this.derived(t,"index",s=>({rows:s}));for(let s in n){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of D(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(n[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function D(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function Ie(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var ra=new Intl.Collator("en",{numeric:!0});function k(e,...t){let n=[...e];if(n.length<2)return n;let r=n.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?ra.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function N(e,t){let n=0;for(let r of e)n+=t(r);return n}function V(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function ae(e,t,n){return-V(e,r=>-t(r),-n)}function Lo([e,...t]){let n=[],r=[];for(let s of t)r.push(s),!s.more&&(n.push({now:s.time,as_of:r[0]?.as_of??null,patch:ht(r)}),r=[]);return{...e,moments:n}}var sa=100,Et=class{constructor(t,n,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>ht([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(n??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new Oe;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:n=null}=this.tape.moments[this.index]??{};return{now:t,as_of:n,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:n,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=n.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=n.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=No(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new Oe(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let n=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(n,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let n=performance.now();this.move(this.time+this.speed*(n-t)/1e3),t=n,(this.time>=this.end||!this.listeners.size)&&this.pause()},sa),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};var jt=class{constructor(t,n){this.model=t;this.changed=n;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.confirmLooking),t.on("change:tape",this.onTape),this.confirmLooking(),this.onTape()}model;changed;tables=new Oe;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}report=()=>new Promise(t=>{let n=String(Math.random()),r=(s,i=[])=>{s.report===n&&(this.model.off("msg:custom",r),t({...s,page:i[0]}))};this.model.on("msg:custom",r),this.model.send({report:n},{})});close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.confirmLooking),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}confirmLooking=()=>this.sendLooking(!0);onTape=async()=>{let{model:t}=this,n=t.get("tape");if(!n)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=$n(String(n)).then(s=>new Et(Lo(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},n=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await Oo(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=$o(this.patch,await Oo(l));let a=s&&!i?this.tables:new Oe(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...n}])}},Io=Ro(null);async function Oo(e){return ht(await $n(e))}function Bo(e,t){let n=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of n)a===`change:${r}`&&i()},on:(r,s)=>n.push([s,r]),off(r,s){n=n.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function Eo(e){return Bo({_kind:"dashboard"},Bo({tape:e,heartbeat:'{"state":"replay"}'}))}var jo=`.scrubber {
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
`;var Jo,le,Fo,An=Object.is,Ft=0,Ko=[],Dt=[],Y=B,Do=Y.__r,Uo=Y.diffed,zo=Y.__c,Wo=Y.unmount;function Ut(e){var t=Jo++;Y.__h&&Y.__h(le,t,Ft||e),Ft=0;var n=le.__H||(le.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function C(e){return Ft=1,aa(Xo,e)}function aa(e,t,n){var r,s=Ut(2);return s.t=e,s.__c||(s.__=[n?n(t):Xo(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);An(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=le,le.__f||(le.__f=!0,le.shouldComponentUpdate=(r=le.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,An(m.__[0],m.__N[0])||(u=!0))}),r){var f=r.call(this,i,a,l);return p?f||u:f}return!p||u}))),s.__}function Me(e,t){var n=Ut(3);!Y.__s&&On(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,le.__H.__h.push(n))}function nt(e,t){var n=Ut(4);!Y.__s&&On(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,le.__h.push(n))}function ce(e){return Ft=5,ee(function(){return{current:e}},[])}function ee(e,t){var n=Ut(7);return On(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Vo(e){for(var t,n=[],r=function(){try{bt(t)}catch(s){e?Y.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Dt.shift();)r();Dt=n}function la(){var e;do for(Vo(1);e=Ko.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(bt),t.__h.some(Ln),t.__h=[]}catch(n){t.__h=[],Y.__e(n,e.__v)}}while(Dt.length)}Y.__k=Vo,Y.__r=function(e){Do&&Do(e);var t=e.__c,n=t.__H;n&&(le==t?t.__h=[]:(n.__h.some(bt),n.__h.some(Ln)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),le=t,Jo=0},Y.diffed=function(e){Uo&&Uo(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Go(Ko.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),le=null},Y.__c=function(e,t){t.some(function(n){try{n.__h.some(bt),n.__h=n.__h.filter(function(r){return!r.__||Ln(r)})}catch(r){n.__h=[function(){throw r}]}}),zo&&zo(e,t)},Y.unmount=function(e){Wo&&Wo(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Go(Dt.push(s))}else bt(s)}catch(i){t=i}}),r.__H=void 0,t&&Y.__e(t,r.__v))};var Ho=typeof requestAnimationFrame=="function";function ca(e){var t=function(){clearTimeout(n),Ho&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Ho&&requestAnimationFrame(t)}function Go(e){e!=1&&Fo==Y.requestAnimationFrame||((Fo=Y.requestAnimationFrame)||ca)(la)}function bt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ln(e){e.__c=e.__()}function On(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!An(n,e[r])})}function Xo(e,t){return typeof t=="function"?t(e):t}var In="accelerator_type:",Yo=["role","name"],qo=["memory","object_store_memory"],_e={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4}},Zo="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",Qo="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",er=["pool","name"],tr="node:__internal_head__",nr="node:__internal_implicit_resource_",or={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},rr="<locals>.",Re="mine",Be=8,sr=["waiting","starting","running","stopping","failed","other"];var pa={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},ir=new Map(Object.entries(pa)),Pe=[...ir.keys()],da=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function pe(e){return ir.get(e)??e}var ua=new Map(Object.entries(or));function _t(e){return e?ua.get(e)??e:null}function T(e,t=Math.abs(e)<1?4:2){return(da[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function se(e){return e.charAt(0).toUpperCase()+e.slice(1)}function P(e,t,n=`${t}s`){return`${T(e)} ${e===1?t:n}`}function ye(e,t){if(!qo.some(i=>i===e))return{name:"",size:1,text:i=>T(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":T(a,Math.abs(a)<10?1:0)}}}function te(e){let t=ye("memory",e);return`${t.text(e)} ${t.name}`}function Bn(e){return k(e,({resource:n})=>Pe.includes(n)?Pe.indexOf(n):null,n=>n.resource)}function z(e){let t=({resource:n,amount:r})=>n==="memory"?te(r):n==="object_store_memory"?`${te(r)} object store`:n.startsWith(In)?n.slice(In.length):n===tr?"on the head node":n.startsWith(nr)?`at most ${T(1/r,0)} per node`:`${T(r)} ${n}`;return Bn(e).map(t).join(" \xB7 ")}function ot(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function $(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function ge(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:$(e)}function zt(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${$(t*Math.round(e/t))}`}function En(e){return e.replaceAll(" ","\xA0")}function Wt(e){let t=e.filter(r=>r!==!1),n=t.pop();return n===void 0?"":se(`${t.length?`${t.join(", ")}, and `:""}${n}.`)}function X(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function ar(e){let t=Math.round(100*e);return`${X(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function re(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function lr(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(n=>n.type==="timeZoneName")?.value??""}function j(e,t){return re(e)===re(t)?X(e):`${re(e)}, ${X(e,!1)}`}function E(e){return`${(100*e).toFixed(3)}%`}var ma=Symbol.for("pv"),fa=0;function o(e,t,n,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ma,__v:--fa,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),B.vnode&&B.vnode(p),p}var jn="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",ga={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${jn}M6 3.5V6l1.8 1.2`,info:`${jn}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",down:"M2.5 4.2L6 7.8l3.5-3.6",never:`${jn}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function A({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:ga[e]})})}function U(e){return o("span",{class:`tag t-${e.tone}`,children:[o(A,{name:e.icon}),e.children]})}function he({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function xe({parts:e}){let t=e.filter(([,r])=>r>0),n=N(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function Ht({parts:e}){return o(xe,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Je({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:E(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function Gt(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function Jt(){return o("i",{class:"failure-dot",children:o(A,{name:"cross"})})}function Ce({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function K({text:e,children:t}){let[n,r]=C(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[o(A,{name:"copy"}),n??t]})}function yt({text:e}){return e===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:e,children:o("bdi",{children:e})}),o(K,{text:e,children:"Copy"})]})}function J({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function H({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function O(e,t){let[n,r]=C(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",T(e.length-n)," left)"]});return[e.slice(0,n),s]}function ne(e,t){let[n,r]=C(!1),s=e.length>t&&o("button",{type:"button",class:"link","aria-expanded":n,onClick:()=>r(!n),children:n?"show fewer":`and ${T(e.length-t)} more`});return[n?e:e.slice(0,t),s]}function Kt(){let[,e]=C(0);Me(()=>{let t=setInterval(()=>e(n=>n+1),1e3);return()=>clearInterval(t)},[])}function Ee(e){let t=ce(null);return Me(()=>{let n=t.current?.closest(".body");if(!e||!t.current||!n)return;let[r,s]=[t.current.getBoundingClientRect(),n.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(n.scrollTop+=r.top-s.top-10)},[e]),t}function de(){let e=ce(null),[t,n]=C(0);return nt(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function xt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function we(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),xt(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function rt({children:e,code:t}){let n=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return o(R,{children:n.flatMap((r,s)=>s?[o("wbr",{},s),r]:[r])})}function Vt(e,t,n,r){return k(e.where("chart_steps",{table:t,name:n}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function cr(e,t){return N(t,([,n])=>Math.max(0,e.values[n]??0))}function st(e,t){return V(e,n=>cr(n,t))}function it({steps:e,layers:t,window:n,top:r,pixelsHigh:s}){let[i,a]=de(),l=f=>(n.at(f)*a).toFixed(1),c=(f,m)=>(s*(1-cr(f,t.slice(0,m))/(r||1))).toFixed(1),p=(f,m)=>{let d=[];for(let g of e.filter(b=>(b.values[m]??0)>0)){let b=d.at(-1);b?.at(-1)?.end===g.start?b.push(g):d.push([g])}return d.map(g=>{let b=h=>g.flatMap(_=>[`${l(_.start)},${c(_,h)}`,`${l(_.end)},${c(_,h)}`]);return`M${[...b(f+1),...b(f).reverse()].join(" ")}z`})},u=t.map(([f,m],d)=>o("path",{class:`area-${f}`,d:p(d,m).join("")},f));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:u.reverse()})})}function pr(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var dr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),ur=30,Fn=.05;function ha(e,t,n,r=ur){let{from:s,to:i}=n?{from:Math.max(e.from,t-n),to:t}:e;return{from:Math.min(s,i-r),to:i}}function ba(e,t,n){let r=Math.min(Math.max(Fn,n),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function _a({from:e,to:t},n){return{from:e,to:t,now:n,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function ve(e,t,n,r,s=ur){let[i,a]=C(n),[l,c]=C(null),p=i===r?.[0]?r[1]:t,u=ha(p,e,dr.get(i),s),f=l??u,m=f.to-f.from,d={from:Math.min(t.from,u.from),to:Math.max(t.to,u.to)},g=(y,w)=>{let x=ba(d,y,w);Math.abs(x.from-f.from)+Math.abs(x.to-f.to)>m/1e4&&c(x)},b=(y,w=.5)=>{let x=Math.max(Fn,m*y);g(f.from+w*(m-x),x)},h=y=>{a(y),c(null)},_=o(Ce,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...dr.keys(),"All"],value:l?null:i,choose:h});return{..._a(f,e),zoom:c,scale:b,pan:y=>g(f.from+y*m,m),preset:l?null:i,unzoomed:u,choose:h,picker:_}}function mr({window:e}){return o("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([n,r,s])=>o("button",{type:"button","aria-label":n,title:n,onClick:s,children:o(A,{name:r})},n))})}function Ve(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${E(s)}, 100% - 6px)`,width:E(i-s)}}function Ke(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function ya(e,t){let{deltaX:n,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),Ke(t))}else if(a||Math.abs(n)>2*Math.abs(r))e.pan((n||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function ue({window:e,hover:t,children:n,class:r}){let[s,i]=C(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>Fn&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([Ke(p),Ke(p)]),onPointerMove:p=>{t?.(Ke(p)),s&&i([s[0],Ke(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>ya(e,p),children:[n,l-a>.01&&o("div",{class:"dragged",style:{left:E(a),width:E(l-a)}})]})}var wt=86400,xa=[.01,.02,.05,.1,.2,.5],wa=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,wt];function Dn(e,t,n){let r=(e.to-e.from)*62/Math.max(62,t),s=xa.find(p=>p>=1.4*r)??wa.find(p=>p>=r)??Math.ceil(r/wt)*wt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let u=e.at(p)*t;!(n!==void 0&&Math.abs(u-e.at(n)*t)<62)&&u>12+i&&u<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function me({window:e,clear:t}){let[n,r]=de(),{ticks:s,step:i,zone:a,live:l}=Dn(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return o("div",{class:"axis",ref:n,children:[c&&o("span",{class:"start",children:e.to-e.from<wt?X(e.from,p):re(e.from)}),s.map(u=>o("span",{style:{left:E(e.at(u))},children:i<1?ar(u):(u-a)%wt?X(u,i<60):re(u)},u)),l&&o("span",{class:"end",children:"now"})]})}var fr=[["used",_e.resources.used],["idle",_e.resources.reserved_idle],["free",_e.resources.free]],gr={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},va=24;function ka({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),n=t("GPU").length?"GPU":"CPU";return[n,k(t(n),r=>r.start)]}function hr({player:e}){let{tape:t,start:n,end:r,time:s}=e,[i,a]=de(),l=y=>r>n?(y-n)/(r-n):1,c={from:n,to:r,now:1/0,at:l},[p,u]=ee(()=>{let[y,w]=ka(t),x=o(it,{steps:w,layers:fr,window:c,top:st(w,fr),pixelsHigh:26});return[y,x]},[t]),f=ee(()=>{let y=Math.max(1,Math.floor(a/va));return[...D(t.marks,([x])=>Math.min(y-1,Math.floor(l(x)*y)))].map(([x,v])=>o(Ta,{marks:v,left:(x+.5)/y,player:e},x))},[t,a]),m=e.heartbeat.now,d=t.marks.findLast(([y])=>y<m)?.[0]??n,g=t.marks.find(([y])=>y>m)?.[0]??r,b=y=>e.move(n+Ke(y)*(r-n)),h=y=>{let w=(r-n)/10,x={Home:n,End:r,PageUp:s+w,PageDown:s-w},[v,M]=[x[y.key],xt(y,-1)];if(v!==void 0)e.seek(v);else if(M)e.stepBy(M*(y.shiftKey?10:1));else if(y.key===" ")_();else return;y.preventDefault()},_=()=>e.playing?e.pause():e.play();return o("div",{class:"scrubber","data-panel":"scrubber",children:[o("div",{class:"row keys",children:[o("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(d),children:o(A,{name:"previous"})}),o("button",{type:"button",class:"button play",onClick:_,children:[o(A,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),o("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(g),children:o(A,{name:"next"})})]}),o("div",{class:"strip",ref:i,children:[o("div",{class:"marks",children:f}),o("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-n),"aria-valuenow":Math.round(s-n),"aria-valuetext":j(m,r),title:`${p} use`,onKeyDown:h,onPointerDown:y=>{y.currentTarget.setPointerCapture(y.pointerId),b(y),e.pause()},onPointerMove:y=>y.currentTarget.hasPointerCapture(y.pointerId)&&b(y),onPointerUp:()=>e.pause(),children:[u,o("div",{class:"ahead",style:{left:E(l(s))}}),o(me,{window:c,clear:s}),o("b",{class:"cursor",style:{left:`clamp(14px, ${E(l(s))}, 100% - 14px)`},children:X(m)})]})]}),o(Ce,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-n>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:y=>e.setSpeed(Number.parseInt(y,10))}),t.step>0&&o("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",$(t.step),". To see every reading, open a part with ",o("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Ta({marks:e,left:t,player:n}){let[r,s]=k(e,([,p])=>Object.keys(gr).indexOf(p))[0],[i,a]=gr[s],c=[...e.slice(0,8).map(([p,,u])=>`${X(p)} ${u}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return o("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:E(t)},title:c,"aria-label":c,onClick:()=>n.seek(r),children:o(A,{name:i})})}function Sa(e,t){return t===null?null:t===Re?e.cluster?.own_job?[e.cluster.own_job]:[]:[t,...e.where("jobs",{submission_id:t}).map(n=>n.job_id)]}function br(e,t){let n=Sa(e,t);return ee(()=>n&&new Set(n),[JSON.stringify(n)])}function W({jobs:e},t){return e===null||t===null||e.has(t)}function fe(e,t){if(t===e.cluster?.own_job)return"This notebook";let n=e.get("jobs",t);return n?.name?e.where("jobs",{name:n.name}).length>1?`${n.name} (${t})`:n.name:n?.submission_id??t}function Xe(e,t){return`${t===e.cluster?.own_job?"":"job "}${fe(e,t)}`}function at(e){let t=n=>k(n.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function Xt(e){return e.filter(t=>t.state!=="DEAD")}function Ye(e,t){let n=e.get("actors",t);return n?.state==="DEAD"?void 0:n}var Un=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function Yt({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[n,r,s]=Un.get(t)??["info","mute","Ended"];return o("span",{title:Un.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:[o(U,{icon:n,tone:r,children:s}),!Un.has(t)&&o("span",{class:"mute small not-tiny",children:", outcome unknown"})]})}function qt({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([n,r])=>({resource:n,amount:r}));return z(t)||"nothing"}var _r=8;function Ma(e){return k(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function yr({tables:e,now:t,jobs:n,choose:r}){let[s,i]=C(""),a=e.derived("jobs","of users",Ma),l=s.trim().toLowerCase(),c=b=>[fe(e,b.job_id),b.job_id,b.submission_id,b.user,b.entrypoint].some(h=>h?.toLowerCase().includes(l)),p=l?a.filter(c):a,[u,f]=O(p,_r),m=a.filter(b=>b.state==="RUNNING").length,d=a.some(b=>b.user),g=e.get("sources","jobs")?.problem;return o("div",{class:"job-list","data-panel":"jobs",children:[o("div",{class:"row tools",children:[o("h3",{children:a.length?`${P(a.length,"job")}, ${m} running`:"No jobs yet"}),o("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>_r&&o("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:b=>i(b.currentTarget.value)})]}),g&&o("p",{class:"mute",children:g}),l&&!p.length&&o("p",{class:"mute",children:"No job matches."}),p.length>0&&o("table",{onKeyDown:b=>we(b,"td button"),children:[o("thead",{children:o("tr",{children:[o("th",{children:"Job"}),d&&o("th",{class:"user",children:"User"}),o("th",{class:"outcome",children:"Outcome"}),o("th",{children:"Holds"}),o("th",{class:"wide-only id",children:"Id"}),o("th",{class:"wide-only when",children:"Started"}),o("th",{class:"not-tiny when",children:"Ran for"})]})}),o("tbody",{children:u.map(b=>{let{job_id:h,start_time:_,end_time:y,user:w}=b,[x,v]=[fe(e,h),qt(b)],M=b.state==="RUNNING"?t:y;return o("tr",{class:n?.has(h)?"chosen":"","data-job":h,children:[o("td",{children:o("button",{type:"button",class:"clip",title:[x,b.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(h),children:o("b",{children:x})})}),d&&o("td",{class:w?"clip":"clip mute",title:w??void 0,children:w??"unknown"}),o("td",{children:o(Yt,{job:b})}),o("td",{class:Object.keys(b.resources??{}).length?"held":"mute",children:v}),o("td",{class:"wide-only mute clip",title:b.submission_id??h,children:h}),o("td",{class:"wide-only",children:_&&j(_,t)}),o("td",{class:"not-tiny",children:_&&M&&$(M-_)})]},h)})})]}),f]})}var xr="This notebook has no job on this cluster. It gets one with ray.init().";function wr({scene:e,job:t,chooseJob:n,unfiltered:r,children:s}){let[i,a]=C(!1),l=ce(null),c=e.tables.cluster?.own_job,p=m=>{a(!1),n(m)};return o("div",{onKeyDown:m=>{m.key!=="Escape"||!i||(m.stopPropagation(),a(!1),l.current?.focus())},children:[o("div",{class:"tab-row",children:[s,o("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[o("button",{type:"button","aria-pressed":t===null,onClick:()=>p(null),children:"All jobs"}),o("button",{type:"button","aria-pressed":t===Re,disabled:!c&&t!==Re,title:c?void 0:xr,onClick:()=>p(Re),children:"This notebook"}),o("button",{ref:l,type:"button","aria-pressed":t!==null&&t!==Re,"aria-expanded":i,onClick:()=>a(!i),children:["One job ",o(A,{name:"down"})]})]})]}),i&&o(yr,{...e,choose:m=>{p(m===c?Re:m),l.current?.focus()}}),!i&&t!==null&&o(Ra,{...e,job:t,unfiltered:r})]})}function Ra(e){let{tables:t,jobs:n,job:r,unfiltered:s}=e,i=[...n??[]].flatMap(l=>t.get("jobs",l)??[]),a=k(i,l=>l.start_time??0).at(-1);return o("div",{class:"chosen-job","data-panel":"job",role:"status",children:[a?o(R,{children:[o("b",{class:"clip",children:fe(t,a.job_id)}),o(Yt,{job:a}),a.user&&o("span",{class:"clip",children:["User ",a.user]}),a.resources&&o("span",{children:["Holds ",qt(a)]})]}):r===Re?o("span",{children:xr}):o("span",{children:["No job has the id or submission id ",o("b",{children:r}),". Its work appears here if it starts."]}),s&&o("span",{class:"mute small unfiltered",children:s})]})}var vr={title:"Actors",widget:"Actors",View:()=>null,tables:["actors"]};var kr=[["used",_e.node_types.running],["gone",_e.node_types.terminating],["wait",_e.node_types.pending]],Zt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Tr=8;function be(e){return e??"no type"}function lt(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function zn(e){let t=e.where("nodes",{is_head:!0})[0];return k(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function Pa(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:N(i,a=>a.total)}});return z(r.filter(s=>s.amount))}function Ca(e,t){let r=lt(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return z(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Sr({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,ae(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Zt.map(([c,p,u])=>o("th",{class:`count ${c}`,title:p,"aria-label":p,children:[u?o("i",{class:`swatch ${u}`}):o("span",{class:"t-fail",children:o(A,{name:"cross"})})," ",o("span",{class:"not-tiny",children:p})]},c)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:zn(e).map(c=>{let{node_type:p}=c,u=n.node_type===p&&!n.instance_id,f=Vt(e,"node_types",p,l),m=z(lt(e,p));return o("tr",{class:u?"chosen":"","data-type":be(p),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":u,title:be(p),onClick:()=>r(u?{}:{node_type:p}),children:o("b",{children:be(p)})}),o("div",{class:"mute small",children:o($a,{text:m})})]}),o("td",{children:o(Na,{type:c})}),Zt.map(([d])=>{let g=c[d];return o("td",{class:`count ${d} ${g?"some":"mute"}`,children:g===null?"?":T(g)},d)}),o("td",{class:"wide-only small",children:[o("div",{children:Pa(e,p)||!c.pending&&o("span",{class:"mute",children:"none"})}),c.pending>0&&o("div",{class:"t-wait",children:["+ ",Ca(e,c)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(it,{steps:f,layers:kr,window:l,top:Math.max(2,st(f,kr)),pixelsHigh:20})})]},p)})})]})}function $a({text:e}){return o(R,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function Na({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Tr+1)).fill(l));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:a.length>Tr?o(xe,{parts:i}):a.map((l,c)=>o("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":T(t)} to ${n===null?"?":T(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}var Qt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function en(e,{instance_id:t}){return k(e.where("instance_phases",{instance_id:t}),n=>n.step)}function Wn({instance_id:e,node_type:t,node_id:n}){return{instance_id:e,node_type:t,node_id:n}}function Aa({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return zn(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",a=e.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=n.from),l=k(a.filter(u=>u.state==="failed"),u=>u.since),c=a.filter(u=>u.state!=="failed").map(u=>({name:u.name??be(s),instances:[u]})),p={name:`${be(s)}, failed`,instances:l,failed:!0};return[...k(c,u=>u.name),...l.length?[p]:[]]})}function Mr(e){let{window:t,selection:n,select:r}=e,[s,i]=O(Aa(e),60),a=p=>p.instances.some(u=>u.instance_id===n.instance_id||u.node_id&&u.node_id===n.node_id),l=p=>p&&r(Wn(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(p=>o("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),o(ue,{window:t,class:"tracks",children:s.map(p=>o("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(u=>o(La,{...e,instance:u,choose:()=>l(u)},u.instance_id))},c(p)))}),o("div",{}),o(me,{window:t})]}),i]})}function La({tables:e,window:t,now:n,instance:r,choose:s}){let i=en(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,u,f,m)=>{let d=Ve(t,u,f);return d&&o("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:d,title:r.launched_for?`${m}. Launched for ${r.launched_for}`:m,onClick:s,children:p==="failure"&&o(A,{name:"cross"})},c)};return o(R,{children:[i.map(({state:c,start_time:p,end_time:u})=>c==="failed"||c==="terminated"?l(c,Qt.get(c)??"failure",p,p,`${c} at ${X(p)}`):l(c,Qt.get(c)??"free",p,u,`${c} for ${$((u??n)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${$(n-a)}`)]})}var Rr="Ray gives no reason";function Pr(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>n.instance_id||(n.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:k(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(Ba,{...e,instance:r}),i&&o(Ea,{...e,failure:i,last:i!==r}),!r&&o(Oa,{...e}),!r&&o(Ia,{...e}),!r&&o("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function Cr({selection:e},t){return e.node_type===void 0||e.node_type===t}function Oa(e){let t=at(e.tables).filter(s=>s.state==="DRAINING"&&Cr(e,s.node_type)),[n,r]=ne(t,3);return n.length?o("div",{class:"panel","data-panel":"draining",children:[o("div",{class:"row",children:[o("i",{class:"swatch ending"}),o("h3",{children:"Draining"}),o("span",{class:"right mute small",children:"takes no new work"})]}),o(H,{rows:n.map(s=>[s.name,s.drain_reason??Rr])}),r&&o("p",{class:"small",children:r})]}):null}function Ia(e){let{tables:t,now:n,select:r}=e,s=c=>en(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&Cr(e,c.node_type)),[a,l]=ne(k(i,c=>-s(c)),3);return a.length?o("div",{class:"panel launches","data-panel":"launches",children:[o("h3",{children:"Why nodes were launched"}),a.map(c=>o("p",{class:"small",children:[o("button",{type:"button",class:"link",onClick:()=>r(Wn(c)),children:c.name??be(c.node_type)})," ",o("span",{class:"mute",children:["at ",j(s(c),n)]})," for ",c.launched_for]},c.instance_id)),l&&o("p",{class:"small",children:l})]}):null}function Ba({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),a=en(e,n),l=a.map(({state:p,start_time:u,end_time:f})=>[se(p),j(u,t)+(p==="terminated"?"":`, for ${$((f??t)-u)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${Qt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(H,{rows:[["Size",z(lt(e,n.node_type))],["Launched for",n.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??Rr)],["Idle",i?.idle_since!=null&&`for ${$(t-i.idle_since)}`],["Cause",n.detail]]}),o(K,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Ea({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(A,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[be(n.node_type)," \xB7 ",j(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),n.launched_for&&o("p",{class:"small",children:["The launch was for ",n.launched_for,"."]}),s&&o("p",{class:"mute small",children:[P(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function $r(e){let{tables:t,now:n,selection:r,select:s}=e,i=ae(t.all("instance_phases"),c=>c.start_time,n),a=ve(n,{from:i,to:n},"1 h"),l=r.instance_id?void 0:r.node_type;return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(he,{entries:Zt.flatMap(([,c,p])=>p?[[p,c]]:[])})}),o(Sr,{...e,window:a}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${be(l)}`]}),l!==void 0&&o("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),o(he,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),o(Mr,{...e,window:a})]}),o(Pr,{...e})]})]})}var Nr=`.type-table .limits {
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
`;var Ar={title:"Nodes",widget:"NodeTypes",View:$r,tables:["node_types","demands"],showsWholeCluster:!0,styles:Nr};var Ir=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["actor","Actors"],["task","Tasks"]]),Br="Other",Fa=5,Da=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*Ua(e,t){let n=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!W(e,r))continue;let[c,p]=["Jobs",fe(e.tables,r)],[u,f]=Da.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!n.has(r)&&(yield{lane:c,times:[i],icon:u,text:`${p} ${f}`})}}function*za({tables:e},t){let n="Nodes",r=k(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of D(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:n,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:n,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:n,times:[l],icon:"stop",text:`${a} ended`}))}}function*Wa({tables:e},t){for(let{kind:n,name:r,node_id:s,count_text:i,times:a,last_time:l,failure_id:c}of t){if(l===null||n==="node"&&e.get("lost_nodes",s))continue;let p={lane:Ir.get(n)??Br,icon:null,failureId:c};if(a.length>Fa)yield{...p,times:a,text:[r,i].filter(Boolean).join(": ")};else for(let u of a.length?a:[l])yield{...p,times:[u],text:`${r??n} failed`}}}function Er(e,t,{from:n,to:r}){let s=[Ua,za,Wa].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=n&&l<=r)})).filter(a=>a.times.length),i=D(s,a=>a.lane);return[...Ir.values(),Br].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var Hn=8,Ha=6.6,Ga=40,Ja=70,Lr=12,Ka=30;function Or({xs:e}){let t=e.length>1?3:Hn;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function jr(e,t,n){let r=k(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(d=>Math.round(t.at(d)*n)))],u=p.at(-1)??0,f=u-(p[0]??0)>Hn&&i.length<Ka,m=s.find(d=>Math.abs((d.xs[0]??0)-u)<2*Hn-2);f?i.push({happening:c,xs:p,others:0}):m?m.others++:s.push({happening:c,xs:[u],others:0})}let a=[...i,...s],l=a.map(Or);for(let c of a){let[p,u]=Or(c),f=Math.min(Ga,c.happening.text.length)+(c.others?4:0),m=Ha*f+6,d=Math.min(n,...l.filter(([,_])=>_>u).map(([_])=>_))-u,g=p-Math.max(0,...l.filter(([_])=>_<p).map(([,_])=>_)),b=d>=m+Lr||d>=g?"right":"left",h=Math.min(m,(b==="right"?d:g)-Lr);h<Math.min(m,Ja)||(c.label={side:b,width:h},l.push(b==="right"?[u,u+h]:[p-h,p]))}return a}function Fr(e){let{failures:t,window:n}=e,[r,s]=de(),i=Er(e,t,n);return o("div",{class:"event-lanes","data-panel":"events",children:[o("h3",{children:"Events"}),o("div",{ref:r,children:o(me,{window:n})}),o("div",{class:"mute small",children:i.map(([a])=>o("div",{class:"event-lane",children:a},a))}),o(ue,{window:n,class:"event-tracks small",children:[Dn(n,s).ticks.map(a=>o("i",{class:"event-rule",style:{left:E(n.at(a))}},a)),i.map(([a,l])=>o("div",{class:"event-lane","data-events":a,children:s>0&&jr(l,n,s).map((c,p)=>o(Va,{...e,placed:c},p))},a)),!i.length&&o("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function Va({placed:e,now:t,select:n,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:u,failureId:f}=s,[m=0,d=0]=[i[0],i.at(-1)],g=a?`, and ${T(a)} more at about that time`:"",b=`${u.length>1?"last ":""}at ${j(u.at(-1)??t,t)}`,h={class:`event ${i.length>1?"series":""}`,style:{left:`${m}px`,width:`${d-m}px`},title:`${c}, ${b}${g}`},_=o(R,{children:[i.length>1?o("svg",{"aria-hidden":"true",children:o("path",{d:i.map(y=>`M${y-m} 0v12`).join("")})}):o("span",{class:"sign",children:p?o(A,{name:p}):o(Jt,{})}),l&&o("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[o("span",{class:"clip",children:c}),a>0&&o("span",{class:"mute nowrap",children:["+",T(a)]})]})]});return f?o("button",{type:"button",...h,tabIndex:-1,"aria-pressed":r.failure_id===f,onClick:()=>n({failure_id:f}),children:_}):o("span",{...h,children:_})}function I({text:e}){let t=(e??"").split(new RegExp(Zo));return o(R,{children:t.map((n,r)=>r%2?o("code",{children:n},r):n)})}function tn(e){return null}var Xa=60;function vt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let n=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:n}}function Dr(e){return e.derived("tasks","blocks",t=>t.map(vt).filter(n=>n!==null).sort((n,r)=>n.start-r.start))}function je(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,Be)}`}function Ur(e,t){let n=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=n.get(s)??new Map;a.size||n.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return k(n,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function zr(e){let t=[],n;for(let{start:r,end:s}of e)n&&r<=n.to+Xa?n.to=Math.max(n.to,s):(n={from:r,to:s},t.push(n));return t}function kt(e,t){let[n,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[n,r]=[s,i];else if(s.start>t)break}return n}function Wr(e,t,n,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(f=>f.nodeId===s&&f.pid===i),p=e[c+r];if(!p)return;if(r)return kt(p,t.end<1/0?(t.start+t.end)/2:t.start);let u=p.blocks.findIndex(({task:f})=>f.task_id===a&&f.attempt===l);return p.blocks[u+n]}function Hr({failure:{frames:e,error:t}}){let[n,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>o(Ya,{frame:a},l));return o("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&o("div",{class:"stack",tabIndex:0,children:o("div",{children:Ie(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?o("details",{children:[o("summary",{class:"mute small",children:[P(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),n&&o("pre",{class:"raised",tabIndex:0,children:[o("b",{class:"t-fail",children:n}),r.map(i=>`
${i}`).join("")]})]})}function Ya({frame:e}){let{function:t,file:n,line:r,code:s,is_rays:i}=e;return o("div",{class:`stack-frame ${i?"mute":"own"}`,children:[o("div",{class:"row",children:[o("code",{class:"clip",children:o("b",{children:t})}),o("code",{class:"right mute clip",title:n,children:[n.split("/").at(-1),", line ",r]})]}),s&&o("code",{class:"source",children:s})]})}function qa({kind:e,task_id:t,attempt:n,actor_id:r,job_id:s}){return e==="node"?null:e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:n??0}:r===null?null:{actor_id:r}}function Za(e){let{kind:t,name:n,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],p=t==="task"&&n!==null?{job_id:r,function:n}:{};return s!==null&&c.push(["Tasks",{...p,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function Gr({tables:e,now:t,select:n,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:u,fix:f,pid:m}=s,{first_time:d,last_time:g,count:b}=s,h=s.last_node_id??s.node_id,[_,y]=ne(s.affected,5),w=u.length>0||!!p,x=_.map((v,M)=>o("div",{children:o(I,{text:v})},M));return o("div",{class:"failure-detail","data-panel":"failure",children:[w?o(Hr,{failure:s}):o("p",{class:"traceback told",children:o(I,{text:l})}),o("div",{class:"column",children:[f&&o("p",{class:"failure-fix",children:[o("b",{children:"What to do."})," ",o(I,{text:f})]}),o(H,{rows:[["First",b>1&&d!==null&&j(d,t)],[b>1?`Latest of ${T(b)}`:"Time",g===null?"unknown":j(g,t)],["Node",h&&je(e,h)+(m===null?"":` \xB7 process ${m}`)],["Also hit",x.length>0&&[x,y]]]}),o("div",{class:"row tools",children:[o(K,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&Za(s).map(([v,M])=>o("button",{type:"button",class:"button",onClick:()=>{n({...M,failure_id:i}),r(v)},children:["Show in ",v]},v))]})]}),o("div",{class:"failure-log",children:o(tn,{tables:e,of:qa(s),failureId:i})})]})}var Qa=60;function Gn({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function nn(e){return e.tables.all("failures").filter(t=>{let n=Gn(t);return!n.length||n.some(r=>W(e,r))})}function Jr(e,t){return k(e,({last_time:n})=>n===null?null:-Math.min(n,t-Qa),({first_time:n})=>n===null?null:-n,({failure_id:n})=>n)}function Kr({first_time:e,last_time:t,times:n},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=n[0]??1/0;return i<a&&r<a||n.some(l=>l>=r&&l<=s)}function Vr(e,t,n){let r=new Array(n).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(n-1,Math.floor(t.at(s)*n));r[i]=(r[i]??0)+1}return r}function Xr(e,t){let n=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${n}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:P(l,i,a))};return[`${P(e.length,"cause")} of failure${n}.`,Wt([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var Yr=26,el={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function Zr(e){let{tables:t,now:n,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:u}=i,f=r.failure_id===l,m=Ee(f),[d,g,b]=el[i.recovery],h=Gn(i),_=h.length>2?[P(h.length,"job")]:h.map(w=>Xe(t,w)),y=se([..._,p].filter(Boolean).join(" \xB7 "));return o("div",{ref:m,class:`failure ${f?"chosen":""}`,"data-failure":i.name??"",children:[o("button",{type:"button",class:"failure-line","aria-expanded":f,onClick:()=>s(f?{}:{failure_id:l}),children:[o(A,{name:f?"down":"right"}),o("span",{class:"cause",children:[o("b",{title:c,children:o(I,{text:c})}),o("span",{class:"mute small clip",title:y,children:o(I,{text:y})})]}),o("span",{class:"figure not-tiny",children:i.count_text}),o("span",{class:"figure wide-only",children:o(qr,{time:i.first_time,now:n})}),o("span",{class:"figure",children:o(qr,{time:i.last_time,now:n})}),o(tl,{failure:i,window:a}),o("span",{class:"recovery","data-recovery":i.recovery,children:[o(U,{icon:d,tone:g,children:b}),o("span",{class:"mute small clip",title:u??void 0,children:o(I,{text:u})})]})]}),f&&o(Gr,{...e})]})}function qr({time:e,now:t}){return e===null?o("span",{class:"mute",children:"unknown"}):o(R,{children:[re(e)!==re(t)&&o("span",{class:"mute small date",children:[re(e)," "]}),X(e)]})}function tl({failure:e,window:t}){let{times:n,first_time:r}=e,s=Vr(n,t,Yr),i=V(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(n[0]??-1/0)],c=n.length>0&&e.count>n.length;return o("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${n.length}.`:void 0,children:[c&&l>a&&o("u",{style:{left:E(a),width:E(l-a)}}),s.map((p,u)=>p>0&&o("i",{style:{left:E(u/Yr),height:E(p/i)}},u))]})}var nl=6,ol=86400;function Qr(e){let{tables:t,selection:n}=e,r=nn(e),s=V(r,h=>h.last_time??0,e.now),i=ae(r,h=>h.first_time??h.last_time??s,s),a=ve(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=Jr(r.filter(h=>Kr(h,a)),s),[c,p]=O(l,nl),u=t.get("failures",n.failure_id);if(!r.length&&!u)return o(rl,{...e});let f=u&&!c.includes(u)?[...c,u]:c,[m,d]=Xr(l,a.preset),g=r.length-l.length,b=h=>s-h<ol?X(h,a.to-a.from<600):re(h);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("p",{class:"lead","data-panel":"lead",children:[o("b",{children:m})," ",d," ",g>0&&o("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",T(g)," from other times"]})]}),a.picker]}),f.length>0&&o("div",{class:"failure-list",onKeyDown:h=>we(h,".failure-line"),children:[o("div",{class:"failure-heads mute small",children:[o("span",{}),o("span",{children:"Cause, newest first"}),o("span",{class:"figure not-tiny",children:"Count"}),o("span",{class:"figure wide-only",children:"First"}),o("span",{class:"figure",children:"Last"}),o("span",{class:"row wide-only",children:[b(a.from),o("span",{class:"right",children:a.to>=s?"now":b(a.to)})]}),o("span",{children:"Recovered?"})]}),f.map(h=>o(Zr,{...e,failure:h,window:a},h.failure_id)),p]}),o(Fr,{...e,failures:r,window:a})]})}function rl({tables:e}){return e.all("failures").length?o(J,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):o(J,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var es=`.failure-line,
.failure-heads {
  display: grid;
  grid-template-columns: 12px 1fr 84px 54px 54px 130px 160px;
  align-items: center;
  column-gap: 10px;
  width: 100%;
  padding: 5px 10px;
}
.failure-heads {
  padding-block: 0 3px;
}
.failure {
  border-top: 1px solid var(--hair);
}
.failure.chosen {
  border-radius: 6px;
}
.failure.chosen,
.failure.chosen + .failure {
  border-top-color: transparent;
}
.failure-line {
  border-radius: 6px;
  outline-offset: -2px;
}
.failure-line:hover {
  background: var(--soft);
}
.failure-line > .icon {
  color: var(--mute);
}
.failure-list .figure {
  text-align: right;
}
.failure-line > :last-child,
.failure-heads > :last-child {
  padding-left: 6px;
}
.failure-line .date,
.failure-line .clip {
  display: block;
}
.failure-line .cause > b {
  display: -webkit-box;
  overflow: hidden;
  font-size: 13px;
  line-height: 18px;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.failure-times {
  position: relative;
  height: 20px;
  border-bottom: 1px solid var(--line);
}
.failure-times > * {
  position: absolute;
  bottom: 0;
}
.failure-times i {
  width: 4px;
  min-height: 3px;
  border-radius: 1px 1px 0 0;
  background: var(--fail);
}
.failure-times u {
  border-bottom: 2px dashed var(--fail);
}

.failure-detail {
  display: grid;
  grid-template-columns: 1fr 290px;
  align-items: start;
  gap: 8px 14px;
  padding: 2px 10px 10px 32px;
}
.failure-log {
  grid-column: 1 / -1;
}
.failure-log:empty {
  display: none;
}
.failure-fix {
  overflow-wrap: anywhere;
}
.traceback {
  overflow: hidden;
  border: 1px solid var(--hair);
  border-radius: 5px;
  background: var(--ground);
  overflow-wrap: anywhere;
}
.traceback.told {
  padding: 5px 10px;
}
.traceback :focus-visible {
  outline-offset: -2px;
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  max-height: 200px;
  overflow-y: auto;
}
.stack summary {
  padding: 3px 10px;
  cursor: pointer;
}
.stack-frame {
  padding: 2px 8px;
  border-left: 2px solid transparent;
}
.stack-frame.own {
  border-color: var(--ink);
}
.stack-frame .source {
  display: block;
  padding-left: 4ch;
}
.traceback .raised {
  max-height: 140px;
  border: 0;
  border-left: 2px solid var(--fail);
  border-radius: 0;
  background: color-mix(in srgb, var(--fail) 7%, var(--ground));
}

.event-lanes {
  display: grid;
  grid-template-columns: 60px 1fr;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
.event-tracks {
  border-inline: 1px solid var(--hair);
}
.event-lane {
  position: relative;
  height: 24px;
  border-top: 1px solid var(--hair);
  line-height: 23px;
}
p.event-lane {
  text-align: center;
}
.event-rule {
  position: absolute;
  top: 0;
  bottom: 0;
  border-left: 1px solid var(--hair);
}
.event {
  position: absolute;
  top: 5px;
  height: 13px;
  line-height: 13px;
}
.event > svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  stroke: var(--fail);
  stroke-width: 2;
}
.event .sign {
  position: absolute;
  top: 0;
  left: -6.5px;
  display: grid;
  place-items: center;
  width: 13px;
  height: 13px;
  border-radius: 50%;
  background: var(--ground);
}
.event[aria-pressed="true"] .sign {
  box-shadow:
    0 0 0 1px var(--ground),
    0 0 0 2.5px var(--ink);
}
.event[aria-pressed="true"] .event-label {
  text-decoration: underline;
}
.event-label {
  position: absolute;
  top: -1px;
  display: flex;
  gap: 3px;
  width: max-content;
  padding-inline: 3px;
  background: var(--ground);
  line-height: 15px;
}
.event-label.to-right {
  left: calc(100% + 8px);
}
.event-label.to-left {
  right: calc(100% + 8px);
}
.series .to-right {
  left: calc(100% + 3px);
}
.series .to-left {
  right: calc(100% + 3px);
}
@container (max-width: 820px) {
  .failure-line,
  .failure-heads {
    grid-template-columns: 12px 1fr 84px 54px 130px;
  }
  .failure-detail {
    grid-template-columns: 1fr;
  }
}
@container (max-width: 620px) {
  .failure-line,
  .failure-heads {
    grid-template-columns: 12px 1fr 54px 78px;
    column-gap: 8px;
    padding-inline: 6px;
  }
  .failure:not(.chosen) .recovery > .clip {
    display: none;
  }
  .failure-line .recovery > .clip {
    white-space: normal;
  }
  .failure-line .cause > b {
    -webkit-line-clamp: 3;
  }
  .failure-detail {
    padding-inline: 6px;
  }
  .event-lanes {
    grid-template-columns: 48px 1fr;
  }
}
`;var ts={title:"Failures",widget:"Failures",View:Qr,tables:["failures"],styles:es,badge(e){let n=e.tables.where("alerts",{tab:"Failures"}).some(r=>W(e,r.job_id));return{count:nn(e).length,urgent:n}}};var ns=`.processor {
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
`;function ie({old:e}){return e&&o(al,{age:e.age})}function al({age:e}){return Kt(),o("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:o(U,{icon:"clock",tone:"ink",children:["Old: as of ",$(Math.max(1,e()))," ago"]})})}var os=48;function Jn({concurrency_min:e,concurrency_max:t},n){return e===null||t===null?"?":e===t?T(e*n):`${T(e*n)}\u2013${T(t*n)}`}function rs(e,t,n){let r=e.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function ss({row:e,supply:t}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=e;if(!t||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(n*a,l,Math.min(c,2*Math.max(n*a,l))),u=Math.min(r??0,a),f=[["used",n*u],["wait",n*(i-u)],["wait optional",n*(a-Math.max(i,u))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],d=t.limit===null?0:n*i-t.limit,g=[`${T(t.used)} used`,t.reserved_idle&&`${T(t.reserved_idle)} reserved`,`${T(t.free)} free`,t.incoming&&`${T(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":T(t.limit)}`],b=([h,_],y,w)=>o("span",{style:{width:E(_/p)},children:o("i",{class:h,children:_/p>.04&&w})},y);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:rs(f,n,a<=os).map((h,_)=>b(h,_,T(h[1])))}),o("b",{children:Jn(e,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[rs(m,1,p<=os).map((h,_)=>b(h,_)),d>0&&b(["short",d],-1,d/p>.2?`${T(d)} short`:"")]}),o("b",{children:T(t.total)}),o("p",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var ll=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function is(e){let{tables:t}=e,n=k(t.all("llm_processors"),i=>-i.processor_id),[r,s]=O(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[P(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(he,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),o("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>o("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(cl,{...e,row:i}),o(ss,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),o(pl,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?o(J,{title:"Batch LLM processors are unknown",children:"The note above says why."}):o(J,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function cl({tables:e,row:t,selection:n,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${T(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],u=t.accelerator_type?`${i} ${t.accelerator_type}`:P(i??0,"GPU"),f=t.architecture??l??`Processor ${s}`,m=n.processor_id===s;return o("button",{type:"button","aria-pressed":m,onClick:()=>r(m?{}:{processor_id:s}),children:[o("b",{children:o(rt,{children:f})}),o("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[Jn(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${u}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),o("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function pl({fit:e,old:t}){if(!e)return o("div",{});let[n,r]=ll.get(e.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(U,{icon:n,tone:r,children:e.title}),t&&o("p",{children:o(ie,{old:t})}),e.message&&o("p",{children:o(I,{text:e.message})})]})}var as={title:"Batch LLM",widget:"LLMProcessors",View:is,tables:["llm_processors"],showsWholeCluster:!0,styles:ns};function dl(e){let t=r=>[...r.toLowerCase()],n=new Map;for(let[r="",s]of D(e,i=>t(i)[0])){let i=p=>s.map(u=>t(u)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,u)=>i(u)).find(p=>new Set(p).size===s.length);s.forEach((p,u)=>{n.set(p,se(r)+(s.length>1?c?.[u]??u+1:""))})}return n}function ls(e,t){let n=e.derived("actors","roles",s=>D(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...n.keys(),...t.keys()])){if(s===null)continue;let i=D(n.get(s)??[],u=>u.role??""),a=t.get(s)??[],l=[...i.keys()].every(u=>a.includes(u))?a:[],c=k(new Set([...i.keys(),...l]),String),p=dl(c.length>1?c:[]);r.set(s,c.map(u=>({name:u,label:p.get(u)??"",actors:i.get(u)?.length??0})))}return r}var ps="not in a placement group";function Tt({name:e}){return e===ps?"no group":e}var ul=[1,2,3,4,5,6];function $e(e){return er.map(n=>e[n]).find(Boolean)??e.placement_group_id.slice(0,Be)}function Fe(e){return Yo.map(t=>e[t]).find(Boolean)??ke(e)}function ke(e){return e.class_name.split(rr).at(-1)??""}function ct(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function St(e,t,n){let r=Xt(e.where("actors",{placement_group_id:t,bundle_index:n}));return k(r.filter(s=>s.node_id),s=>s.class_name)}function Kn(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let n=D(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=k(ul,i=>n.get(i)?.length??0)[0]??1;n.set(s,[...n.get(s)??[],s]),e.set(r,s)}}function ml(e,t){let n=k(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let p=l===null&&e.get("actors",c);p&&r.add(p)}let s=D([...n.map(a=>[$e(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);Kn(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,p]of l)i.set(p,c)}return i}function fl(e,t,n){let r=new Map(Object.entries(n).map(([i,a])=>[t.get(i)?.name??"",a])),s=ls(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===ke(c));i.listsRoles=i.roles.length>1||p}}function cs(e,t){let n=new Map;for(let r of e){let s=n.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),n.set(r.placement_group_id,s)}return n}function gl(e){return k(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Fe(t.holder),t=>t.holder?.world_rank)}function ds(e,t,n,r){let s=ml(e,t);fl(e,s,r);let i=e.derived("bundles","ranks",d=>cs(d,g=>g.pool_rank)),a=e.derived("bundle_resources","GPU",d=>cs(d.filter(g=>g.resource==="GPU"),()=>!0)),l={name:ps,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:d,amount:g,group:b,bundle:h,actor:_})=>({kind:d,amount:g,group:b,bundle:h,actor:_,pool:s.get(b??_)??l,rank:i.get(b)?.[h??-1]??null,holder:e.get("actors",_)}),p=(d,{shares:g,index:b,floating:h,unsure:_},y)=>{let w=g.length>1?gl(g.map(c)):g.map(c);for(let{pool:x,amount:v}of w)x.gpus+=v;return{node:d,cell:y,index:b,pieces:w,floating:h,unsure:_}},u=(d,{placement_group_id:g,bundle_index:b})=>{let h=e.where("bundle_resources",{placement_group_id:g,bundle_index:b}),_=St(e,g,b)[0]?.actor_id??null,y=_?"actor":N(h,x=>x.used??0)>0?"task":"idle",w=[{...c({kind:y,amount:1,group:g,bundle:b,actor:_}),pill:!0}];return{node:d,index:null,pieces:w}},f=at(e).map(d=>{let g=k(e.where("bundles",{node_id:d.node_id}).filter(h=>!a.get(h.placement_group_id)?.[h.bundle_index]),h=>h.placement_group_id,h=>h.bundle_index),b=k(e.where("gpu_cells",{node_id:d.node_id}),h=>h.position).map((h,_)=>p(d,h,_));return{node:d,gpus:b.filter(h=>!h.floating),floating:b.filter(h=>h.floating),pills:g.map(h=>u(d,h))}});if(n.length){let d=new Set(n.flatMap(b=>s.get(b)??[])),g=b=>on(b).some(h=>h.pieces.some(_=>d.has(_.pool)));return{pools:[...d],cards:f.filter(g),emptyNodes:[]}}let m=d=>d.gpus.length+d.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:k(f.filter(m),d=>!d.gpus.length),emptyNodes:f.filter(d=>!m(d)).map(d=>d.node)}}function pt(e){return 1-N(e.pieces,t=>t.amount)}function on(e){return[...e.gpus,...e.floating,...e.pills]}function rn({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function us(e,t,n){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=n;if(!Object.keys(n).length)return;let p=t.filter(d=>!r||d.node.node_id===r).flatMap(on);if(s!=null)return p.find(d=>d.index===s);if(i!==void 0)return p.find(d=>d.cell===i);let u=({group:d,bundle:g,actor:b})=>a?d===a&&(l??g)===g:b!==null&&c?.includes(b),f=Ye(e,a?null:c?.[0]),m=({group:d,bundle:g})=>d!==null&&d===f?.placement_group_id&&g===f.bundle_index;return p.find(d=>d.pieces.some(u))??p.find(d=>d.pieces.some(m))}var hl="job unknown";function bl(e,{node:t,gpus:n,floating:r}){let s=[...n,...r].flatMap(p=>p.pieces),i=N(s,({kind:p,group:u,amount:f})=>p==="task"&&!u?f:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(p=>p.resources.GPU&&!p.actor_id&&!p.placement_group_id),l=[...D(a,p=>p.job_id).keys()];return Math.abs(N(a,p=>p.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function ms(e,t,n){if(!t.jobs&&!n)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=p=>{let u=p===null?hl:Xe(r,p),f=s.get(p)??{name:u,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(p,f),f},l=e.cards.map(p=>{let u=bl(r,p),f=_=>{let y=_.holder??r.get("placement_groups",_.group),w=y?y.job_id:_.kind==="task"?u:null,[x,v]=[n?a(w):_.pool,!W(t,w)];return n&&!_.pill&&(x.gpus+=_.amount),v||i.add(x),{..._,pool:x,faded:v}},m=_=>_.map(y=>({...y,pieces:y.pieces.map(f)})),{node:d,gpus:g,floating:b,pills:h}=p;return{node:d,gpus:m(g),floating:m(b),pills:m(h)}});if(n){Kn(n,new Set([...s.keys()].flatMap(p=>p??[])));for(let[p,u]of s)u.color=n.get(p??"")??0}let c=n?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(p=>i.has(p))}}var Vn=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),_l=["node","pool","group","role","actor","class"],yl=new RegExp([`(?<unit>${[...Vn.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${_l.join("|")})[\\s:=]+(?!(?:${[...Vn.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function gs(e,t,n,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(yl)].map(({0:l,groups:{unit:c,digits:p,field:u,name:f}={}})=>{if(c&&p){let m=Xn(e,d=>d.split(/[^a-z0-9_]+/).includes(l));return Mt(xl(e,Vn.get(c),Number(p)),m)}if(u&&f){let[m,d]=[Xn(e,g=>g===u,!1),fs(e,f)];return Mt(hs(e,u,f),g=>m(g)&&d(g))}return fs(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),n&&i.push(l=>l.pieces.some(c=>Yn(e,c,n))),l=>i.every(c=>c(l))}function Yn(e,t,{pool:n,role:r}){return t.pool.name!==n?!1:r===void 0?!0:t.kind!=="idle"&&qn(e,t).some(s=>s.role===r)}function Mt(e,t){return n=>e(n)||t(n)}function qn(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:St(e,t.group,t.bundle)}function qe(e,t){return n=>n.pieces.some(r=>qn(e,r).some(t))}function xl(e,t,n){return t==="gpu"?r=>r.index===n:t==="bundle"?r=>r.pieces.some(s=>s.bundle===n):t==="pid"?qe(e,r=>r.pid===n):Mt(r=>r.pieces.some(s=>!s.holder&&s.rank===n),qe(e,r=>r.world_rank===n))}function hs(e,t,n){let r=i=>!!i?.toLowerCase().includes(n),s=i=>n.length>=6&&!!i?.startsWith(n);if(t==="node"){let i=l=>l?.toLowerCase()===n,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?qe(e,i=>r(i.role)):t==="class"?qe(e,i=>r(i.class_name)):t==="actor"?qe(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(Tt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function Xn(e,t,n=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[Tt(i.pool),a?.name,a?.framework].some(r)||qn(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>n&&r(i.node.name)||i.pieces.some(s)}function fs(e,t){let n=l=>t.length>=6&&!!l?.startsWith(t),r=Mt(({node:l,pieces:c})=>n(l.node_id)||c.some(p=>n(p.group)),qe(e,l=>n(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=qe(e,p=>p.world_rank===l||p.pid===l);return Mt(c,r)}let s=hs(e,"node",t),i=Xn(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var sn=8;function _s(e){return e>sn/2?"broad":""}function Qn(e){return e.kind==="actor"?e.holder?Fe(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function wl(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?o("span",{class:"bundle",children:[o("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":Qn(e)}function vl({pool:e,holder:t},n){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:n)%2===1]}function kl({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function eo(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Zn({tables:e,slot:t,matches:n,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=pt(t),c=a.map(vl),p=g=>r?.role!==void 0&&n(t)&&!Yn(e,g,r),u=a.map(g=>`${g.pool.name}${g.bundle===null?"":` bundle ${g.bundle}`}: ${Qn(g)}${kl(g)}${g.faded?", of another job":""}`),f=`${t.node.name}, ${eo(t)}. ${u.join("; ")||(t.unsure?"May be free":"Free")}`,m=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!n(t)&&"dim",a.length>1&&"split-cell"],d=g=>{let b=[...g.currentTarget.children],h=a[b.findIndex(_=>_.contains(g.target))];i(t===s&&a.length<2?{}:rn(t,h))};return o("button",{type:"button",class:m.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":f,title:f,onClick:d,children:[a.map((g,b)=>o("i",{class:`pool-${g.pool.color} ${g.kind==="idle"?"idle":c[b]?.[1]?"used second":"used"} ${p(g)?"dim":""} ${g.faded?"faded":""}`,style:{flexGrow:100*g.amount},children:[t.floating&&o("span",{class:"clip",children:T(g.amount)}),!t.floating&&g.amount>.2&&c[b]?.[0]&&o("small",{children:c[b][0]}),!t.floating&&g.amount>.2&&(g.kind!=="idle"||b===0)&&o("span",{class:`clip ${g.bundle===null?"word":""} ${g.holder?.rank_source??""}`,children:wl(g)})]},b)),l>.001&&!t.floating&&o("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function bs(e){let t=e.flatMap(l=>l.pieces),n=l=>l.holder?.role===l.pool.name?ke(l.holder):Qn(l),r=new Set(t.filter(l=>l.kind!=="idle").map(n)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(n).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function ys({slots:e,style:t}){let n=[...new Set(e.flatMap(s=>s.pieces.map(i=>Tt(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return o("div",{class:`caption clip ${r?"mute":""}`,style:t,title:n&&`${n} \xB7 ${bs(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${bs(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function Tl({slots:e,across:t,...n}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ie(e,r).map(i=>o(ys,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(Zn,{...n,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&o("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function to({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=O(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=D(r,c=>Math.floor((c.cell??0)/sn));return o("div",{class:`card ${_s(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),n.state==="DRAINING"&&o("span",{class:"t-wait small nowrap",title:n.drain_reason??"",children:"draining"}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...l].map(([c,p])=>o(Tl,{...t,slots:p,across:Math.min(sn,Math.max(2,r.length))},c)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),o("div",{class:"pills",children:e.floating.map(c=>o(Zn,{...t,slot:c},c.cell))})]}),[...D(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>o("div",{class:"pill-group",children:[o(ys,{slots:p}),o("div",{class:"pills",children:p.map((u,f)=>o(Zn,{...t,slot:u},f))})]},c)),i]})}function xs({tables:e,now:t,instance:n}){let r=lt(e,n.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(sn,Math.ceil(s));return o("div",{class:`card coming ${_s(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",title:n.launched_for?`Launched for ${n.launched_for}`:"",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",$(t-n.since)]}),Array.from({length:i},(a,l)=>o("i",{class:"cell wait"},l)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?P(s,"GPU"):z(r)||"1 node"," incoming"]})]})]})}function ws({pools:e,filter:t,choose:n}){let[r,s]=O(e,12),i=t?.role===void 0?t?.pool:void 0;return o("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>n(a===i?null:{pool:a}),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:a}),o("span",{class:"mute",children:c?T(c):"no GPU"})]},a)),s,t&&o("button",{type:"button",class:"link small",onClick:()=>n(null),children:"Show all"})]})}function vs({pools:e,filter:t,choose:n}){let[r,s]=O(e.filter(i=>i.listsRoles),4);return r.length?o("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>o("div",{class:`pool-${a}`,children:[o("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:u},f)=>{let m=t?.pool===i&&t.role===c;return o("button",{type:"button","aria-pressed":m,title:`Show only the role ${c} of this pool`,onClick:()=>n(m?null:{pool:i,role:c}),children:[o("i",{class:`role-key used ${f%2?"second":""}`,children:p}),o("span",{class:"clip",children:c}),o("span",{class:"mute",children:u?T(u):"no actor yet"})]},c)})]},i)),s]}):null}var Te=3,ks=10,Ts=7;function Sl(e){let t=new Map;for(let n of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of n.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return k(t,([,n])=>-n)[0]?.[0]}function Ml(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-Te)),s=Math.max(1,Math.floor((n+Te)/(r+Te))),i=D(e,Sl),a=b=>i.get(b)?.length??0,l=new Set(k(t.filter(b=>t.length<=ks||a(b)>=e.length/100),b=>-a(b)).slice(0,ks)),c=b=>ae(b.gpus,h=>ae(h.pieces,_=>_.holder?.world_rank??_.rank??_.bundle??1/0,1/0),1/0),p=b=>k(i.get(b)??[],c),u=new Set(t),f=[...t.filter(b=>l.has(b)).map(b=>[b.name,p(b)]),[l.size?"others":"all pools",t.filter(b=>!l.has(b)).flatMap(p)],["other jobs",[...i.keys()].filter(b=>b&&!u.has(b)).flatMap(p)],["free",p(void 0)]],m=[],d=[],g=2;for(let[b,h]of f.filter(([,_])=>_.length)){h.forEach((y,w)=>{m.push({card:y,x:w%s*(r+Te),y:g+Math.floor(w/s)*(r+Te)})});let _=Math.ceil(h.length/s)*(r+Te)-Te;d.push({name:b,top:g,height:_,nodes:h.length}),g+=_+2*Te}return{tiles:m,bands:d,size:r,across:s,height:g}}function Rl(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`));r[Ts]=n.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function Pl(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=Rl(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=u=>{u!==c&&(s.fillStyle=c=u)};for(let{card:u,x:f,y:m}of t){let d=u.gpus.length?u.gpus:u.pills.slice(0,16),g=d.length>16?4:d.length>2?2:1,b=Math.ceil(d.length/g),[h,_]=[(n+.6)/b,(n+.6)/g];d.forEach((y,w)=>{let[x,v]=[f+w%b*h,_-.6],M=m+Math.floor(w/b)*_;s.globalAlpha=r(y)?1:.16,pt(y)>.001&&s.strokeRect(x+.4,M+.4,h-1.4,v-.8),y.unsure&&(p(l),s.fillRect(x+h/2-1,M+v-3,1.5,1.5));for(let{kind:F,pool:S,amount:G,faded:q}of y.pieces)p((F==="idle"?a:i)[q?Ts:S.color]??l),y.cell===void 0?(s.beginPath(),s.roundRect(x,M,h-.6,v*G,n),s.fill()):s.fillRect(x,M,h-.6,v*G),M+=v*G})}}function Ss({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:a}){let[l,c]=de(),p=ce(null),{tiles:u,bands:f,size:m,across:d,height:g}=ee(()=>Ml(c?e:[],t,c),[e,t,c]);nt(()=>{p.current&&c&&Pl(p.current,u,m,r)},[u,m,r,c,n]);let b=u.find(({card:w})=>w.node.node_id===(s?.node.node_id??i.node_id)),h=({offsetX:w,offsetY:x})=>u.find(({x:v,y:M})=>w>=v&&w<v+m+Te&&x>=M&&x<M+m+Te),_=w=>a(w?{node_id:w.card.node.node_id}:{}),y=w=>{let x=xt(w,d);x&&(w.preventDefault(),_(u[b?Math.max(0,Math.min(u.length-1,u.indexOf(b)+x)):0]))};return o("div",{class:"dense",children:[f.map((w,x)=>o("div",{class:"band",style:{top:`${w.top}px`,height:`${w.height}px`},title:w.name,children:[o("div",{class:"clip",children:w.name}),w.height>=28&&o("div",{class:"mute",children:P(w.nodes,"node")})]},x)),o("div",{ref:l,class:"tiles",children:[o("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(g*devicePixelRatio),style:{height:`${g}px`},tabIndex:0,"aria-label":`${P(u.length,"node")}. The arrow keys select one.`,onClick:w=>_(h(w)),onMouseMove:w=>{w.currentTarget.title=h(w)?.card.node.name??""},onKeyDown:y}),b&&o("div",{class:"ring",style:{left:`${b.x}px`,top:`${b.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function Cl({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,ke(t)].filter(i=>i&&i!==Fe(t)),s=[t.role!==null&&t.role!==ke(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:Fe(t)})," ",o("span",{class:"mute",children:o(rt,{children:r.join(" \xB7 ")})}),o("div",{class:"mute",children:z(n)||"holds no resources"}),t.borrows_device&&o("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function no({tables:e,selection:t,slot:n}){let{pieces:r,node:s,index:i}=n,a=new Set(r.flatMap(_=>_.holder??[])),l=[],c=new Set;for(let{group:_,bundle:y,rank:w}of new Map(r.map(x=>[`${x.group} ${x.bundle}`,x])).values()){let x=e.get("placement_groups",_);if(!x||!_||y===null)continue;let v=[x.name??_.slice(0,Be),x.strategy,x.is_detached&&"detached"];c.has(_)||l.push(["Made by",x.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(_),l.push([`Bundle ${y}`,z(ct(e,_,y))]);let M=St(e,_,y);l.push(["Rank",!M.length&&w!==null&&`${w}, inferred from the order`]);for(let F of M)a.add(F)}let[p,u]=ne(k(a,_=>!t.actor_ids?.includes(_.actor_id)),12),f=Ee(!t.node_id),m=p.map(_=>o(Cl,{tables:e,actor:_},_.actor_id));l.push(["Actors",m.length?m:"none"],[" ",u]);let d=_=>N(r,y=>y.kind===_?y.amount:0);if(n.cell===void 0)l.push(["Tasks",d("task")>0&&"hold part of this bundle"]);else{let _=pt(n),y=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[w,x]=[y?.memory_used??null,y?.memory_total];l.push(["Tasks",d("task")>0&&`${T(d("task"))} GPU`],["Idle",d("idle")>0&&`${T(d("idle"))} GPU, reserved`],[n.unsure?"May be free":"Free",!n.floating&&_>.001&&`${T(_)} GPU`],["GPU",y?.name],["GPU load",o(Je,{share:y?.utilization==null?null:y.utilization/100},"load")],["GPU memory",w!==null&&x&&o(Je,{share:w/x,text:te(w)},"memory")])}let g=r[0]?.pool,{_cell:b,...h}=rn(n);return o("div",{ref:f,class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${g?.color}`,children:[o("i",{class:`swatch ${g?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(r.map(_=>_.pool.name))].join(", ")||(n.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[s.name," \xB7 ",eo(n)]})]}),o(H,{rows:l}),o(K,{text:JSON.stringify(h),children:"Copy ids"})]})}function Ms({groups:e,choose:t}){let n=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${$e(i)} ${a}`,{pool:$e(i),text:a}]]:[]))),[r,s]=O([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>o("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[o("span",{class:"t-wait",children:o(A,{name:"warning"})}),o("span",{children:[o("b",{children:a})," ",o(I,{text:l})]})]},i)),s]}):null}function Rs(e,{actor_ids:t,placement_group_id:n}){if(n)return e.where("bundles",{placement_group_id:n}).some(s=>s.node_id);let r=Ye(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function an({tables:e,selection:t}){let n=Ye(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!n&&!r?o("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):o("div",{class:"panel","data-panel":"holder",children:n?o($l,{tables:e,actor:n}):r&&o(Nl,{tables:e,group:r})})}function $l({tables:e,actor:t}){let{actor_id:n,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=z(e.where("actor_resources",{actor_id:n}));return o(R,{children:[o("h3",{class:"clip",children:t.name??Fe(t)}),o(H,{rows:[["Class",ke(t)],["Role",t.role!==ke(t)&&t.role],["Managed by",_t(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&$e(s)],["Job",t.job_id],["Process id",t.pid]]}),o(K,{text:n,children:"Copy actor id"})]})}function Nl({tables:e,group:t}){let{placement_group_id:n}=t,r=e.where("bundles",{placement_group_id:n}),s=D(r,l=>z(ct(e,n,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=Xt(e.where("actors",{placement_group_id:n}));return o(R,{children:[o("h3",{class:"clip",children:$e(t)}),o(H,{rows:[["Managed by",_t(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?T(a.length):"none"],["Job",t.job_id]]}),o(K,{text:n,children:"Copy group id"})]})}var Al=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function dt({wait:e}){let[t,n,r]=Al.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return o(U,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return o(U,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?o(U,{icon:"cross",tone:"fail",children:"Launch failing"}):o(U,{icon:n,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var Ps=16;function Cs(e){let{tables:t,only:n}=e,i=[...D(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!n.length||n.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>W(e,c.job_id)),[a,l]=O(k(i,c=>c.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("div",{class:"row",children:[o("h3",{children:"Not placed"}),o("span",{class:"right",children:o(ie,{old:e.old})})]}),a.map(c=>o(Ll,{...e,group:c},c.placement_group_id)),l]}):null}function Ll({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(d=>!d.node_id).map(d=>ct(e,i,d.bundle_index)),c=[...D(l,z)].map(([d,g])=>`${T(g.length)} \xD7 ${d}`),p=l.map(d=>Math.min(Ps,d.find(g=>g.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(Ps/V(p,d=>d,1))),f=n.placement_group_id===i&&!n.node_id,m=e.get("waits",i);return o("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:$e(s)}),o("span",{class:"right",children:m&&o(dt,{wait:m})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,u).map((d,g)=>o("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},g)),l.length>u&&o("span",{class:"mute small",children:["+",T(l.length-u)]})]}),o("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,m?.since!=null&&` \xB7 waited ${$(t-m.since)}`]}),o("span",{class:"small",children:o(I,{text:m?.message})})]})}var $s=24;function Ns(e){let{tables:t,selection:n,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,p]=C("By pool"),[u]=C(()=>new Map),{pools:f,cards:m,emptyNodes:d}=ee(()=>ms(ds(t,a,s,i),{tables:t,jobs:l},c==="By job"?u:null),[t,a,s,i,l,c]),[g,b]=C(""),[h,_]=C(null),[y,w]=C(null),x=f.some(({name:L})=>L===h?.pool)?h:null,v=ee(()=>gs(t,g,x,s),[t,g,x,s]),M=y?y==="Dense":m.length>$s,F=us(t,m,n),S=!F&&Ye(t,n.actor_ids?.[0])&&o(an,{tables:t,selection:n}),G={...e,matches:v,chosen:F,filter:x},q=L=>on(L).filter(v).length,Q=g.trim()!=="",oe=m.length>$s&&!M?k(m,L=>!q(L)):m,[Z,ze]=O(oe,48),Vi=s.length?[]:t.where("instances",{state:"pending"}),yn=k(Vi,L=>L.name),mo=s.length?s.flatMap(L=>t.get("placement_groups",L)??[]):t.all("placement_groups").filter(L=>W(e,L.job_id)),Xi=!M&&t.where("actors",{rank_source:"inferred"}).length>0,xn=M&&m.find(L=>L.node.node_id===(F?.node.node_id??n.node_id)),ft=n.placement_group_id??"",wn=s.includes(ft)?!!t.get("placement_groups",ft):null,fo=ce("");return Me(()=>{wn?fo.current=ft:wn===!1&&fo.current===ft&&r({})},[wn,ft]),s.length&&!mo.length?o(J,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!m.length&&!t.all("bundles").length?S||o(J,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(ws,{pools:f,filter:x,choose:_}),Q&&o("span",{class:"mute small nowrap",role:"status",children:P(N(m,q),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:g,onInput:L=>b(L.currentTarget.value)}),!s.length&&o(Ce,{label:"Colours",options:["By pool","By job"],value:c,choose:L=>p(L)}),o(Ce,{label:"Map style",options:["Cards","Dense"],value:M?"Dense":"Cards",choose:L=>w(L)})]}),o(vs,{pools:f,filter:x,choose:_}),o(Ms,{groups:mo,choose:L=>{p("By pool"),_(L===x?.pool?null:{pool:L})}}),S&&o("div",{class:"narrow-only",children:S}),o("div",{class:"split",children:[o("div",{class:"column",children:[M?o(Ss,{...G,cards:m,pools:f}):o("div",{class:`cards ${m.length<=6?"roomy":""}`,onKeyDown:L=>we(L,"button.cell"),children:[Z.flatMap(L=>[o(to,{...G,card:L},L.node.node_id),F?.node===L.node&&o("div",{class:"narrow-only",children:o(no,{...e,slot:F})},"detail")]),yn.slice(0,8).map(L=>o(xs,{...e,instance:L},L.instance_id))]}),!M&&ze,o("p",{class:"mute small",children:[M?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",Xi&&o(R,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),d.length>0&&` No GPU or bundle on ${d.length>3?P(d.length,"node"):d.map(L=>L.name).join(", ")}.`,yn.length>(M?0:8)&&` ${P(yn.length,"node")} launching.`]}),o("div",{class:"plain",children:o(he,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),o("aside",{class:"column",children:[xn&&o(to,{...G,card:xn}),F?o("div",{class:M?"":"wide-only",children:o(no,{...e,slot:F})}):S?o("div",{class:"wide-only",children:S}):o("p",{class:"mute small",children:["Select a ",M&&!xn?"node":"cell"," for its bundle and actors."]}),o(Cs,{...e})]})]})]})}var As=`.pool-0 {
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
.widget {
  --faded: #d3d6db;
}
.widget.dark {
  --faded: #3e4249;
}
.widget .faded {
  --paint: var(--faded);
  --on: var(--ink);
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
`;var Ls={title:"Bundles",widget:"BundleMap",View:Ns,tables:["bundles","actors","resources","bundle_resources"],styles:As};var Se=_e.resources,Os=[["used",Se.used],["idle",Se.reserved_idle],["free",Se.free],["wait",Se.incoming]];function Is({values:e}){return{total:e[Se.total]??0,used:e[Se.used]??0,reserved_idle:e[Se.reserved_idle]??0,free:e[Se.free]??0,incoming:e[Se.incoming]}}function Il(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function oo({name:e,tables:t,window:n,pixelsHigh:r,showsAmounts:s,pointer:i,point:a}){let l=Vt(t,"resources",e,n),c=st(l,Os),p=ye(e,c),u=Il(c/p.size),f=t.get("resources",e),m=s?f?ot(f,p):"none now":"",d=i===null?null:n.from+i*(n.to-n.from);if(d!==null){let g=l.find(h=>h.start<=d&&d<=h.end);m=g?ot(Is(g),p):"no reading";let b=g?.values[Se.used_max]??0;g&&b>Is(g).used&&(m+=` \xB7 peak ${p.text(b)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:pe(e)}),o("span",{class:"mute small",children:[p.name,e==="memory"&&" requested"]}),d!==null&&o("b",{class:"right small",children:X(d)})]}),(s||m)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:m})]}),o(ue,{window:n,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(g=>o("div",{class:"level",style:{bottom:E(g)},children:o("span",{children:T(g*u)})},g)),o(it,{steps:l,layers:Os,window:n,top:u*p.size,pixelsHigh:r}),i!==null&&o("div",{class:"crosshair",style:{left:E(i)}})]}),o(me,{window:n})]})}function Bl(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:N(n,r=>r.utilization??0)/n.length/100}function Es(e,t,n){return n==="GPU"?Bl(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function js(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function El(e){return Pe.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=ye(t,V(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function Bs({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Fs({tables:e,now:t,selection:n,select:r}){let[s,i]=C({by:"",reversed:!1}),a=El(e),l=h=>`${pe(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),p=(h,{resource:_,measured:y})=>{let w=js(e,h,_);return y?Es(e,h,_):w?.total?w.used/w.total:null},u=s.reversed?1:-1,f=at(e),m=c?k(f,h=>{let _=p(h,c);return _===null?null:u*_}):s.reversed?f.reverse():f,[d,g]=O(m,25),b=(h,_)=>o("button",{type:"button","aria-label":`${_}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[_," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:b("","Node")}),o("th",{class:"wide-only address",children:"Address"}),a.map(h=>o("th",{class:Bs(h),children:[!h.measured&&o("b",{children:[pe(h.resource),h.unit.name].filter(Boolean).join(", ")}),b(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),o("tbody",{children:d.map(h=>{let _=n.node_id===h.node_id;return o(R,{children:[o("tr",{class:_?"chosen":"","data-node":h.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":_,title:h.name,onClick:()=>r(_?{}:{node_id:h.node_id}),children:o("b",{children:h.name})})}),o("td",{class:"wide-only mute clip",children:h.ip}),a.map(y=>o("td",{class:Bs(y),children:o(jl,{tables:e,node:h,column:y})},l(y)))]}),_&&o(Fl,{tables:e,node:h,now:t})]},h.node_id)})})]}),g]})}function jl({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,a=js(e,t,r);return i?a||r!=="GPU"?o(Je,{share:Es(e,t,r)}):null:a?.total?o("div",{class:"inline ratio",title:ot(a,s),children:[o(Ht,{parts:a}),o("span",{class:Gt(a)?"t-fail":"",children:[s.text(a.used),o("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):o("span",{class:"mute small",children:["no ",pe(r)]})}function Fl({tables:e,node:t,now:n}){let s=Bn(e.where("node_resources",{node_id:t.node_id})).map(c=>{let p=ye(c.resource,c.total);return[[c.resource==="memory"?"Memory requested":pe(c.resource),p.name].filter(Boolean).join(", "),ot(c,p)]}),i=t.idle_since===null?"":` \xB7 idle for ${$(n-t.idle_since)}`,a=t.memory_used!==null&&t.memory_total&&`${te(t.memory_used)} of ${te(t.memory_total)}`,l=Object.entries(t.labels).filter(([c])=>c!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(H,{rows:s}),o(H,{rows:[["State",t.state+i],["Draining",t.drain_reason],["Type",t.node_type],["Address",t.ip],["Physical memory",a],["Spilled so far",t.object_store_spilled?te(t.object_store_spilled):null],["Labels",l.map(([c,p])=>`${c}=${p}`).join(", ")],["Node id",o(K,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Ds(e){let{tables:t,now:n}=e,r=t.where("chart_steps",{table:"resources"}),s=ve(n,{from:ae(r,d=>d.start,n),to:n},"1 h"),[i,a]=C(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(d=>String(d.name)),...t.all("resources").map(d=>d.resource)]),p=Pe.filter(d=>c.has(d)),u=[...c].filter(d=>!Pe.includes(d)),[f,m]=O(k(u,d=>d.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(he,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:p.map(d=>o(oo,{name:d,pixelsHigh:104,...l},d))}),o(Fs,{...e}),f.length>0&&o("div",{class:"charts custom",children:f.map(d=>o(oo,{name:d,pixelsHigh:36,showsAmounts:!0,...l},d))}),m]})}var Us=`.charts {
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
`;var zs={title:"Usage",widget:"ResourceUsage",View:Ds,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:Us};var ln=5,Ws=[1,2,4,6,5,3];function ut(e){return e.waiting+e.running}function Ze(e){return ut(e)+e.finished+e.failed+e.cancelled}function Hs(e){return e.derived("task_groups","by submit time",t=>k(t,n=>n.is_internal,n=>n.submit_time,n=>n.function))}function Gs(e){return Hs(e.tables).filter(t=>W(e,t.job_id))}function Js(e){return e.length<=ln?e:k(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>ut(t)?0:-(t.end_time??0))}function mt(e,{job_id:t,function:n}){return e.where("task_groups",{job_id:t,function:n})[0]}function Ne(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Ae(e){return e.derived("task_groups","colors",()=>{let t=new Set(Hs(e).map(n=>n.function));return new Map([...t].map((n,r)=>[n,Ws[r%Ws.length]??0]))})}function Ul(e,t){let n=new Set(t.filter(ut).map(s=>s.job_id)),r=[...n].map(s=>e.get("task_totals",s)?.seconds_left??null);return!n.size||r.includes(null)?null:V(r,s=>s??0)}function Ks(e,t){let n=t.filter(m=>!m.is_internal);if(!n.length)return["Only Ray's own calls have been made.",""];let r=N(n,Ze),s=m=>N(n,d=>d[m]),i=new Set(n.map(m=>m.job_id)),a=N(i,m=>e.get("task_totals",m)?.num_slow??0),l=Ul(e,n),c=n.some(m=>m.is_lower_bound),p=s("finished"),u=`${T(p)} of ${P(r,"task")} finished`;c?u=`At least ${P(p,"task")} finished, of ${T(r)} or more`:p===r&&(u=`${r>1?"All ":""}${P(r,"task")} finished`);let f=(m,d,g=d)=>m>0&&`${c?"at least ":""}${P(m,d,g)}`;return[`${u}${l===null?"":`, ${zt(l)} left`}.`,Wt([f(s("failed"),"failed"),f(s("retried"),"was retried","were retried"),f(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${P(a,"is","are")} unusually slow`])]}var zl=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function Vs({task:e}){let[t,n]=zl.get(e.status)??["info","mute"];return o(U,{icon:t,tone:n,children:se(e.status)})}function De({job_id:e,function:t,task_id:n,attempt:r}){return{job_id:e,function:t,task_id:n,attempt:r}}function Xs(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function Ys({status:e,start_time:t,end_time:n},r){let s=e==="running"?r:n;return t===null||s===null?null:Math.max(0,s-t)}function Qe(e,t){let{status:n,submit_time:r}=e;if(n==="waiting")return r===null?"Waiting":`Waiting for ${ge(t-r)}`;let s=Ys(e,t),i=e.cause==="node_lost"?"Lost with its node":se(n);return s===null?i:`${i} ${n==="running"?"for":n==="finished"?"in":"after"} ${ge(s)}`}function cn(e,t,n){if(!t.is_slow)return null;let[r,s]=[Ys(t,n),mt(e,t)?.median_seconds];return r&&s?`${T(r/s,0)} times the median`:"unusually slow"}var Wl=3;function Hl(e){return e.derived("tasks","notable",t=>{let n=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=n(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",n(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",n(s=>s.submit_time,"waiting")]]})}function qs({tables:e,now:t,until:n,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Ne(i,p)),c=Hl(e).map(([p,u])=>[p,u.filter(l).slice(0,Wl)]).filter(([,p])=>p.length).slice(0,r?2:3);return o("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&o("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&o(Gl,{tables:e,now:t,group:r}),c.map(([p,u])=>o("div",{class:"task-list small",children:[o("h3",{children:p}),u.map(f=>o("button",{type:"button",class:`row pool-${Ae(e).get(f.function)??0}`,"data-task":f.task_id,onClick:()=>a(De(f)),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:f.function}),o("span",{class:"right mute",children:Qe(f,n)})]},`${f.task_id} ${f.attempt}`))]},p)),o("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function Gl({tables:e,now:t,group:n}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=n,l=p=>p>0&&`${n.is_lower_bound?"at least ":""}${T(p)}`,c=r?`, ${T(r)} for their inputs`:"";return o(R,{children:[o("div",{class:`row pool-${Ae(e).get(n.function)}`,children:[o("i",{class:"swatch used"}),o("h3",{class:"clip",title:n.function,children:n.function})]}),o(H,{rows:[["Job",fe(e,n.job_id)],["Running",l(n.running)],["Waiting",n.waiting>0&&l(n.waiting)+c],["Retried",l(n.retried)],["Cancelled",l(n.cancelled)],["Per minute",a!==null&&T(a,a<10?1:0)],["Median",s!==null&&ge(s)],["95% within",i!==null&&ge(i)],["First submitted",n.submit_time!==null&&j(n.submit_time,t)],["Last ended",n.end_time!==null&&j(n.end_time,t)]]})]})}var Zs=o("span",{class:"mute",children:"\u2013"});function Qs(e){let{groups:t,selection:n}=e,[r,s]=C(""),i=t.length>ln,a=i?r.trim().toLowerCase():"",l=Js(t.filter(g=>g.function.toLowerCase().includes(a))),[c,p]=O(l,ln),u=l.find(g=>Ne(n,g)),f=u&&!c.includes(u)?[...c,u]:c,m=t.some(g=>g.job_id!==t[0]?.job_id),d=(g,b,h="")=>o("th",{class:h,children:[o("i",{class:`swatch ${g}`})," ",b]});return o("div",{"data-panel":"progress",children:[o("table",{class:"task-progress",onKeyDown:g=>we(g,"td button"),children:[o("thead",{children:o("tr",{children:[o("th",{class:"function",children:"Function"}),o("th",{class:"progress",children:"Progress"}),d("used","Finished","finished"),d("broken","Failed"),d("under-way","Running","not-tiny"),d("wait","Waiting","not-tiny"),o("th",{class:"wide-only",children:"Per minute"}),o("th",{class:"time-left",children:"Time left"}),o("th",{class:"wide-only",children:"Median"}),o("th",{class:"wide-only",children:"95% within"})]})}),o("tbody",{children:f.map(g=>o(Jl,{...e,group:g,namesJob:m},`${g.job_id} ${g.function}`))})]}),i&&o("div",{class:"row tools function-search",children:[p,o("span",{class:"mute small",role:"status",children:[a&&`${T(l.length)} of `,P(t.length,"function")]}),o("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:g=>s(g.currentTarget.value)})]})]})}function Jl(e){let{tables:t,selection:n,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:u,waiting:f,cancelled:m}=s,d=Ne(n,s),g=d&&!n.task_id,b=s.is_lower_bound?"\u2265\u2009":"",h=w=>w?T(w):o("span",{class:"mute",children:"0"}),_=w=>w===null?Zs:ge(w),y=s.tasks_per_minute;return o("tr",{class:`pool-${Ae(t).get(l)} ${d?"chosen":""}`,"data-function":l,children:[o("td",{class:"function",children:o("button",{type:"button",class:"row","aria-pressed":g,title:`${l}, ${Xe(t,a)}`,onClick:()=>r(g?{}:{job_id:a,function:l}),children:[o("i",{class:"swatch used"}),o("b",{class:"clip",children:l}),i&&o("span",{class:"mute small clip of-job",children:Xe(t,a)})]})}),o("td",{class:"progress",title:m?`${T(m)} cancelled`:void 0,children:o(xe,{parts:[["used",c],["broken",p],["ending",m],["under-way",u],["wait",f]]})}),o("td",{"data-count":"finished",title:b?"Some tasks may be missing from these counts.":void 0,children:[o("b",{children:b+T(c)})," ",o("span",{class:"mute",children:["of ",b+T(Ze(s))]})]}),o("td",{"data-count":"failed",children:p?o(U,{icon:"cross",tone:"fail",children:b+T(p)}):o("span",{class:"mute",children:[b,"0"]})}),o("td",{class:"not-tiny",children:h(u)}),o("td",{class:"not-tiny",children:h(f)}),o("td",{class:"wide-only",children:y===null?Zs:T(y,y<10?1:0)}),o("td",{children:o(Kl,{group:s})}),o("td",{class:"wide-only",children:_(s.median_seconds)}),o("td",{class:"wide-only",children:_(s.p95_seconds)})]})}function Kl({group:e}){if(!ut(e)){let t=e.finished===Ze(e);return o(U,{icon:t?"check":"stop",tone:"mute",children:t?"Done":"Ended"})}return e.seconds_left!==null?o(R,{children:zt(e.seconds_left)}):e.waiting_for_inputs===ut(e)?o("span",{class:"mute",children:"awaits inputs"}):o("span",{class:"mute",children:e.waiting===Ze(e)?"not started":"unknown"})}function ei(e){let{tables:t,now:n,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:u,pid:f,submit_time:m,start_time:d,end_time:g,actor_id:b}=s,h=mt(t,s)?.median_seconds??null,_=t.get("failures",s.failure_id),y=cn(t,s,r),w=Object.entries(s.resources).map(([S,G])=>({resource:S,amount:G})),x=m===null||d===null?"":`, after waiting ${En(ge(d-m))}`,[v,M]=ne(i.filter(S=>S!==s).reverse(),3),F=Ee(!0);return o("div",{class:"panel task-panel","data-panel":"task",children:[o("div",{ref:F,class:"column task-summary","aria-live":g===null?"off":"polite",children:[o("div",{class:`row pool-${Ae(t).get(s.function)??0}`,children:[o("i",{class:"swatch used"}),o("h3",{class:"clip",title:s.function,children:s.function}),o("span",{class:"right",children:o(Vs,{task:s})})]}),o("p",{children:[o("b",{class:"outcome",children:[Qe(s,r),"."]}),y&&`That is ${y}. `,h!==null&&`Half of these tasks finish within ${En(ge(h))}.`]})]}),_&&o("p",{class:"t-fail small its-failure",title:_.title,children:o(I,{text:_.title})}),o(H,{rows:[["Job",fe(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",u&&`${je(t,u)}${f===null?"":` \xB7 process ${f}`}`],["Asks for",z(w)],["Submitted",m!==null&&j(m,n)],["Started",d!==null&&j(d,n)+x],["Ended",g!==null&&j(g,n)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&o("div",{class:"task-list small","data-panel":"attempts",children:[o("h3",{children:"Other attempts"}),v.map(S=>o("button",{type:"button",class:"row",onClick:()=>a(De(S)),children:[o("b",{class:"nowrap",children:S.attempt===0?"First":`Retry ${S.attempt}`}),o("span",{class:`clip ${S.status==="failed"?"t-fail":"mute"}`,children:[Qe(S,r),S.node_id&&` on ${je(t,S.node_id)}`]})]},S.attempt)),M]}),o("div",{class:"row tools",children:[_&&l&&o("button",{type:"button",class:"button",onClick:()=>{a({...De(s),failure_id:_.failure_id}),l("Failures")},children:"Show in Failures"}),b&&l&&o("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[b]}),l("Actors")},children:"Show in Actors"}),o(K,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&o(tn,{tables:t,of:{task_id:c,attempt:p},failureId:_?.task_id===c&&_.attempt===p?_.failure_id:null},`${c} ${p}`)]})}var ti=270,Vl=10,Xl=32,ni=3,Yl=16,pn=3;function oi(e,t=1){let n=Math.max(t,Math.ceil(e.length/Vl)),r=Math.ceil(e.length/n);return Array.from({length:r},(s,i)=>e.slice(i*n,(i+1)*n))}function ri(e){let t=Ie(e,p=>p.nodeId),n=t.length===1&&e.length*pn>ti,r=n?oi(e,30):oi(t).map(p=>p.flat()),s=(ti-2*ni*r.length)/e.length,i=s<pn?s:Math.min(Yl,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let u=Math.ceil(p.length*i),f=Math.max(Xl,u+2*ni),m=l+Math.ceil((f-u)/2);p.forEach((g,b)=>{a.set(g,m+b*i)});let d=[...new Set(p.map(g=>g.nodeId))];return l+=f,{lanes:p,nodeIds:d,isPart:n,top:l-f,height:f}}),tops:a,pitch:i,height:l}}function ro(e,t){let[n,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>n.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}var Rt=5.5,si=13,ql=60,Zl=13;function dn({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"||e==="cancelled"?e:"finished"}var Ql=["finished","cancelled","running","lost","failed"];function un({window:e,width:t,until:n},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,n):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function ec(e,t){let{layout:n,window:r,width:s,colors:i,isLit:a}=e,l=new Map,c=new Map,p=-1;for(let[f,m]of n.tops){let d=Math.round(m*t),g=d===p?0:10;p=d;let[b,h]=[-1,-1];for(let _ of f.blocks){if(_.start>r.to)break;if(_.end<r.from)continue;let{task:y}=_,[w,x]=un(e,_),[v,M]=[dn(y),a?.(y)??!0];if(M&&(v==="failed"||y.is_slow)){let oe=Math.max(Rt,Math.min(s-Rt,x)),Z=Math.max(Rt,m+n.pitch/2-.5),ze=Math.floor(Z/si)*1e4+Math.floor(oe/si);(v==="failed"||!c.has(ze))&&c.set(ze,{block:_,x:oe,y:Z})}let F=i.get(y.function)??0,S=(M?1e3:0)+20*Ql.indexOf(v)+g+F,G=Math.round(w*t),q=Math.max(G+1,Math.round(x*t));if(S===b&&q<=h)continue;[b,h]=[S,q];let Q=l.get(S);Q||(Q={look:v,color:F,isLit:M,boxes:[],names:[]},l.set(S,Q)),Q.boxes.push(G,d,q-G-(x-w>3?Math.round(t):0)),n.pitch>=Zl&&x-w>ql&&v==="running"&&Q.names.push([y.function,w,m,x-w])}}return{batches:[...l].sort(([f],[m])=>f-m).map(([,f])=>f),marks:[...c.values()]}}function tc(e){let t=getComputedStyle(e);return{read:r=>t.getPropertyValue(`--${r}`),ink:t.color,font:`10px ${t.fontFamily}`}}function nc(e,t,n,r){let{look:s,boxes:i}=t,a=t.isLit?1:.15,l=u=>{for(let f=0;f<i.length;f+=3)u(i[f],i[f+1],i[f+2])},c=Math.max(1,Math.round(r)),p=(s==="running"||s==="cancelled")&&n>2*c;e.globalAlpha=a*(p?.25:s==="running"?.5:1),l((u,f,m)=>e.fillRect(u,f,m,n)),e.globalAlpha=a,p&&l((u,f,m)=>{e.fillRect(u,f,m,c),e.fillRect(u,f+n-c,m,c),e.fillRect(u,f,c,n),e.fillRect(u+Math.max(0,m-c),f,c,n),s==="cancelled"&&e.fillRect(u,f,m/2,n)})}function oc(e,{block:t,x:n,y:r},s){let i=dn(t.task)==="failed";e.beginPath(),e.arc(n,r,Rt,0,2*Math.PI),e.fillStyle=s(i?"fail":"ink"),e.fill(),e.strokeStyle=s("ground"),e.stroke();let a=i?`M${n-2} ${r-2}l4 4m0-4l-4 4`:`M${n} ${r-3}v3l2 1.5`;e.stroke(new Path2D(a))}function ii(e,t){let n=e.getContext("2d");if(!n)return[];let r=e.width/t.width,{pitch:s}=t.layout,i=Math.max(1,Math.round((s>=3?s-1:s)*r)),{batches:a,marks:l}=ec(t,r),{read:c,ink:p,font:u}=tc(e);n.reset();for(let f of a){let m={failed:"fail",lost:"gone",cancelled:"gone"}[f.look];n.fillStyle=c(m??`pool-${f.color}`),nc(n,f,i,r)}n.scale(r,r),Object.assign(n,{font:u,fillStyle:p,textBaseline:"middle",globalAlpha:1});for(let[f,m,d,g]of a.flatMap(b=>b.isLit?b.names:[]))f.length<g&&n.measureText(f).width<g-16&&n.fillText(f,m+4,d+s/2);Object.assign(n,{lineWidth:1.2,lineCap:"round"});for(let f of l)oc(n,f,c);return l}function so(e,t,n,r){let s=t.filter(f=>Math.hypot(f.x-n,f.y-r)<=Rt).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+n/l*(a.to-a.from),[p,u]=[void 0,4];for(let[f,m]of i.tops){if(r<m-.5||r>m+Math.max(1,i.pitch)-.5)continue;let d=kt(f,c);if(!d||d.start>a.to||d.end<a.from)continue;let[g,b]=un(e,d),h=Math.max(0,g-n,n-b);h<u&&([p,u]=[d,h])}return p}var rc=4,sc=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function ai(e){let{tables:t,layout:n,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,u]=de(),f=ce(null),m=ce([]),d=ce(0),[g,b]=C(null),h={layout:n,window:r,width:u,until:s,colors:Ae(t)};a.function!==void 0&&!i&&(h.isLit=x=>Ne(a,x)),nt(()=>{f.current&&u&&(m.current=ii(f.current,h))},[n,u,c]);let _=i&&vt(i),y=g&&so(h,m.current,...g),w=x=>{let v=sc.get(x.key);if(!(x.ctrlKey||x.metaKey||x.altKey)){if(v&&x.shiftKey)r.pan(v[0]/4);else if(v){let M=[...n.tops.keys()],F=M[0]&&kt(M[0],r.from),S=_?Wr(M,_,...v):F;S&&l(De(S.task))}else if(["+","=","-"].includes(x.key))r.scale(x.key==="-"?2:.5,_?r.at(_.start):.5);else return;x.preventDefault()}};return o("div",{ref:p,class:"task-canvas",children:[o("canvas",{ref:f,width:Math.round(u*devicePixelRatio),height:Math.round(n.height*devicePixelRatio),style:{cursor:y?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${P(n.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:x=>{d.current=x.clientX},onPointerMove:x=>b(x.buttons?null:[x.offsetX,x.offsetY]),onPointerLeave:()=>b(null),onClick:x=>{if(Math.abs(x.clientX-d.current)>rc)return;let v=so(h,m.current,x.offsetX,x.offsetY);l(v?De(v.task):{})},onKeyDown:w}),_&&o(ic,{picture:h,block:_}),g&&y&&o("div",{class:"task-tip small",style:{top:`${g[1]-12}px`,left:`${g[0]}px`,translate:`${-100*g[0]/u}% -100%`},children:[o("b",{class:"clip",children:y.task.function}),o("span",{class:"clip",children:[Qe(y.task,s),cn(t,y.task,s)].filter(Boolean).join(", ")})]})]})}function ic({picture:e,block:t}){let{layout:n,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...n.tops].find(([m])=>m.nodeId===s&&m.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=un(e,t),[p,u]=[Math.max(2,c-l-1),Math.max(2,n.pitch-1)],f={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${u}px`};return o("div",{class:"task-ring",style:f})}var li=.5;function io({from:e,to:t},n){let r=(Math.min(t,n)-e)/80;return{from:e-r,to:Math.min(n,t+r)}}function ac(e){let t=new Set;for(let{task:n}of e)t.add(dn(n)),n.is_slow&&t.add("slow");return t}function ci(e){let{tables:t,blocks:n,chosen:r}=e,s=t.derived("nodes","names",x=>x.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=ee(()=>({lanes:Ur(n,x=>je(t,x)),stretches:zr(n),looks:ac(n),latest:V(n,({start:x,end:v})=>v<1/0?v:x)}),[n,s]),p=Math.max(e.now,c),u=a.at(-1)??{from:p,to:p},f=io({from:a[0]?.from??p,to:u.to},p),m=ve(p,f,"Latest",["Latest",io(u,p)],li),[d,g]=C(null),b=Math.min(m.from,m.unzoomed.from),h=Math.max(m.to,m.unzoomed.to),_=i.filter(x=>x.to>=b&&x.from<=h),y=ri(d?ro(d,_):_),w=r&&vt(r);return Me(()=>{if(!w)return;let{node_id:x,pid:v}=w.task;if(d&&!ro(d,i).some(G=>G.nodeId===x&&G.pid===v)&&g(null),w.end>=m.from&&w.start<=m.to)return;let M=a.find(G=>G.to>=w.start),[F,S]=[m.to-m.from,w.start];M&&(M.to<m.from||M.from>m.to)?m.zoom(io({...M,to:Math.max(M.to,M.from+li)},p)):m.pan((S-m.from)/F-.5)},[r?.task_id,r?.attempt]),o("div",{class:"task-timeline","data-panel":"timeline",children:[o("div",{class:"row tools",children:[o("h3",{children:"Timeline"}),d?o("button",{type:"button",class:"button",onClick:()=>g(null),children:[o(A,{name:"left"}),"Show all workers"]}):o("span",{class:"mute small",children:"One lane per worker process"}),o("span",{class:"right row",children:[o(mr,{window:m}),m.picker]})]}),o("div",{class:"task-lanes",children:[o(me,{window:m}),o("div",{class:"task-bands",children:y.bands.map((x,v)=>o(lc,{...e,band:x,open:y.bands.length>1?()=>g(x):void 0},v))}),o(ue,{window:m,class:"task-plot",children:[y.bands.map((x,v)=>o("div",{class:"task-band",style:{height:`${x.height}px`},children:o(cc,{...e,band:x,window:m})},v)),_.length?o(ai,{...e,layout:y,window:m}):o("p",{class:"mute no-tasks",children:n.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),o(pc,{looks:l,isCrowded:y.pitch<pn})]})}function lc({tables:e,band:t,open:n}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(f=>je(e,f??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=o(R,{children:[o("span",{class:"row",children:[o("b",{class:"clip",children:i}),r.length>1&&o("span",{class:"mute nowrap",children:["+",r.length-1]})]}),o("span",{class:"mute clip",children:P(s.length,"worker")}),l&&t.height>=46&&o("span",{class:"mute",children:"now gone"})]}),p=r.length>1?`${P(r.length,"node")}, ${i} to ${a}`:i,u={style:{height:`${t.height}px`},"data-band":i};return n?o("button",{type:"button",...u,title:`Show only these workers: ${p}`,onClick:n,children:c}):o("div",{...u,title:p,children:c})}function cc({tables:e,band:t,window:n}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return o(R,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>n.to||!s&&c<n.from)return null;let p=`${a} ${l} at ${j(c,n.now)}`,[u]=e.where("failures",{kind:"node",node_id:i}),f=n.at(c);return o("div",{class:`node-loss ${s?"alone":""} ${f>.7?"late":""}`,style:{left:E(f)},"data-lost":a,children:o("p",{class:"small",title:p,children:[o("b",{class:"row",children:[o(A,{name:"warning"}),s&&o("span",{class:t.height<60?"clip":"",children:p})]}),s&&t.height>=46&&u?.affected[0]&&o("span",{class:"mute clip",children:o(I,{text:u.affected.join("; ")})})]})},i)})})}function pc({looks:e,isCrowded:t}){return o("div",{class:"legend",children:[[["running","Still running",o("i",{class:"swatch under-way"},"")],["failed","Failed",o(Jt,{},"")],["slow","Unusually slow",o("i",{class:"slow-dot"},"")],["lost","Lost with its node",o("i",{class:"swatch gone"},"")],["cancelled","Cancelled",o("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&o("span",{children:[i,s]},r)),t&&o("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function pi(e){let{tables:t,now:n,jobs:r,selection:s,select:i}=e,[a,l]=C(!1),c=Xs(t,s),p=c.find(S=>S.attempt===s.attempt)??c.at(-1),u=Gs(e),f=p?mt(t,p):u.find(S=>Ne(s,S)),m=a||!!f?.is_internal,d=u.filter(S=>S.is_internal),g=m?u:u.filter(S=>!S.is_internal),b=new Set(m?[]:d.map(S=>S.function)),h=S=>W(e,S.job_id)&&!b.has(S.function),_=Dr(t),y=ee(()=>_.filter(S=>h(S.task)),[_,JSON.stringify([r&&[...r],[...b]])]),w=t.all("sources").find(S=>S.problem_codes.includes("tasks_late")),x=Math.min(n,w?.as_of??n),v=d.length>0&&o("label",{class:"row mute small nowrap",children:[o("input",{type:"checkbox",checked:m,onChange:()=>{l(!m),f?.is_internal&&i({})}}),"Ray's own calls (",T(N(d,Ze)),")"]});if(!g.length)return o("div",{class:"column",children:[v&&o("div",{class:"right",children:v}),o(dc,{...e})]});let[M,F]=Ks(t,g);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("p",{class:"lead","data-panel":"lead",children:[o("b",{children:M})," ",F]}),w&&o(U,{icon:"clock",tone:"wait",children:["Task records ",w.as_of===null?"are late":`read ${$(n-x)} ago`]}),v]}),o(Qs,{...e,groups:g}),o("div",{class:"split task-stream",children:[o(ci,{...e,blocks:y,until:x,chosen:p}),o("aside",{"aria-label":"Details of tasks",children:p?o(ei,{...e,task:p,attempts:c,until:x}):o(qs,{...e,group:f,isShown:h,until:x})})]})]})}function dc({tables:e,jobs:t}){return e.get("sources","task_groups")?o(J,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(n=>!n.is_internal)?o(J,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):o(J,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",o("code",{children:".remote()"}),". No setting is needed."]})}var di=`.under-way {
  background: color-mix(in srgb, var(--paint) 25%, var(--ground));
  box-shadow: inset 0 0 0 1px var(--paint);
}
.task-progress thead,
.task-timeline .legend {
  --paint: var(--edge);
}
.task-progress tr > * {
  padding-right: 0;
  padding-left: 6px;
  text-align: right;
}
.task-progress th {
  width: 72px;
}
.task-progress td {
  overflow: hidden;
  text-overflow: ellipsis;
}
.task-progress .function {
  width: 21%;
  padding-left: 0;
  overflow: visible;
  text-align: left;
}
.task-progress .function button {
  width: 100%;
}
.task-progress .of-job {
  flex: 1 1 0;
  min-width: 36px;
}
.task-progress .progress {
  width: auto;
  text-align: left;
}
.task-progress .finished {
  width: 132px;
}
.task-progress .time-left {
  width: 94px;
}
.task-progress .bar {
  height: 12px;
}
.task-progress .bar i {
  flex-basis: 3px;
}
.function-search {
  padding-top: 4px;
  border-top: 1px solid var(--hair);
}
.function-search .more {
  margin: 0;
}
.function-search input {
  width: 160px;
  padding: 2px 8px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--ground);
  color: inherit;
  font: inherit;
  font-size: 11px;
}

.task-stream {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
.task-timeline {
  display: grid;
  gap: 6px;
}
.task-lanes {
  display: grid;
  grid-template-columns: 84px 1fr;
}
.task-lanes > .axis {
  grid-column: 2;
}
.task-bands {
  grid-column: 1;
}
.task-bands > * {
  display: flex;
  flex-direction: column;
  width: 100%;
  padding: 2px 8px 0 0;
  overflow: hidden;
  font-size: 11px;
  line-height: 14px;
  outline-offset: -2px;
}
.task-bands .row {
  gap: 3px;
  max-width: 100%;
}
.task-bands button:hover b {
  text-decoration: underline;
}
.task-bands > *,
.task-band {
  position: relative;
  border-top: 1px solid var(--hair);
}
.task-plot {
  border-inline: 1px solid var(--hair);
}
.task-lanes + .legend {
  padding-top: 4px;
}
.no-tasks {
  padding: 28px 12px;
  border-block: 1px solid var(--hair);
  text-align: center;
}
.task-canvas,
.task-canvas canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.task-ring {
  position: absolute;
  border-radius: 1px;
  box-shadow:
    0 0 0 1px var(--ground),
    0 0 0 3px var(--ink);
  pointer-events: none;
}
.task-tip {
  position: absolute;
  z-index: 3;
  display: grid;
  width: max-content;
  max-width: min(300px, 100%);
  padding: 3px 8px;
  border-radius: 5px;
  background: rgb(from var(--ink) r g b / 1);
  color: var(--ground);
  pointer-events: none;
}
.slow-dot {
  position: relative;
  width: 11px;
  height: 11px;
  border-radius: 50%;
  background: var(--ink);
}
.slow-dot::after {
  content: "";
  position: absolute;
  inset: 2px 2.5px 4.5px 5px;
  border: solid var(--ground);
  border-width: 0 0 1px 1px;
}
.node-loss {
  position: absolute;
  top: 0;
  bottom: 0;
  display: flex;
  align-items: center;
  border-left: 1.5px solid var(--ink);
}
.node-loss.alone {
  right: 0;
  background: var(--soft);
}
.node-loss p {
  z-index: 1;
  display: grid;
  margin-left: 8px;
  pointer-events: none;
}
/* With no room after the loss, its words stand before it, over the blocks. */
.node-loss.late p,
.node-loss:not(.alone) p {
  position: absolute;
  right: calc(100% + 6px);
  width: max-content;
  max-width: 230px;
  padding: 1px 6px;
  border-radius: 4px;
  background: var(--ground);
  box-shadow: 0 0 0 1px var(--line);
}
.node-loss.late p > .mute {
  display: none;
}
.node-loss:not(.alone) p {
  right: -8px;
  padding: 2px;
  pointer-events: auto;
}

.task-panel {
  overflow-wrap: anywhere;
}
.task-summary {
  gap: 4px;
}
.task-summary .outcome {
  display: block;
  font-size: 13px;
  line-height: 18px;
}
.its-failure {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.task-list {
  display: grid;
  gap: 1px;
}
.task-list h3 {
  font-size: 11px;
}
.task-list button {
  padding-block: 1px;
}
.task-list button:hover .clip {
  text-decoration: underline;
}
@container (max-width: 820px) {
  .task-progress .function {
    width: 24%;
  }
}
@container (max-width: 620px) {
  .task-progress .finished {
    width: 104px;
  }
  .task-progress th:nth-child(4) {
    width: 58px;
  }
  .task-progress .time-left {
    width: 86px;
  }
  .task-progress .of-job {
    display: none;
  }
  .task-lanes {
    grid-template-columns: 72px 1fr;
  }
}
`;var ui={title:"Tasks",widget:"Tasks",View:pi,tables:["task_groups","tasks"],styles:di};var mc=60;function ao({name:e,ending:t,time:n},r){return`Node ${e} ${t}${n===null?"":` at ${j(n,r)}`}`}function mi({time:e},{from:t,to:n,now:r}){return e!==null&&e>=t&&(e<=n||n>=r)}function lo({node:e,window:t,named:n}){if(!mi(e,t))return null;let r=t.at(e.time??0);return o("span",{class:`loss ${r>.85?"last":""}`,style:{left:E(r)},title:ao(e,t.now),children:n&&o("span",{children:e.name})})}function fi({tables:e,window:t}){let r=k(e.all("lost_nodes"),a=>a.time).filter(a=>mi(a,t));if(!r.length)return null;let s=r.slice(-mc),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[P(r.length,"node")," lost"]}),o(ue,{window:t,class:"track middle",children:s.map((a,l)=>o(lo,{node:a,window:t,named:i(l)},a.node_id))})]})}var fc=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Pt=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),gc=new Map([...Pt,["failed","broken"]]);function mn(e,{run_id:t}){return sr.flatMap(n=>e.where("train_costs",{run_id:t,spent_on:n}).map(r=>({...r,mark:gc.get(n)??"room",title:n==="failed"?"Attempts that failed":se(n)})))}function fn({status:e}){let[t,n]=fc.get(e)??["info","mute"];return o(U,{icon:t,tone:n,children:e??"unknown"})}function et(e){return e.name??`run ${e.run_id.slice(0,Be)}`}function gi(e){return et(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function Ue(e,{run_id:t}){return k(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function hi(e,t){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ie(t,r=>n(r)||r)}function gn(e,{run_id:t,attempt:n}){return k(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}function hc(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":T(e,e<.1?4:e<100?2:0)}function bi({tables:e,run:t}){let n=mn(e,t),r=N(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"How the run spent its time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${a}`})," ",i]}),o("td",{children:$(l)}),o("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&o("td",{children:hc(c)})]},i))})]}):o("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function _i({run:e}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",e.job_id]}),o(H,{rows:[["Entry point",o(yt,{text:e.entrypoint},"entry")],["Controller's log",o(yt,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var bc=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function _c(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function yc({tables:e,run:t,attempt:n,select:r}){let s=Ue(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-n.attempt)<=2);return o(R,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(Ce,{label:"Attempt",options:i,value:n.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function xc({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[N(e,s=>s.memory_used??0),N(e,s=>s.memory_total??0)];return o(Je,{share:t?n/r:null,text:te(n)})}function yi({cpu_percent:e,memory_used:t,status:n}){return e===null||t===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${te(t)}`}function wc({worker:e,gpus:t}){let n=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${te(a)} of ${te(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(H,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",z(n)||"unknown"],["CPU, memory",e.status==="ALIVE"&&yi(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",o(yt,{text:e.log_path},"log")]]})})}function xi(e){let{tables:t,attempt:n}=e,[r,s]=C(null),i=new Set(_c(n)),a={run_id:n.run_id,attempt:n.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,u]=O(k(l,m=>l.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:d}=m,g=k(t.where("train_gpus",{...a,world_rank:d}),_=>_.device_index),b=n.lost_node_ids.includes(m.node_id??""),h=()=>s(r===d?null:d);return[o("tr",{class:b||i.has(d)?"failed":"",onClick:h,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===d,"aria-label":`Rank ${d}`,children:o("b",{children:d})})}),o("td",{class:"clip",children:t.get("nodes",m.node_id)?.name??m.node_ip}),o("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:m.pid}),o("td",{class:"not-tiny mute",children:c?o(xc,{gpus:g}):yi(m)}),o("td",{class:"mute",children:b||i.has(d)?o(U,{icon:"cross",tone:"fail",children:b?"Node lost":"Failed"}):bc.get(m.status)??m.status})]},d),r===d&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o(wc,{worker:m,gpus:g})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(yc,{...e})]}),l.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(m=>o("th",{children:m},m)),o("th",{class:"not-tiny",children:c?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:p.flatMap(f)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),u]})}var hn=4,co=240,vc="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function wi({attempt:e,...t}){let{run:n}=t;return o(R,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:o(I,{text:n.diagnosis})}),e?o("div",{class:"attempt-detail halves",children:[o(kc,{...t,attempt:e}),o(xi,{...t,attempt:e},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(vi,{text:n.detail}):o("p",{class:"mute",children:[et(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(bi,{...t}),o(_i,{run:n})]})]})}function kc({tables:e,now:t,run:n,attempt:r,old:s,selection:i,select:a,open:l}){let c=gn(e,r),p=r.attempt===Ue(e,n).length,u=r.detail??(p?n.detail:null),{run_id:f}=n,m=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:f}):[],d=e.get("waits",m[0]?.placement_group_id),[g,b]=ne(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),h=v=>e.where("train_workers",{run_id:f,attempt:r.attempt,node_id:v}).length,_=c.find(v=>v.phase==="running")?.end_time,y=e.where("train_phases",{run_id:f,phase:"running"}).filter(v=>v.attempt>r.attempt),w=_?k(y,v=>v.attempt)[0]:void 0,x=c.map(v=>`${v.phase} ${$((v.end_time??t)-v.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[et(n),", attempt ",r.attempt]}),o(fn,{status:r.status}),u&&o("span",{class:"right",children:o(K,{text:u,children:"Copy error"})})]}),o(H,{rows:[["When",`${j(r.start_time,t)} to ${r.end_time===null?"now":j(r.end_time,t)}`],["Phases",x.join(" \xB7 ")],["Then",w&&`running again ${$(w.start_time-(_??t))} later, as attempt ${w.attempt}`]]}),d&&o("p",{"data-panel":"wait",children:[o(dt,{wait:d})," ",o(ie,{old:s})," ",o(I,{text:`${d.message} ${d.note}`})," ",l&&o("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:d.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),g.map(v=>o("p",{class:"t-fail",children:[o("b",{children:ao(v,t)}),", with ",P(h(v.node_id),"worker")," of this attempt."]},v.node_id)),b&&o("p",{class:"t-fail",children:b}),u&&o(vi,{text:u},`${n.run_id} ${r.attempt}`),p&&n.inferred&&o("p",{class:"mute small",children:vc})]})}function vi({text:e}){let[t,n]=C(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>co?`${p.slice(0,co)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(Qo).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-hn),a+hn+1];return o(R,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),o("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>co)||a>hn||s.length>a+hn+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function ki(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=Ue(t,r),p=mn(t,r),u=N(p,y=>y.spent_on==="failed"?y.seconds:0),f=N(p,y=>y.spent_on==="running"?y.seconds:0),m=c.flatMap(y=>y.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),d=r.start_time===null?0:(r.end_time??n)-r.start_time,g=N(p,y=>y.seconds),b=r.status!==null&&g>0,h=u?`${Math.round(100*u/g)}% failed`:f?`trained ${$(f)}`:"has not trained",_=r.start_time!==null&&Ve(s,r.start_time,c[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":et(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:et(r),children:gi(r)}),o("span",{class:"right",children:o(fn,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[P(c.length,"attempt"),d>0&&` \xB7 ${$(d)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(ue,{window:s,class:"track middle",children:[_&&o("i",{class:"block room",style:_,title:"Before the first attempt"}),hi(t,c).map(([y,...w])=>y?w.length?o(Tc,{...e,attempts:[y,...w]},y.attempt):o(Sc,{...e,attempt:y,next:c[y.attempt]},y.attempt):null),[...new Set(m)].map(y=>o(lo,{node:y,window:s},y.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:b?`${Math.round(100*f/g)}%`:"unknown"}),o("span",{class:"right mute",children:b&&h})]}),o(xe,{parts:p.map(({mark:y,seconds:w})=>[y,w/g>.002?w:0])})]})]})}function Tc({window:e,select:t,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&Ve(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${P(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===n),onClick:l,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:o("span",{class:"clip",children:c})})})]})}function Sc({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:u,num_workers:f}=i,m=Ve(n,p,u);if(!m)return null;let d=()=>r({run_id:l,attempt:c}),g=gn(e,i),b=i.status==="FINISHED"&&a&&`${f??"?"}\u2192${a.num_workers??"?"}`,h=(u??t)<=n.to;return o("div",{class:"attempt",style:m,"data-attempt":c,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[o("span",{children:"attempt "}),c]}),o("div",{class:"phases",children:[g.map(({phase:_,start_time:y,end_time:w},x)=>{let v=n.at(y),M=v-n.at(g[x-1]?.end_time??p);return Ve(n,y,w)&&[M>.001&&o("i",{class:"room",style:{flexGrow:1e3*M}},"gap"),o("button",{type:"button",tabIndex:-1,class:Pt.get(_),style:{flexGrow:1e3*(n.at(w??t)-v)+.01},title:`${_} for ${$((w??t)-y)}`,onClick:d,children:_==="running"&&f!==null&&o("span",{children:P(f,"worker")})},_)]}),g.at(-1)?.end_time!==null&&g.at(-1)?.end_time!==u&&o("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(n.at(u??t)-n.at(g.at(-1)?.end_time??p))+.01}})]}),h&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:d,children:o(A,{name:"cross"})}),h&&b&&o("span",{class:"resized",title:"Resized",children:b})]})}var Mc=4;function Ti(e,t){let n=ae(e,s=>s.start_time??t,t),r=V(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function Si(e){let{tables:t,now:n,selection:r}=e,s=k(t.all("train_runs").filter(d=>W(e,d.job_id)),d=>d.end_time!==null,d=>-(d.start_time??n)),[i,a]=O(s,20),l=s.find(d=>d.run_id===r.run_id)??s[0],c=ve(n,Ti(i,n),"All",["This run",Ti(l?[l]:[],n)]);if(!l)return o(J,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=Ue(t,l),u=r.run_id===l.run_id?r.attempt:void 0,f=p.find(d=>d.attempt===u)??p.at(-1),m=[...Pt].map(([d,g])=>[g,se(d)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(he,{entries:[...m,["room","Other"],["failure-key","Failure"]]}),c.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[P(s.length,"run"),s.length>Mc&&"; scroll for more"]}),o("div",{class:"middle",children:o(me,{window:c})}),o("span",{class:"wide-only",children:"Training time"})]}),o(fi,{...e,window:c}),i.map(d=>o(ki,{...e,run:d,window:c,shown:d===l?f:void 0,chosen:d===l},d.run_id)),a]}),o(wi,{...e,run:l,attempt:f})]})}var Mi=`.starting {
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
`;var Ri={title:"Train",widget:"TrainTimeline",View:Si,tables:["train_runs"],styles:Mi};var Pc=5;function Cc({wait_id:e,kind:t,name:n,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,n,r,s,i,a,l])}function bn({tables:e,now:t,jobs:n}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=k(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...D(l,Cc).values()]}),s=i=>t-(i.since??t)>Pc;return r.map(i=>i.filter(a=>W({jobs:n},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function _n(e,{placement_group_id:t,actor_ids:n}){return e.some(({wait_id:r})=>r===t||n?.includes(r))}var $c=3;function po({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function Pi({blockers:e,...t}){let{tables:n,now:r,select:s,open:i}=t,[a,l]=ne(e,$c),[c,p]=C(null),u=a.find(({id:g})=>g===c),f=g=>!i||!Rs(n,po(g)),m=g=>{s(g===u?{}:po(g)),f(g)?p(g===u?null:g.id):i?.("Bundles")},d=({idle:g,owner:b,since:h})=>[g&&"empty",b,h&&`${$(r-h)} old`].filter(Boolean).join(", ");return o(R,{children:[o("p",{class:"small",children:["In the way:"," ",a.map((g,b)=>o("span",{children:[b>0&&", ",o("button",{type:"button",class:"link","aria-expanded":f(g)?g===u:void 0,onClick:()=>m(g),children:g.name}),o("span",{class:"mute",children:[" (",d(g),")"]})]},g.id)),l&&o(R,{children:[", ",l]}),"."]}),u&&o(an,{tables:n,selection:po(u)})]})}function Ci({alike:e,...t}){let{now:n,selection:r,old:s}=t,[i]=e,a=_n(e,r),l=Ee(a),c=i.since===null?null:n-i.since,p=n>(i.overdue_from??n),u=i.scaling==="launching"||i.scaling==="can_launch"&&!p,f=_t(i.managed_by);return o("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[o("div",{class:"why",children:[o("div",{class:"row",children:[o("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&o("b",{class:"nowrap",children:["\xD7 ",T(e.length)]}),f&&o("span",{class:"library",children:f}),o(dt,{wait:i}),o(ie,{old:s}),c!==null&&o("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",$(c)]})]}),o("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:o(I,{text:i.message})}),o("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&o(Pi,{...t,blockers:i.blockers}),i.note&&o("p",{class:"small",children:[o(I,{text:i.note}),i.launched!==null&&` The launch began ${$(n-i.launched)} ago.`,p&&o("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),o(Lc,{wait:i}),o("div",{class:"remedy small",children:[!s&&(i.expected||u&&!i.fix)&&o("b",{children:"No action needed."}),i.fix&&o(Nc,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:m})=>m?.code!==i.fix?.code)&&o("p",{class:"mute",children:["This code is for the first of the ",T(e.length),". ",o("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Nc({fix:e,optional:t,copyable:n}){return o(R,{children:[o("div",{class:"row",children:[o("p",{children:[!t&&o("b",{children:"Fix "}),o(I,{text:e.title})]}),e.code&&n&&o("span",{class:"right",children:o(K,{text:e.code,children:"Copy"})})]}),e.code&&o(Ac,{text:e.code})]})}function Ac({text:e}){let[t,n]=C(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return o("pre",{class:"fix",children:r.map((i,a)=>s(a)?o("button",{type:"button",class:"clip mute",title:i,onClick:()=>n(!0),children:i},a):o("span",{children:o(rt,{code:!0,children:i})},a))})}function Lc({wait:e}){let{resource:t,needed:n,bars:r,reason:s}=e;if(t===null||n===null||!r.length)return o("div",{});let i=V(r,u=>u.free+u.reserved_idle+u.used,n),a=ye(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=u=>!l&&u<n,p=u=>o("div",{class:"boxes",children:[u.map(([f,m])=>m>0&&o("span",{style:{width:E(m/i)},children:o("i",{class:f})},f)),o("u",{style:{left:E(n/i)}})]});return o("div",{class:"arithmetic small",children:[o("b",{children:"Needs"}),p([["wait",n]]),o("b",{class:"clip",children:[a.text(n)," ",a.name||pe(t)]}),r.flatMap(({label:u,free:f,reserved_idle:m,used:d})=>[o("span",{class:"mute clip",children:u},u),p([["free",f],["idle",m],["used",d]]),o("span",{class:c(f)?"t-fail":"mute",children:c(f)?`${a.text(n-f)} short`:`${a.text(f)} free`},`${u} rest`)])]})}function $i({tables:e,now:t,old:n,jobs:r}){let s=k(e.all("idles").filter(l=>W({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=O(s,10);return s.length?o("div",{"data-panel":"idle",children:[o("div",{class:"idler heads mute small",children:[o("h3",{children:"Held but idle"}),o("span",{children:"Amount"}),o("span",{children:"Idle for"}),o("span",{children:"Why"}),o(ie,{old:n})]}),i.map(({idle_id:l,name:c,amounts:p,since:u,message:f,fix:m})=>o("div",{class:"idler",children:[o("b",{class:"clip",children:c}),o("span",{children:z(Object.entries(p).map(([d,g])=>({resource:d,amount:g})))}),o("span",{children:u===null?"unknown":$(t-u)}),o("div",{children:[o("p",{class:"mute",children:o(I,{text:f})}),m&&o("p",{class:"small",children:[o("b",{children:"Fix"})," ",o(I,{text:m.title})]})]}),m?.code&&!n&&o(K,{text:m.code,children:"Copy fix"})]},l)),a]}):null}var Ni=20;function Ai(e){let{selection:t,old:n}=e,r=bn(e),[s,i]=O(r.length>Ni?k(r,l=>!_n(l,t)):r,Ni),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?o(J,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):o("div",{class:"column",children:[!r.length&&(n?o(J,{title:"Nothing was waiting at the last reading",children:o(ie,{old:n})}):o(J,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",o("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>o(Ci,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&o("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),o($i,{...e})]})}var Li=`.reason {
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
`;var Oi={title:"Waiting",widget:"Waiting",View:Ai,tables:["placement_groups"],styles:Li,badge(e){let t=bn(e);return{count:t.length,urgent:t.some(([n])=>n.is_held_up)}}};var tt=[zs,Ar,Ls,ui,vr,Oi,ts,Ri,as];var Ic=4,Bc=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function Ii(e){let t=e.tables.derived("alerts","sorted",a=>k(a,l=>l.priority,l=>l.since,l=>l.alert_id)),n=t.filter(a=>W(e,a.job_id)),r=t.length-n.length,[s,i]=ne(n,Ic);return t.length?o("div",{class:"attention","data-panel":"attention",children:[o("b",{class:"mute small",children:"Needs attention"}),o(ie,{old:e.old}),s.map(a=>o(Ec,{...e,alert:a},a.alert_id)),i&&o("span",{class:"small",children:i}),r>0&&o("span",{class:"mute small",children:[P(r,"alert")," of other jobs"]})]}):null}function Ec({alert:e,now:t,select:n,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[u,f]=Bc.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),m=o(R,{children:[o("span",{class:`t-${f} nowrap`,children:o(A,{name:u})}),o("b",{class:"clip",children:a}),o("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${$(t-c)}`]})]}),d={class:"row",title:e.message,"data-alert":s};return p===null?o("span",{...d,children:m}):o("button",{type:"button",...d,onClick:()=>{n(e.selection),r?.(p)},children:m})}var jc="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Fc=.8,Dc=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function Bi({tables:e}){return o("div",{class:"headline",children:[Pe.map(t=>o(Uc,{name:t,tables:e},t)),o(Wc,{tables:e})]})}function uo({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:Dc.get(e)??jc,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function Uc({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(uo,{name:pe(e),value:r?"\u2013":"?",unit:"",bar:o(xe,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=ye(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return o(uo,{name:pe(e),value:s.text(n.used),unit:i,bar:o(Ht,{parts:n}),children:[Gt(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(R,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]}),e==="object_store_memory"&&o(zc,{tables:t,full:n.used>Fc*n.total})]})}function zc({tables:e,full:t}){let[n]=e.all("spilled");return n?.size?o(R,{children:[" \xB7 ",o("span",{class:t?"t-wait nowrap":"nowrap",children:[n.is_lower_bound&&"at least ",te(n.size)," spilled so far"]})]}):null}function Wc({tables:e}){let t=e.all("node_types"),n=N(t,p=>p.running),r=N(t,p=>p.pending),s=N(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",n],["wait",r],["ending",s]],l=a.flatMap(([p,u])=>Array(Math.min(u,17)).fill([p,1])),c=o(xe,{parts:l.length<=16?l:a});return o(uo,{name:"Nodes",value:T(n),unit:"running",bar:c,children:[o("span",{class:r?"t-wait":"",children:[T(r)," pending"]}),!i&&o("span",{class:s?"":"dispensable",children:[" \xB7 ",o("span",{class:"nowrap",children:[T(s)," terminating"]})]})]})}function Ei(e,t){let n=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${$(t-r)} old.`],p=i[0]??"other",u=`${c} ${p==="other"?s:p}`,f=n.get(u)?.sentences??[],m=a.length?a:[s];n.set(u,{sentences:new Set([...f,...c,...m]),stale:l})}return[...n.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var Hc="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function ji({tables:e,of:t,heartbeat:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Hc,["clock","wait"]);else if(i&&["paused","closed"].includes(n.state))s.set(i,["info","mute"]);else if(i){let a=n.as_of===null?"":` Shown as of ${j(n.as_of,n.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:u}of Ei(c,n.now))s.set(p,u?["clock","wait"]:["info","mute"])}return o("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>o("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[o("span",{class:`t-${c}`,children:o(A,{name:l})}),o("span",{children:o(I,{text:a})})]},a))})}function Fi({report:e}){let[t,n]=C({}),r=async()=>{if(t.busy)return n({});n({busy:!0});let{name:s,page:i,problem:a}=await e();if(n(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return o("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted. If a cell is running, saving waits until it ends.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function Di(e){let{kind:t,job:n,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[p,u]=C("Usage"),f=tt.find(S=>S.widget===t),m=f?[f]:tt,d=f??tt.find(S=>S.title===p),g=c.tables.cluster,b=[g?.ray_version&&`Ray ${g.ray_version}`,g?.address,g?.origin&&`from ${g.origin}`],[h,_]=C(!1),y=!!g?.problem||h,w=c.tables.all("old_reasons")[0]?.as_of??(y?s.as_of:null),x=s.state==="replay"?()=>s.now:a,v={...c,jobs:br(c.tables,n),now:s.as_of??a(),old:w===null?null:{age:()=>x()-w},...f?{}:{open:u}},M=m[0]?.title==="Usage",F=d?.showsWholeCluster?`The figures ${M?"above and below":"below"} are the whole cluster's.`:M?"The figures above are the whole cluster's.":null;return o("section",{class:`widget${v.dark?" dark":""}${y?" stale":""}`,"aria-label":`Ray cluster: ${f?.title??"dashboard"}`,onKeyDown:S=>S.key==="Escape"&&v.select({}),children:[o(pr,{}),o("header",{class:"top row",children:[o("div",{class:"identity",children:[o("h2",{children:g?.name??"Ray cluster"}),o("span",{class:"mute",children:b.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?o(Vc,{heartbeat:s}):o(Yc,{heartbeat:s,clock:a,failing:!!g?.problem,onSilence:_}),l&&!f&&g?.session&&o(Fi,{report:l})]}),g?.session?o(R,{children:[M&&o(Bi,{tables:v.tables}),i?o(hr,{player:i}):s.state==="replay"&&o("p",{class:"scrubber unready mute",children:o(I,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!f&&o(Ii,{...v}),!v.only.length&&o(wr,{scene:v,job:n,chooseJob:r,unfiltered:F,children:f?o("h3",{class:"only-tab",children:f.title}):o(Gc,{active:d,choose:u,scene:v})}),o(ji,{tables:v.tables,of:d?.tables??[],heartbeat:s,silent:h}),m.map(S=>o(Kc,{tab:S,shown:S===d,scene:v},S.title))]}):o("div",{class:"body",children:o(J,{title:g?.problem?"No cluster to show":"Connecting\u2026",children:[o(I,{text:g?.problem??s.problem}),g?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function Gc({active:e,choose:t,scene:n}){return o("div",{class:"tabs",role:"tablist",onKeyDown:r=>we(r,"[role=tab]")?.click(),children:tt.map(r=>o("button",{type:"button",role:"tab","aria-selected":r===e,tabIndex:r===e?0:-1,onClick:()=>t(r.title),children:[r.title,o(Jc,{tab:r,scene:n})]},r.title))})}function Jc({tab:e,scene:t}){let n=e.badge?.(t);return n?.count?o("span",{class:`badge ${n.urgent?"":"calm"}`,children:T(n.count)}):null}function Kc({tab:e,shown:t,scene:n}){let[r]=C({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Vc({heartbeat:{now:e,file:t}}){return o("span",{class:"age row",children:[o(U,{icon:"back",tone:"ink",children:"Replay"}),e>0&&o("time",{class:"mute",children:[re(e),", ",X(e)," ",lr(e)]}),t&&o("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function Xc(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Yc({heartbeat:e,clock:t,failing:n,onSilence:r}){Kt();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;Me(()=>r(i),[i,r]);let a=Xc(e,i,n);return o("span",{class:"age row",children:[a?o(U,{icon:a.icon,tone:a.tone,children:a.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[$(Math.max(1,s-e.as_of))," ago"]})]})}var Ui=`.top {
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
div:has(> .tab-row) + .notices:not(:empty) {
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
/* The tabs wrap one by one, so that the job filter can share their last line. */
.tabs {
  display: contents;
}
.only-tab {
  align-self: center;
}
.tab-row {
  display: flex;
  flex-wrap: wrap;
  column-gap: clamp(14px, 2.2cqw, 20px);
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
`;var zi=`.job-filter {
  align-self: center;
  margin: 4px 0 4px auto;
}
.job-filter button:disabled {
  background: none;
  color: var(--edge);
  cursor: default;
}
.job-filter [aria-expanded="true"] .icon {
  transform: scaleY(-1);
}
.job-list {
  max-height: 300px;
  overflow: hidden auto;
  padding: 8px 14px 10px;
  border-bottom: 1px solid var(--line);
  box-shadow: inset 0 -4px 4px -4px var(--line);
}
.job-list table {
  margin-top: 6px;
}
.job-list td {
  vertical-align: top;
}
.job-list td button {
  width: 100%;
}
.job-list td button:hover {
  text-decoration: underline;
}
.job-list .held {
  white-space: normal;
  overflow-wrap: anywhere;
}
.job-list .user {
  width: 14%;
}
.job-list .outcome {
  width: 170px;
}
.job-list .id,
.job-list .when {
  width: 92px;
}
.chosen-job {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 14px;
  padding: 5px 14px;
  border-bottom: 1px solid var(--hair);
  overflow-wrap: anywhere;
}
.chosen-job .clip {
  max-width: 260px;
}
.chosen-job .unfiltered {
  margin-left: auto;
}
@container (max-width: 620px) {
  .job-list .outcome {
    width: 92px;
  }
  .job-list .user {
    width: 17%;
  }
  .chosen-job .unfiltered {
    margin-left: 0;
  }
}
`;var Wi=`/* The log panel */
`;var Hi=`.brush {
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
`;var Gi=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
.segmented.icons button {
  padding-inline: 5px;
}
/* The answer that opens a view. */
.lead {
  flex: 1 1 320px;
  overflow-wrap: anywhere;
}
.lead b {
  margin-right: 4px;
  font-size: 13px;
}
.failure-dot {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 13px;
  height: 13px;
  border-radius: 50%;
  background: var(--fail);
  color: var(--on);
}
.failure-dot .icon {
  width: 9px;
  height: 9px;
  stroke-width: 1.8;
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
`;var np=[Gi,Ui,Hi,zi,Wi,...tt.map(e=>e.styles??""),jo].join(""),op=[],rp={},Ji=["change:selection","change:job","change:_only","change:_roles"],sp='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function ip(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function Ki({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=sp;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new jt(await e.widget_manager.get_model(i),p);await a.ready;function l(d){e.set("selection",d),e.save_changes()}function c(d){e.set("job",d),e.save_changes()}function p(){if(document.hidden)return;let d=e.get("selection")??{},[g,b]=[String(e.get("_kind")),e.get("_only")??op],h=e.get("_roles")??rp,_=e.get("job")??null,y={kind:g,only:b,roles:h,dark:ip(n),selection:d,select:l,job:_,chooseJob:c};Cn(o(Io.Provider,{value:a,children:[o("style",{children:np}),o(Di,{...y,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let u=new MutationObserver(p);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let f=new IntersectionObserver(p);f.observe(n),document.addEventListener("visibilitychange",p);let m=matchMedia("(prefers-color-scheme: dark)");m.addEventListener("change",p);for(let d of Ji)e.on(d,p);return p(),()=>{a.close(),u.disconnect(),f.disconnect(),document.removeEventListener("visibilitychange",p),m.removeEventListener("change",p);for(let d of Ji)e.off(d,p);Cn(null,s),n.remove(),r.remove()}}function $x(e,t){return Ki({model:Eo(t),el:e})}var Nx={render:Ki};export{Nx as default,$x as page};
