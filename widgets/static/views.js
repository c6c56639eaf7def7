/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var O,lo,Li,$e,_n,Lt,co,$t,po,wn,xn,uo,mt=Symbol.for("pv"),Ot={},It=[],Oi=/^m(i|n|o|s|text|space)$/,mo=Array.isArray,fo=It.slice,He=Object.assign;function ze(e){e&&e.parentNode&&e.remove()}function Ct(e,t,n,r,s){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:mt,__v:s||++lo,__i:-1,__u:0};return!s&&O.vnode&&O.vnode(i),i}function M(e){return e.children}function Nt(e,t){this.props=e,this.context=t,this.__g=0}function je(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&je(e.__,e.__i+1)}function yn(e){(8&e.__g||(e.__g|=8,$e.push(e),Lt++))&&_n==O.debounceRendering||((_n=O.debounceRendering)||queueMicrotask)(go)}function go(){try{for(var e,t,n,r,s,i,a,l=1;$e.length;)if(O.__k&&O.__k(),$e.length>l&&$e.sort(co),e=$e.shift(),l=$e.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=He({constructor:mt},t)).__v=t.__v+1,O.vnode&&O.vnode(n),vn(s,n,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||je(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,xo(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Lt=$e.length)&&(_n||queueMicrotask)(go)}}function ho(e,t,n,r,s,i,a,l,c,p,d){var m,g,u,f,x,h,_,b=r.__k||It;for(mo(t)||(t=[t]),c=Ii(n,t,b,c,h=t.length),m=0;m<h;m++)(u=n.__k[m])!=null&&(g=~u.__i&&b[u.__i]||Ot,u.__i=m,_=vn(e,u,g,s,i,a,l,c,p,d),f=u.__e,(g.ref!=u.ref||8&g.__u)&&(g.ref&&kn(g.ref,null,u,g),u.ref&&d.push(u.ref,u.__c||f,u)),x=x||f,!(4&u.__u)||u.__v&&c&&c==g.__e&&typeof u.type=="function"?typeof u.type=="function"&&_!==void 0?c=_:f&&(c=f.nextSibling):c=bo(u,c,e,!g.__v),g.__&&(g.__=g.__e=null),u.__u&=-21);return n.__e=x,c}function Ii(e,t,n,r,s){var i,a,l,c,p,d,m,g,u,f=n.length,x=f,h=0,_=0,b=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=b[i]=Ct(null,a):mo(a)?a=b[i]=Ct(M,{children:a}):a.constructor===mt&&a.__b?a=b[i]=Ct(a.type,a.props,a.key,a.ref,a.__v):b[i]=a,c=i+h,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Bi(a,n,c,x))&&(x--,(l=n[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?h--:p==c+1?h++:p!=c&&(p>c?h--:h++,_=1)):(~p||(s>f?h--:s<f&&h++),typeof a.type!="function"&&(a.__u|=4))):b[i]=null;if(_){for(d=[],m=[],i=0;i<s;i++)if((a=b[i])&&16&a.__u){for(h=0,g=d.length;h<g;)d[u=h+g>>1]<a.__i?h=u+1:g=u;d[h]=a.__i,m[i]=h+1}for(h=d.length;i--;)m[i]&&(m[i]==h?h--:b[i].__u|=4)}if(x)for(i=0;i<f;i++)!(l=n[i])||2&l.__u||(l.__e==r&&(r=je(l)),Tn(l,l));return r}function bo(e,t,n,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=bo(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=je(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&n.moveBefore&&l.parentNode?n.moveBefore(l,t):n.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Bi(e,t,n,r){var s,i=e.key,a=e.type,l=t[n],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return n;if(r>(c?1:0)){for(s=n-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=n+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function ao(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Pt(e,t,n,r,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||ao(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ao(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=xn[t]||(xn[t]=Ei(t)),(e.__a||(e.__a={}))[t]=wn,i=t!=(t=t.replace(po,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ei(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[$t]==null)t[$t]=wn++;else if(t[$t]<this.__a[e])return;return n(O.event?O.event(t):t)}}}function vn(e,t,n,r,s,i,a,l,c,p){var d,m,g,u,f,x,h,_,b,y,w,v,R,G,S,K,te,Z,Y=t.type;if(t.constructor!==mt)return null;128&n.__u&&(c=32&n.__u,d=n.__c.__z)&&(t.__u|=c,m=i=[],d.nodeType==8?l=At(d,i):i.push(d),l=i[0]||l),(d=O.__b)&&d(t);e:if(typeof Y=="function"){g=a.length;try{if(_=t.props,b=(d=Y.prototype)&&d.render,y=(d=Y.contextType)&&r[d.__c],w=d?y?y.props.value:d.__:r,(u=n.__c)?(t.__c=u,2&u.__g&&(u.__g|=1)):(b?t.__c=u=new Y(_,w):(t.__c=u=new Nt(_,w),u.constructor=Y,u.render=Fi),y&&y.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),b&&(u.__s||(u.__s=u.state),Y.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=He({},u.__s)),He(u.__s,Y.getDerivedStateFromProps(_,u.__s)))),f=u.props,x=u.state,u.__v=t,n.__c){if(_!==f&&b&&!Y.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(_,w),t.__v==n.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(_,u.__s,w)===!1){t.__v!=n.__v&&(u.props=_,u.state=u.__s,u.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(X){X&&(X.__=t)}),It.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),l=je(n);break e}u.componentWillUpdate&&u.componentWillUpdate(_,u.__s,w),b&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(f,x,h)})}else b&&!Y.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),b&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=w,u.props=_,u.__P=e,u.__g&=-5,v=O.__r,R=b?1:25;do u.__g&=-9,v&&v(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--R);b&&(It.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=He({},r,u.getChildContext())),b&&n.__c&&u.getSnapshotBeforeUpdate&&(h=u.getSnapshotBeforeUpdate(f,x)),G=d&&d.type===M&&d.key==null?d.props.children:d,_.__P&&(d=l,s=(e=_.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function(X){X&&Tn(X,X)}),n.__k=null),l=n.__k&&je(n,0)),l=ho(e,G,t,n,r,s,i,a,l,c,p),_.__P&&(t.__e=null,l=d),t.__u&=-161,m&&m.some(ze),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(X){if(a.length=g,t.__v=null,c||i)if(X&&X.then){if(t.__u|=128|c,i){for(~(te=i.indexOf(l||void 0))||(te=i.length);(Z=i[te-1])&&Z.nodeType==8;)te--;for(;te<i.length;te++)if(Z=i[te])if(i[te]=null,S){if(Z==K)break}else{if(Z.nodeType!=8)break;Z.data.startsWith("$s")&&(K=At(S=Z))}}if(!S){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;S=l}(d=At(S=t.__c.__z||(t.__c.__z=S)))?(t.__e=S,l=d):t.__e=l,l=l&&l.nextSibling}else i&&i.some(ze);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Ue){Ue&&(Ue.__=t)}),X&&X.then||_o(t),(d=n.__c)&&d.__v!=t&&((t.__c=d).__v=t),O.__e(X,t,n)}}else l=t.__e=Di(n.__e,t,n,r,s,i,a,c,p,e);return(d=O.diffed)&&d(t),l}function At(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function _o(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(_o))}function xo(e,t,n){for(var r=0;r<n.length;)kn(n[r++],n[r++],n[r++]);O.__c&&O.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){O.__e(i,s.__v)}})}function Di(e,t,n,r,s,i,a,l,c,p){var d,m,g,u,f,x,h,_,b=n.props||Ot,y=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((f=i[d])&&(w?f.localName==w:f.nodeType==3)){e=f,i[d]=null;break}}if(!e){if(_=p.ownerDocument||document,!w)return _.createTextNode(y);e=_.createElementNS(s,w,y.is?y:p),l&&(O.__m&&O.__m(t,i),l=!1),i=null}if(w){if(p=w=="template"&&e.content||e,i=w=="textarea"&&y.defaultValue!=null?null:i&&fo.call(p.childNodes),!l&&i)for(b={},d=0;d<e.attributes.length;d++)b[(f=e.attributes[d]).name]=f.value;for(d in b)f=b[d],d=="dangerouslySetInnerHTML"?g=f:d=="children"||d in y||d=="value"&&"defaultValue"in y||d=="checked"&&"defaultChecked"in y||Pt(e,d,null,f,s);for(d in y)f=y[d],d=="children"?u=f:d=="dangerouslySetInnerHTML"?m=f:d=="value"?x=f:d=="checked"?h=f:l&&typeof f!="function"||b[d]===f||Pt(e,d,f,b[d],s);m?(l||g&&(m.__html==g.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(g&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Oi.test(w))&&(s="http://www.w3.org/1999/xhtml"),ho(p,u,t,n,r,s,i,a,i?i[0]:n.__k&&je(n,0),l,c),i&&i.some(ze)),l&&w!="textarea"||(d="value",w=="progress"&&x==null?e.removeAttribute(d):x==null||x===e[d]&&(w!="progress"||x)||Pt(e,d,x,b[d],s),d="checked",h!=null&&h!=e[d]&&Pt(e,d,h,b[d],s))}else b===y||l&&e.data==y||(e.data=y);return e}function kn(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){O.__e(s,n)}}function Tn(e,t,n){var r,s,i,a;if(O.unmount&&O.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||kn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){O.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Tn(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(s=At(r,i=[]))&&(r==e.__e&&i.some(ze),ze(s),ze(r)),ze(e.__e)),e.__e=e.__c=e.__=null}function Fi(e,t,n){return this.constructor(e,n)}function Sn(e,t){var n,r,s,i;O.__&&O.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ct(M,{children:[e]}),s=[],i=[],vn(t,t.__k,r||Ot,Ot,t.namespaceURI,r?null:t.firstChild?fo.call(t.childNodes):null,s,r?r.__e:t.firstChild,n,i),xo(s,t.__k,i),t.__k.props.children=null}function yo(e){function t(n){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,yn(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+uo++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}O={__e:function(e,t,n,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Lt=0,e}},lo=0,Li=function(e){return e!=null&&e.constructor===mt},Nt.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=He({},this.state)),typeof e=="function"&&(e=e(He({},n),this.props)),e&&(He(n,e),this.__v&&(t&&this.__k.push(t),yn(this)))},Nt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),yn(this))},Nt.prototype.render=M,$e=[],Lt=0,co=function(e,t){return e.__v.__b-t.__v.__b},$t=Symbol(),po=/(PointerCapture)$|Capture$/i,wn=0,xn={},uo=0;var wo={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],llm_processors:["processor_id"],llm_fits:["processor_id"],failures:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function Mn(e){if(!e)return[];let t=atob(e),n=new Uint8Array(t.length);for(let i=0;i<t.length;i++)n[i]=t.charCodeAt(i);let r=new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function vo(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function Ui(e){let t=wo[e]??[];return n=>vo(t.map(r=>n[r]))}function ft(e){let t=new Map,n=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=n(i);for(let c of a)l?.set(vo(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[n(i),Ui(i)];for(let p of a)l?.set(c(p),p)}}return t}function ko(e,t){let n=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});n.set(r,i)}return n}function To(e,t){let n=new Map;for(let r of t)for(let[s,i]of r){let a=n.get(s)??new Map(e.get(s));n.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...n])}var Rn=new Map,So=new WeakMap,Ce=class{constructor(t=new Map,n=new Map){this.base=t;this.patch=n}base;patch;caches=new Map;cacheOf(t){let[n,r]=[this.base.get(t)??new Map,this.patch.get(t)??Rn],s=So.get(n),i=s?.patch===r?s.cache:new Map;return So.set(n,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,n,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(n)||s.set(n,r()),s.get(n)}table(t){return this.once(t,"",()=>{let n=this.base.get(t)??Rn,r=new Map;for(let[s,i]of this.patch.get(t)??Rn)r.set(s,i&&{...n.get(s),...i});return{base:n,altered:r}})}derived(t,n,r){return this.once(t,n,()=>r(this.all(t)))}all(t){let{base:n,altered:r}=this.table(t);if(!r.size)return[...n.values()];let s=[];n.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!n.has(i)&&s.push(a);return s}get(t,n){if(n==null)return;let{base:r,altered:s}=this.table(t),i=s.get(n);return i===null?void 0:i??r.get(n)}where(t,n){let r=this.derived(t,"index",s=>({rows:s}));for(let s in n){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of F(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(n[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function F(e,t){let n=new Map;for(let r of e){let s=t(r),i=n.get(s);i?i.push(r):n.set(s,[r])}return n}function Ne(e,t){let n=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?n.at(-1)?.push(r):n.push([r])}),n}var zi=new Intl.Collator("en",{numeric:!0});function T(e,...t){let n=[...e];if(n.length<2)return n;let r=n.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?zi.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function N(e,t){let n=0;for(let r of e)n+=t(r);return n}function V(e,t,n=0){let r=n;for(let s of e)r=Math.max(r,t(s));return r}function se(e,t,n){return-V(e,r=>-t(r),-n)}function Mo([e,...t]){let n=[],r=[];for(let s of t)r.push(s),!s.more&&(n.push({now:s.time,as_of:r[0]?.as_of??null,patch:ft(r)}),r=[]);return{...e,moments:n}}var Hi=100,Bt=class{constructor(t,n,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>ft([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(n??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new Ce;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:n=null}=this.tape.moments[this.index]??{};return{now:t,as_of:n,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:n,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=n.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=n.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=To(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new Ce(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let n=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(n,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let n=performance.now();this.move(this.time+this.speed*(n-t)/1e3),t=n,(this.time>=this.end||!this.listeners.size)&&this.pause()},Hi),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};var Et=class{constructor(t,n){this.model=t;this.changed=n;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.confirmLooking),t.on("change:tape",this.onTape),this.confirmLooking(),this.onTape()}model;changed;tables=new Ce;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}report=()=>new Promise(t=>{let n=String(Math.random()),r=(s,i=[])=>{s.report===n&&(this.model.off("msg:custom",r),t({...s,page:i[0]}))};this.model.on("msg:custom",r),this.model.send({report:n},{})});close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.confirmLooking),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}confirmLooking=()=>this.sendLooking(!0);onTape=async()=>{let{model:t}=this,n=t.get("tape");if(!n)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=Mn(String(n)).then(s=>new Bt(Mo(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},n=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await Ro(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=ko(this.patch,await Ro(l));let a=s&&!i?this.tables:new Ce(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...n}])}},Po=yo(null);async function Ro(e){return ft(await Mn(e))}function $o(e,t){let n=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of n)a===`change:${r}`&&i()},on:(r,s)=>n.push([s,r]),off(r,s){n=n.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function Co(e){return $o({_kind:"dashboard"},$o({tape:e,heartbeat:'{"state":"replay"}'}))}var No=`.scrubber {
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
`;var Fo,ie,Ao,Pn=Object.is,Dt=0,Uo=[],Ft=[],q=O,Lo=q.__r,Oo=q.diffed,Io=q.__c,Bo=q.unmount;function Ut(e){var t=Fo++;q.__h&&q.__h(ie,t,Dt||e),Dt=0;var n=ie.__H||(ie.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function C(e){return Dt=1,Wi(Ho,e)}function Wi(e,t,n){var r,s=Ut(2);return s.t=e,s.__c||(s.__=[n?n(t):Ho(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);Pn(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=ie,ie.__f||(ie.__f=!0,ie.shouldComponentUpdate=(r=ie.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(g){g.__N&&(p=!0,Pn(g.__[0],g.__N[0])||(d=!0))}),r){var m=r.call(this,i,a,l);return p?m||d:m}return!p||d}))),s.__}function Te(e,t){var n=Ut(3);!q.__s&&Cn(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,ie.__H.__h.push(n))}function Qe(e,t){var n=Ut(4);!q.__s&&Cn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,ie.__h.push(n))}function ue(e){return Dt=5,ae(function(){return{current:e}},[])}function ae(e,t){var n=Ut(7);return Cn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function zo(e){for(var t,n=[],r=function(){try{gt(t)}catch(s){e?q.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Ft.shift();)r();Ft=n}function Gi(){var e;do for(zo(1);e=Uo.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(gt),t.__h.some($n),t.__h=[]}catch(n){t.__h=[],q.__e(n,e.__v)}}while(Ft.length)}q.__k=zo,q.__r=function(e){Lo&&Lo(e);var t=e.__c,n=t.__H;n&&(ie==t?t.__h=[]:(n.__h.some(gt),n.__h.some($n)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),ie=t,Fo=0},q.diffed=function(e){Oo&&Oo(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Do(Uo.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),ie=null},q.__c=function(e,t){t.some(function(n){try{n.__h.some(gt),n.__h=n.__h.filter(function(r){return!r.__||$n(r)})}catch(r){n.__h=[function(){throw r}]}}),Io&&Io(e,t)},q.unmount=function(e){Bo&&Bo(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Do(Ft.push(s))}else gt(s)}catch(i){t=i}}),r.__H=void 0,t&&q.__e(t,r.__v))};var Eo=typeof requestAnimationFrame=="function";function Ki(e){var t=function(){clearTimeout(n),Eo&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Eo&&requestAnimationFrame(t)}function Do(e){e!=1&&Ao==q.requestAnimationFrame||((Ao=q.requestAnimationFrame)||Ki)(Gi)}function gt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function $n(e){e.__c=e.__()}function Cn(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Pn(n,e[r])})}function Ho(e,t){return typeof t=="function"?t(e):t}var Nn="accelerator_type:",jo=["role","name"],Wo=["memory","object_store_memory"],he={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4}},Go="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",Ko="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",Vo=["pool","name"],Jo="node:__internal_head__",Xo="node:__internal_implicit_resource_",qo={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},Yo="<locals>.",Ae=8,Zo=["waiting","starting","running","stopping","failed","other"];var Vi={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},Qo=new Map(Object.entries(Vi)),Se=[...Qo.keys()],Ji=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function le(e){return Qo.get(e)??e}var Xi=new Map(Object.entries(qo));function ht(e){return e?Xi.get(e)??e:null}function k(e,t=Math.abs(e)<1?4:2){return(Ji[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function oe(e){return e.charAt(0).toUpperCase()+e.slice(1)}function P(e,t,n=`${t}s`){return`${k(e)} ${e===1?t:n}`}function be(e,t){if(!Wo.some(i=>i===e))return{name:"",size:1,text:i=>k(i)};let[n,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:n,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":k(a,Math.abs(a)<10?1:0)}}}function Q(e){let t=be("memory",e);return`${t.text(e)} ${t.name}`}function An(e){return T(e,({resource:n})=>Se.includes(n)?Se.indexOf(n):null,n=>n.resource)}function H(e){let t=({resource:n,amount:r})=>n==="memory"?Q(r):n==="object_store_memory"?`${Q(r)} object store`:n.startsWith(Nn)?n.slice(Nn.length):n===Jo?"on the head node":n.startsWith(Xo)?`at most ${k(1/r,0)} per node`:`${k(r)} ${n}`;return An(e).map(t).join(" \xB7 ")}function et(e,t){let n=[`${t.text(e.used)} used`];return e.reserved_idle&&n.push(`${t.text(e.reserved_idle)} reserved`),n.push(`${t.text(e.free)} free`),e.incoming&&n.push(`${t.text(e.incoming)} incoming`),n.join(" \xB7 ")}function $(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let n=Math.floor(t/60);if(n<10)return`${n} min${t%60?` ${t%60} s`:""}`;if(n<60)return`${n} min`;let r=Math.floor(n/60);return r<48?`${r} h${n%60?` ${n%60} min`:""}`:`${Math.floor(r/24)} days`}function me(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:$(e)}function zt(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${$(t*Math.round(e/t))}`}function Ln(e){return e.replaceAll(" ","\xA0")}function Ht(e){let t=e.filter(r=>r!==!1),n=t.pop();return n===void 0?"":oe(`${t.length?`${t.join(", ")}, and `:""}${n}.`)}function J(e,t=!0){let n=new Date(e*1e3);return[n.getHours(),n.getMinutes(),...t?[n.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function er(e){let t=Math.round(100*e);return`${J(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function ne(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function tr(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(n=>n.type==="timeZoneName")?.value??""}function D(e,t){return ne(e)===ne(t)?J(e):`${ne(e)}, ${J(e,!1)}`}function I(e){return`${(100*e).toFixed(3)}%`}var qi=Symbol.for("pv"),Yi=0;function o(e,t,n,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:qi,__v:--Yi,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),O.vnode&&O.vnode(p),p}var On="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Zi={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${On}M6 3.5V6l1.8 1.2`,info:`${On}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${On}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function L({name:e}){return o("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:o("path",{d:Zi[e]})})}function U(e){return o("span",{class:`tag t-${e.tone}`,children:[o(L,{name:e.icon}),e.children]})}function fe({entries:e}){return o("div",{class:"legend",children:e.map(([t,n])=>o("span",{children:[o("i",{class:`swatch ${t}`}),n]},n))})}function _e({parts:e}){let t=e.filter(([,r])=>r>0),n=N(t,([,r])=>r);return o("div",{class:"bar",children:[t.map(([r,s],i)=>o("i",{class:r,style:{flexGrow:1e3*s/n}},i)),!t.length&&o("i",{class:"room",style:{flexGrow:1}})]})}function jt({parts:e}){return o(_e,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function We({share:e,text:t}){return e===null?o("span",{class:"mute small",children:"unknown"}):o("div",{class:"inline",children:[o("div",{class:"thin",children:o("i",{style:{width:I(Math.min(1,e))}})}),o("span",{children:t??`${Math.round(100*e)}%`})]})}function Wt(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function Gt(){return o("i",{class:"failure-dot",children:o(L,{name:"cross"})})}function Le({label:e,options:t,value:n,choose:r}){return o("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>o("button",{type:"button","aria-pressed":s===n,onClick:()=>r(s),children:s},s))})}function W({text:e,children:t}){let[n,r]=C(null);return o("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[o(L,{name:"copy"}),n??t]})}function bt({text:e}){return e===null?o("span",{class:"mute",children:"unknown"}):o("span",{class:"row path",children:[o("code",{class:"clip",title:e,children:o("bdi",{children:e})}),o(W,{text:e,children:"Copy"})]})}function j({title:e,children:t}){return o("div",{class:"blank",children:[o("h3",{children:e}),o("p",{class:"mute",children:t})]})}function z({rows:e}){return o("dl",{class:"facts",children:e.flatMap(([t,n],r)=>n?[o("dt",{children:t},`t${r}`),o("dd",{children:n},`d${r}`)]:[])})}function B(e,t){let[n,r]=C(t),s=e.length>n&&o("button",{type:"button",class:"button more",onClick:()=>r(n+4*t),children:["Show more (",k(e.length-n)," left)"]});return[e.slice(0,n),s]}function ee(e,t){let[n,r]=C(!1),s=e.length>t&&o("button",{type:"button",class:"link","aria-expanded":n,onClick:()=>r(!n),children:n?"show fewer":`and ${k(e.length-t)} more`});return[n?e:e.slice(0,t),s]}function Kt(){let[,e]=C(0);Te(()=>{let t=setInterval(()=>e(n=>n+1),1e3);return()=>clearInterval(t)},[])}function Oe(e){let t=ue(null);return Te(()=>{let n=t.current?.closest(".body");if(!e||!t.current||!n)return;let[r,s]=[t.current.getBoundingClientRect(),n.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(n.scrollTop+=r.top-s.top-10)},[e]),t}function ce(){let e=ue(null),[t,n]=C(0);return Qe(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&n(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function _t(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function Ie(e,t){let n=[...e.currentTarget.querySelectorAll(t)],[r,s]=[n.indexOf(e.target),_t(e)];if(r<0||!s)return;e.preventDefault();let i=n[(r+s+n.length)%n.length];return i?.focus(),i}function tt({children:e,code:t}){let n=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return o(M,{children:n.flatMap((r,s)=>s?[o("wbr",{},s),r]:[r])})}function Vt(e,t,n,r){return T(e.where("chart_steps",{table:t,name:n}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function nr(e,t){return N(t,([,n])=>Math.max(0,e.values[n]??0))}function nt(e,t){return V(e,n=>nr(n,t))}function ot({steps:e,layers:t,window:n,top:r,pixelsHigh:s}){let[i,a]=ce(),l=m=>(n.at(m)*a).toFixed(1),c=(m,g)=>(s*(1-nr(m,t.slice(0,g))/(r||1))).toFixed(1),p=(m,g)=>{let u=[];for(let f of e.filter(x=>(x.values[g]??0)>0)){let x=u.at(-1);x?.at(-1)?.end===f.start?x.push(f):u.push([f])}return u.map(f=>{let x=h=>f.flatMap(_=>[`${l(_.start)},${c(_,h)}`,`${l(_.end)},${c(_,h)}`]);return`M${[...x(m+1),...x(m).reverse()].join(" ")}z`})},d=t.map(([m,g],u)=>o("path",{class:`area-${m}`,d:p(u,g).join("")},m));return o("div",{ref:i,class:"area",style:{height:`${s}px`},children:o("svg",{"aria-hidden":"true",children:d.reverse()})})}function or(){return o("svg",{class:"patterns","aria-hidden":"true",children:o("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[o("rect",{width:"4.24",height:"4.24"}),o("rect",{width:"1.2",height:"4.24"})]})})}var rr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),sr=30,In=.05;function Qi(e,t,n,r=sr){let{from:s,to:i}=n?{from:Math.max(e.from,t-n),to:t}:e;return{from:Math.min(s,i-r),to:i}}function ea(e,t,n){let r=Math.min(Math.max(In,n),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function ta({from:e,to:t},n){return{from:e,to:t,now:n,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function xe(e,t,n,r,s=sr){let[i,a]=C(n),[l,c]=C(null),p=i===r?.[0]?r[1]:t,d=Qi(p,e,rr.get(i),s),m=l??d,g=m.to-m.from,u={from:Math.min(t.from,d.from),to:Math.max(t.to,d.to)},f=(b,y)=>{let w=ea(u,b,y);Math.abs(w.from-m.from)+Math.abs(w.to-m.to)>g/1e4&&c(w)},x=(b,y=.5)=>{let w=Math.max(In,g*b);f(m.from+y*(g-w),w)},h=b=>{a(b),c(null)},_=o(Le,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...rr.keys(),"All"],value:l?null:i,choose:h});return{...ta(m,e),zoom:c,scale:x,pan:b=>f(m.from+b*g,g),preset:l?null:i,unzoomed:d,choose:h,picker:_}}function ir({window:e}){return o("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([n,r,s])=>o("button",{type:"button","aria-label":n,title:n,onClick:s,children:o(L,{name:r})},n))})}function Ke(e,t,n){let r=n??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${I(s)}, 100% - 6px)`,width:I(i-s)}}function Ge(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function na(e,t){let{deltaX:n,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),Ge(t))}else if(a||Math.abs(n)>2*Math.abs(r))e.pan((n||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function pe({window:e,hover:t,children:n,class:r}){let[s,i]=C(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>In&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return o("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([Ge(p),Ge(p)]),onPointerMove:p=>{t?.(Ge(p)),s&&i([s[0],Ge(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>na(e,p),children:[n,l-a>.01&&o("div",{class:"dragged",style:{left:I(a),width:I(l-a)}})]})}var xt=86400,oa=[.01,.02,.05,.1,.2,.5],ra=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,xt];function Bn(e,t,n){let r=(e.to-e.from)*62/Math.max(62,t),s=oa.find(p=>p>=1.4*r)??ra.find(p=>p>=r)??Math.ceil(r/xt)*xt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let d=e.at(p)*t;!(n!==void 0&&Math.abs(d-e.at(n)*t)<62)&&d>12+i&&d<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function de({window:e,clear:t}){let[n,r]=ce(),{ticks:s,step:i,zone:a,live:l}=Bn(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return o("div",{class:"axis",ref:n,children:[c&&o("span",{class:"start",children:e.to-e.from<xt?J(e.from,p):ne(e.from)}),s.map(d=>o("span",{style:{left:I(e.at(d))},children:i<1?er(d):(d-a)%xt?J(d,i<60):ne(d)},d)),l&&o("span",{class:"end",children:"now"})]})}var ar=[["used",he.resources.used],["idle",he.resources.reserved_idle],["free",he.resources.free]],lr={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},sa=24;function ia({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),n=t("GPU").length?"GPU":"CPU";return[n,T(t(n),r=>r.start)]}function cr({player:e}){let{tape:t,start:n,end:r,time:s}=e,[i,a]=ce(),l=b=>r>n?(b-n)/(r-n):1,c={from:n,to:r,now:1/0,at:l},[p,d]=ae(()=>{let[b,y]=ia(t),w=o(ot,{steps:y,layers:ar,window:c,top:nt(y,ar),pixelsHigh:26});return[b,w]},[t]),m=ae(()=>{let b=Math.max(1,Math.floor(a/sa));return[...F(t.marks,([w])=>Math.min(b-1,Math.floor(l(w)*b)))].map(([w,v])=>o(aa,{marks:v,left:(w+.5)/b,player:e},w))},[t,a]),g=e.heartbeat.now,u=t.marks.findLast(([b])=>b<g)?.[0]??n,f=t.marks.find(([b])=>b>g)?.[0]??r,x=b=>e.move(n+Ge(b)*(r-n)),h=b=>{let y=(r-n)/10,w={Home:n,End:r,PageUp:s+y,PageDown:s-y},[v,R]=[w[b.key],_t(b,-1)];if(v!==void 0)e.seek(v);else if(R)e.stepBy(R*(b.shiftKey?10:1));else if(b.key===" ")_();else return;b.preventDefault()},_=()=>e.playing?e.pause():e.play();return o("div",{class:"scrubber","data-panel":"scrubber",children:[o("div",{class:"row keys",children:[o("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(u),children:o(L,{name:"previous"})}),o("button",{type:"button",class:"button play",onClick:_,children:[o(L,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),o("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(f),children:o(L,{name:"next"})})]}),o("div",{class:"strip",ref:i,children:[o("div",{class:"marks",children:m}),o("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-n),"aria-valuenow":Math.round(s-n),"aria-valuetext":D(g,r),title:`${p} use`,onKeyDown:h,onPointerDown:b=>{b.currentTarget.setPointerCapture(b.pointerId),x(b),e.pause()},onPointerMove:b=>b.currentTarget.hasPointerCapture(b.pointerId)&&x(b),onPointerUp:()=>e.pause(),children:[d,o("div",{class:"ahead",style:{left:I(l(s))}}),o(de,{window:c,clear:s}),o("b",{class:"cursor",style:{left:`clamp(14px, ${I(l(s))}, 100% - 14px)`},children:J(g)})]})]}),o(Le,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-n>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:b=>e.setSpeed(Number.parseInt(b,10))}),t.step>0&&o("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",$(t.step),". To see every reading, open a part with ",o("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function aa({marks:e,left:t,player:n}){let[r,s]=T(e,([,p])=>Object.keys(lr).indexOf(p))[0],[i,a]=lr[s],c=[...e.slice(0,8).map(([p,,d])=>`${J(p)} ${d}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return o("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:I(t)},title:c,"aria-label":c,onClick:()=>n.seek(r),children:o(L,{name:i})})}var pr={title:"Actors",widget:"Actors",View:()=>null,tables:["actors"]};var dr=[["used",he.node_types.running],["gone",he.node_types.terminating],["wait",he.node_types.pending]],Jt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],ur=8;function ge(e){return e??"no type"}function rt(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function En(e){let t=e.where("nodes",{is_head:!0})[0];return T(e.all("node_types"),n=>n.node_type===t?.node_type,n=>n.node_type)}function la(e,t){let n=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=n.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:N(i,a=>a.total)}});return H(r.filter(s=>s.amount))}function ca(e,t){let r=rt(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return H(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function mr({tables:e,now:t,selection:n,select:r,window:s}){let i=Math.max(s.from,se(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return o("table",{class:"type-table",children:[o("thead",{children:o("tr",{children:[o("th",{children:"Node type"}),o("th",{class:"limits",children:["Min ",o("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Jt.map(([c,p,d])=>o("th",{class:`count ${c}`,title:p,"aria-label":p,children:[d?o("i",{class:`swatch ${d}`}):o("span",{class:"t-fail",children:o(L,{name:"cross"})})," ",o("span",{class:"not-tiny",children:p})]},c)),o("th",{class:"wide-only totals",children:"Resources"}),o("th",{class:"wide-only spark",children:"Over time"})]})}),o("tbody",{children:En(e).map(c=>{let{node_type:p}=c,d=n.node_type===p&&!n.instance_id,m=Vt(e,"node_types",p,l),g=H(rt(e,p));return o("tr",{class:d?"chosen":"","data-type":ge(p),children:[o("td",{children:[o("button",{type:"button",class:"clip","aria-pressed":d,title:ge(p),onClick:()=>r(d?{}:{node_type:p}),children:o("b",{children:ge(p)})}),o("div",{class:"mute small",children:o(pa,{text:g})})]}),o("td",{children:o(da,{type:c})}),Jt.map(([u])=>{let f=c[u];return o("td",{class:`count ${u} ${f?"some":"mute"}`,children:f===null?"?":k(f)},u)}),o("td",{class:"wide-only small",children:[o("div",{children:la(e,p)||!c.pending&&o("span",{class:"mute",children:"none"})}),c.pending>0&&o("div",{class:"t-wait",children:["+ ",ca(e,c)," incoming"]})]}),o("td",{class:"wide-only spark",children:o(ot,{steps:m,layers:dr,window:l,top:Math.max(2,nt(m,dr)),pixelsHigh:20})})]},p)})})]})}function pa({text:e}){return o(M,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function da({type:e}){let{min_nodes:t,max_nodes:n}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(n??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,ur+1)).fill(l));return o("div",{class:"row limit",children:[o("div",{class:"pips not-tiny",children:a.length>ur?o(_e,{parts:i}):a.map((l,c)=>o("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),o("span",{class:"mute small",children:[t===null&&n===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${n===null?"?":k(n)}`,n!==null&&r>=n&&n!==t&&o("b",{class:"t-wait",children:" at max"})]})]})}var Xt=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function qt(e,{instance_id:t}){return T(e.where("instance_phases",{instance_id:t}),n=>n.step)}function Dn({instance_id:e,node_type:t,node_id:n}){return{instance_id:e,node_type:t,node_id:n}}function ua({tables:e,selection:t,window:n}){let r=t.instance_id?void 0:t.node_type;return En(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=d=>d.state==="terminated"||d.state==="failed",a=e.where("instances",{node_type:s}).filter(d=>!i(d)||d.since>=n.from),l=T(a.filter(d=>d.state==="failed"),d=>d.since),c=a.filter(d=>d.state!=="failed").map(d=>({name:d.name??ge(s),instances:[d]})),p={name:`${ge(s)}, failed`,instances:l,failed:!0};return[...T(c,d=>d.name),...l.length?[p]:[]]})}function fr(e){let{window:t,selection:n,select:r}=e,[s,i]=B(ua(e),60),a=p=>p.instances.some(d=>d.instance_id===n.instance_id||d.node_id&&d.node_id===n.node_id),l=p=>p&&r(Dn(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return o("div",{children:[o("div",{class:"lanes",children:[o("div",{children:s.map(p=>o("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),o(pe,{window:t,class:"tracks",children:s.map(p=>o("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(d=>o(ma,{...e,instance:d,choose:()=>l(d)},d.instance_id))},c(p)))}),o("div",{}),o(de,{window:t})]}),i]})}function ma({tables:e,window:t,now:n,instance:r,choose:s}){let i=qt(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,d,m,g)=>{let u=Ke(t,d,m);return u&&o("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:u,title:r.launched_for?`${g}. Launched for ${r.launched_for}`:g,onClick:s,children:p==="failure"&&o(L,{name:"cross"})},c)};return o(M,{children:[i.map(({state:c,start_time:p,end_time:d})=>c==="failed"||c==="terminated"?l(c,Xt.get(c)??"failure",p,p,`${c} at ${J(p)}`):l(c,Xt.get(c)??"free",p,d,`${c} for ${$((d??n)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${$(n-a)}`)]})}function ye({jobs:e},t){return e===null||t===null||e.has(t)}function Ve(e,t){if(t===e.cluster?.own_job)return"This notebook";let n=e.get("jobs",t);return n?.name?e.where("jobs",{name:n.name}).length>1?`${n.name} (${t})`:n.name:n?.submission_id??t}function yt(e,t){return`${t===e.cluster?.own_job?"":"job "}${Ve(e,t)}`}function st(e){let t=n=>T(n.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function Yt(e){return e.filter(t=>t.state!=="DEAD")}function Je(e,t){let n=e.get("actors",t);return n?.state==="DEAD"?void 0:n}var gr="Ray gives no reason";function hr(e){let{tables:t,selection:n}=e,r=t.get("instances",n.instance_id)??(n.node_id?t.where("instances",{node_id:n.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>n.instance_id||(n.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:T(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return o("aside",{class:"column",children:[r&&r!==i&&o(ha,{...e,instance:r}),i&&o(ba,{...e,failure:i,last:i!==r}),!r&&o(fa,{...e}),!r&&o(ga,{...e}),!r&&o("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function br({selection:e},t){return e.node_type===void 0||e.node_type===t}function fa(e){let t=st(e.tables).filter(s=>s.state==="DRAINING"&&br(e,s.node_type)),[n,r]=ee(t,3);return n.length?o("div",{class:"panel","data-panel":"draining",children:[o("div",{class:"row",children:[o("i",{class:"swatch ending"}),o("h3",{children:"Draining"}),o("span",{class:"right mute small",children:"takes no new work"})]}),o(z,{rows:n.map(s=>[s.name,s.drain_reason??gr])}),r&&o("p",{class:"small",children:r})]}):null}function ga(e){let{tables:t,now:n,select:r}=e,s=c=>qt(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&br(e,c.node_type)),[a,l]=ee(T(i,c=>-s(c)),3);return a.length?o("div",{class:"panel launches","data-panel":"launches",children:[o("h3",{children:"Why nodes were launched"}),a.map(c=>o("p",{class:"small",children:[o("button",{type:"button",class:"link",onClick:()=>r(Dn(c)),children:c.name??ge(c.node_type)})," ",o("span",{class:"mute",children:["at ",D(s(c),n)]})," for ",c.launched_for]},c.instance_id)),l&&o("p",{class:"small",children:l})]}):null}function ha({tables:e,now:t,instance:n}){let{instance_id:r,node_id:s}=n,i=e.get("nodes",s),a=qt(e,n),l=a.map(({state:p,start_time:d,end_time:m})=>[oe(p),D(d,t)+(p==="terminated"?"":`, for ${$((m??t)-d)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return o("div",{class:"panel",children:[o("div",{class:"row",children:[o("i",{class:`swatch ${Xt.get(n.state)}`}),o("h3",{class:"clip",children:n.name}),o("span",{class:"right mute small",children:i?.ip})]}),o(z,{rows:[["Size",H(rt(e,n.node_type))],["Launched for",n.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??gr)],["Idle",i?.idle_since!=null&&`for ${$(t-i.idle_since)}`],["Cause",n.detail]]}),o(W,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function ba({tables:e,now:t,failure:n,last:r}){let s=e.where("node_types",{node_type:n.node_type})[0];return o("div",{class:"panel","data-panel":"failure",children:[o("div",{class:"row",children:[o("span",{class:"t-fail",children:o(L,{name:"cross"})}),o("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),o("span",{class:"right mute small clip",children:[ge(n.node_type)," \xB7 ",D(n.since,t)]})]}),o("pre",{children:n.detail??"Ray gives no reason. Look in monitor.log on the head."}),n.launched_for&&o("p",{class:"small",children:["The launch was for ",n.launched_for,"."]}),s&&o("p",{class:"mute small",children:[P(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function _r(e){let{tables:t,now:n,selection:r,select:s}=e,i=se(t.all("instance_phases"),c=>c.start_time,n),a=xe(n,{from:i,to:n},"1 h"),l=r.instance_id?void 0:r.node_type;return o("div",{class:"column",children:[o("div",{class:"tiny-only",children:o(fe,{entries:Jt.flatMap(([,c,p])=>p?[[p,c]]:[])})}),o(mr,{...e,window:a}),o("div",{class:"split",children:[o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${ge(l)}`]}),l!==void 0&&o("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),o(fe,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),o(fr,{...e,window:a})]}),o(hr,{...e})]})]})}var xr=`.type-table .limits {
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
`;var yr={title:"Nodes",widget:"NodeTypes",View:_r,tables:["node_types","demands"],styles:xr};var kr=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["actor","Actors"],["task","Tasks"]]),Tr="Other",xa=5,ya=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*wa(e,t){let n=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!ye(e,r))continue;let[c,p]=["Jobs",Ve(e.tables,r)],[d,m]=ya.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!n.has(r)&&(yield{lane:c,times:[i],icon:d,text:`${p} ${m}`})}}function*va({tables:e},t){let n="Nodes",r=T(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of F(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:n,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:n,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:n,times:[l],icon:"stop",text:`${a} ended`}))}}function*ka({tables:e},t){for(let{kind:n,name:r,node_id:s,count_text:i,times:a,last_time:l,failure_id:c}of t){if(l===null||n==="node"&&e.get("lost_nodes",s))continue;let p={lane:kr.get(n)??Tr,icon:null,failureId:c};if(a.length>xa)yield{...p,times:a,text:[r,i].filter(Boolean).join(": ")};else for(let d of a.length?a:[l])yield{...p,times:[d],text:`${r??n} failed`}}}function Sr(e,t,{from:n,to:r}){let s=[wa,va,ka].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=n&&l<=r)})).filter(a=>a.times.length),i=F(s,a=>a.lane);return[...kr.values(),Tr].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var Fn=8,Ta=6.6,Sa=40,Ma=70,wr=12,Ra=30;function vr({xs:e}){let t=e.length>1?3:Fn;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function Mr(e,t,n){let r=T(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(u=>Math.round(t.at(u)*n)))],d=p.at(-1)??0,m=d-(p[0]??0)>Fn&&i.length<Ra,g=s.find(u=>Math.abs((u.xs[0]??0)-d)<2*Fn-2);m?i.push({happening:c,xs:p,others:0}):g?g.others++:s.push({happening:c,xs:[d],others:0})}let a=[...i,...s],l=a.map(vr);for(let c of a){let[p,d]=vr(c),m=Math.min(Sa,c.happening.text.length)+(c.others?4:0),g=Ta*m+6,u=Math.min(n,...l.filter(([,_])=>_>d).map(([_])=>_))-d,f=p-Math.max(0,...l.filter(([_])=>_<p).map(([,_])=>_)),x=u>=g+wr||u>=f?"right":"left",h=Math.min(g,(x==="right"?u:f)-wr);h<Math.min(g,Ma)||(c.label={side:x,width:h},l.push(x==="right"?[d,d+h]:[p-h,p]))}return a}function Rr(e){let{failures:t,window:n}=e,[r,s]=ce(),i=Sr(e,t,n);return o("div",{class:"event-lanes","data-panel":"events",children:[o("h3",{children:"Events"}),o("div",{ref:r,children:o(de,{window:n})}),o("div",{class:"mute small",children:i.map(([a])=>o("div",{class:"event-lane",children:a},a))}),o(pe,{window:n,class:"event-tracks small",children:[Bn(n,s).ticks.map(a=>o("i",{class:"event-rule",style:{left:I(n.at(a))}},a)),i.map(([a,l])=>o("div",{class:"event-lane","data-events":a,children:s>0&&Mr(l,n,s).map((c,p)=>o(Pa,{...e,placed:c},p))},a)),!i.length&&o("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function Pa({placed:e,now:t,select:n,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:d,failureId:m}=s,[g=0,u=0]=[i[0],i.at(-1)],f=a?`, and ${k(a)} more at about that time`:"",x=`${d.length>1?"last ":""}at ${D(d.at(-1)??t,t)}`,h={class:`event ${i.length>1?"series":""}`,style:{left:`${g}px`,width:`${u-g}px`},title:`${c}, ${x}${f}`},_=o(M,{children:[i.length>1?o("svg",{"aria-hidden":"true",children:o("path",{d:i.map(b=>`M${b-g} 0v12`).join("")})}):o("span",{class:"sign",children:p?o(L,{name:p}):o(Gt,{})}),l&&o("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[o("span",{class:"clip",children:c}),a>0&&o("span",{class:"mute nowrap",children:["+",k(a)]})]})]});return m?o("button",{type:"button",...h,tabIndex:-1,"aria-pressed":r.failure_id===m,onClick:()=>n({failure_id:m}),children:_}):o("span",{...h,children:_})}function A({text:e}){let t=(e??"").split(new RegExp(Go));return o(M,{children:t.map((n,r)=>r%2?o("code",{children:n},r):n)})}function Zt(e){return null}var $a=60;function wt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let n=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:n}}function Pr(e){return e.derived("tasks","blocks",t=>t.map(wt).filter(n=>n!==null).sort((n,r)=>n.start-r.start))}function Be(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,Ae)}`}function $r(e,t){let n=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=n.get(s)??new Map;a.size||n.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return T(n,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function Cr(e){let t=[],n;for(let{start:r,end:s}of e)n&&r<=n.to+$a?n.to=Math.max(n.to,s):(n={from:r,to:s},t.push(n));return t}function vt(e,t){let[n,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[n,r]=[s,i];else if(s.start>t)break}return n}function Nr(e,t,n,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(m=>m.nodeId===s&&m.pid===i),p=e[c+r];if(!p)return;if(r)return vt(p,t.end<1/0?(t.start+t.end)/2:t.start);let d=p.blocks.findIndex(({task:m})=>m.task_id===a&&m.attempt===l);return p.blocks[d+n]}function Ar({failure:{frames:e,error:t}}){let[n,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>o(Ca,{frame:a},l));return o("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&o("div",{class:"stack",tabIndex:0,children:o("div",{children:Ne(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?o("details",{children:[o("summary",{class:"mute small",children:[P(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),n&&o("pre",{class:"raised",tabIndex:0,children:[o("b",{class:"t-fail",children:n}),r.map(i=>`
${i}`).join("")]})]})}function Ca({frame:e}){let{function:t,file:n,line:r,code:s,is_rays:i}=e;return o("div",{class:`stack-frame ${i?"mute":"own"}`,children:[o("div",{class:"row",children:[o("code",{class:"clip",children:o("b",{children:t})}),o("code",{class:"right mute clip",title:n,children:[n.split("/").at(-1),", line ",r]})]}),s&&o("code",{class:"source",children:s})]})}function Na({kind:e,task_id:t,attempt:n,actor_id:r,job_id:s}){return e==="node"?null:e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:n??0}:r===null?null:{actor_id:r}}function Aa(e){let{kind:t,name:n,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],p=t==="task"&&n!==null?{job_id:r,function:n}:{};return s!==null&&c.push(["Tasks",{...p,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function Lr({tables:e,now:t,select:n,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:d,fix:m,pid:g}=s,{first_time:u,last_time:f,count:x}=s,h=s.last_node_id??s.node_id,[_,b]=ee(s.affected,5),y=d.length>0||!!p,w=_.map((v,R)=>o("div",{children:o(A,{text:v})},R));return o("div",{class:"failure-detail","data-panel":"failure",children:[y?o(Ar,{failure:s}):o("p",{class:"traceback told",children:o(A,{text:l})}),o("div",{class:"column",children:[m&&o("p",{class:"failure-fix",children:[o("b",{children:"What to do."})," ",o(A,{text:m})]}),o(z,{rows:[["First",x>1&&u!==null&&D(u,t)],[x>1?`Latest of ${k(x)}`:"Time",f===null?"unknown":D(f,t)],["Node",h&&Be(e,h)+(g===null?"":` \xB7 process ${g}`)],["Also hit",w.length>0&&[w,b]]]}),o("div",{class:"row tools",children:[o(W,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&Aa(s).map(([v,R])=>o("button",{type:"button",class:"button",onClick:()=>{n({...R,failure_id:i}),r(v)},children:["Show in ",v]},v))]})]}),o("div",{class:"failure-log",children:o(Zt,{tables:e,of:Na(s),failureId:i})})]})}var La=60;function Un({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function Qt(e){return e.tables.all("failures").filter(t=>{let n=Un(t);return!n.length||n.some(r=>ye(e,r))})}function Or(e,t){return T(e,({last_time:n})=>n===null?null:-Math.min(n,t-La),({first_time:n})=>n===null?null:-n,({failure_id:n})=>n)}function Ir({first_time:e,last_time:t,times:n},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=n[0]??1/0;return i<a&&r<a||n.some(l=>l>=r&&l<=s)}function Br(e,t,n){let r=new Array(n).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(n-1,Math.floor(t.at(s)*n));r[i]=(r[i]??0)+1}return r}function Er(e,t){let n=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${n}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:P(l,i,a))};return[`${P(e.length,"cause")} of failure${n}.`,Ht([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var Dr=26,Oa={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function Ur(e){let{tables:t,now:n,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:d}=i,m=r.failure_id===l,g=Oe(m),[u,f,x]=Oa[i.recovery],h=Un(i),_=h.length>2?[P(h.length,"job")]:h.map(y=>yt(t,y)),b=oe([..._,p].filter(Boolean).join(" \xB7 "));return o("div",{ref:g,class:`failure ${m?"chosen":""}`,"data-failure":i.name??"",children:[o("button",{type:"button",class:"failure-line","aria-expanded":m,onClick:()=>s(m?{}:{failure_id:l}),children:[o(L,{name:m?"down":"right"}),o("span",{class:"cause",children:[o("b",{title:c,children:o(A,{text:c})}),o("span",{class:"mute small clip",title:b,children:o(A,{text:b})})]}),o("span",{class:"figure not-tiny",children:i.count_text}),o("span",{class:"figure wide-only",children:o(Fr,{time:i.first_time,now:n})}),o("span",{class:"figure",children:o(Fr,{time:i.last_time,now:n})}),o(Ia,{failure:i,window:a}),o("span",{class:"recovery","data-recovery":i.recovery,children:[o(U,{icon:u,tone:f,children:x}),o("span",{class:"mute small clip",title:d??void 0,children:o(A,{text:d})})]})]}),m&&o(Lr,{...e})]})}function Fr({time:e,now:t}){return e===null?o("span",{class:"mute",children:"unknown"}):o(M,{children:[ne(e)!==ne(t)&&o("span",{class:"mute small date",children:[ne(e)," "]}),J(e)]})}function Ia({failure:e,window:t}){let{times:n,first_time:r}=e,s=Br(n,t,Dr),i=V(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(n[0]??-1/0)],c=n.length>0&&e.count>n.length;return o("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${n.length}.`:void 0,children:[c&&l>a&&o("u",{style:{left:I(a),width:I(l-a)}}),s.map((p,d)=>p>0&&o("i",{style:{left:I(d/Dr),height:I(p/i)}},d))]})}var Ba=6,Ea=86400;function zr(e){let{tables:t,selection:n}=e,r=Qt(e),s=V(r,h=>h.last_time??0,e.now),i=se(r,h=>h.first_time??h.last_time??s,s),a=xe(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=Or(r.filter(h=>Ir(h,a)),s),[c,p]=B(l,Ba),d=t.get("failures",n.failure_id);if(!r.length&&!d)return o(Da,{...e});let m=d&&!c.includes(d)?[...c,d]:c,[g,u]=Er(l,a.preset),f=r.length-l.length,x=h=>s-h<Ea?J(h,a.to-a.from<600):ne(h);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("p",{class:"lead","data-panel":"lead",children:[o("b",{children:g})," ",u," ",f>0&&o("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",k(f)," from other times"]})]}),a.picker]}),m.length>0&&o("div",{class:"failure-list",onKeyDown:h=>Ie(h,".failure-line"),children:[o("div",{class:"failure-heads mute small",children:[o("span",{}),o("span",{children:"Cause, newest first"}),o("span",{class:"figure not-tiny",children:"Count"}),o("span",{class:"figure wide-only",children:"First"}),o("span",{class:"figure",children:"Last"}),o("span",{class:"row wide-only",children:[x(a.from),o("span",{class:"right",children:a.to>=s?"now":x(a.to)})]}),o("span",{children:"Recovered?"})]}),m.map(h=>o(Ur,{...e,failure:h,window:a},h.failure_id)),p]}),o(Rr,{...e,failures:r,window:a})]})}function Da({tables:e}){return e.all("failures").length?o(j,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):o(j,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var Hr=`.failure-line,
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
`;var jr={title:"Failures",widget:"Failures",View:zr,tables:["failures"],styles:Hr,badge(e){let n=e.tables.where("alerts",{tab:"Failures"}).some(r=>ye(e,r.job_id));return{count:Qt(e).length,urgent:n}}};var Wr=`.processor {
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
`;function re({old:e}){return e&&o(za,{age:e.age})}function za({age:e}){return Kt(),o("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:o(U,{icon:"clock",tone:"ink",children:["Old: as of ",$(Math.max(1,e()))," ago"]})})}var Gr=48;function zn({concurrency_min:e,concurrency_max:t},n){return e===null||t===null?"?":e===t?k(e*n):`${k(e*n)}\u2013${k(t*n)}`}function Kr(e,t,n){let r=e.filter(([,s])=>s>0);return n?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function Vr({row:e,supply:t}){let{gpus_per_replica:n,replicas_placed:r,replicas_waiting:s}=e;if(!t||!n)return o("p",{class:"mute",children:n===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(n*a,l,Math.min(c,2*Math.max(n*a,l))),d=Math.min(r??0,a),m=[["used",n*d],["wait",n*(i-d)],["wait optional",n*(a-Math.max(i,d))]],g=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],u=t.limit===null?0:n*i-t.limit,f=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],x=([h,_],b,y)=>o("span",{style:{width:I(_/p)},children:o("i",{class:h,children:_/p>.04&&y})},b);return o("div",{class:"needs small",children:[o("span",{class:"mute",children:"Needs"}),o("div",{class:"boxes",children:Kr(m,n,a<=Gr).map((h,_)=>x(h,_,k(h[1])))}),o("b",{children:zn(e,n)}),o("span",{class:"mute",children:"Has"}),o("div",{class:"boxes",children:[Kr(g,1,p<=Gr).map((h,_)=>x(h,_)),u>0&&x(["short",u],-1,u/p>.2?`${k(u)} short`:"")]}),o("b",{children:k(t.total)}),o("p",{class:"mute",children:f.filter(Boolean).join(" \xB7 ")}),r!==null&&o("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var Ha=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function Jr(e){let{tables:t}=e,n=T(t.all("llm_processors"),i=>-i.processor_id),[r,s]=B(n,12);return n.length?o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("h3",{children:[P(n.length,"processor")," built on this cluster"]}),o("div",{class:"right",children:o(fe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),o("div",{children:[o("div",{class:"processor heads mute small",children:[o("span",{children:"Configuration"}),o("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),o("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>o("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[o(ja,{...e,row:i}),o(Vr,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),o(Wa,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,o("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?o(j,{title:"Batch LLM processors are unknown",children:"The note above says why."}):o(j,{title:"No batch LLM processors to show",children:["One appears here when ",o("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function ja({tables:e,row:t,selection:n,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${k(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],d=t.accelerator_type?`${i} ${t.accelerator_type}`:P(i??0,"GPU"),m=t.architecture??l??`Processor ${s}`,g=n.processor_id===s;return o("button",{type:"button","aria-pressed":g,onClick:()=>r(g?{}:{processor_id:s}),children:[o("b",{children:o(tt,{children:m})}),o("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),o("b",{class:"small",children:[zn(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${d}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),o("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function Wa({fit:e,old:t}){if(!e)return o("div",{});let[n,r]=Ha.get(e.verdict)??["info","mute"];return o("div",{class:"verdict",children:[o(U,{icon:n,tone:r,children:e.title}),t&&o("p",{children:o(re,{old:t})}),e.message&&o("p",{children:o(A,{text:e.message})})]})}var Xr={title:"Batch LLM",widget:"LLMProcessors",View:Jr,tables:["llm_processors"],styles:Wr};function Ga(e){let t=r=>[...r.toLowerCase()],n=new Map;for(let[r="",s]of F(e,i=>t(i)[0])){let i=p=>s.map(d=>t(d)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,d)=>i(d)).find(p=>new Set(p).size===s.length);s.forEach((p,d)=>{n.set(p,oe(r)+(s.length>1?c?.[d]??d+1:""))})}return n}function qr(e,t){let n=e.derived("actors","roles",s=>F(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...n.keys(),...t.keys()])){if(s===null)continue;let i=F(n.get(s)??[],d=>d.role??""),a=t.get(s)??[],l=[...i.keys()].every(d=>a.includes(d))?a:[],c=T(new Set([...i.keys(),...l]),String),p=Ga(c.length>1?c:[]);r.set(s,c.map(d=>({name:d,label:p.get(d)??"",actors:i.get(d)?.length??0})))}return r}var Zr="not in a placement group";function kt({name:e}){return e===Zr?"no group":e}var Ka=[1,2,3,4,5,6];function Me(e){return Vo.map(n=>e[n]).find(Boolean)??e.placement_group_id.slice(0,Ae)}function Ee(e){return jo.map(t=>e[t]).find(Boolean)??we(e)}function we(e){return e.class_name.split(Yo).at(-1)??""}function it(e,t,n){return e.where("bundle_resources",{placement_group_id:t,bundle_index:n}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Tt(e,t,n){let r=Yt(e.where("actors",{placement_group_id:t,bundle_index:n}));return T(r.filter(s=>s.node_id),s=>s.class_name)}function Va(e,t){let n=T(e.all("placement_groups"),l=>l.created_time).filter(({placement_group_id:l})=>e.where("bundles",{placement_group_id:l}).some(c=>c.node_id)),r=new Set;for(let{shares:l}of e.all("gpu_cells"))for(let{group:c,actor:p}of l){let d=c===null&&e.get("actors",p);d&&r.add(d)}let s=F([...n.map(l=>[Me(l),l.placement_group_id]),...[...r].flatMap(({pool:l,actor_id:c})=>l===null?[]:[[l,c]])],([l])=>l);for(let l of t.keys())s.has(l)||t.delete(l);let i=F(t,([,l])=>l),a=new Map;for(let[l,c]of s){let p=t.get(l)??T(Ka,m=>i.get(m)?.length??0)[0]??1;t.has(l)||i.set(p,[...i.get(p)??[],[l,p]]),t.set(l,p);let d={name:l,color:p,gpus:0,roles:[],listsRoles:!1};for(let[,m]of c)a.set(m,d)}return a}function Ja(e,t,n){let r=new Map(Object.entries(n).map(([i,a])=>[t.get(i)?.name??"",a])),s=qr(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===we(c));i.listsRoles=i.roles.length>1||p}}function Yr(e,t){let n=new Map;for(let r of e){let s=n.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),n.set(r.placement_group_id,s)}return n}function Xa(e){return T(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Ee(t.holder),t=>t.holder?.world_rank)}function Qr(e,t,n,r){let s=Va(e,t);Ja(e,s,r);let i=e.derived("bundles","ranks",u=>Yr(u,f=>f.pool_rank)),a=e.derived("bundle_resources","GPU",u=>Yr(u.filter(f=>f.resource==="GPU"),()=>!0)),l={name:Zr,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:u,amount:f,group:x,bundle:h,actor:_})=>({kind:u,amount:f,group:x,bundle:h,actor:_,pool:s.get(x??_)??l,rank:i.get(x)?.[h??-1]??null,holder:e.get("actors",_)}),p=(u,{shares:f,index:x,floating:h,unsure:_},b)=>{let y=f.length>1?Xa(f.map(c)):f.map(c);for(let{pool:w,amount:v}of y)w.gpus+=v;return{node:u,cell:b,index:x,pieces:y,floating:h,unsure:_}},d=(u,{placement_group_id:f,bundle_index:x})=>{let h=e.where("bundle_resources",{placement_group_id:f,bundle_index:x}),_=Tt(e,f,x)[0]?.actor_id??null,b=_?"actor":N(h,w=>w.used??0)>0?"task":"idle",y=[{...c({kind:b,amount:1,group:f,bundle:x,actor:_}),pill:!0}];return{node:u,index:null,pieces:y}},m=st(e).map(u=>{let f=T(e.where("bundles",{node_id:u.node_id}).filter(h=>!a.get(h.placement_group_id)?.[h.bundle_index]),h=>h.placement_group_id,h=>h.bundle_index),x=T(e.where("gpu_cells",{node_id:u.node_id}),h=>h.position).map((h,_)=>p(u,h,_));return{node:u,gpus:x.filter(h=>!h.floating),floating:x.filter(h=>h.floating),pills:f.map(h=>d(u,h))}});if(n.length){let u=new Set(n.flatMap(x=>s.get(x)??[])),f=x=>en(x).some(h=>h.pieces.some(_=>u.has(_.pool)));return{pools:[...u],cards:m.filter(f),emptyNodes:[]}}let g=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:T(m.filter(g),u=>!u.gpus.length),emptyNodes:m.filter(u=>!g(u)).map(u=>u.node)}}function at(e){return 1-N(e.pieces,t=>t.amount)}function en(e){return[...e.gpus,...e.floating,...e.pills]}function tn({node:e,cell:t,index:n,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:n,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function es(e,t,n){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=n;if(!Object.keys(n).length)return;let p=t.filter(u=>!r||u.node.node_id===r).flatMap(en);if(s!=null)return p.find(u=>u.index===s);if(i!==void 0)return p.find(u=>u.cell===i);let d=({group:u,bundle:f,actor:x})=>a?u===a&&(l??f)===f:x!==null&&c?.includes(x),m=Je(e,a?null:c?.[0]),g=({group:u,bundle:f})=>u!==null&&u===m?.placement_group_id&&f===m.bundle_index;return p.find(u=>u.pieces.some(d))??p.find(u=>u.pieces.some(g))}var Hn=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),qa=["node","pool","group","role","actor","class"],Ya=new RegExp([`(?<unit>${[...Hn.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${qa.join("|")})[\\s:=]+(?!(?:${[...Hn.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function ns(e,t,n,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(Ya)].map(({0:l,groups:{unit:c,digits:p,field:d,name:m}={}})=>{if(c&&p){let g=jn(e,u=>u.split(/[^a-z0-9_]+/).includes(l));return St(Za(e,Hn.get(c),Number(p)),g)}if(d&&m){let[g,u]=[jn(e,f=>f===d,!1),ts(e,m)];return St(os(e,d,m),f=>g(f)&&u(f))}return ts(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),n&&i.push(l=>l.pieces.some(c=>Wn(e,c,n))),l=>i.every(c=>c(l))}function Wn(e,t,{pool:n,role:r}){return t.pool.name!==n?!1:r===void 0?!0:t.kind!=="idle"&&Gn(e,t).some(s=>s.role===r)}function St(e,t){return n=>e(n)||t(n)}function Gn(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:Tt(e,t.group,t.bundle)}function Xe(e,t){return n=>n.pieces.some(r=>Gn(e,r).some(t))}function Za(e,t,n){return t==="gpu"?r=>r.index===n:t==="bundle"?r=>r.pieces.some(s=>s.bundle===n):t==="pid"?Xe(e,r=>r.pid===n):St(r=>r.pieces.some(s=>!s.holder&&s.rank===n),Xe(e,r=>r.world_rank===n))}function os(e,t,n){let r=i=>!!i?.toLowerCase().includes(n),s=i=>n.length>=6&&!!i?.startsWith(n);if(t==="node"){let i=l=>l?.toLowerCase()===n,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?Xe(e,i=>r(i.role)):t==="class"?Xe(e,i=>r(i.class_name)):t==="actor"?Xe(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(kt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function jn(e,t,n=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[kt(i.pool),a?.name,a?.framework].some(r)||Gn(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>n&&r(i.node.name)||i.pieces.some(s)}function ts(e,t){let n=l=>t.length>=6&&!!l?.startsWith(t),r=St(({node:l,pieces:c})=>n(l.node_id)||c.some(p=>n(p.group)),Xe(e,l=>n(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=Xe(e,p=>p.world_rank===l||p.pid===l);return St(c,r)}let s=os(e,"node",t),i=jn(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var nn=8;function ss(e){return e>nn/2?"broad":""}function Vn(e){return e.kind==="actor"?e.holder?Ee(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function Qa(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?o("span",{class:"bundle",children:[o("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":Vn(e)}function el({pool:e,holder:t},n){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:n)%2===1]}function tl({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function Jn(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Kn({tables:e,slot:t,matches:n,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=at(t),c=a.map(el),p=f=>r?.role!==void 0&&n(t)&&!Wn(e,f,r),d=a.map(f=>`${f.pool.name}${f.bundle===null?"":` bundle ${f.bundle}`}: ${Vn(f)}${tl(f)}`),m=`${t.node.name}, ${Jn(t)}. ${d.join("; ")||(t.unsure?"May be free":"Free")}`,g=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!n(t)&&"dim",a.length>1&&"split-cell"],u=f=>{let x=[...f.currentTarget.children],h=a[x.findIndex(_=>_.contains(f.target))];i(t===s&&a.length<2?{}:tn(t,h))};return o("button",{type:"button",class:g.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":m,title:m,onClick:u,children:[a.map((f,x)=>o("i",{class:`pool-${f.pool.color} ${f.kind==="idle"?"idle":c[x]?.[1]?"used second":"used"} ${p(f)?"dim":""}`,style:{flexGrow:100*f.amount},children:[t.floating&&o("span",{class:"clip",children:k(f.amount)}),!t.floating&&f.amount>.2&&c[x]?.[0]&&o("small",{children:c[x][0]}),!t.floating&&f.amount>.2&&(f.kind!=="idle"||x===0)&&o("span",{class:`clip ${f.bundle===null?"word":""} ${f.holder?.rank_source??""}`,children:Qa(f)})]},x)),l>.001&&!t.floating&&o("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function rs(e){let t=e.flatMap(l=>l.pieces),n=l=>l.holder?.role===l.pool.name?we(l.holder):Vn(l),r=new Set(t.filter(l=>l.kind!=="idle").map(n)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(n).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function is({slots:e,style:t}){let n=[...new Set(e.flatMap(r=>r.pieces.map(s=>kt(s.pool))))].join(", ");return o("div",{class:"caption clip",style:t,title:n&&`${n} \xB7 ${rs(e)}`,children:[n,o("span",{class:"mute",children:n?(e.length>1||!t)&&` \xB7 ${rs(e)}`:e.some(r=>r.unsure)?"may be free":"free"})]})}function nl({slots:e,across:t,...n}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ne(e,r).map(i=>o(is,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>o(Kn,{...n,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&o("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&o("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function Xn({card:e,...t}){let{node:n,gpus:r}=e,[s,i]=B(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=F(r,c=>Math.floor((c.cell??0)/nn));return o("div",{class:`card ${ss(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":n.name,children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:n.name,children:n.name}),n.state==="DRAINING"&&o("span",{class:"t-wait small nowrap",title:n.drain_reason??"",children:"draining"}),o("span",{class:"right mute small nowrap",children:n.ip})]}),[...l].map(([c,p])=>o(nl,{...t,slots:p,across:Math.min(nn,Math.max(2,r.length))},c)),e.floating.length>0&&o("div",{class:"pill-group",children:[o("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),o("div",{class:"pills",children:e.floating.map(c=>o(Kn,{...t,slot:c},c.cell))})]}),[...F(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>o("div",{class:"pill-group",children:[o(is,{slots:p}),o("div",{class:"pills",children:p.map((d,m)=>o(Kn,{...t,slot:d},m))})]},c)),i]})}function as({tables:e,now:t,instance:n}){let r=rt(e,n.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(nn,Math.ceil(s));return o("div",{class:`card coming ${ss(i)}`,"data-card":n.name,children:[o("h3",{class:"clip",title:n.launched_for?`Launched for ${n.launched_for}`:"",children:n.name}),o("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[o("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",$(t-n.since)]}),Array.from({length:i},(a,l)=>o("i",{class:"cell wait"},l)),o("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?P(s,"GPU"):H(r)||"1 node"," incoming"]})]})]})}function ls({pools:e,filter:t,choose:n}){let[r,s]=B(e,12),i=t?.role===void 0?t?.pool:void 0;return o("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>o("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>n(a===i?null:{pool:a}),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:a}),o("span",{class:"mute",children:c?k(c):"no GPU"})]},a)),s,t&&o("button",{type:"button",class:"link small",onClick:()=>n(null),children:"Show all"})]})}function cs({pools:e,filter:t,choose:n}){let[r,s]=B(e.filter(i=>i.listsRoles),4);return r.length?o("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>o("div",{class:`pool-${a}`,children:[o("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:d},m)=>{let g=t?.pool===i&&t.role===c;return o("button",{type:"button","aria-pressed":g,title:`Show only the role ${c} of this pool`,onClick:()=>n(g?null:{pool:i,role:c}),children:[o("i",{class:`role-key used ${m%2?"second":""}`,children:p}),o("span",{class:"clip",children:c}),o("span",{class:"mute",children:d?k(d):"no actor yet"})]},c)})]},i)),s]}):null}var ve=3,ps=10;function ol(e){let t=new Map;for(let n of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s}of n.pieces)t.set(r,(t.get(r)??0)+s);return T(t,([,n])=>-n)[0]?.[0]}function rl(e,t,n){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(n*340/e.length))-ve)),s=Math.max(1,Math.floor((n+ve)/(r+ve))),i=F(e,ol),a=f=>i.get(f)?.length??0,l=new Set(T(t.filter(f=>t.length<=ps||a(f)>=e.length/100),f=>-a(f)).slice(0,ps)),c=f=>se(f.gpus,x=>se(x.pieces,h=>h.holder?.world_rank??h.rank??h.bundle??1/0,1/0),1/0),p=f=>T(i.get(f)??[],c),d=[...t.filter(f=>l.has(f)).map(f=>[f.name,p(f)]),[l.size?"others":"all pools",t.filter(f=>!l.has(f)).flatMap(p)],["free",p(void 0)]],m=[],g=[],u=2;for(let[f,x]of d.filter(([,h])=>h.length)){x.forEach((_,b)=>{m.push({card:_,x:b%s*(r+ve),y:u+Math.floor(b/s)*(r+ve)})});let h=Math.ceil(x.length/s)*(r+ve)-ve;g.push({name:f,top:u,height:h,nodes:x.length}),u+=h+2*ve}return{tiles:m,bands:g,size:r,across:s,height:u}}function sl(e,t){let n=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>n.getPropertyValue(`--pool-${i}`)),s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:n.color}}function il(e,t,n,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=sl(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=d=>{d!==c&&(s.fillStyle=c=d)};for(let{card:d,x:m,y:g}of t){let u=d.gpus.length?d.gpus:d.pills.slice(0,16),f=u.length>16?4:u.length>2?2:1,x=Math.ceil(u.length/f),[h,_]=[(n+.6)/x,(n+.6)/f];u.forEach((b,y)=>{let[w,v]=[m+y%x*h,_-.6],R=g+Math.floor(y/x)*_;s.globalAlpha=r(b)?1:.16,at(b)>.001&&s.strokeRect(w+.4,R+.4,h-1.4,v-.8),b.unsure&&(p(l),s.fillRect(w+h/2-1,R+v-3,1.5,1.5));for(let{kind:G,pool:S,amount:K}of b.pieces)p((G==="idle"?a:i)[S.color]??l),b.cell===void 0?(s.beginPath(),s.roundRect(w,R,h-.6,v*K,n),s.fill()):s.fillRect(w,R,h-.6,v*K),R+=v*K})}}function ds({cards:e,pools:t,dark:n,matches:r,chosen:s,selection:i,select:a}){let[l,c]=ce(),p=ue(null),{tiles:d,bands:m,size:g,across:u,height:f}=ae(()=>rl(c?e:[],t,c),[e,t,c]);Qe(()=>{p.current&&c&&il(p.current,d,g,r)},[d,g,r,c,n]);let x=d.find(({card:y})=>y.node.node_id===(s?.node.node_id??i.node_id)),h=({offsetX:y,offsetY:w})=>d.find(({x:v,y:R})=>y>=v&&y<v+g+ve&&w>=R&&w<R+g+ve),_=y=>a(y?{node_id:y.card.node.node_id}:{}),b=y=>{let w=_t(y,u);w&&(y.preventDefault(),_(d[x?Math.max(0,Math.min(d.length-1,d.indexOf(x)+w)):0]))};return o("div",{class:"dense",children:[m.map((y,w)=>o("div",{class:"band",style:{top:`${y.top}px`,height:`${y.height}px`},title:y.name,children:[o("div",{class:"clip",children:y.name}),y.height>=28&&o("div",{class:"mute",children:P(y.nodes,"node")})]},w)),o("div",{ref:l,class:"tiles",children:[o("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(f*devicePixelRatio),style:{height:`${f}px`},tabIndex:0,"aria-label":`${P(d.length,"node")}. The arrow keys select one.`,onClick:y=>_(h(y)),onMouseMove:y=>{y.currentTarget.title=h(y)?.card.node.name??""},onKeyDown:b}),x&&o("div",{class:"ring",style:{left:`${x.x}px`,top:`${x.y}px`,width:`${g}px`,height:`${g}px`}})]})]})}function al({tables:e,actor:t}){let n=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,we(t)].filter(i=>i&&i!==Ee(t)),s=[t.role!==null&&t.role!==we(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return o("div",{class:"actor",children:[o("b",{children:Ee(t)})," ",o("span",{class:"mute",children:o(tt,{children:r.join(" \xB7 ")})}),o("div",{class:"mute",children:H(n)||"holds no resources"}),t.borrows_device&&o("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),o("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function qn({tables:e,selection:t,slot:n}){let{pieces:r,node:s,index:i}=n,a=new Set(r.flatMap(_=>_.holder??[])),l=[],c=new Set;for(let{group:_,bundle:b,rank:y}of new Map(r.map(w=>[`${w.group} ${w.bundle}`,w])).values()){let w=e.get("placement_groups",_);if(!w||!_||b===null)continue;let v=[w.name??_.slice(0,Ae),w.strategy,w.is_detached&&"detached"];c.has(_)||l.push(["Made by",w.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(_),l.push([`Bundle ${b}`,H(it(e,_,b))]);let R=Tt(e,_,b);l.push(["Rank",!R.length&&y!==null&&`${y}, inferred from the order`]);for(let G of R)a.add(G)}let[p,d]=ee(T(a,_=>!t.actor_ids?.includes(_.actor_id)),12),m=Oe(!t.node_id),g=p.map(_=>o(al,{tables:e,actor:_},_.actor_id));l.push(["Actors",g.length?g:"none"],[" ",d]);let u=_=>N(r,b=>b.kind===_?b.amount:0);if(n.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of this bundle"]);else{let _=at(n),b=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[y,w]=[b?.memory_used??null,b?.memory_total];l.push(["Tasks",u("task")>0&&`${k(u("task"))} GPU`],["Idle",u("idle")>0&&`${k(u("idle"))} GPU, reserved`],[n.unsure?"May be free":"Free",!n.floating&&_>.001&&`${k(_)} GPU`],["GPU",b?.name],["GPU load",o(We,{share:b?.utilization==null?null:b.utilization/100},"load")],["GPU memory",y!==null&&w&&o(We,{share:y/w,text:Q(y)},"memory")])}let f=r[0]?.pool,{_cell:x,...h}=tn(n);return o("div",{ref:m,class:"panel","data-panel":"detail",children:[o("div",{class:`row pool-${f?.color}`,children:[o("i",{class:`swatch ${f?"used":"free"}`}),o("h3",{class:"clip",children:[...new Set(r.map(_=>_.pool.name))].join(", ")||(n.unsure?"May be free":"Free")}),o("span",{class:"right mute small clip",children:[s.name," \xB7 ",Jn(n)]})]}),o(z,{rows:l}),o(W,{text:JSON.stringify(h),children:"Copy ids"})]})}function us({groups:e,choose:t}){let n=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Me(i)} ${a}`,{pool:Me(i),text:a}]]:[]))),[r,s]=B([...n],3);return n.size?o("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>o("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[o("span",{class:"t-wait",children:o(L,{name:"warning"})}),o("span",{children:[o("b",{children:a})," ",o(A,{text:l})]})]},i)),s]}):null}function ms(e,{actor_ids:t,placement_group_id:n}){if(n)return e.where("bundles",{placement_group_id:n}).some(s=>s.node_id);let r=Je(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function on({tables:e,selection:t}){let n=Je(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!n&&!r?o("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):o("div",{class:"panel","data-panel":"holder",children:n?o(ll,{tables:e,actor:n}):r&&o(cl,{tables:e,group:r})})}function ll({tables:e,actor:t}){let{actor_id:n,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=H(e.where("actor_resources",{actor_id:n}));return o(M,{children:[o("h3",{class:"clip",children:t.name??Ee(t)}),o(z,{rows:[["Class",we(t)],["Role",t.role!==we(t)&&t.role],["Managed by",ht(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Me(s)],["Job",t.job_id],["Process id",t.pid]]}),o(W,{text:n,children:"Copy actor id"})]})}function cl({tables:e,group:t}){let{placement_group_id:n}=t,r=e.where("bundles",{placement_group_id:n}),s=F(r,l=>H(it(e,n,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=Yt(e.where("actors",{placement_group_id:n}));return o(M,{children:[o("h3",{class:"clip",children:Me(t)}),o(z,{rows:[["Managed by",ht(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?k(a.length):"none"],["Job",t.job_id]]}),o(W,{text:n,children:"Copy group id"})]})}var pl=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function lt({wait:e}){let[t,n,r]=pl.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return o(U,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return o(U,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?o(U,{icon:"cross",tone:"fail",children:"Launch failing"}):o(U,{icon:n,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var fs=16;function gs(e){let{tables:t,only:n}=e,i=[...F(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!n.length||n.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]),[a,l]=B(T(i,c=>c.created_time),6);return i.length?o("div",{"data-panel":"unplaced",children:[o("div",{class:"row",children:[o("h3",{children:"Not placed"}),o("span",{class:"right",children:o(re,{old:e.old})})]}),a.map(c=>o(dl,{...e,group:c},c.placement_group_id)),l]}):null}function dl({tables:e,now:t,selection:n,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(u=>!u.node_id).map(u=>it(e,i,u.bundle_index)),c=[...F(l,H)].map(([u,f])=>`${k(f.length)} \xD7 ${u}`),p=l.map(u=>Math.min(fs,u.find(f=>f.resource==="GPU")?.amount??0)),d=Math.max(1,Math.floor(fs/V(p,u=>u,1))),m=n.placement_group_id===i&&!n.node_id,g=e.get("waits",i);return o("button",{type:"button",class:"unplaced","aria-pressed":m,onClick:()=>r(m?{}:{placement_group_id:i}),children:[o("span",{class:"row",children:[o("b",{class:"clip",children:Me(s)}),o("span",{class:"right",children:g&&o(lt,{wait:g})})]}),o("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,d).map((u,f)=>o("i",{class:u?"wait":"wait round",style:{width:`${12*(u||1)}px`}},f)),l.length>d&&o("span",{class:"mute small",children:["+",k(l.length-d)]})]}),o("span",{class:"mute small",children:[(m?c:c.slice(0,3)).join(", "),!m&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,g?.since!=null&&` \xB7 waited ${$(t-g.since)}`]}),o("span",{class:"small",children:o(A,{text:g?.message})})]})}var hs=24;function bs(e){let{tables:t,selection:n,select:r,only:s,roles:i,colors:a}=e,{pools:l,cards:c,emptyNodes:p}=ae(()=>Qr(t,a,s,i),[t,a,s,i]),[d,m]=C(""),[g,u]=C(null),[f,x]=C(null),h=l.some(({name:E})=>E===g?.pool)?g:null,_=ae(()=>ns(t,d,h,s),[t,d,h,s]),b=f?f==="Dense":c.length>hs,y=es(t,c,n),w=!y&&Je(t,n.actor_ids?.[0])&&o(on,{tables:t,selection:n}),v={...e,matches:_,chosen:y,filter:h},R=E=>en(E).filter(_).length,G=d.trim()!=="",S=c.length>hs&&!b?T(c,E=>!R(E)):c,[K,te]=B(S,48),Z=s.length?[]:t.where("instances",{state:"pending"}),Y=T(Z,E=>E.name),X=s.length?s.flatMap(E=>t.get("placement_groups",E)??[]):t.all("placement_groups"),Ue=!b&&t.where("actors",{rank_source:"inferred"}).length>0,hn=b&&c.find(E=>E.node.node_id===(y?.node.node_id??n.node_id)),ut=n.placement_group_id??"",bn=s.includes(ut)?!!t.get("placement_groups",ut):null,io=ue("");return Te(()=>{bn?io.current=ut:bn===!1&&io.current===ut&&r({})},[bn,ut]),s.length&&!X.length?o(j,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",o("code",{children:"create()"}),", display it again."]}):!c.length&&!t.all("bundles").length?w||o(j,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",o("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(ls,{pools:l,filter:h,choose:u}),G&&o("span",{class:"mute small nowrap",role:"status",children:P(N(c,R),"match","matches")}),o("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:d,onInput:E=>m(E.currentTarget.value)}),o(Le,{label:"Map style",options:["Cards","Dense"],value:b?"Dense":"Cards",choose:E=>x(E)})]}),o(cs,{pools:l,filter:h,choose:u}),o(us,{groups:X,choose:E=>u(E===h?.pool?null:{pool:E})}),w&&o("div",{class:"narrow-only",children:w}),o("div",{class:"split",children:[o("div",{class:"column",children:[b?o(ds,{...v,cards:c,pools:l}):o("div",{class:`cards ${c.length<=6?"roomy":""}`,onKeyDown:E=>Ie(E,"button.cell"),children:[K.flatMap(E=>[o(Xn,{...v,card:E},E.node.node_id),y?.node===E.node&&o("div",{class:"narrow-only",children:o(qn,{...e,slot:y})},"detail")]),Y.slice(0,8).map(E=>o(as,{...e,instance:E},E.instance_id))]}),!b&&te,o("p",{class:"mute small",children:[b?"One tile is one node, sorted by pool.":"One cell is one GPU, and shows its rank or else its bundle.",Ue&&o(M,{children:[" ","A ",o("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),p.length>0&&` No GPU or bundle on ${p.length>3?P(p.length,"node"):p.map(E=>E.name).join(", ")}.`,Y.length>(b?0:8)&&` ${P(Y.length,"node")} launching.`]}),o("div",{class:"plain",children:o(fe,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"]]})})]}),o("aside",{class:"column",children:[hn&&o(Xn,{...v,card:hn}),y?o("div",{class:b?"":"wide-only",children:o(qn,{...e,slot:y})}):w?o("div",{class:"wide-only",children:w}):o("p",{class:"mute small",children:["Select a ",b&&!hn?"node":"cell"," for its bundle and actors."]}),o(gs,{...e})]})]})]})}var _s=`.pool-0 {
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
`;var xs={title:"Bundles",widget:"BundleMap",View:bs,tables:["bundles","actors","resources","bundle_resources"],styles:_s};var ke=he.resources,ys=[["used",ke.used],["idle",ke.reserved_idle],["free",ke.free],["wait",ke.incoming]];function ws({values:e}){return{total:e[ke.total]??0,used:e[ke.used]??0,reserved_idle:e[ke.reserved_idle]??0,free:e[ke.free]??0,incoming:e[ke.incoming]}}function ml(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(n=>n*t>=e)??10)}function Yn({name:e,tables:t,window:n,pixelsHigh:r,showsAmounts:s,pointer:i,point:a}){let l=Vt(t,"resources",e,n),c=nt(l,ys),p=be(e,c),d=ml(c/p.size),m=t.get("resources",e),g=s?m?et(m,p):"none now":"",u=i===null?null:n.from+i*(n.to-n.from);if(u!==null){let f=l.find(h=>h.start<=u&&u<=h.end);g=f?et(ws(f),p):"no reading";let x=f?.values[ke.used_max]??0;f&&x>ws(f).used&&(g+=` \xB7 peak ${p.text(x)}`)}return o("figure",{class:"chart","data-chart":e,children:[o("figcaption",{children:[o("div",{class:"row",children:[o("h3",{class:"clip",title:e,children:le(e)}),o("span",{class:"mute small",children:[p.name,e==="memory"&&" requested"]}),u!==null&&o("b",{class:"right small",children:J(u)})]}),(s||g)&&o("div",{class:`reading mute small ${s?"":"over"}`,children:g})]}),o(pe,{window:n,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(f=>o("div",{class:"level",style:{bottom:I(f)},children:o("span",{children:k(f*d)})},f)),o(ot,{steps:l,layers:ys,window:n,top:d*p.size,pixelsHigh:r}),i!==null&&o("div",{class:"crosshair",style:{left:I(i)}})]}),o(de,{window:n})]})}function fl(e,t){let n=e.where("devices",{node_id:t,kind:"GPU"});return!n.length||n.some(r=>r.utilization===null)?null:N(n,r=>r.utilization??0)/n.length/100}function ks(e,t,n){return n==="GPU"?fl(e,t.node_id):n==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Ts(e,t,n){return e.where("node_resources",{node_id:t.node_id,resource:n})[0]}function gl(e){return Se.flatMap(t=>{let n=e.where("node_resources",{resource:t}),r=be(t,V(n,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return n.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function vs({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Ss({tables:e,now:t,selection:n,select:r}){let[s,i]=C({by:"",reversed:!1}),a=gl(e),l=h=>`${le(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),p=(h,{resource:_,measured:b})=>{let y=Ts(e,h,_);return b?ks(e,h,_):y?.total?y.used/y.total:null},d=s.reversed?1:-1,m=st(e),g=c?T(m,h=>{let _=p(h,c);return _===null?null:d*_}):s.reversed?m.reverse():m,[u,f]=B(g,25),x=(h,_)=>o("button",{type:"button","aria-label":`${_}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[_," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return o("div",{children:[o("table",{class:"node-table",children:[o("thead",{children:o("tr",{children:[o("th",{class:"name",children:x("","Node")}),o("th",{class:"wide-only address",children:"Address"}),a.map(h=>o("th",{class:vs(h),children:[!h.measured&&o("b",{children:[le(h.resource),h.unit.name].filter(Boolean).join(", ")}),x(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),o("tbody",{children:u.map(h=>{let _=n.node_id===h.node_id;return o(M,{children:[o("tr",{class:_?"chosen":"","data-node":h.name,children:[o("td",{children:o("button",{type:"button",class:"clip","aria-expanded":_,title:h.name,onClick:()=>r(_?{}:{node_id:h.node_id}),children:o("b",{children:h.name})})}),o("td",{class:"wide-only mute clip",children:h.ip}),a.map(b=>o("td",{class:vs(b),children:o(hl,{tables:e,node:h,column:b})},l(b)))]}),_&&o(bl,{tables:e,node:h,now:t})]},h.node_id)})})]}),f]})}function hl({tables:e,node:t,column:n}){let{resource:r,unit:s,measured:i}=n,a=Ts(e,t,r);return i?a||r!=="GPU"?o(We,{share:ks(e,t,r)}):null:a?.total?o("div",{class:"inline ratio",title:et(a,s),children:[o(jt,{parts:a}),o("span",{class:Wt(a)?"t-fail":"",children:[s.text(a.used),o("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):o("span",{class:"mute small",children:["no ",le(r)]})}function bl({tables:e,node:t,now:n}){let s=An(e.where("node_resources",{node_id:t.node_id})).map(c=>{let p=be(c.resource,c.total);return[[c.resource==="memory"?"Memory requested":le(c.resource),p.name].filter(Boolean).join(", "),et(c,p)]}),i=t.idle_since===null?"":` \xB7 idle for ${$(n-t.idle_since)}`,a=t.memory_used!==null&&t.memory_total&&`${Q(t.memory_used)} of ${Q(t.memory_total)}`,l=Object.entries(t.labels).filter(([c])=>c!=="ray.io/node-id");return o("tr",{class:"chosen opened",children:o("td",{colSpan:2,children:o("div",{class:"halves",children:[o(z,{rows:s}),o(z,{rows:[["State",t.state+i],["Draining",t.drain_reason],["Type",t.node_type],["Address",t.ip],["Physical memory",a],["Spilled so far",t.object_store_spilled?Q(t.object_store_spilled):null],["Labels",l.map(([c,p])=>`${c}=${p}`).join(", ")],["Node id",o(W,{text:t.node_id,children:`${t.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function Ms(e){let{tables:t,now:n}=e,r=t.where("chart_steps",{table:"resources"}),s=xe(n,{from:se(r,u=>u.start,n),to:n},"1 h"),[i,a]=C(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(u=>String(u.name)),...t.all("resources").map(u=>u.resource)]),p=Se.filter(u=>c.has(u)),d=[...c].filter(u=>!Se.includes(u)),[m,g]=B(T(d,u=>u.includes(":"),String),8);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(fe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),o("div",{class:"charts",children:p.map(u=>o(Yn,{name:u,pixelsHigh:104,...l},u))}),o(Ss,{...e}),m.length>0&&o("div",{class:"charts custom",children:m.map(u=>o(Yn,{name:u,pixelsHigh:36,showsAmounts:!0,...l},u))}),g]})}var Rs=`.charts {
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
`;var Ps={title:"Usage",widget:"ResourceUsage",View:Ms,tables:["resources","nodes","demands"],styles:Rs};var rn=5,$s=[1,2,4,6,5,3];function ct(e){return e.waiting+e.running}function qe(e){return ct(e)+e.finished+e.failed+e.cancelled}function Cs(e){return e.derived("task_groups","by submit time",t=>T(t,n=>n.is_internal,n=>n.submit_time,n=>n.function))}function Ns(e){return Cs(e.tables).filter(t=>ye(e,t.job_id))}function As(e){return e.length<=rn?e:T(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>ct(t)?0:-(t.end_time??0))}function pt(e,{job_id:t,function:n}){return e.where("task_groups",{job_id:t,function:n})[0]}function Re(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Pe(e){return e.derived("task_groups","colors",()=>{let t=new Set(Cs(e).map(n=>n.function));return new Map([...t].map((n,r)=>[n,$s[r%$s.length]??0]))})}function xl(e,t){let n=new Set(t.filter(ct).map(s=>s.job_id)),r=[...n].map(s=>e.get("task_totals",s)?.seconds_left??null);return!n.size||r.includes(null)?null:V(r,s=>s??0)}function Ls(e,t){let n=t.filter(g=>!g.is_internal);if(!n.length)return["Only Ray's own calls have been made.",""];let r=N(n,qe),s=g=>N(n,u=>u[g]),i=new Set(n.map(g=>g.job_id)),a=N(i,g=>e.get("task_totals",g)?.num_slow??0),l=xl(e,n),c=n.some(g=>g.is_lower_bound),p=s("finished"),d=`${k(p)} of ${P(r,"task")} finished`;c?d=`At least ${P(p,"task")} finished, of ${k(r)} or more`:p===r&&(d=`${r>1?"All ":""}${P(r,"task")} finished`);let m=(g,u,f=u)=>g>0&&`${c?"at least ":""}${P(g,u,f)}`;return[`${d}${l===null?"":`, ${zt(l)} left`}.`,Ht([m(s("failed"),"failed"),m(s("retried"),"was retried","were retried"),m(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${P(a,"is","are")} unusually slow`])]}var yl=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function Os({task:e}){let[t,n]=yl.get(e.status)??["info","mute"];return o(U,{icon:t,tone:n,children:oe(e.status)})}function De({job_id:e,function:t,task_id:n,attempt:r}){return{job_id:e,function:t,task_id:n,attempt:r}}function Is(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function Bs({status:e,start_time:t,end_time:n},r){let s=e==="running"?r:n;return t===null||s===null?null:Math.max(0,s-t)}function Ye(e,t){let{status:n,submit_time:r}=e;if(n==="waiting")return r===null?"Waiting":`Waiting for ${me(t-r)}`;let s=Bs(e,t),i=e.cause==="node_lost"?"Lost with its node":oe(n);return s===null?i:`${i} ${n==="running"?"for":n==="finished"?"in":"after"} ${me(s)}`}function sn(e,t,n){if(!t.is_slow)return null;let[r,s]=[Bs(t,n),pt(e,t)?.median_seconds];return r&&s?`${k(r/s,0)} times the median`:"unusually slow"}var wl=3;function vl(e){return e.derived("tasks","notable",t=>{let n=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=n(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",n(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",n(s=>s.submit_time,"waiting")]]})}function Es({tables:e,now:t,until:n,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Re(i,p)),c=vl(e).map(([p,d])=>[p,d.filter(l).slice(0,wl)]).filter(([,p])=>p.length).slice(0,r?2:3);return o("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&o("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&o(kl,{tables:e,now:t,group:r}),c.map(([p,d])=>o("div",{class:"task-list small",children:[o("h3",{children:p}),d.map(m=>o("button",{type:"button",class:`row pool-${Pe(e).get(m.function)??0}`,"data-task":m.task_id,onClick:()=>a(De(m)),children:[o("i",{class:"swatch used"}),o("span",{class:"clip",children:m.function}),o("span",{class:"right mute",children:Ye(m,n)})]},`${m.task_id} ${m.attempt}`))]},p)),o("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function kl({tables:e,now:t,group:n}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=n,l=p=>p>0&&`${n.is_lower_bound?"at least ":""}${k(p)}`,c=r?`, ${k(r)} for their inputs`:"";return o(M,{children:[o("div",{class:`row pool-${Pe(e).get(n.function)}`,children:[o("i",{class:"swatch used"}),o("h3",{class:"clip",title:n.function,children:n.function})]}),o(z,{rows:[["Job",Ve(e,n.job_id)],["Running",l(n.running)],["Waiting",n.waiting>0&&l(n.waiting)+c],["Retried",l(n.retried)],["Cancelled",l(n.cancelled)],["Per minute",a!==null&&k(a,a<10?1:0)],["Median",s!==null&&me(s)],["95% within",i!==null&&me(i)],["First submitted",n.submit_time!==null&&D(n.submit_time,t)],["Last ended",n.end_time!==null&&D(n.end_time,t)]]})]})}var Ds=o("span",{class:"mute",children:"\u2013"});function Fs(e){let{groups:t,selection:n}=e,[r,s]=C(""),i=t.length>rn,a=i?r.trim().toLowerCase():"",l=As(t.filter(f=>f.function.toLowerCase().includes(a))),[c,p]=B(l,rn),d=l.find(f=>Re(n,f)),m=d&&!c.includes(d)?[...c,d]:c,g=t.some(f=>f.job_id!==t[0]?.job_id),u=(f,x,h="")=>o("th",{class:h,children:[o("i",{class:`swatch ${f}`})," ",x]});return o("div",{"data-panel":"progress",children:[o("table",{class:"task-progress",onKeyDown:f=>Ie(f,"td button"),children:[o("thead",{children:o("tr",{children:[o("th",{class:"function",children:"Function"}),o("th",{class:"progress",children:"Progress"}),u("used","Finished","finished"),u("broken","Failed"),u("under-way","Running","not-tiny"),u("wait","Waiting","not-tiny"),o("th",{class:"wide-only",children:"Per minute"}),o("th",{class:"time-left",children:"Time left"}),o("th",{class:"wide-only",children:"Median"}),o("th",{class:"wide-only",children:"95% within"})]})}),o("tbody",{children:m.map(f=>o(Tl,{...e,group:f,namesJob:g},`${f.job_id} ${f.function}`))})]}),i&&o("div",{class:"row tools function-search",children:[p,o("span",{class:"mute small",role:"status",children:[a&&`${k(l.length)} of `,P(t.length,"function")]}),o("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:f=>s(f.currentTarget.value)})]})]})}function Tl(e){let{tables:t,selection:n,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:d,waiting:m,cancelled:g}=s,u=Re(n,s),f=u&&!n.task_id,x=s.is_lower_bound?"\u2265\u2009":"",h=y=>y?k(y):o("span",{class:"mute",children:"0"}),_=y=>y===null?Ds:me(y),b=s.tasks_per_minute;return o("tr",{class:`pool-${Pe(t).get(l)} ${u?"chosen":""}`,"data-function":l,children:[o("td",{class:"function",children:o("button",{type:"button",class:"row","aria-pressed":f,title:`${l}, ${yt(t,a)}`,onClick:()=>r(f?{}:{job_id:a,function:l}),children:[o("i",{class:"swatch used"}),o("b",{class:"clip",children:l}),i&&o("span",{class:"mute small clip of-job",children:yt(t,a)})]})}),o("td",{class:"progress",title:g?`${k(g)} cancelled`:void 0,children:o(_e,{parts:[["used",c],["broken",p],["ending",g],["under-way",d],["wait",m]]})}),o("td",{"data-count":"finished",title:x?"Some tasks may be missing from these counts.":void 0,children:[o("b",{children:x+k(c)})," ",o("span",{class:"mute",children:["of ",x+k(qe(s))]})]}),o("td",{"data-count":"failed",children:p?o(U,{icon:"cross",tone:"fail",children:x+k(p)}):o("span",{class:"mute",children:[x,"0"]})}),o("td",{class:"not-tiny",children:h(d)}),o("td",{class:"not-tiny",children:h(m)}),o("td",{class:"wide-only",children:b===null?Ds:k(b,b<10?1:0)}),o("td",{children:o(Sl,{group:s})}),o("td",{class:"wide-only",children:_(s.median_seconds)}),o("td",{class:"wide-only",children:_(s.p95_seconds)})]})}function Sl({group:e}){if(!ct(e)){let t=e.finished===qe(e);return o(U,{icon:t?"check":"stop",tone:"mute",children:t?"Done":"Ended"})}return e.seconds_left!==null?o(M,{children:zt(e.seconds_left)}):e.waiting_for_inputs===ct(e)?o("span",{class:"mute",children:"awaits inputs"}):o("span",{class:"mute",children:e.waiting===qe(e)?"not started":"unknown"})}function Us(e){let{tables:t,now:n,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:d,pid:m,submit_time:g,start_time:u,end_time:f,actor_id:x}=s,h=pt(t,s)?.median_seconds??null,_=t.get("failures",s.failure_id),b=sn(t,s,r),y=Object.entries(s.resources).map(([S,K])=>({resource:S,amount:K})),w=g===null||u===null?"":`, after waiting ${Ln(me(u-g))}`,[v,R]=ee(i.filter(S=>S!==s).reverse(),3),G=Oe(!0);return o("div",{class:"panel task-panel","data-panel":"task",children:[o("div",{ref:G,class:"column task-summary","aria-live":f===null?"off":"polite",children:[o("div",{class:`row pool-${Pe(t).get(s.function)??0}`,children:[o("i",{class:"swatch used"}),o("h3",{class:"clip",title:s.function,children:s.function}),o("span",{class:"right",children:o(Os,{task:s})})]}),o("p",{children:[o("b",{class:"outcome",children:[Ye(s,r),"."]}),b&&`That is ${b}. `,h!==null&&`Half of these tasks finish within ${Ln(me(h))}.`]})]}),_&&o("p",{class:"t-fail small its-failure",title:_.title,children:o(A,{text:_.title})}),o(z,{rows:[["Job",Ve(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",d&&`${Be(t,d)}${m===null?"":` \xB7 process ${m}`}`],["Asks for",H(y)],["Submitted",g!==null&&D(g,n)],["Started",u!==null&&D(u,n)+w],["Ended",f!==null&&D(f,n)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&o("div",{class:"task-list small","data-panel":"attempts",children:[o("h3",{children:"Other attempts"}),v.map(S=>o("button",{type:"button",class:"row",onClick:()=>a(De(S)),children:[o("b",{class:"nowrap",children:S.attempt===0?"First":`Retry ${S.attempt}`}),o("span",{class:`clip ${S.status==="failed"?"t-fail":"mute"}`,children:[Ye(S,r),S.node_id&&` on ${Be(t,S.node_id)}`]})]},S.attempt)),R]}),o("div",{class:"row tools",children:[_&&l&&o("button",{type:"button",class:"button",onClick:()=>{a({...De(s),failure_id:_.failure_id}),l("Failures")},children:"Show in Failures"}),x&&l&&o("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[x]}),l("Actors")},children:"Show in Actors"}),o(W,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&o(Zt,{tables:t,of:{task_id:c,attempt:p},failureId:_?.task_id===c&&_.attempt===p?_.failure_id:null},`${c} ${p}`)]})}var zs=270,Ml=10,Rl=32,Hs=3,Pl=16,an=3;function js(e,t=1){let n=Math.max(t,Math.ceil(e.length/Ml)),r=Math.ceil(e.length/n);return Array.from({length:r},(s,i)=>e.slice(i*n,(i+1)*n))}function Ws(e){let t=Ne(e,p=>p.nodeId),n=t.length===1&&e.length*an>zs,r=n?js(e,30):js(t).map(p=>p.flat()),s=(zs-2*Hs*r.length)/e.length,i=s<an?s:Math.min(Pl,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let d=Math.ceil(p.length*i),m=Math.max(Rl,d+2*Hs),g=l+Math.ceil((m-d)/2);p.forEach((f,x)=>{a.set(f,g+x*i)});let u=[...new Set(p.map(f=>f.nodeId))];return l+=m,{lanes:p,nodeIds:u,isPart:n,top:l-m,height:m}}),tops:a,pitch:i,height:l}}function Zn(e,t){let[n,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>n.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}var Mt=5.5,Gs=13,$l=60,Cl=13;function ln({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"||e==="cancelled"?e:"finished"}var Nl=["finished","cancelled","running","lost","failed"];function cn({window:e,width:t,until:n},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,n):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function Al(e,t){let{layout:n,window:r,width:s,colors:i,isLit:a}=e,l=new Map,c=new Map,p=-1;for(let[m,g]of n.tops){let u=Math.round(g*t),f=u===p?0:10;p=u;let[x,h]=[-1,-1];for(let _ of m.blocks){if(_.start>r.to)break;if(_.end<r.from)continue;let{task:b}=_,[y,w]=cn(e,_),[v,R]=[ln(b),a?.(b)??!0];if(R&&(v==="failed"||b.is_slow)){let Y=Math.max(Mt,Math.min(s-Mt,w)),X=Math.max(Mt,g+n.pitch/2-.5),Ue=Math.floor(X/Gs)*1e4+Math.floor(Y/Gs);(v==="failed"||!c.has(Ue))&&c.set(Ue,{block:_,x:Y,y:X})}let G=i.get(b.function)??0,S=(R?1e3:0)+20*Nl.indexOf(v)+f+G,K=Math.round(y*t),te=Math.max(K+1,Math.round(w*t));if(S===x&&te<=h)continue;[x,h]=[S,te];let Z=l.get(S);Z||(Z={look:v,color:G,isLit:R,boxes:[],names:[]},l.set(S,Z)),Z.boxes.push(K,u,te-K-(w-y>3?Math.round(t):0)),n.pitch>=Cl&&w-y>$l&&v==="running"&&Z.names.push([b.function,y,g,w-y])}}return{batches:[...l].sort(([m],[g])=>m-g).map(([,m])=>m),marks:[...c.values()]}}function Ll(e){let t=getComputedStyle(e);return{read:r=>t.getPropertyValue(`--${r}`),ink:t.color,font:`10px ${t.fontFamily}`}}function Ol(e,t,n,r){let{look:s,boxes:i}=t,a=t.isLit?1:.15,l=d=>{for(let m=0;m<i.length;m+=3)d(i[m],i[m+1],i[m+2])},c=Math.max(1,Math.round(r)),p=(s==="running"||s==="cancelled")&&n>2*c;e.globalAlpha=a*(p?.25:s==="running"?.5:1),l((d,m,g)=>e.fillRect(d,m,g,n)),e.globalAlpha=a,p&&l((d,m,g)=>{e.fillRect(d,m,g,c),e.fillRect(d,m+n-c,g,c),e.fillRect(d,m,c,n),e.fillRect(d+Math.max(0,g-c),m,c,n),s==="cancelled"&&e.fillRect(d,m,g/2,n)})}function Il(e,{block:t,x:n,y:r},s){let i=ln(t.task)==="failed";e.beginPath(),e.arc(n,r,Mt,0,2*Math.PI),e.fillStyle=s(i?"fail":"ink"),e.fill(),e.strokeStyle=s("ground"),e.stroke();let a=i?`M${n-2} ${r-2}l4 4m0-4l-4 4`:`M${n} ${r-3}v3l2 1.5`;e.stroke(new Path2D(a))}function Ks(e,t){let n=e.getContext("2d");if(!n)return[];let r=e.width/t.width,{pitch:s}=t.layout,i=Math.max(1,Math.round((s>=3?s-1:s)*r)),{batches:a,marks:l}=Al(t,r),{read:c,ink:p,font:d}=Ll(e);n.reset();for(let m of a){let g={failed:"fail",lost:"gone",cancelled:"gone"}[m.look];n.fillStyle=c(g??`pool-${m.color}`),Ol(n,m,i,r)}n.scale(r,r),Object.assign(n,{font:d,fillStyle:p,textBaseline:"middle",globalAlpha:1});for(let[m,g,u,f]of a.flatMap(x=>x.isLit?x.names:[]))m.length<f&&n.measureText(m).width<f-16&&n.fillText(m,g+4,u+s/2);Object.assign(n,{lineWidth:1.2,lineCap:"round"});for(let m of l)Il(n,m,c);return l}function Qn(e,t,n,r){let s=t.filter(m=>Math.hypot(m.x-n,m.y-r)<=Mt).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+n/l*(a.to-a.from),[p,d]=[void 0,4];for(let[m,g]of i.tops){if(r<g-.5||r>g+Math.max(1,i.pitch)-.5)continue;let u=vt(m,c);if(!u||u.start>a.to||u.end<a.from)continue;let[f,x]=cn(e,u),h=Math.max(0,f-n,n-x);h<d&&([p,d]=[u,h])}return p}var Bl=4,El=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function Vs(e){let{tables:t,layout:n,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,d]=ce(),m=ue(null),g=ue([]),u=ue(0),[f,x]=C(null),h={layout:n,window:r,width:d,until:s,colors:Pe(t)};a.function!==void 0&&!i&&(h.isLit=w=>Re(a,w)),Qe(()=>{m.current&&d&&(g.current=Ks(m.current,h))},[n,d,c]);let _=i&&wt(i),b=f&&Qn(h,g.current,...f),y=w=>{let v=El.get(w.key);if(!(w.ctrlKey||w.metaKey||w.altKey)){if(v&&w.shiftKey)r.pan(v[0]/4);else if(v){let R=[...n.tops.keys()],G=R[0]&&vt(R[0],r.from),S=_?Nr(R,_,...v):G;S&&l(De(S.task))}else if(["+","=","-"].includes(w.key))r.scale(w.key==="-"?2:.5,_?r.at(_.start):.5);else return;w.preventDefault()}};return o("div",{ref:p,class:"task-canvas",children:[o("canvas",{ref:m,width:Math.round(d*devicePixelRatio),height:Math.round(n.height*devicePixelRatio),style:{cursor:b?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${P(n.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:w=>{u.current=w.clientX},onPointerMove:w=>x(w.buttons?null:[w.offsetX,w.offsetY]),onPointerLeave:()=>x(null),onClick:w=>{if(Math.abs(w.clientX-u.current)>Bl)return;let v=Qn(h,g.current,w.offsetX,w.offsetY);l(v?De(v.task):{})},onKeyDown:y}),_&&o(Dl,{picture:h,block:_}),f&&b&&o("div",{class:"task-tip small",style:{top:`${f[1]-12}px`,left:`${f[0]}px`,translate:`${-100*f[0]/d}% -100%`},children:[o("b",{class:"clip",children:b.task.function}),o("span",{class:"clip",children:[Ye(b.task,s),sn(t,b.task,s)].filter(Boolean).join(", ")})]})]})}function Dl({picture:e,block:t}){let{layout:n,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...n.tops].find(([g])=>g.nodeId===s&&g.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=cn(e,t),[p,d]=[Math.max(2,c-l-1),Math.max(2,n.pitch-1)],m={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${d}px`};return o("div",{class:"task-ring",style:m})}var Js=.5;function eo({from:e,to:t},n){let r=(Math.min(t,n)-e)/80;return{from:e-r,to:Math.min(n,t+r)}}function Fl(e){let t=new Set;for(let{task:n}of e)t.add(ln(n)),n.is_slow&&t.add("slow");return t}function Xs(e){let{tables:t,blocks:n,chosen:r}=e,s=t.derived("nodes","names",w=>w.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=ae(()=>({lanes:$r(n,w=>Be(t,w)),stretches:Cr(n),looks:Fl(n),latest:V(n,({start:w,end:v})=>v<1/0?v:w)}),[n,s]),p=Math.max(e.now,c),d=a.at(-1)??{from:p,to:p},m=eo({from:a[0]?.from??p,to:d.to},p),g=xe(p,m,"Latest",["Latest",eo(d,p)],Js),[u,f]=C(null),x=Math.min(g.from,g.unzoomed.from),h=Math.max(g.to,g.unzoomed.to),_=i.filter(w=>w.to>=x&&w.from<=h),b=Ws(u?Zn(u,_):_),y=r&&wt(r);return Te(()=>{if(!y)return;let{node_id:w,pid:v}=y.task;if(u&&!Zn(u,i).some(K=>K.nodeId===w&&K.pid===v)&&f(null),y.end>=g.from&&y.start<=g.to)return;let R=a.find(K=>K.to>=y.start),[G,S]=[g.to-g.from,y.start];R&&(R.to<g.from||R.from>g.to)?g.zoom(eo({...R,to:Math.max(R.to,R.from+Js)},p)):g.pan((S-g.from)/G-.5)},[r?.task_id,r?.attempt]),o("div",{class:"task-timeline","data-panel":"timeline",children:[o("div",{class:"row tools",children:[o("h3",{children:"Timeline"}),u?o("button",{type:"button",class:"button",onClick:()=>f(null),children:[o(L,{name:"left"}),"Show all workers"]}):o("span",{class:"mute small",children:"One lane per worker process"}),o("span",{class:"right row",children:[o(ir,{window:g}),g.picker]})]}),o("div",{class:"task-lanes",children:[o(de,{window:g}),o("div",{class:"task-bands",children:b.bands.map((w,v)=>o(Ul,{...e,band:w,open:b.bands.length>1?()=>f(w):void 0},v))}),o(pe,{window:g,class:"task-plot",children:[b.bands.map((w,v)=>o("div",{class:"task-band",style:{height:`${w.height}px`},children:o(zl,{...e,band:w,window:g})},v)),_.length?o(Vs,{...e,layout:b,window:g}):o("p",{class:"mute no-tasks",children:n.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),o(Hl,{looks:l,isCrowded:b.pitch<an})]})}function Ul({tables:e,band:t,open:n}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(m=>Be(e,m??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=o(M,{children:[o("span",{class:"row",children:[o("b",{class:"clip",children:i}),r.length>1&&o("span",{class:"mute nowrap",children:["+",r.length-1]})]}),o("span",{class:"mute clip",children:P(s.length,"worker")}),l&&t.height>=46&&o("span",{class:"mute",children:"now gone"})]}),p=r.length>1?`${P(r.length,"node")}, ${i} to ${a}`:i,d={style:{height:`${t.height}px`},"data-band":i};return n?o("button",{type:"button",...d,title:`Show only these workers: ${p}`,onClick:n,children:c}):o("div",{...d,title:p,children:c})}function zl({tables:e,band:t,window:n}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return o(M,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>n.to||!s&&c<n.from)return null;let p=`${a} ${l} at ${D(c,n.now)}`,[d]=e.where("failures",{kind:"node",node_id:i}),m=n.at(c);return o("div",{class:`node-loss ${s?"alone":""} ${m>.7?"late":""}`,style:{left:I(m)},"data-lost":a,children:o("p",{class:"small",title:p,children:[o("b",{class:"row",children:[o(L,{name:"warning"}),s&&o("span",{class:t.height<60?"clip":"",children:p})]}),s&&t.height>=46&&d?.affected[0]&&o("span",{class:"mute clip",children:o(A,{text:d.affected.join("; ")})})]})},i)})})}function Hl({looks:e,isCrowded:t}){return o("div",{class:"legend",children:[[["running","Still running",o("i",{class:"swatch under-way"},"")],["failed","Failed",o(Gt,{},"")],["slow","Unusually slow",o("i",{class:"slow-dot"},"")],["lost","Lost with its node",o("i",{class:"swatch gone"},"")],["cancelled","Cancelled",o("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&o("span",{children:[i,s]},r)),t&&o("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function qs(e){let{tables:t,now:n,jobs:r,selection:s,select:i}=e,[a,l]=C(!1),c=Is(t,s),p=c.find(S=>S.attempt===s.attempt)??c.at(-1),d=Ns(e),m=p?pt(t,p):d.find(S=>Re(s,S)),g=a||!!m?.is_internal,u=d.filter(S=>S.is_internal),f=g?d:d.filter(S=>!S.is_internal),x=new Set(g?[]:u.map(S=>S.function)),h=S=>ye(e,S.job_id)&&!x.has(S.function),_=Pr(t),b=ae(()=>_.filter(S=>h(S.task)),[_,JSON.stringify([r&&[...r],[...x]])]),y=t.all("sources").find(S=>S.problem_codes.includes("tasks_late")),w=Math.min(n,y?.as_of??n),v=u.length>0&&o("label",{class:"row mute small nowrap",children:[o("input",{type:"checkbox",checked:g,onChange:()=>{l(!g),m?.is_internal&&i({})}}),"Ray's own calls (",k(N(u,qe)),")"]});if(!f.length)return o("div",{class:"column",children:[v&&o("div",{class:"right",children:v}),o(jl,{...e})]});let[R,G]=Ls(t,f);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o("p",{class:"lead","data-panel":"lead",children:[o("b",{children:R})," ",G]}),y&&o(U,{icon:"clock",tone:"wait",children:["Task records ",y.as_of===null?"are late":`read ${$(n-w)} ago`]}),v]}),o(Fs,{...e,groups:f}),o("div",{class:"split task-stream",children:[o(Xs,{...e,blocks:b,until:w,chosen:p}),o("aside",{"aria-label":"Details of tasks",children:p?o(Us,{...e,task:p,attempts:c,until:w}):o(Es,{...e,group:m,isShown:h,until:w})})]})]})}function jl({tables:e,jobs:t}){return e.get("sources","task_groups")?o(j,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(n=>!n.is_internal)?o(j,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):o(j,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",o("code",{children:".remote()"}),". No setting is needed."]})}var Ys=`.under-way {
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
`;var Zs={title:"Tasks",widget:"Tasks",View:qs,tables:["task_groups","tasks"],styles:Ys};var Gl=60;function to({name:e,ending:t,time:n},r){return`Node ${e} ${t}${n===null?"":` at ${D(n,r)}`}`}function Qs({time:e},{from:t,to:n,now:r}){return e!==null&&e>=t&&(e<=n||n>=r)}function no({node:e,window:t,named:n}){if(!Qs(e,t))return null;let r=t.at(e.time??0);return o("span",{class:`loss ${r>.85?"last":""}`,style:{left:I(r)},title:to(e,t.now),children:n&&o("span",{children:e.name})})}function ei({tables:e,window:t}){let r=T(e.all("lost_nodes"),a=>a.time).filter(a=>Qs(a,t));if(!r.length)return null;let s=r.slice(-Gl),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return o("div",{class:"run losses small","data-panel":"losses",children:[o("span",{class:"t-fail",children:[P(r.length,"node")," lost"]}),o(pe,{window:t,class:"track middle",children:s.map((a,l)=>o(no,{node:a,window:t,named:i(l)},a.node_id))})]})}var Kl=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Rt=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Vl=new Map([...Rt,["failed","broken"]]);function pn(e,{run_id:t}){return Zo.flatMap(n=>e.where("train_costs",{run_id:t,spent_on:n}).map(r=>({...r,mark:Vl.get(n)??"room",title:n==="failed"?"Attempts that failed":oe(n)})))}function dn({status:e}){let[t,n]=Kl.get(e)??["info","mute"];return o(U,{icon:t,tone:n,children:e??"unknown"})}function Ze(e){return e.name??`run ${e.run_id.slice(0,Ae)}`}function ti(e){return Ze(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function Fe(e,{run_id:t}){return T(e.where("train_attempts",{run_id:t}),n=>n.attempt)}function ni(e,t){let n=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ne(t,r=>n(r)||r)}function un(e,{run_id:t,attempt:n}){return T(e.where("train_phases",{run_id:t,attempt:n}),r=>r.start_time)}function Jl(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function oi({tables:e,run:t}){let n=pn(e,t),r=N(n,i=>i.seconds),s=n.some(i=>i.gpu_hours!==0);return r?o("table",{class:"costs","data-panel":"costs",children:[o("thead",{children:o("tr",{children:[o("th",{children:o("h3",{children:"How the run spent its time"})}),o("th",{children:"Time"}),o("th",{children:"Share"}),s&&o("th",{children:"GPU-hours"})]})}),o("tbody",{children:n.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>o("tr",{children:[o("td",{children:[o("i",{class:`swatch ${a}`})," ",i]}),o("td",{children:$(l)}),o("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&o("td",{children:Jl(c)})]},i))})]}):o("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function ri({run:e}){return o("div",{class:"column","data-panel":"origin",children:[o("h3",{children:["Job ",e.job_id]}),o(z,{rows:[["Entry point",o(bt,{text:e.entrypoint},"entry")],["Controller's log",o(bt,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var Xl=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function ql(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Yl({tables:e,run:t,attempt:n,select:r}){let s=Fe(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-n.attempt)<=2);return o(M,{children:[o("span",{class:"right mute small",children:"Attempt"}),o(Le,{label:"Attempt",options:i,value:n.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Zl({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[n,r]=[N(e,s=>s.memory_used??0),N(e,s=>s.memory_total??0)];return o(We,{share:t?n/r:null,text:Q(n)})}function si({cpu_percent:e,memory_used:t,status:n}){return e===null||t===null?n==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${Q(t)}`}function Ql({worker:e,gpus:t}){let n=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${Q(a)} of ${Q(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return o("div",{class:"panel","data-panel":"worker",children:o(z,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",H(n)||"unknown"],["CPU, memory",e.status==="ALIVE"&&si(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",o(bt,{text:e.log_path},"log")]]})})}function ii(e){let{tables:t,attempt:n}=e,[r,s]=C(null),i=new Set(ql(n)),a={run_id:n.run_id,attempt:n.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,d]=B(T(l,g=>l.length>16&&!i.has(g.world_rank),g=>g.world_rank),16),m=g=>{let{world_rank:u}=g,f=T(t.where("train_gpus",{...a,world_rank:u}),_=>_.device_index),x=n.lost_node_ids.includes(g.node_id??""),h=()=>s(r===u?null:u);return[o("tr",{class:x||i.has(u)?"failed":"",onClick:h,children:[o("td",{children:o("button",{type:"button",class:"opener","aria-expanded":r===u,"aria-label":`Rank ${u}`,children:o("b",{children:u})})}),o("td",{class:"clip",children:t.get("nodes",g.node_id)?.name??g.node_ip}),o("td",{children:g.gpu_ids?g.gpu_ids.join(", ")||"none":"?"}),o("td",{class:"mute",children:g.pid}),o("td",{class:"not-tiny mute",children:c?o(Zl,{gpus:f}):si(g)}),o("td",{class:"mute",children:x||i.has(u)?o(U,{icon:"cross",tone:"fail",children:x?"Node lost":"Failed"}):Xl.get(g.status)??g.status})]},u),r===u&&o("tr",{children:o("td",{colSpan:6,class:"opened",children:o(Ql,{worker:g,gpus:f})})},"facts")]};return o("div",{class:"column",children:[o("div",{class:"row",children:[o("h3",{children:"Workers"}),o(Yl,{...e})]}),l.length?o("table",{class:"workers",children:[o("thead",{children:o("tr",{children:[["Rank","Node","GPU","PID"].map(g=>o("th",{children:g},g)),o("th",{class:"not-tiny",children:c?n.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),o("th",{children:"Status"})]})}),o("tbody",{children:p.flatMap(m)})]}):o("p",{class:"mute",children:n.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),d]})}var mn=4,oo=240,ec="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function ai({attempt:e,...t}){let{run:n}=t;return o(M,{children:[n.diagnosis&&o("p",{class:"diagnosis","data-panel":"diagnosis",children:o(A,{text:n.diagnosis})}),e?o("div",{class:"attempt-detail halves",children:[o(tc,{...t,attempt:e}),o(ii,{...t,attempt:e},n.run_id)]}):o("div",{class:"attempt-detail",children:n.detail?o(li,{text:n.detail}):o("p",{class:"mute",children:[Ze(n)," has not tried to start workers."]})}),o("div",{class:"run-detail halves",children:[o(oi,{...t}),o(ri,{run:n})]})]})}function tc({tables:e,now:t,run:n,attempt:r,old:s,selection:i,select:a,open:l}){let c=un(e,r),p=r.attempt===Fe(e,n).length,d=r.detail??(p?n.detail:null),{run_id:m}=n,g=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:m}):[],u=e.get("waits",g[0]?.placement_group_id),[f,x]=ee(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),h=v=>e.where("train_workers",{run_id:m,attempt:r.attempt,node_id:v}).length,_=c.find(v=>v.phase==="running")?.end_time,b=e.where("train_phases",{run_id:m,phase:"running"}).filter(v=>v.attempt>r.attempt),y=_?T(b,v=>v.attempt)[0]:void 0,w=c.map(v=>`${v.phase} ${$((v.end_time??t)-v.start_time)}`);return o("div",{class:"column","data-panel":"attempt",children:[o("div",{class:"row",children:[o("h3",{class:"clip",children:[Ze(n),", attempt ",r.attempt]}),o(dn,{status:r.status}),d&&o("span",{class:"right",children:o(W,{text:d,children:"Copy error"})})]}),o(z,{rows:[["When",`${D(r.start_time,t)} to ${r.end_time===null?"now":D(r.end_time,t)}`],["Phases",w.join(" \xB7 ")],["Then",y&&`running again ${$(y.start_time-(_??t))} later, as attempt ${y.attempt}`]]}),u&&o("p",{"data-panel":"wait",children:[o(lt,{wait:u})," ",o(re,{old:s})," ",o(A,{text:`${u.message} ${u.note}`})," ",l&&o("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:u.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),f.map(v=>o("p",{class:"t-fail",children:[o("b",{children:to(v,t)}),", with ",P(h(v.node_id),"worker")," of this attempt."]},v.node_id)),x&&o("p",{class:"t-fail",children:x}),d&&o(li,{text:d},`${n.run_id} ${r.attempt}`),p&&n.inferred&&o("p",{class:"mute small",children:ec})]})}function li({text:e}){let[t,n]=C(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>oo?`${p.slice(0,oo)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(Ko).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-mn),a+mn+1];return o(M,{children:[o("pre",{class:"error",children:[o("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),o("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>oo)||a>mn||s.length>a+mn+1)&&o("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>n(!t),children:t?"Less":"Full traceback"})]})}function ci(e){let{tables:t,now:n,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=Fe(t,r),p=pn(t,r),d=N(p,b=>b.spent_on==="failed"?b.seconds:0),m=N(p,b=>b.spent_on==="running"?b.seconds:0),g=c.flatMap(b=>b.lost_node_ids.flatMap(y=>t.get("lost_nodes",y)??[])),u=r.start_time===null?0:(r.end_time??n)-r.start_time,f=N(p,b=>b.seconds),x=r.status!==null&&f>0,h=d?`${Math.round(100*d/f)}% failed`:m?`trained ${$(m)}`:"has not trained",_=r.start_time!==null&&Ke(s,r.start_time,c[0]?.start_time??r.end_time);return o("div",{class:`run ${i?"chosen":""}`,"data-run":Ze(r),children:[o("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[o("span",{class:"row",children:[o("b",{class:"clip",title:Ze(r),children:ti(r)}),o("span",{class:"right",children:o(dn,{status:r.status})})]}),o("span",{class:"row mute small",children:[o("span",{class:"clip",children:[P(c.length,"attempt"),u>0&&` \xB7 ${$(u)}`]}),r.inferred&&o("span",{class:"right",children:"inferred"})]})]}),o(pe,{window:s,class:"track middle",children:[_&&o("i",{class:"block room",style:_,title:"Before the first attempt"}),ni(t,c).map(([b,...y])=>b?y.length?o(nc,{...e,attempts:[b,...y]},b.attempt):o(oc,{...e,attempt:b,next:c[b.attempt]},b.attempt):null),[...new Set(g)].map(b=>o(no,{node:b,window:s},b.node_id))]}),o("div",{class:"spent small",children:[o("div",{class:"row",children:[o("b",{children:x?`${Math.round(100*m/f)}%`:"unknown"}),o("span",{class:"right mute",children:x&&h})]}),o(_e,{parts:p.map(({mark:b,seconds:y})=>[b,y/f>.002?y:0])})]})]})}function nc({window:e,select:t,shown:n,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&Ke(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${P(r.length,"attempt")}, none started`;return o("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[o("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===n),onClick:l,children:[o("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),o("div",{class:"phases",children:o("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:o("span",{class:"clip",children:c})})})]})}function oc({tables:e,now:t,window:n,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:d,num_workers:m}=i,g=Ke(n,p,d);if(!g)return null;let u=()=>r({run_id:l,attempt:c}),f=un(e,i),x=i.status==="FINISHED"&&a&&`${m??"?"}\u2192${a.num_workers??"?"}`,h=(d??t)<=n.to;return o("div",{class:"attempt",style:g,"data-attempt":c,children:[o("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:u,children:[o("span",{children:"attempt "}),c]}),o("div",{class:"phases",children:[f.map(({phase:_,start_time:b,end_time:y},w)=>{let v=n.at(b),R=v-n.at(f[w-1]?.end_time??p);return Ke(n,b,y)&&[R>.001&&o("i",{class:"room",style:{flexGrow:1e3*R}},"gap"),o("button",{type:"button",tabIndex:-1,class:Rt.get(_),style:{flexGrow:1e3*(n.at(y??t)-v)+.01},title:`${_} for ${$((y??t)-b)}`,onClick:u,children:_==="running"&&m!==null&&o("span",{children:P(m,"worker")})},_)]}),f.at(-1)?.end_time!==null&&f.at(-1)?.end_time!==d&&o("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(n.at(d??t)-n.at(f.at(-1)?.end_time??p))+.01}})]}),h&&i.status==="ERRORED"&&o("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:u,children:o(L,{name:"cross"})}),h&&x&&o("span",{class:"resized",title:"Resized",children:x})]})}var rc=4;function pi(e,t){let n=se(e,s=>s.start_time??t,t),r=V(e,s=>s.end_time??t,n);return{from:n,to:r>=t?t:r+(r-n)/50}}function di(e){let{tables:t,now:n,selection:r}=e,s=T(t.all("train_runs"),u=>u.end_time!==null,u=>-(u.start_time??n)),[i,a]=B(s,20),l=t.get("train_runs",r.run_id)??s[0],c=xe(n,pi(i,n),"All",["This run",pi(l?[l]:[],n)]);if(!l)return o(j,{title:"No Train runs on this cluster",children:["A run appears here when ",o("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",o("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=Fe(t,l),d=r.run_id===l.run_id?r.attempt:void 0,m=p.find(u=>u.attempt===d)??p.at(-1),g=[...Rt].map(([u,f])=>[f,oe(u)]);return o("div",{class:"column",children:[o("div",{class:"row tools",children:[o(fe,{entries:[...g,["room","Other"],["failure-key","Failure"]]}),c.picker]}),o("div",{class:"runs",children:[o("div",{class:"run heads mute small",children:[o("span",{children:[P(s.length,"run"),s.length>rc&&"; scroll for more"]}),o("div",{class:"middle",children:o(de,{window:c})}),o("span",{class:"wide-only",children:"Training time"})]}),o(ei,{...e,window:c}),i.map(u=>o(ci,{...e,run:u,window:c,shown:u===l?m:void 0,chosen:u===l},u.run_id)),a]}),o(ai,{...e,run:l,attempt:m})]})}var ui=`.starting {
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
`;var mi={title:"Train",widget:"TrainTimeline",View:di,tables:["train_runs"],styles:ui};var ic=5;function ac({wait_id:e,kind:t,name:n,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,n,r,s,i,a,l])}function fn({tables:e,now:t}){let n=e.derived("waits","cards",s=>{let i=s.filter(l=>!l.is_rays_own_start),a=T(i,l=>l.rank,l=>l.since,l=>l.wait_id);return[...F(a,ac).values()]}),r=s=>t-(s.since??t)>ic;return n.map(s=>s[0].reason==="starting"?s.filter(r):s).filter(s=>s.length>0)}function gn(e,{placement_group_id:t,actor_ids:n}){return e.some(({wait_id:r})=>r===t||n?.includes(r))}var lc=3;function ro({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function fi({blockers:e,...t}){let{tables:n,now:r,select:s,open:i}=t,[a,l]=ee(e,lc),[c,p]=C(null),d=a.find(({id:f})=>f===c),m=f=>!i||!ms(n,ro(f)),g=f=>{s(f===d?{}:ro(f)),m(f)?p(f===d?null:f.id):i?.("Bundles")},u=({idle:f,owner:x,since:h})=>[f&&"empty",x,h&&`${$(r-h)} old`].filter(Boolean).join(", ");return o(M,{children:[o("p",{class:"small",children:["In the way:"," ",a.map((f,x)=>o("span",{children:[x>0&&", ",o("button",{type:"button",class:"link","aria-expanded":m(f)?f===d:void 0,onClick:()=>g(f),children:f.name}),o("span",{class:"mute",children:[" (",u(f),")"]})]},f.id)),l&&o(M,{children:[", ",l]}),"."]}),d&&o(on,{tables:n,selection:ro(d)})]})}function gi({alike:e,...t}){let{now:n,selection:r,old:s}=t,[i]=e,a=gn(e,r),l=Oe(a),c=i.since===null?null:n-i.since,p=n>(i.overdue_from??n),d=i.scaling==="launching"||i.scaling==="can_launch"&&!p,m=ht(i.managed_by);return o("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[o("div",{class:"why",children:[o("div",{class:"row",children:[o("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&o("b",{class:"nowrap",children:["\xD7 ",k(e.length)]}),m&&o("span",{class:"library",children:m}),o(lt,{wait:i}),o(re,{old:s}),c!==null&&o("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",$(c)]})]}),o("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:o(A,{text:i.message})}),o("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&o(fi,{...t,blockers:i.blockers}),i.note&&o("p",{class:"small",children:[o(A,{text:i.note}),i.launched!==null&&` The launch began ${$(n-i.launched)} ago.`,p&&o("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),o(dc,{wait:i}),o("div",{class:"remedy small",children:[!s&&(i.expected||d&&!i.fix)&&o("b",{children:"No action needed."}),i.fix&&o(cc,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:g})=>g?.code!==i.fix?.code)&&o("p",{class:"mute",children:["This code is for the first of the ",k(e.length),". ",o("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function cc({fix:e,optional:t,copyable:n}){return o(M,{children:[o("div",{class:"row",children:[o("p",{children:[!t&&o("b",{children:"Fix "}),o(A,{text:e.title})]}),e.code&&n&&o("span",{class:"right",children:o(W,{text:e.code,children:"Copy"})})]}),e.code&&o(pc,{text:e.code})]})}function pc({text:e}){let[t,n]=C(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return o("pre",{class:"fix",children:r.map((i,a)=>s(a)?o("button",{type:"button",class:"clip mute",title:i,onClick:()=>n(!0),children:i},a):o("span",{children:o(tt,{code:!0,children:i})},a))})}function dc({wait:e}){let{resource:t,needed:n,bars:r,reason:s}=e;if(t===null||n===null||!r.length)return o("div",{});let i=V(r,d=>d.free+d.reserved_idle+d.used,n),a=be(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=d=>!l&&d<n,p=d=>o("div",{class:"boxes",children:[d.map(([m,g])=>g>0&&o("span",{style:{width:I(g/i)},children:o("i",{class:m})},m)),o("u",{style:{left:I(n/i)}})]});return o("div",{class:"arithmetic small",children:[o("b",{children:"Needs"}),p([["wait",n]]),o("b",{class:"clip",children:[a.text(n)," ",a.name||le(t)]}),r.flatMap(({label:d,free:m,reserved_idle:g,used:u})=>[o("span",{class:"mute clip",children:d},d),p([["free",m],["idle",g],["used",u]]),o("span",{class:c(m)?"t-fail":"mute",children:c(m)?`${a.text(n-m)} short`:`${a.text(m)} free`},`${d} rest`)])]})}function hi({tables:e,now:t,old:n}){let r=T(e.all("idles"),a=>a.reason!=="possibly_leaked",a=>!a.placement_group_id,a=>a.since),[s,i]=B(r,10);return r.length?o("div",{"data-panel":"idle",children:[o("div",{class:"idler heads mute small",children:[o("h3",{children:"Held but idle"}),o("span",{children:"Amount"}),o("span",{children:"Idle for"}),o("span",{children:"Why"}),o(re,{old:n})]}),s.map(({idle_id:a,name:l,amounts:c,since:p,message:d,fix:m})=>o("div",{class:"idler",children:[o("b",{class:"clip",children:l}),o("span",{children:H(Object.entries(c).map(([g,u])=>({resource:g,amount:u})))}),o("span",{children:p===null?"unknown":$(t-p)}),o("div",{children:[o("p",{class:"mute",children:o(A,{text:d})}),m&&o("p",{class:"small",children:[o("b",{children:"Fix"})," ",o(A,{text:m.title})]})]}),m?.code&&!n&&o(W,{text:m.code,children:"Copy fix"})]},a)),i]}):null}var bi=20;function _i(e){let{selection:t,old:n}=e,r=fn(e),[s,i]=B(r.length>bi?T(r,l=>!gn(l,t)):r,bi),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?o(j,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):o("div",{class:"column",children:[!r.length&&(n?o(j,{title:"Nothing was waiting at the last reading",children:o(re,{old:n})}):o(j,{title:"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",o("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>o(gi,{...e,alike:l},l[0].wait_id)),i,o(hi,{...e})]})}var xi=`.reason {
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
`;var yi={title:"Waiting",widget:"Waiting",View:_i,tables:["placement_groups"],styles:xi,badge(e){let t=fn(e);return{count:t.length,urgent:t.some(([n])=>n.is_held_up)}}};var dt=[Ps,yr,xs,Zs,pr,yi,jr,mi,Xr];var mc=4,fc=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function wi(e){let t=e.tables.derived("alerts","sorted",s=>T(s,i=>i.priority,i=>i.since,i=>i.alert_id)),[n,r]=ee(t,mc);return t.length?o("div",{class:"attention","data-panel":"attention",children:[o("b",{class:"mute small",children:"Needs attention"}),o(re,{old:e.old}),n.map(s=>o(gc,{...e,alert:s},s.alert_id)),r&&o("span",{class:"small",children:r})]}):null}function gc({alert:e,now:t,select:n,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[d,m]=fc.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),g=o(M,{children:[o("span",{class:`t-${m} nowrap`,children:o(L,{name:d})}),o("b",{class:"clip",children:a}),o("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${$(t-c)}`]})]}),u={class:"row",title:e.message,"data-alert":s};return p===null?o("span",{...u,children:g}):o("button",{type:"button",...u,onClick:()=>{n(e.selection),r?.(p)},children:g})}var hc="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",bc=.8,_c=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function vi({tables:e}){return o("div",{class:"headline",children:[Se.map(t=>o(xc,{name:t,tables:e},t)),o(wc,{tables:e})]})}function so({name:e,value:t,unit:n,bar:r,children:s}){return o("div",{"data-figure":e,title:_c.get(e)??hc,children:[o("div",{class:"row",children:[o("b",{children:e})," ",o("span",{class:"big",children:t})," ",o("span",{class:"mute small",children:n})]}),r,o("div",{class:"mute small",children:s})]})}function xc({name:e,tables:t}){let n=t.get("resources",e),r=t.all("resources").length>0;if(!n||!(n.total||n.incoming))return o(so,{name:le(e),value:r?"\u2013":"?",unit:"",bar:o(_e,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=be(e,n.total+(n.incoming??0)),i=`of ${s.text(n.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return o(so,{name:le(e),value:s.text(n.used),unit:i,bar:o(jt,{parts:n}),children:[Wt(n)&&o("span",{class:"t-fail",children:"inconsistent \xB7 "}),n.reserved_idle!==0&&o("span",{class:"nowrap",children:[s.text(n.reserved_idle)," reserved \xB7 "]}),o("span",{class:"nowrap",children:[s.text(n.free)," free"]}),n.incoming!==0&&o(M,{children:[" \xB7 ",o("span",{class:"t-wait nowrap",children:[n.incoming==null?"?":s.text(n.incoming)," incoming"]})]}),e==="object_store_memory"&&o(yc,{tables:t,full:n.used>bc*n.total})]})}function yc({tables:e,full:t}){let[n]=e.all("spilled");return n?.size?o(M,{children:[" \xB7 ",o("span",{class:t?"t-wait nowrap":"nowrap",children:[n.is_lower_bound&&"at least ",Q(n.size)," spilled so far"]})]}):null}function wc({tables:e}){let t=e.all("node_types"),n=N(t,p=>p.running),r=N(t,p=>p.pending),s=N(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",n],["wait",r],["ending",s]],l=a.flatMap(([p,d])=>Array(Math.min(d,17)).fill([p,1])),c=o(_e,{parts:l.length<=16?l:a});return o(so,{name:"Nodes",value:k(n),unit:"running",bar:c,children:[o("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&o("span",{class:s?"":"dispensable",children:[" \xB7 ",o("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function ki(e,t){let n=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${$(t-r)} old.`],p=i[0]??"other",d=`${c} ${p==="other"?s:p}`,m=n.get(d)?.sentences??[],g=a.length?a:[s];n.set(d,{sentences:new Set([...m,...c,...g]),stale:l})}return[...n.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var vc="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function Ti({tables:e,of:t,heartbeat:n,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(vc,["clock","wait"]);else if(i&&["paused","closed"].includes(n.state))s.set(i,["info","mute"]);else if(i){let a=n.as_of===null?"":` Shown as of ${D(n.as_of,n.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:d}of ki(c,n.now))s.set(p,d?["clock","wait"]:["info","mute"])}return o("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>o("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[o("span",{class:`t-${c}`,children:o(L,{name:l})}),o("span",{children:o(A,{text:a})})]},a))})}function Si({report:e}){let[t,n]=C({}),r=async()=>{if(t.busy)return n({});n({busy:!0});let{name:s,page:i,problem:a}=await e();if(n(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return o("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted. If a cell is running, saving waits until it ends.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function Mi({kind:e,heartbeat:t,player:n,clock:r,report:s,...i}){let[a,l]=C("Usage"),c=dt.find(y=>y.widget===e),p=c?[c]:dt,d=c??dt.find(y=>y.title===a),m=i.tables.cluster,g=[m?.ray_version&&`Ray ${m.ray_version}`,m?.address,m?.origin&&`from ${m.origin}`],[u,f]=C(!1),x=!!m?.problem||u,h=i.tables.all("old_reasons")[0]?.as_of??(x?t.as_of:null),_=t.state==="replay"?()=>t.now:r,b={...i,jobs:null,now:t.as_of??r(),old:h===null?null:{age:()=>_()-h},...c?{}:{open:l}};return o("section",{class:`widget${b.dark?" dark":""}${x?" stale":""}`,"aria-label":`Ray cluster: ${c?.title??"dashboard"}`,onKeyDown:y=>y.key==="Escape"&&b.select({}),children:[o(or,{}),o("header",{class:"top row",children:[o("div",{class:"identity",children:[o("h2",{children:m?.name??"Ray cluster"}),o("span",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")})]}),t.state==="replay"?o(Sc,{heartbeat:t}):o(Rc,{heartbeat:t,clock:r,failing:!!m?.problem,onSilence:f}),s&&!c&&m?.session&&o(Si,{report:s})]}),m?.session?o(M,{children:[p[0]?.title==="Usage"&&o(vi,{tables:b.tables}),n?o(cr,{player:n}):t.state==="replay"&&o("p",{class:"scrubber unready mute",children:o(A,{text:t.problem??"Loading the recording. Until then, its last reading is shown."})}),!c&&o(wi,{...b}),!c&&o("div",{class:"tabs",role:"tablist",onKeyDown:y=>Ie(y,"[role=tab]")?.click(),children:p.map(y=>o("button",{type:"button",role:"tab","aria-selected":y===d,tabIndex:y===d?0:-1,onClick:()=>l(y.title),children:[y.title,o(kc,{tab:y,scene:b})]},y.title))}),o(Ti,{tables:b.tables,of:d?.tables??[],heartbeat:t,silent:u}),p.map(y=>o(Tc,{tab:y,shown:y===d,scene:b},y.title))]}):o("div",{class:"body",children:o(j,{title:m?.problem?"No cluster to show":"Connecting\u2026",children:[o(A,{text:m?.problem??t.problem}),m?.problem&&t.state==="polling"&&" This view keeps trying."]})})]})}function kc({tab:e,scene:t}){let n=e.badge?.(t);return n?.count?o("span",{class:`badge ${n.urgent?"":"calm"}`,children:k(n.count)}):null}function Tc({tab:e,shown:t,scene:n}){let[r]=C({});return t&&(r.view=o(e.View,{...n})),o("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Sc({heartbeat:{now:e,file:t}}){return o("span",{class:"age row",children:[o(U,{icon:"back",tone:"ink",children:"Replay"}),e>0&&o("time",{class:"mute",children:[ne(e),", ",J(e)," ",tr(e)]}),t&&o("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function Mc(e,t,n){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:n?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Rc({heartbeat:e,clock:t,failing:n,onSilence:r}){Kt();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;Te(()=>r(i),[i,r]);let a=Mc(e,i,n);return o("span",{class:"age row",children:[a?o(U,{icon:a.icon,tone:a.tone,children:a.text}):o("b",{class:"row",children:[o("i",{class:"dot"}),"Live"]}),e.as_of!==null&&o("span",{class:"mute",children:[$(Math.max(1,s-e.as_of))," ago"]})]})}var Ri=`.top {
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
`;var Pi=`/* The log panel */
`;var $i=`.brush {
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
`;var Ci=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var Ac=[Ci,Ri,$i,Pi,...dt.map(e=>e.styles??""),No].join(""),Lc=[],Oc={},Ni=["change:selection","change:_only","change:_roles"],Ic='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function Bc(e){let[t=0,n=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+n+r>384}async function Ai({model:e,el:t}){let n=t.appendChild(document.createElement("div"));n.className="ipyray",n.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Ic;let s=n.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new Et(await e.widget_manager.get_model(i),c);await a.ready;function l(g){e.set("selection",g),e.save_changes()}function c(){if(document.hidden)return;let g=e.get("selection")??{},[u,f]=[String(e.get("_kind")),e.get("_only")??Lc],x=e.get("_roles")??Oc,h={kind:u,only:f,roles:x,dark:Bc(n),selection:g,select:l};Sn(o(Po.Provider,{value:a,children:[o("style",{children:Ac}),o(Mi,{...h,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let p=new MutationObserver(c);p.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let d=new IntersectionObserver(c);d.observe(n),document.addEventListener("visibilitychange",c);let m=matchMedia("(prefers-color-scheme: dark)");m.addEventListener("change",c);for(let g of Ni)e.on(g,c);return c(),()=>{a.close(),p.disconnect(),d.disconnect(),document.removeEventListener("visibilitychange",c),m.removeEventListener("change",c);for(let g of Ni)e.off(g,c);Sn(null,s),n.remove(),r.remove()}}function vx(e,t){return Ai({model:Co(t),el:e})}var kx={render:Ai};export{kx as default,vx as page};
