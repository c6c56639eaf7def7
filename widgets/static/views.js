/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var E,xo,ia,Ee,Tn,Bt,wo,At,vo,Rn,Mn,ko,ht=Symbol.for("pv"),Et={},jt=[],aa=/^m(i|n|o|s|text|space)$/,So=Array.isArray,To=jt.slice,Ve=Object.assign;function Ke(e){e&&e.parentNode&&e.remove()}function Lt(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ht,__v:s||++xo,__i:-1,__u:0};return!s&&E.vnode&&E.vnode(i),i}function P(e){return e.children}function Ot(e,t){this.props=e,this.context=t,this.__g=0}function Xe(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Xe(e.__,e.__i+1)}function Pn(e){(8&e.__g||(e.__g|=8,Ee.push(e),Bt++))&&Tn==E.debounceRendering||((Tn=E.debounceRendering)||queueMicrotask)(Mo)}function Mo(){try{for(var e,t,o,r,s,i,a,l=1;Ee.length;)if(E.__k&&E.__k(),Ee.length>l&&Ee.sort(wo),e=Ee.shift(),l=Ee.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=Ve({constructor:ht},t)).__v=t.__v+1,E.vnode&&E.vnode(o),Cn(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||Xe(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,No(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Bt=Ee.length)&&(Tn||queueMicrotask)(Mo)}}function Po(e,t,o,r,s,i,a,l,c,p,d){var f,m,u,g,b,_,y,h=r.__k||jt;for(So(t)||(t=[t]),c=la(o,t,h,c,_=t.length),f=0;f<_;f++)(u=o.__k[f])!=null&&(m=~u.__i&&h[u.__i]||Et,u.__i=f,y=Cn(e,u,m,s,i,a,l,c,p,d),g=u.__e,(m.ref!=u.ref||8&m.__u)&&(m.ref&&Nn(m.ref,null,u,m),u.ref&&d.push(u.ref,u.__c||g,u)),b=b||g,!(4&u.__u)||u.__v&&c&&c==m.__e&&typeof u.type=="function"?typeof u.type=="function"&&y!==void 0?c=y:g&&(c=g.nextSibling):c=Ro(u,c,e,!m.__v),m.__&&(m.__=m.__e=null),u.__u&=-21);return o.__e=b,c}function la(e,t,o,r,s){var i,a,l,c,p,d,f,m,u,g=o.length,b=g,_=0,y=0,h=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[i]=Lt(null,a):So(a)?a=h[i]=Lt(P,{children:a}):a.constructor===ht&&a.__b?a=h[i]=Lt(a.type,a.props,a.key,a.ref,a.__v):h[i]=a,c=i+_,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=ca(a,o,c,b))&&(b--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?_--:p==c+1?_++:p!=c&&(p>c?_--:_++,y=1)):(~p||(s>g?_--:s<g&&_++),typeof a.type!="function"&&(a.__u|=4))):h[i]=null;if(y){for(d=[],f=[],i=0;i<s;i++)if((a=h[i])&&16&a.__u){for(_=0,m=d.length;_<m;)d[u=_+m>>1]<a.__i?_=u+1:m=u;d[_]=a.__i,f[i]=_+1}for(_=d.length;i--;)f[i]&&(f[i]==_?_--:h[i].__u|=4)}if(b)for(i=0;i<g;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=Xe(l)),$n(l,l));return r}function Ro(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Ro(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=Xe(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function ca(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function yo(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function $t(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||yo(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||yo(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=Mn[t]||(Mn[t]=pa(t)),(e.__a||(e.__a={}))[t]=Rn,i=t!=(t=t.replace(vo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function pa(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[At]==null)t[At]=Rn++;else if(t[At]<this.__a[e])return;return o(E.event?E.event(t):t)}}}function Cn(e,t,o,r,s,i,a,l,c,p){var d,f,m,u,g,b,_,y,h,w,x,v,M,F,T,J,Z,ee,oe=t.type;if(t.constructor!==ht)return null;128&o.__u&&(c=32&o.__u,d=o.__c.__z)&&(t.__u|=c,f=i=[],d.nodeType==8?l=It(d,i):i.push(d),l=i[0]||l),(d=E.__b)&&d(t);e:if(typeof oe=="function"){m=a.length;try{if(y=t.props,h=(d=oe.prototype)&&d.render,w=(d=oe.contextType)&&r[d.__c],x=d?w?w.props.value:d.__:r,(u=o.__c)?(t.__c=u,2&u.__g&&(u.__g|=1)):(h?t.__c=u=new oe(y,x):(t.__c=u=new Ot(y,x),u.constructor=oe,u.render=ua),w&&w.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),h&&(u.__s||(u.__s=u.state),oe.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=Ve({},u.__s)),Ve(u.__s,oe.getDerivedStateFromProps(y,u.__s)))),g=u.props,b=u.state,u.__v=t,o.__c){if(y!==g&&h&&!oe.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(y,x),t.__v==o.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(y,u.__s,x)===!1){t.__v!=o.__v&&(u.props=y,u.state=u.__s,u.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Q){Q&&(Q.__=t)}),jt.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),l=Xe(o);break e}u.componentWillUpdate&&u.componentWillUpdate(y,u.__s,x),h&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(g,b,_)})}else h&&!oe.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),h&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=x,u.props=y,u.__P=e,u.__g&=-5,v=E.__r,M=h?1:25;do u.__g&=-9,v&&v(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--M);h&&(jt.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=Ve({},r,u.getChildContext())),h&&o.__c&&u.getSnapshotBeforeUpdate&&(_=u.getSnapshotBeforeUpdate(g,b)),F=d&&d.type===P&&d.key==null?d.props.children:d,y.__P&&(d=l,s=(e=y.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(Q){Q&&$n(Q,Q)}),o.__k=null),l=o.__k&&Xe(o,0)),l=Po(e,F,t,o,r,s,i,a,l,c,p),y.__P&&(t.__e=null,l=d),t.__u&=-161,f&&f.some(Ke),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(Q){if(a.length=m,t.__v=null,c||i)if(Q&&Q.then){if(t.__u|=128|c,i){for(~(Z=i.indexOf(l||void 0))||(Z=i.length);(ee=i[Z-1])&&ee.nodeType==8;)Z--;for(;Z<i.length;Z++)if(ee=i[Z])if(i[Z]=null,T){if(ee==J)break}else{if(ee.nodeType!=8)break;ee.data.startsWith("$s")&&(J=It(T=ee))}}if(!T){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;T=l}(d=It(T=t.__c.__z||(t.__c.__z=T)))?(t.__e=T,l=d):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Ke);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Je){Je&&(Je.__=t)}),Q&&Q.then||Co(t),(d=o.__c)&&d.__v!=t&&((t.__c=d).__v=t),E.__e(Q,t,o)}}else l=t.__e=da(o.__e,t,o,r,s,i,a,c,p,e);return(d=E.diffed)&&d(t),l}function It(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Co(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Co))}function No(e,t,o){for(var r=0;r<o.length;)Nn(o[r++],o[r++],o[r++]);E.__c&&E.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){E.__e(i,s.__v)}})}function da(e,t,o,r,s,i,a,l,c,p){var d,f,m,u,g,b,_,y,h=o.props||Et,w=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((g=i[d])&&(x?g.localName==x:g.nodeType==3)){e=g,i[d]=null;break}}if(!e){if(y=p.ownerDocument||document,!x)return y.createTextNode(w);e=y.createElementNS(s,x,w.is?w:p),l&&(E.__m&&E.__m(t,i),l=!1),i=null}if(x){if(p=x=="template"&&e.content||e,i=x=="textarea"&&w.defaultValue!=null?null:i&&To.call(p.childNodes),!l&&i)for(h={},d=0;d<e.attributes.length;d++)h[(g=e.attributes[d]).name]=g.value;for(d in h)g=h[d],d=="dangerouslySetInnerHTML"?m=g:d=="children"||d in w||d=="value"&&"defaultValue"in w||d=="checked"&&"defaultChecked"in w||$t(e,d,null,g,s);for(d in w)g=w[d],d=="children"?u=g:d=="dangerouslySetInnerHTML"?f=g:d=="value"?b=g:d=="checked"?_=g:l&&typeof g!="function"||h[d]===g||$t(e,d,g,h[d],s);f?(l||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&aa.test(x))&&(s="http://www.w3.org/1999/xhtml"),Po(p,u,t,o,r,s,i,a,i?i[0]:o.__k&&Xe(o,0),l,c),i&&i.some(Ke)),l&&x!="textarea"||(d="value",x=="progress"&&b==null?e.removeAttribute(d):b==null||b===e[d]&&(x!="progress"||b)||$t(e,d,b,h[d],s),d="checked",_!=null&&_!=e[d]&&$t(e,d,_,h[d],s))}else h===w||l&&e.data==w||(e.data=w);return e}function Nn(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){E.__e(s,o)}}function $n(e,t,o){var r,s,i,a;if(E.unmount&&E.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Nn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){E.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&$n(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=It(r,i=[]))&&(r==e.__e&&i.some(Ke),Ke(s),Ke(r)),Ke(e.__e)),e.__e=e.__c=e.__=null}function ua(e,t,o){return this.constructor(e,o)}function An(e,t){var o,r,s,i;E.__&&E.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Lt(P,{children:[e]}),s=[],i=[],Cn(t,t.__k,r||Et,Et,t.namespaceURI,r?null:t.firstChild?To.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),No(s,t.__k,i),t.__k.props.children=null}function $o(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,Pn(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+ko++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}E={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Bt=0,e}},xo=0,ia=function(e){return e!=null&&e.constructor===ht},Ot.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Ve({},this.state)),typeof e=="function"&&(e=e(Ve({},o),this.props)),e&&(Ve(o,e),this.__v&&(t&&this.__k.push(t),Pn(this)))},Ot.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Pn(this))},Ot.prototype.render=P,Ee=[],Bt=0,wo=function(e,t){return e.__v.__b-t.__v.__b},At=Symbol(),vo=/(PointerCapture)$|Capture$/i,Rn=0,Mn={},ko=0;var Ao={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],llm_processors:["processor_id"],llm_fits:["processor_id"],processes:["node_id","pid"],spilling:["node_id"],memory_pressure:["node_id"],failures:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function Ln(e){if(!e)return[];let t=atob(e),o=new Uint8Array(t.length);for(let i=0;i<t.length;i++)o[i]=t.charCodeAt(i);let r=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function Lo(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function ma(e){let t=Ao[e]??[];return o=>Lo(t.map(r=>o[r]))}function bt(e){let t=new Map,o=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=o(i);for(let c of a)l?.set(Lo(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[o(i),ma(i)];for(let p of a)l?.set(c(p),p)}}return t}function Oo(e,t){let o=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});o.set(r,i)}return o}function Io(e,t){let o=new Map;for(let r of t)for(let[s,i]of r){let a=o.get(s)??new Map(e.get(s));o.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...o])}var On=new Map,Bo=new WeakMap,je=class{constructor(t=new Map,o=new Map){this.base=t;this.patch=o}base;patch;caches=new Map;cacheOf(t){let[o,r]=[this.base.get(t)??new Map,this.patch.get(t)??On],s=Bo.get(o),i=s?.patch===r?s.cache:new Map;return Bo.set(o,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,o,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(o)||s.set(o,r()),s.get(o)}table(t){return this.once(t,"",()=>{let o=this.base.get(t)??On,r=new Map;for(let[s,i]of this.patch.get(t)??On)r.set(s,i&&{...o.get(s),...i});return{base:o,altered:r}})}derived(t,o,r){return this.once(t,o,()=>r(this.all(t)))}all(t){let{base:o,altered:r}=this.table(t);if(!r.size)return[...o.values()];let s=[];o.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!o.has(i)&&s.push(a);return s}get(t,o){if(o==null)return;let{base:r,altered:s}=this.table(t),i=s.get(o);return i===null?void 0:i??r.get(o)}where(t,o){let r=this.derived(t,"index",s=>({rows:s}));for(let s in o){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of D(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(o[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function D(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function Fe(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var fa=new Intl.Collator("en",{numeric:!0});function k(e,...t){let o=[...e];if(o.length<2)return o;let r=o.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?fa.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function $(e,t){let o=0;for(let r of e)o+=t(r);return o}function K(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function pe(e,t,o){return-K(e,r=>-t(r),-o)}function Eo([e,...t]){let o=[],r=[];for(let s of t)r.push(s),!s.more&&(o.push({now:s.time,as_of:r[0]?.as_of??null,patch:bt(r)}),r=[]);return{...e,moments:o}}var ga=100,Ft=class{constructor(t,o,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>bt([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(o??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new je;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:o=null}=this.tape.moments[this.index]??{};return{now:t,as_of:o,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:o,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=o.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=o.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=Io(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new je(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let o=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(o,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let o=performance.now();this.move(this.time+this.speed*(o-t)/1e3),t=o,(this.time>=this.end||!this.listeners.size)&&this.pause()},ga),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};var Dt=class{constructor(t,o){this.model=t;this.changed=o;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.confirmLooking),t.on("change:tape",this.onTape),this.confirmLooking(),this.onTape()}model;changed;tables=new je;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}report=()=>new Promise(t=>{let o=String(Math.random()),r=(s,i=[])=>{s.report===o&&(this.model.off("msg:custom",r),t({...s,page:i[0]}))};this.model.on("msg:custom",r),this.model.send({report:o},{})});close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.confirmLooking),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}confirmLooking=()=>this.sendLooking(!0);onTape=async()=>{let{model:t}=this,o=t.get("tape");if(!o)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=Ln(String(o)).then(s=>new Ft(Eo(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},o=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await jo(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=Oo(this.patch,await jo(l));let a=s&&!i?this.tables:new je(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...o}])}},Fo=$o(null);async function jo(e){return bt(await Ln(e))}function Do(e,t){let o=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of o)a===`change:${r}`&&i()},on:(r,s)=>o.push([s,r]),off(r,s){o=o.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function Uo(e){return Do({_kind:"dashboard"},Do({tape:e,heartbeat:'{"state":"replay"}'}))}var zo=`.scrubber {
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
`;var Yo,de,Ho,In=Object.is,Ut=0,qo=[],zt=[],q=E,Wo=q.__r,Go=q.diffed,Jo=q.__c,Ko=q.unmount;function Ht(e){var t=Yo++;q.__h&&q.__h(de,t,Ut||e),Ut=0;var o=de.__H||(de.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function C(e){return Ut=1,ba(Qo,e)}function ba(e,t,o){var r,s=Ht(2);return s.t=e,s.__c||(s.__=[o?o(t):Qo(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);In(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=de,de.__f||(de.__f=!0,de.shouldComponentUpdate=(r=de.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,In(m.__[0],m.__N[0])||(d=!0))}),r){var f=r.call(this,i,a,l);return p?f||d:f}return!p||d}))),s.__}function Re(e,t){var o=Ht(3);!q.__s&&En(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,de.__H.__h.push(o))}function it(e,t){var o=Ht(4);!q.__s&&En(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,de.__h.push(o))}function ue(e){return Ut=5,te(function(){return{current:e}},[])}function te(e,t){var o=Ht(7);return En(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Zo(e){for(var t,o=[],r=function(){try{_t(t)}catch(s){e?q.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=zt.shift();)r();zt=o}function _a(){var e;do for(Zo(1);e=qo.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(_t),t.__h.some(Bn),t.__h=[]}catch(o){t.__h=[],q.__e(o,e.__v)}}while(zt.length)}q.__k=Zo,q.__r=function(e){Wo&&Wo(e);var t=e.__c,o=t.__H;o&&(de==t?t.__h=[]:(o.__h.some(_t),o.__h.some(Bn)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),de=t,Yo=0},q.diffed=function(e){Go&&Go(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Xo(qo.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),de=null},q.__c=function(e,t){t.some(function(o){try{o.__h.some(_t),o.__h=o.__h.filter(function(r){return!r.__||Bn(r)})}catch(r){o.__h=[function(){throw r}]}}),Jo&&Jo(e,t)},q.unmount=function(e){Ko&&Ko(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Xo(zt.push(s))}else _t(s)}catch(i){t=i}}),r.__H=void 0,t&&q.__e(t,r.__v))};var Vo=typeof requestAnimationFrame=="function";function ya(e){var t=function(){clearTimeout(o),Vo&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=Vo&&requestAnimationFrame(t)}function Xo(e){e!=1&&Ho==q.requestAnimationFrame||((Ho=q.requestAnimationFrame)||ya)(_a)}function _t(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Bn(e){e.__c=e.__()}function En(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!In(o,e[r])})}function Qo(e,t){return typeof t=="function"?t(e):t}var jn="accelerator_type:",er=["role","name"],tr=["memory","object_store_memory"],me={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4},spilling:{bytes_per_second:0}},nr="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",or="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",rr=["pool","name"],sr="node:__internal_head__",ir="node:__internal_implicit_resource_",ar={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},lr="<locals>.",Ce="mine",De=8,cr=["waiting","starting","running","stopping","failed","other"];var xa={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},pr=new Map(Object.entries(xa)),Ne=[...pr.keys()],wa=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function fe(e){return pr.get(e)??e}var va=new Map(Object.entries(ar));function yt(e){return e?va.get(e)??e:null}function S(e,t=Math.abs(e)<1?4:2){return(wa[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function se(e){return e.charAt(0).toUpperCase()+e.slice(1)}function R(e,t,o=`${t}s`){return`${S(e)} ${e===1?t:o}`}function ge(e,t){if(!tr.some(i=>i===e))return{name:"",size:1,text:i=>S(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":S(a,Math.abs(a)<10?1:0)}}}function G(e){let t=ge("memory",e);return`${t.text(e)} ${t.name}`}function Fn(e){return k(e,({resource:o})=>Ne.includes(o)?Ne.indexOf(o):null,o=>o.resource)}function z(e){let t=({resource:o,amount:r})=>o==="memory"?G(r):o==="object_store_memory"?`${G(r)} object store`:o.startsWith(jn)?o.slice(jn.length):o===sr?"on the head node":o.startsWith(ir)?`at most ${S(1/r,0)} per node`:`${S(r)} ${o}`;return Fn(e).map(t).join(" \xB7 ")}function at(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function N(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function be(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:N(e)}function Wt(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${N(t*Math.round(e/t))}`}function Dn(e){return e.replaceAll(" ","\xA0")}function Gt(e){let t=e.filter(r=>r!==!1),o=t.pop();return o===void 0?"":se(`${t.length?`${t.join(", ")}, and `:""}${o}.`)}function V(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function dr(e){let t=Math.round(100*e);return`${V(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function re(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function ur(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(o=>o.type==="timeZoneName")?.value??""}function j(e,t){return re(e)===re(t)?V(e):`${re(e)}, ${V(e,!1)}`}function L(e){return`${(100*e).toFixed(3)}%`}var ka=Symbol.for("pv"),Sa=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ka,__v:--Sa,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),E.vnode&&E.vnode(p),p}var Un="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Ta={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Un}M6 3.5V6l1.8 1.2`,info:`${Un}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Un}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function O({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:Ta[e]})})}function U(e){return n("span",{class:`tag t-${e.tone}`,children:[n(O,{name:e.icon}),e.children]})}function _e({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function xe({parts:e}){let t=e.filter(([,r])=>r>0),o=$(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function Jt({parts:e}){return n(xe,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function $e({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:L(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function Kt(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function Vt(){return n("i",{class:"failure-dot",children:n(O,{name:"cross"})})}function Ae({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function Y({text:e,children:t}){let[o,r]=C(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[n(O,{name:"copy"}),o??t]})}function xt({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(Y,{text:e,children:"Copy"})]})}function X({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function W({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function A(e,t){let[o,r]=C(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",S(e.length-o)," left)"]});return[e.slice(0,o),s]}function ne(e,t){let[o,r]=C(!1),s=e.length>t&&n("button",{type:"button",class:"link","aria-expanded":o,onClick:()=>r(!o),children:o?"show fewer":`and ${S(e.length-t)} more`});return[o?e:e.slice(0,t),s]}function Xt(){let[,e]=C(0);Re(()=>{let t=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(t)},[])}function we(e){let t=ue(null);return Re(()=>{let o=t.current?.closest(".body");if(!e||!t.current||!o)return;let[r,s]=[t.current.getBoundingClientRect(),o.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(o.scrollTop+=r.top-s.top-10)},[e]),t}function he(){let e=ue(null),[t,o]=C(0);return it(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function wt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function ve(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),wt(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function lt({children:e,code:t}){let o=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return n(P,{children:o.flatMap((r,s)=>s?[n("wbr",{},s),r]:[r])})}function Ye(e,t,o,r){return k(e.where("chart_steps",{table:t,name:o}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function mr(e,t){return $(t,([,o])=>Math.max(0,e.values[o]??0))}function ke(e,t){return K(e,o=>mr(o,t))}function Le({steps:e,layers:t,window:o,top:r,pixelsHigh:s}){let[i,a]=he(),l=f=>(o.at(f)*a).toFixed(1),c=(f,m)=>(s*(1-mr(f,t.slice(0,m))/(r||1))).toFixed(1),p=(f,m)=>{let u=[];for(let g of e.filter(b=>(b.values[m]??0)>0)){let b=u.at(-1);b?.at(-1)?.end===g.start?b.push(g):u.push([g])}return u.map(g=>{let b=_=>g.flatMap(y=>[`${l(y.start)},${c(y,_)}`,`${l(y.end)},${c(y,_)}`]);return`M${[...b(f+1),...b(f).reverse()].join(" ")}z`})},d=t.map(([f,m],u)=>n("path",{class:`area-${f}`,d:p(u,m).join("")},f));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:d.reverse()})})}function fr(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var gr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),hr=30,zn=.05;function Ma(e,t,o,r=hr){let{from:s,to:i}=o?{from:Math.max(e.from,t-o),to:t}:e;return{from:Math.min(s,i-r),to:i}}function Pa(e,t,o){let r=Math.min(Math.max(zn,o),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function Ra({from:e,to:t},o){return{from:e,to:t,now:o,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function Se(e,t,o,r,s=hr){let[i,a]=C(o),[l,c]=C(null),p=i===r?.[0]?r[1]:t,d=Ma(p,e,gr.get(i),s),f=l??d,m=f.to-f.from,u={from:Math.min(t.from,d.from),to:Math.max(t.to,d.to)},g=(h,w)=>{let x=Pa(u,h,w);Math.abs(x.from-f.from)+Math.abs(x.to-f.to)>m/1e4&&c(x)},b=(h,w=.5)=>{let x=Math.max(zn,m*h);g(f.from+w*(m-x),x)},_=h=>{a(h),c(null)},y=n(Ae,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...gr.keys(),"All"],value:l?null:i,choose:_});return{...Ra(f,e),zoom:c,scale:b,pan:h=>g(f.from+h*m,m),preset:l?null:i,unzoomed:d,choose:_,picker:y}}function br({window:e}){return n("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([o,r,s])=>n("button",{type:"button","aria-label":o,title:o,onClick:s,children:n(O,{name:r})},o))})}function Ze(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${L(s)}, 100% - 6px)`,width:L(i-s)}}function qe(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function Ca(e,t){let{deltaX:o,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),qe(t))}else if(a||Math.abs(o)>2*Math.abs(r))e.pan((o||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function ie({window:e,hover:t,children:o,class:r}){let[s,i]=C(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>zn&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([qe(p),qe(p)]),onPointerMove:p=>{t?.(qe(p)),s&&i([s[0],qe(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>Ca(e,p),children:[o,l-a>.01&&n("div",{class:"dragged",style:{left:L(a),width:L(l-a)}})]})}var vt=86400,Na=[.01,.02,.05,.1,.2,.5],$a=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,vt];function Hn(e,t,o){let r=(e.to-e.from)*62/Math.max(62,t),s=Na.find(p=>p>=1.4*r)??$a.find(p=>p>=r)??Math.ceil(r/vt)*vt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let d=e.at(p)*t;!(o!==void 0&&Math.abs(d-e.at(o)*t)<62)&&d>12+i&&d<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function ae({window:e,clear:t}){let[o,r]=he(),{ticks:s,step:i,zone:a,live:l}=Hn(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return n("div",{class:"axis",ref:o,children:[c&&n("span",{class:"start",children:e.to-e.from<vt?V(e.from,p):re(e.from)}),s.map(d=>n("span",{style:{left:L(e.at(d))},children:i<1?dr(d):(d-a)%vt?V(d,i<60):re(d)},d)),l&&n("span",{class:"end",children:"now"})]})}var _r=[["used",me.resources.used],["idle",me.resources.reserved_idle],["free",me.resources.free]],yr={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Aa=24;function La({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),o=t("GPU").length?"GPU":"CPU";return[o,k(t(o),r=>r.start)]}function xr({player:e}){let{tape:t,start:o,end:r,time:s}=e,[i,a]=he(),l=h=>r>o?(h-o)/(r-o):1,c={from:o,to:r,now:1/0,at:l},[p,d]=te(()=>{let[h,w]=La(t),x=n(Le,{steps:w,layers:_r,window:c,top:ke(w,_r),pixelsHigh:26});return[h,x]},[t]),f=te(()=>{let h=Math.max(1,Math.floor(a/Aa));return[...D(t.marks,([x])=>Math.min(h-1,Math.floor(l(x)*h)))].map(([x,v])=>n(Oa,{marks:v,left:(x+.5)/h,player:e},x))},[t,a]),m=e.heartbeat.now,u=t.marks.findLast(([h])=>h<m)?.[0]??o,g=t.marks.find(([h])=>h>m)?.[0]??r,b=h=>e.move(o+qe(h)*(r-o)),_=h=>{let w=(r-o)/10,x={Home:o,End:r,PageUp:s+w,PageDown:s-w},[v,M]=[x[h.key],wt(h,-1)];if(v!==void 0)e.seek(v);else if(M)e.stepBy(M*(h.shiftKey?10:1));else if(h.key===" ")y();else return;h.preventDefault()},y=()=>e.playing?e.pause():e.play();return n("div",{class:"scrubber","data-panel":"scrubber",children:[n("div",{class:"row keys",children:[n("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(u),children:n(O,{name:"previous"})}),n("button",{type:"button",class:"button play",onClick:y,children:[n(O,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),n("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(g),children:n(O,{name:"next"})})]}),n("div",{class:"strip",ref:i,children:[n("div",{class:"marks",children:f}),n("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-o),"aria-valuenow":Math.round(s-o),"aria-valuetext":j(m,r),title:`${p} use`,onKeyDown:_,onPointerDown:h=>{h.currentTarget.setPointerCapture(h.pointerId),b(h),e.pause()},onPointerMove:h=>h.currentTarget.hasPointerCapture(h.pointerId)&&b(h),onPointerUp:()=>e.pause(),children:[d,n("div",{class:"ahead",style:{left:L(l(s))}}),n(ae,{window:c,clear:s}),n("b",{class:"cursor",style:{left:`clamp(14px, ${L(l(s))}, 100% - 14px)`},children:V(m)})]})]}),n(Ae,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-o>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:h=>e.setSpeed(Number.parseInt(h,10))}),t.step>0&&n("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",N(t.step),". To see every reading, open a part with ",n("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Oa({marks:e,left:t,player:o}){let[r,s]=k(e,([,p])=>Object.keys(yr).indexOf(p))[0],[i,a]=yr[s],c=[...e.slice(0,8).map(([p,,d])=>`${V(p)} ${d}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return n("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:L(t)},title:c,"aria-label":c,onClick:()=>o.seek(r),children:n(O,{name:i})})}function Ia(e,t){return t===null?null:t===Ce?e.cluster?.own_job?[e.cluster.own_job]:[]:[t,...e.where("jobs",{submission_id:t}).map(o=>o.job_id)]}function wr(e,t){let o=Ia(e,t);return te(()=>o&&new Set(o),[JSON.stringify(o)])}function H({jobs:e},t){return e===null||t===null||e.has(t)}function le(e,t){if(t===e.cluster?.own_job)return"This notebook";let o=e.get("jobs",t);return o?.name?e.where("jobs",{name:o.name}).length>1?`${o.name} (${t})`:o.name:o?.submission_id??t}function Qe(e,t){return`${t===e.cluster?.own_job?"":"job "}${le(e,t)}`}function Ue(e){let t=o=>k(o.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function Yt(e){return e.filter(t=>t.state!=="DEAD")}function et(e,t){let o=e.get("actors",t);return o?.state==="DEAD"?void 0:o}var Wn=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function qt({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[o,r,s]=Wn.get(t)??["info","mute","Ended"];return n("span",{title:Wn.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:[n(U,{icon:o,tone:r,children:s}),!Wn.has(t)&&n("span",{class:"mute small not-tiny",children:", outcome unknown"})]})}function Zt({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([o,r])=>({resource:o,amount:r}));return z(t)||"nothing"}var vr=8;function Ba(e){return k(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function kr({tables:e,now:t,jobs:o,choose:r}){let[s,i]=C(""),a=e.derived("jobs","of users",Ba),l=s.trim().toLowerCase(),c=b=>[le(e,b.job_id),b.job_id,b.submission_id,b.user,b.entrypoint].some(_=>_?.toLowerCase().includes(l)),p=l?a.filter(c):a,[d,f]=A(p,vr),m=a.filter(b=>b.state==="RUNNING").length,u=a.some(b=>b.user),g=e.get("sources","jobs")?.problem;return n("div",{class:"job-list","data-panel":"jobs",children:[n("div",{class:"row tools",children:[n("h3",{children:a.length?`${R(a.length,"job")}, ${m} running`:"No jobs yet"}),n("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>vr&&n("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:b=>i(b.currentTarget.value)})]}),g&&n("p",{class:"mute",children:g}),l&&!p.length&&n("p",{class:"mute",children:"No job matches."}),p.length>0&&n("table",{onKeyDown:b=>ve(b,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{children:"Job"}),u&&n("th",{class:"user",children:"User"}),n("th",{class:"outcome",children:"Outcome"}),n("th",{children:"Holds"}),n("th",{class:"wide-only id",children:"Id"}),n("th",{class:"wide-only when",children:"Started"}),n("th",{class:"not-tiny when",children:"Ran for"})]})}),n("tbody",{children:d.map(b=>{let{job_id:_,start_time:y,end_time:h,user:w}=b,[x,v]=[le(e,_),Zt(b)],M=b.state==="RUNNING"?t:h;return n("tr",{class:o?.has(_)?"chosen":"","data-job":_,children:[n("td",{children:n("button",{type:"button",class:"clip",title:[x,b.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(_),children:n("b",{children:x})})}),u&&n("td",{class:w?"clip":"clip mute",title:w??void 0,children:w??"unknown"}),n("td",{children:n(qt,{job:b})}),n("td",{class:Object.keys(b.resources??{}).length?"held":"mute",children:v}),n("td",{class:"wide-only mute clip",title:b.submission_id??_,children:_}),n("td",{class:"wide-only",children:y&&j(y,t)}),n("td",{class:"not-tiny",children:y&&M&&N(M-y)})]},_)})})]}),f]})}var Sr="This notebook has no job on this cluster. It gets one with ray.init().";function Tr({scene:e,job:t,chooseJob:o,unfiltered:r,children:s}){let[i,a]=C(!1),l=ue(null),c=e.tables.cluster?.own_job,p=m=>{a(!1),o(m)};return n("div",{onKeyDown:m=>{m.key!=="Escape"||!i||(m.stopPropagation(),a(!1),l.current?.focus())},children:[n("div",{class:"tab-row",children:[s,n("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[n("button",{type:"button","aria-pressed":t===null,onClick:()=>p(null),children:"All jobs"}),n("button",{type:"button","aria-pressed":t===Ce,disabled:!c&&t!==Ce,title:c?void 0:Sr,onClick:()=>p(Ce),children:"This notebook"}),n("button",{ref:l,type:"button","aria-pressed":t!==null&&t!==Ce,"aria-expanded":i,onClick:()=>a(!i),children:["One job ",n(O,{name:"down"})]})]})]}),i&&n(kr,{...e,choose:m=>{p(m===c?Ce:m),l.current?.focus()}}),!i&&t!==null&&n(Ea,{...e,job:t,unfiltered:r})]})}function Ea(e){let{tables:t,jobs:o,job:r,unfiltered:s}=e,i=[...o??[]].flatMap(l=>t.get("jobs",l)??[]),a=k(i,l=>l.start_time??0).at(-1);return n("div",{class:"chosen-job","data-panel":"job",role:"status",children:[a?n(P,{children:[n("b",{class:"clip",children:le(t,a.job_id)}),n(qt,{job:a}),a.user&&n("span",{class:"clip",children:["User ",a.user]}),a.resources&&n("span",{children:["Holds ",Zt(a)]})]}):r===Ce?n("span",{children:Sr}):n("span",{children:["No job has the id or submission id ",n("b",{children:r}),". Its work appears here if it starts."]}),s&&n("span",{class:"mute small unfiltered",children:s})]})}var Mr={title:"Actors",widget:"Actors",View:()=>null,tables:["actors"]};var Pr=[["used",me.node_types.running],["gone",me.node_types.terminating],["wait",me.node_types.pending]],Qt=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Rr=8;function ye(e){return e??"no type"}function ct(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function Gn(e){let t=e.where("nodes",{is_head:!0})[0];return k(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function ja(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:$(i,a=>a.total)}});return z(r.filter(s=>s.amount))}function Fa(e,t){let r=ct(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return z(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Cr({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,pe(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Qt.map(([c,p,d])=>n("th",{class:`count ${c}`,title:p,"aria-label":p,children:[d?n("i",{class:`swatch ${d}`}):n("span",{class:"t-fail",children:n(O,{name:"cross"})})," ",n("span",{class:"not-tiny",children:p})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:Gn(e).map(c=>{let{node_type:p}=c,d=o.node_type===p&&!o.instance_id,f=Ye(e,"node_types",p,l),m=z(ct(e,p));return n("tr",{class:d?"chosen":"","data-type":ye(p),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":d,title:ye(p),onClick:()=>r(d?{}:{node_type:p}),children:n("b",{children:ye(p)})}),n("div",{class:"mute small",children:n(Da,{text:m})})]}),n("td",{children:n(Ua,{type:c})}),Qt.map(([u])=>{let g=c[u];return n("td",{class:`count ${u} ${g?"some":"mute"}`,children:g===null?"?":S(g)},u)}),n("td",{class:"wide-only small",children:[n("div",{children:ja(e,p)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait",children:["+ ",Fa(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(Le,{steps:f,layers:Pr,window:l,top:Math.max(2,ke(f,Pr)),pixelsHigh:20})})]},p)})})]})}function Da({text:e}){return n(P,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function Ua({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Rr+1)).fill(l));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:a.length>Rr?n(xe,{parts:i}):a.map((l,c)=>n("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":S(t)} to ${o===null?"?":S(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}var en=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function tn(e,{instance_id:t}){return k(e.where("instance_phases",{instance_id:t}),o=>o.step)}function Jn({instance_id:e,node_type:t,node_id:o}){return{instance_id:e,node_type:t,node_id:o}}function za({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return Gn(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=d=>d.state==="terminated"||d.state==="failed",a=e.where("instances",{node_type:s}).filter(d=>!i(d)||d.since>=o.from),l=k(a.filter(d=>d.state==="failed"),d=>d.since),c=a.filter(d=>d.state!=="failed").map(d=>({name:d.name??ye(s),instances:[d]})),p={name:`${ye(s)}, failed`,instances:l,failed:!0};return[...k(c,d=>d.name),...l.length?[p]:[]]})}function Nr(e){let{window:t,selection:o,select:r}=e,[s,i]=A(za(e),60),a=p=>p.instances.some(d=>d.instance_id===o.instance_id||d.node_id&&d.node_id===o.node_id),l=p=>p&&r(Jn(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(p=>n("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),n(ie,{window:t,class:"tracks",children:s.map(p=>n("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(d=>n(Ha,{...e,instance:d,choose:()=>l(d)},d.instance_id))},c(p)))}),n("div",{}),n(ae,{window:t})]}),i]})}function Ha({tables:e,window:t,now:o,instance:r,choose:s}){let i=tn(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,d,f,m)=>{let u=Ze(t,d,f);return u&&n("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:u,title:r.launched_for?`${m}. Launched for ${r.launched_for}`:m,onClick:s,children:p==="failure"&&n(O,{name:"cross"})},c)};return n(P,{children:[i.map(({state:c,start_time:p,end_time:d})=>c==="failed"||c==="terminated"?l(c,en.get(c)??"failure",p,p,`${c} at ${V(p)}`):l(c,en.get(c)??"free",p,d,`${c} for ${N((d??o)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${N(o-a)}`)]})}var $r="Ray gives no reason";function Ar(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>o.instance_id||(o.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:k(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(Ja,{...e,instance:r}),i&&n(Ka,{...e,failure:i,last:i!==r}),!r&&n(Wa,{...e}),!r&&n(Ga,{...e}),!r&&n("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function Lr({selection:e},t){return e.node_type===void 0||e.node_type===t}function Wa(e){let t=Ue(e.tables).filter(s=>s.state==="DRAINING"&&Lr(e,s.node_type)),[o,r]=ne(t,3);return o.length?n("div",{class:"panel","data-panel":"draining",children:[n("div",{class:"row",children:[n("i",{class:"swatch ending"}),n("h3",{children:"Draining"}),n("span",{class:"right mute small",children:"takes no new work"})]}),n(W,{rows:o.map(s=>[s.name,s.drain_reason??$r])}),r&&n("p",{class:"small",children:r})]}):null}function Ga(e){let{tables:t,now:o,select:r}=e,s=c=>tn(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&Lr(e,c.node_type)),[a,l]=ne(k(i,c=>-s(c)),3);return a.length?n("div",{class:"panel launches","data-panel":"launches",children:[n("h3",{children:"Why nodes were launched"}),a.map(c=>n("p",{class:"small",children:[n("button",{type:"button",class:"link",onClick:()=>r(Jn(c)),children:c.name??ye(c.node_type)})," ",n("span",{class:"mute",children:["at ",j(s(c),o)]})," for ",c.launched_for]},c.instance_id)),l&&n("p",{class:"small",children:l})]}):null}function Ja({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=tn(e,o),l=a.map(({state:p,start_time:d,end_time:f})=>[se(p),j(d,t)+(p==="terminated"?"":`, for ${N((f??t)-d)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${en.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(W,{rows:[["Size",z(ct(e,o.node_type))],["Launched for",o.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??$r)],["Idle",i?.idle_since!=null&&`for ${N(t-i.idle_since)}`],["Cause",o.detail]]}),n(Y,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Ka({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(O,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[ye(o.node_type)," \xB7 ",j(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),o.launched_for&&n("p",{class:"small",children:["The launch was for ",o.launched_for,"."]}),s&&n("p",{class:"mute small",children:[R(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Or(e){let{tables:t,now:o,selection:r,select:s}=e,i=pe(t.all("instance_phases"),c=>c.start_time,o),a=Se(o,{from:i,to:o},"1 h"),l=r.instance_id?void 0:r.node_type;return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(_e,{entries:Qt.flatMap(([,c,p])=>p?[[p,c]]:[])})}),n(Cr,{...e,window:a}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${ye(l)}`]}),l!==void 0&&n("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),n(_e,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),n(Nr,{...e,window:a})]}),n(Ar,{...e})]})]})}var Ir=`.type-table .limits {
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
`;var Br={title:"Nodes",widget:"NodeTypes",View:Or,tables:["node_types","demands"],showsWholeCluster:!0,styles:Ir};var Fr=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["actor","Actors"],["task","Tasks"]]),Dr="Other",Xa=5,Ya=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*qa(e,t){let o=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!H(e,r))continue;let[c,p]=["Jobs",le(e.tables,r)],[d,f]=Ya.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!o.has(r)&&(yield{lane:c,times:[i],icon:d,text:`${p} ${f}`})}}function*Za({tables:e},t){let o="Nodes",r=k(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of D(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:o,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:o,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:o,times:[l],icon:"stop",text:`${a} ended`}))}}function*Qa({tables:e},t){for(let{kind:o,name:r,node_id:s,count_text:i,times:a,last_time:l,failure_id:c}of t){if(l===null||o==="node"&&e.get("lost_nodes",s))continue;let p={lane:Fr.get(o)??Dr,icon:null,failureId:c};if(a.length>Xa)yield{...p,times:a,text:[r,i].filter(Boolean).join(": ")};else for(let d of a.length?a:[l])yield{...p,times:[d],text:`${r??o} failed`}}}function Ur(e,t,{from:o,to:r}){let s=[qa,Za,Qa].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=o&&l<=r)})).filter(a=>a.times.length),i=D(s,a=>a.lane);return[...Fr.values(),Dr].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var Kn=8,el=6.6,tl=40,nl=70,Er=12,ol=30;function jr({xs:e}){let t=e.length>1?3:Kn;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function zr(e,t,o){let r=k(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(u=>Math.round(t.at(u)*o)))],d=p.at(-1)??0,f=d-(p[0]??0)>Kn&&i.length<ol,m=s.find(u=>Math.abs((u.xs[0]??0)-d)<2*Kn-2);f?i.push({happening:c,xs:p,others:0}):m?m.others++:s.push({happening:c,xs:[d],others:0})}let a=[...i,...s],l=a.map(jr);for(let c of a){let[p,d]=jr(c),f=Math.min(tl,c.happening.text.length)+(c.others?4:0),m=el*f+6,u=Math.min(o,...l.filter(([,y])=>y>d).map(([y])=>y))-d,g=p-Math.max(0,...l.filter(([y])=>y<p).map(([,y])=>y)),b=u>=m+Er||u>=g?"right":"left",_=Math.min(m,(b==="right"?u:g)-Er);_<Math.min(m,nl)||(c.label={side:b,width:_},l.push(b==="right"?[d,d+_]:[p-_,p]))}return a}function Hr(e){let{failures:t,window:o}=e,[r,s]=he(),i=Ur(e,t,o);return n("div",{class:"event-lanes","data-panel":"events",children:[n("h3",{children:"Events"}),n("div",{ref:r,children:n(ae,{window:o})}),n("div",{class:"mute small",children:i.map(([a])=>n("div",{class:"event-lane",children:a},a))}),n(ie,{window:o,class:"event-tracks small",children:[Hn(o,s).ticks.map(a=>n("i",{class:"event-rule",style:{left:L(o.at(a))}},a)),i.map(([a,l])=>n("div",{class:"event-lane","data-events":a,children:s>0&&zr(l,o,s).map((c,p)=>n(rl,{...e,placed:c},p))},a)),!i.length&&n("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function rl({placed:e,now:t,select:o,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:d,failureId:f}=s,[m=0,u=0]=[i[0],i.at(-1)],g=a?`, and ${S(a)} more at about that time`:"",b=`${d.length>1?"last ":""}at ${j(d.at(-1)??t,t)}`,_={class:`event ${i.length>1?"series":""}`,style:{left:`${m}px`,width:`${u-m}px`},title:`${c}, ${b}${g}`},y=n(P,{children:[i.length>1?n("svg",{"aria-hidden":"true",children:n("path",{d:i.map(h=>`M${h-m} 0v12`).join("")})}):n("span",{class:"sign",children:p?n(O,{name:p}):n(Vt,{})}),l&&n("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[n("span",{class:"clip",children:c}),a>0&&n("span",{class:"mute nowrap",children:["+",S(a)]})]})]});return f?n("button",{type:"button",..._,tabIndex:-1,"aria-pressed":r.failure_id===f,onClick:()=>o({failure_id:f}),children:y}):n("span",{..._,children:y})}function B({text:e}){let t=(e??"").split(new RegExp(nr));return n(P,{children:t.map((o,r)=>r%2?n("code",{children:o},r):o)})}function nn(e){return null}var sl=60;function kt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let o=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:o}}function Wr(e){return e.derived("tasks","blocks",t=>t.map(kt).filter(o=>o!==null).sort((o,r)=>o.start-r.start))}function ze(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,De)}`}function Gr(e,t){let o=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=o.get(s)??new Map;a.size||o.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return k(o,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function Jr(e){let t=[],o;for(let{start:r,end:s}of e)o&&r<=o.to+sl?o.to=Math.max(o.to,s):(o={from:r,to:s},t.push(o));return t}function St(e,t){let[o,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[o,r]=[s,i];else if(s.start>t)break}return o}function Kr(e,t,o,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(f=>f.nodeId===s&&f.pid===i),p=e[c+r];if(!p)return;if(r)return St(p,t.end<1/0?(t.start+t.end)/2:t.start);let d=p.blocks.findIndex(({task:f})=>f.task_id===a&&f.attempt===l);return p.blocks[d+o]}function Vr({failure:{frames:e,error:t}}){let[o,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>n(il,{frame:a},l));return n("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&n("div",{class:"stack",tabIndex:0,children:n("div",{children:Fe(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[R(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),o&&n("pre",{class:"raised",tabIndex:0,children:[n("b",{class:"t-fail",children:o}),r.map(i=>`
${i}`).join("")]})]})}function il({frame:e}){let{function:t,file:o,line:r,code:s,is_rays:i}=e;return n("div",{class:`stack-frame ${i?"mute":"own"}`,children:[n("div",{class:"row",children:[n("code",{class:"clip",children:n("b",{children:t})}),n("code",{class:"right mute clip",title:o,children:[o.split("/").at(-1),", line ",r]})]}),s&&n("code",{class:"source",children:s})]})}function al({kind:e,task_id:t,attempt:o,actor_id:r,job_id:s}){return e==="node"?null:e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:o??0}:r===null?null:{actor_id:r}}function ll(e){let{kind:t,name:o,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],p=t==="task"&&o!==null?{job_id:r,function:o}:{};return s!==null&&c.push(["Tasks",{...p,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function Xr({tables:e,now:t,select:o,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:d,fix:f,pid:m}=s,{first_time:u,last_time:g,count:b}=s,_=s.last_node_id??s.node_id,[y,h]=ne(s.affected,5),w=d.length>0||!!p,x=y.map((v,M)=>n("div",{children:n(B,{text:v})},M));return n("div",{class:"failure-detail","data-panel":"failure",children:[w?n(Vr,{failure:s}):n("p",{class:"traceback told",children:n(B,{text:l})}),n("div",{class:"column",children:[f&&n("p",{class:"failure-fix",children:[n("b",{children:"What to do."})," ",n(B,{text:f})]}),n(W,{rows:[["First",b>1&&u!==null&&j(u,t)],[b>1?`Latest of ${S(b)}`:"Time",g===null?"unknown":j(g,t)],["Node",_&&ze(e,_)+(m===null?"":` \xB7 process ${m}`)],["Also hit",x.length>0&&[x,h]]]}),n("div",{class:"row tools",children:[n(Y,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&ll(s).map(([v,M])=>n("button",{type:"button",class:"button",onClick:()=>{o({...M,failure_id:i}),r(v)},children:["Show in ",v]},v))]})]}),n("div",{class:"failure-log",children:n(nn,{tables:e,of:al(s),failureId:i})})]})}var cl=60;function Vn({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function on(e){return e.tables.all("failures").filter(t=>{let o=Vn(t);return!o.length||o.some(r=>H(e,r))})}function Yr(e,t){return k(e,({last_time:o})=>o===null?null:-Math.min(o,t-cl),({first_time:o})=>o===null?null:-o,({failure_id:o})=>o)}function qr({first_time:e,last_time:t,times:o},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=o[0]??1/0;return i<a&&r<a||o.some(l=>l>=r&&l<=s)}function Zr(e,t,o){let r=new Array(o).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(o-1,Math.floor(t.at(s)*o));r[i]=(r[i]??0)+1}return r}function Qr(e,t){let o=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${o}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:R(l,i,a))};return[`${R(e.length,"cause")} of failure${o}.`,Gt([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var es=26,pl={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function ns(e){let{tables:t,now:o,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:d}=i,f=r.failure_id===l,m=we(f),[u,g,b]=pl[i.recovery],_=Vn(i),y=_.length>2?[R(_.length,"job")]:_.map(w=>Qe(t,w)),h=se([...y,p].filter(Boolean).join(" \xB7 "));return n("div",{ref:m,class:`failure ${f?"chosen":""}`,"data-failure":i.name??"",children:[n("button",{type:"button",class:"failure-line","aria-expanded":f,onClick:()=>s(f?{}:{failure_id:l}),children:[n(O,{name:f?"down":"right"}),n("span",{class:"cause",children:[n("b",{title:c,children:n(B,{text:c})}),n("span",{class:"mute small clip",title:h,children:n(B,{text:h})})]}),n("span",{class:"figure not-tiny",children:i.count_text}),n("span",{class:"figure wide-only",children:n(ts,{time:i.first_time,now:o})}),n("span",{class:"figure",children:n(ts,{time:i.last_time,now:o})}),n(dl,{failure:i,window:a}),n("span",{class:"recovery","data-recovery":i.recovery,children:[n(U,{icon:u,tone:g,children:b}),n("span",{class:"mute small clip",title:d??void 0,children:n(B,{text:d})})]})]}),f&&n(Xr,{...e})]})}function ts({time:e,now:t}){return e===null?n("span",{class:"mute",children:"unknown"}):n(P,{children:[re(e)!==re(t)&&n("span",{class:"mute small date",children:[re(e)," "]}),V(e)]})}function dl({failure:e,window:t}){let{times:o,first_time:r}=e,s=Zr(o,t,es),i=K(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(o[0]??-1/0)],c=o.length>0&&e.count>o.length;return n("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${o.length}.`:void 0,children:[c&&l>a&&n("u",{style:{left:L(a),width:L(l-a)}}),s.map((p,d)=>p>0&&n("i",{style:{left:L(d/es),height:L(p/i)}},d))]})}var ul=6,ml=86400;function os(e){let{tables:t,selection:o}=e,r=on(e),s=K(r,_=>_.last_time??0,e.now),i=pe(r,_=>_.first_time??_.last_time??s,s),a=Se(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=Yr(r.filter(_=>qr(_,a)),s),[c,p]=A(l,ul),d=t.get("failures",o.failure_id);if(!r.length&&!d)return n(fl,{...e});let f=d&&!c.includes(d)?[...c,d]:c,[m,u]=Qr(l,a.preset),g=r.length-l.length,b=_=>s-_<ml?V(_,a.to-a.from<600):re(_);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:m})," ",u," ",g>0&&n("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",S(g)," from other times"]})]}),a.picker]}),f.length>0&&n("div",{class:"failure-list",onKeyDown:_=>ve(_,".failure-line"),children:[n("div",{class:"failure-heads mute small",children:[n("span",{}),n("span",{children:"Cause, newest first"}),n("span",{class:"figure not-tiny",children:"Count"}),n("span",{class:"figure wide-only",children:"First"}),n("span",{class:"figure",children:"Last"}),n("span",{class:"row wide-only",children:[b(a.from),n("span",{class:"right",children:a.to>=s?"now":b(a.to)})]}),n("span",{children:"Recovered?"})]}),f.map(_=>n(ns,{...e,failure:_,window:a},_.failure_id)),p]}),n(Hr,{...e,failures:r,window:a})]})}function fl({tables:e}){return e.all("failures").length?n(X,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var rs=`.failure-line,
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
`;var ss={title:"Failures",widget:"Failures",View:os,tables:["failures"],styles:rs,badge(e){let o=e.tables.where("alerts",{tab:"Failures"}).some(r=>H(e,r.job_id));return{count:on(e).length,urgent:o}}};var is=`.processor {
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
`;function ce({old:e}){return e&&n(bl,{age:e.age})}function bl({age:e}){return Xt(),n("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:n(U,{icon:"clock",tone:"ink",children:["Old: as of ",N(Math.max(1,e()))," ago"]})})}var as=48;function Xn({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?S(e*o):`${S(e*o)}\u2013${S(t*o)}`}function ls(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function cs({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(o*a,l,Math.min(c,2*Math.max(o*a,l))),d=Math.min(r??0,a),f=[["used",o*d],["wait",o*(i-d)],["wait optional",o*(a-Math.max(i,d))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],u=t.limit===null?0:o*i-t.limit,g=[`${S(t.used)} used`,t.reserved_idle&&`${S(t.reserved_idle)} reserved`,`${S(t.free)} free`,t.incoming&&`${S(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":S(t.limit)}`],b=([_,y],h,w)=>n("span",{style:{width:L(y/p)},children:n("i",{class:_,children:y/p>.04&&w})},h);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:ls(f,o,a<=as).map((_,y)=>b(_,y,S(_[1])))}),n("b",{children:Xn(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[ls(m,1,p<=as).map((_,y)=>b(_,y)),u>0&&b(["short",u],-1,u/p>.2?`${S(u)} short`:"")]}),n("b",{children:S(t.total)}),n("p",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var _l=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function ps(e){let{tables:t}=e,o=k(t.all("llm_processors"),i=>-i.processor_id),[r,s]=A(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[R(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(_e,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),n("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(yl,{...e,row:i}),n(cs,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),n(xl,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?n(X,{title:"Batch LLM processors are unknown",children:"The note above says why."}):n(X,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function yl({tables:e,row:t,selection:o,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${S(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],d=t.accelerator_type?`${i} ${t.accelerator_type}`:R(i??0,"GPU"),f=t.architecture??l??`Processor ${s}`,m=o.processor_id===s;return n("button",{type:"button","aria-pressed":m,onClick:()=>r(m?{}:{processor_id:s}),children:[n("b",{children:n(lt,{children:f})}),n("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[Xn(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${d}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),n("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function xl({fit:e,old:t}){if(!e)return n("div",{});let[o,r]=_l.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(U,{icon:o,tone:r,children:e.title}),t&&n("p",{children:n(ce,{old:t})}),e.message&&n("p",{children:n(B,{text:e.message})})]})}var ds={title:"Batch LLM",widget:"LLMProcessors",View:ps,tables:["llm_processors"],showsWholeCluster:!0,styles:is};function wl(e){let t=r=>[...r.toLowerCase()],o=new Map;for(let[r="",s]of D(e,i=>t(i)[0])){let i=p=>s.map(d=>t(d)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,d)=>i(d)).find(p=>new Set(p).size===s.length);s.forEach((p,d)=>{o.set(p,se(r)+(s.length>1?c?.[d]??d+1:""))})}return o}function us(e,t){let o=e.derived("actors","roles",s=>D(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...o.keys(),...t.keys()])){if(s===null)continue;let i=D(o.get(s)??[],d=>d.role??""),a=t.get(s)??[],l=[...i.keys()].every(d=>a.includes(d))?a:[],c=k(new Set([...i.keys(),...l]),String),p=wl(c.length>1?c:[]);r.set(s,c.map(d=>({name:d,label:p.get(d)??"",actors:i.get(d)?.length??0})))}return r}var fs="not in a placement group";function Tt({name:e}){return e===fs?"no group":e}var vl=[1,2,3,4,5,6];function Oe(e){return rr.map(o=>e[o]).find(Boolean)??e.placement_group_id.slice(0,De)}function He(e){return er.map(t=>e[t]).find(Boolean)??Te(e)}function Te(e){return e.class_name.split(lr).at(-1)??""}function pt(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Mt(e,t,o){let r=Yt(e.where("actors",{placement_group_id:t,bundle_index:o}));return k(r.filter(s=>s.node_id),s=>s.class_name)}function Yn(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let o=D(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=k(vl,i=>o.get(i)?.length??0)[0]??1;o.set(s,[...o.get(s)??[],s]),e.set(r,s)}}function kl(e,t){let o=k(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let p=l===null&&e.get("actors",c);p&&r.add(p)}let s=D([...o.map(a=>[Oe(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);Yn(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,p]of l)i.set(p,c)}return i}function Sl(e,t,o){let r=new Map(Object.entries(o).map(([i,a])=>[t.get(i)?.name??"",a])),s=us(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===Te(c));i.listsRoles=i.roles.length>1||p}}function ms(e,t){let o=new Map;for(let r of e){let s=o.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),o.set(r.placement_group_id,s)}return o}function Tl(e){return k(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&He(t.holder),t=>t.holder?.world_rank)}function gs(e,t,o,r){let s=kl(e,t);Sl(e,s,r);let i=e.derived("bundles","ranks",u=>ms(u,g=>g.pool_rank)),a=e.derived("bundle_resources","GPU",u=>ms(u.filter(g=>g.resource==="GPU"),()=>!0)),l={name:fs,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:u,amount:g,group:b,bundle:_,actor:y})=>({kind:u,amount:g,group:b,bundle:_,actor:y,pool:s.get(b??y)??l,rank:i.get(b)?.[_??-1]??null,holder:e.get("actors",y)}),p=(u,{shares:g,index:b,floating:_,unsure:y},h)=>{let w=g.length>1?Tl(g.map(c)):g.map(c);for(let{pool:x,amount:v}of w)x.gpus+=v;return{node:u,cell:h,index:b,pieces:w,floating:_,unsure:y}},d=(u,{placement_group_id:g,bundle_index:b})=>{let _=e.where("bundle_resources",{placement_group_id:g,bundle_index:b}),y=Mt(e,g,b)[0]?.actor_id??null,h=y?"actor":$(_,x=>x.used??0)>0?"task":"idle",w=[{...c({kind:h,amount:1,group:g,bundle:b,actor:y}),pill:!0}];return{node:u,index:null,pieces:w}},f=Ue(e).map(u=>{let g=k(e.where("bundles",{node_id:u.node_id}).filter(_=>!a.get(_.placement_group_id)?.[_.bundle_index]),_=>_.placement_group_id,_=>_.bundle_index),b=k(e.where("gpu_cells",{node_id:u.node_id}),_=>_.position).map((_,y)=>p(u,_,y));return{node:u,gpus:b.filter(_=>!_.floating),floating:b.filter(_=>_.floating),pills:g.map(_=>d(u,_))}});if(o.length){let u=new Set(o.flatMap(b=>s.get(b)??[])),g=b=>rn(b).some(_=>_.pieces.some(y=>u.has(y.pool)));return{pools:[...u],cards:f.filter(g),emptyNodes:[]}}let m=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:k(f.filter(m),u=>!u.gpus.length),emptyNodes:f.filter(u=>!m(u)).map(u=>u.node)}}function dt(e){return 1-$(e.pieces,t=>t.amount)}function rn(e){return[...e.gpus,...e.floating,...e.pills]}function sn({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function hs(e,t,o){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=o;if(!Object.keys(o).length)return;let p=t.filter(u=>!r||u.node.node_id===r).flatMap(rn);if(s!=null)return p.find(u=>u.index===s);if(i!==void 0)return p.find(u=>u.cell===i);let d=({group:u,bundle:g,actor:b})=>a?u===a&&(l??g)===g:b!==null&&c?.includes(b),f=et(e,a?null:c?.[0]),m=({group:u,bundle:g})=>u!==null&&u===f?.placement_group_id&&g===f.bundle_index;return p.find(u=>u.pieces.some(d))??p.find(u=>u.pieces.some(m))}var Ml="job unknown";function Pl(e,{node:t,gpus:o,floating:r}){let s=[...o,...r].flatMap(p=>p.pieces),i=$(s,({kind:p,group:d,amount:f})=>p==="task"&&!d?f:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(p=>p.resources.GPU&&!p.actor_id&&!p.placement_group_id),l=[...D(a,p=>p.job_id).keys()];return Math.abs($(a,p=>p.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function bs(e,t,o){if(!t.jobs&&!o)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=p=>{let d=p===null?Ml:Qe(r,p),f=s.get(p)??{name:d,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(p,f),f},l=e.cards.map(p=>{let d=Pl(r,p),f=y=>{let h=y.holder??r.get("placement_groups",y.group),w=h?h.job_id:y.kind==="task"?d:null,[x,v]=[o?a(w):y.pool,!H(t,w)];return o&&!y.pill&&(x.gpus+=y.amount),v||i.add(x),{...y,pool:x,faded:v}},m=y=>y.map(h=>({...h,pieces:h.pieces.map(f)})),{node:u,gpus:g,floating:b,pills:_}=p;return{node:u,gpus:m(g),floating:m(b),pills:m(_)}});if(o){Yn(o,new Set([...s.keys()].flatMap(p=>p??[])));for(let[p,d]of s)d.color=o.get(p??"")??0}let c=o?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(p=>i.has(p))}}var qn=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),Rl=["node","pool","group","role","actor","class"],Cl=new RegExp([`(?<unit>${[...qn.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${Rl.join("|")})[\\s:=]+(?!(?:${[...qn.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function ys(e,t,o,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(Cl)].map(({0:l,groups:{unit:c,digits:p,field:d,name:f}={}})=>{if(c&&p){let m=Zn(e,u=>u.split(/[^a-z0-9_]+/).includes(l));return Pt(Nl(e,qn.get(c),Number(p)),m)}if(d&&f){let[m,u]=[Zn(e,g=>g===d,!1),_s(e,f)];return Pt(xs(e,d,f),g=>m(g)&&u(g))}return _s(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),o&&i.push(l=>l.pieces.some(c=>Qn(e,c,o))),l=>i.every(c=>c(l))}function Qn(e,t,{pool:o,role:r}){return t.pool.name!==o?!1:r===void 0?!0:t.kind!=="idle"&&eo(e,t).some(s=>s.role===r)}function Pt(e,t){return o=>e(o)||t(o)}function eo(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:Mt(e,t.group,t.bundle)}function tt(e,t){return o=>o.pieces.some(r=>eo(e,r).some(t))}function Nl(e,t,o){return t==="gpu"?r=>r.index===o:t==="bundle"?r=>r.pieces.some(s=>s.bundle===o):t==="pid"?tt(e,r=>r.pid===o):Pt(r=>r.pieces.some(s=>!s.holder&&s.rank===o),tt(e,r=>r.world_rank===o))}function xs(e,t,o){let r=i=>!!i?.toLowerCase().includes(o),s=i=>o.length>=6&&!!i?.startsWith(o);if(t==="node"){let i=l=>l?.toLowerCase()===o,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?tt(e,i=>r(i.role)):t==="class"?tt(e,i=>r(i.class_name)):t==="actor"?tt(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(Tt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function Zn(e,t,o=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[Tt(i.pool),a?.name,a?.framework].some(r)||eo(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>o&&r(i.node.name)||i.pieces.some(s)}function _s(e,t){let o=l=>t.length>=6&&!!l?.startsWith(t),r=Pt(({node:l,pieces:c})=>o(l.node_id)||c.some(p=>o(p.group)),tt(e,l=>o(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=tt(e,p=>p.world_rank===l||p.pid===l);return Pt(c,r)}let s=xs(e,"node",t),i=Zn(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var an=8;function vs(e){return e>an/2?"broad":""}function no(e){return e.kind==="actor"?e.holder?He(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function $l(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?n("span",{class:"bundle",children:[n("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":no(e)}function Al({pool:e,holder:t},o){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:o)%2===1]}function Ll({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function oo(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function to({tables:e,slot:t,matches:o,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=dt(t),c=a.map(Al),p=g=>r?.role!==void 0&&o(t)&&!Qn(e,g,r),d=a.map(g=>`${g.pool.name}${g.bundle===null?"":` bundle ${g.bundle}`}: ${no(g)}${Ll(g)}${g.faded?", of another job":""}`),f=`${t.node.name}, ${oo(t)}. ${d.join("; ")||(t.unsure?"May be free":"Free")}`,m=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!o(t)&&"dim",a.length>1&&"split-cell"],u=g=>{let b=[...g.currentTarget.children],_=a[b.findIndex(y=>y.contains(g.target))];i(t===s&&a.length<2?{}:sn(t,_))};return n("button",{type:"button",class:m.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":f,title:f,onClick:u,children:[a.map((g,b)=>n("i",{class:`pool-${g.pool.color} ${g.kind==="idle"?"idle":c[b]?.[1]?"used second":"used"} ${p(g)?"dim":""} ${g.faded?"faded":""}`,style:{flexGrow:100*g.amount},children:[t.floating&&n("span",{class:"clip",children:S(g.amount)}),!t.floating&&g.amount>.2&&c[b]?.[0]&&n("small",{children:c[b][0]}),!t.floating&&g.amount>.2&&(g.kind!=="idle"||b===0)&&n("span",{class:`clip ${g.bundle===null?"word":""} ${g.holder?.rank_source??""}`,children:$l(g)})]},b)),l>.001&&!t.floating&&n("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function ws(e){let t=e.flatMap(l=>l.pieces),o=l=>l.holder?.role===l.pool.name?Te(l.holder):no(l),r=new Set(t.filter(l=>l.kind!=="idle").map(o)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(o).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function ks({slots:e,style:t}){let o=[...new Set(e.flatMap(s=>s.pieces.map(i=>Tt(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return n("div",{class:`caption clip ${r?"mute":""}`,style:t,title:o&&`${o} \xB7 ${ws(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${ws(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function Ol({slots:e,across:t,...o}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Fe(e,r).map(i=>n(ks,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(to,{...o,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&n("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function ro({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=A(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=D(r,c=>Math.floor((c.cell??0)/an));return n("div",{class:`card ${vs(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),o.state==="DRAINING"&&n("span",{class:"t-wait small nowrap",title:o.drain_reason??"",children:"draining"}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...l].map(([c,p])=>n(Ol,{...t,slots:p,across:Math.min(an,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),n("div",{class:"pills",children:e.floating.map(c=>n(to,{...t,slot:c},c.cell))})]}),[...D(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>n("div",{class:"pill-group",children:[n(ks,{slots:p}),n("div",{class:"pills",children:p.map((d,f)=>n(to,{...t,slot:d},f))})]},c)),i]})}function Ss({tables:e,now:t,instance:o}){let r=ct(e,o.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(an,Math.ceil(s));return n("div",{class:`card coming ${vs(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",title:o.launched_for?`Launched for ${o.launched_for}`:"",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",N(t-o.since)]}),Array.from({length:i},(a,l)=>n("i",{class:"cell wait"},l)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?R(s,"GPU"):z(r)||"1 node"," incoming"]})]})]})}function Ts({pools:e,filter:t,choose:o}){let[r,s]=A(e,12),i=t?.role===void 0?t?.pool:void 0;return n("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>o(a===i?null:{pool:a}),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:a}),n("span",{class:"mute",children:c?S(c):"no GPU"})]},a)),s,t&&n("button",{type:"button",class:"link small",onClick:()=>o(null),children:"Show all"})]})}function Ms({pools:e,filter:t,choose:o}){let[r,s]=A(e.filter(i=>i.listsRoles),4);return r.length?n("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>n("div",{class:`pool-${a}`,children:[n("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:d},f)=>{let m=t?.pool===i&&t.role===c;return n("button",{type:"button","aria-pressed":m,title:`Show only the role ${c} of this pool`,onClick:()=>o(m?null:{pool:i,role:c}),children:[n("i",{class:`role-key used ${f%2?"second":""}`,children:p}),n("span",{class:"clip",children:c}),n("span",{class:"mute",children:d?S(d):"no actor yet"})]},c)})]},i)),s]}):null}var Me=3,Ps=10,Rs=7;function Il(e){let t=new Map;for(let o of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of o.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return k(t,([,o])=>-o)[0]?.[0]}function Bl(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-Me)),s=Math.max(1,Math.floor((o+Me)/(r+Me))),i=D(e,Il),a=b=>i.get(b)?.length??0,l=new Set(k(t.filter(b=>t.length<=Ps||a(b)>=e.length/100),b=>-a(b)).slice(0,Ps)),c=b=>pe(b.gpus,_=>pe(_.pieces,y=>y.holder?.world_rank??y.rank??y.bundle??1/0,1/0),1/0),p=b=>k(i.get(b)??[],c),d=new Set(t),f=[...t.filter(b=>l.has(b)).map(b=>[b.name,p(b)]),[l.size?"others":"all pools",t.filter(b=>!l.has(b)).flatMap(p)],["other jobs",[...i.keys()].filter(b=>b&&!d.has(b)).flatMap(p)],["free",p(void 0)]],m=[],u=[],g=2;for(let[b,_]of f.filter(([,y])=>y.length)){_.forEach((h,w)=>{m.push({card:h,x:w%s*(r+Me),y:g+Math.floor(w/s)*(r+Me)})});let y=Math.ceil(_.length/s)*(r+Me)-Me;u.push({name:b,top:g,height:y,nodes:_.length}),g+=y+2*Me}return{tiles:m,bands:u,size:r,across:s,height:g}}function El(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`));r[Rs]=o.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function jl(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=El(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=d=>{d!==c&&(s.fillStyle=c=d)};for(let{card:d,x:f,y:m}of t){let u=d.gpus.length?d.gpus:d.pills.slice(0,16),g=u.length>16?4:u.length>2?2:1,b=Math.ceil(u.length/g),[_,y]=[(o+.6)/b,(o+.6)/g];u.forEach((h,w)=>{let[x,v]=[f+w%b*_,y-.6],M=m+Math.floor(w/b)*y;s.globalAlpha=r(h)?1:.16,dt(h)>.001&&s.strokeRect(x+.4,M+.4,_-1.4,v-.8),h.unsure&&(p(l),s.fillRect(x+_/2-1,M+v-3,1.5,1.5));for(let{kind:F,pool:T,amount:J,faded:Z}of h.pieces)p((F==="idle"?a:i)[Z?Rs:T.color]??l),h.cell===void 0?(s.beginPath(),s.roundRect(x,M,_-.6,v*J,o),s.fill()):s.fillRect(x,M,_-.6,v*J),M+=v*J})}}function Cs({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:a}){let[l,c]=he(),p=ue(null),{tiles:d,bands:f,size:m,across:u,height:g}=te(()=>Bl(c?e:[],t,c),[e,t,c]);it(()=>{p.current&&c&&jl(p.current,d,m,r)},[d,m,r,c,o]);let b=d.find(({card:w})=>w.node.node_id===(s?.node.node_id??i.node_id)),_=({offsetX:w,offsetY:x})=>d.find(({x:v,y:M})=>w>=v&&w<v+m+Me&&x>=M&&x<M+m+Me),y=w=>a(w?{node_id:w.card.node.node_id}:{}),h=w=>{let x=wt(w,u);x&&(w.preventDefault(),y(d[b?Math.max(0,Math.min(d.length-1,d.indexOf(b)+x)):0]))};return n("div",{class:"dense",children:[f.map((w,x)=>n("div",{class:"band",style:{top:`${w.top}px`,height:`${w.height}px`},title:w.name,children:[n("div",{class:"clip",children:w.name}),w.height>=28&&n("div",{class:"mute",children:R(w.nodes,"node")})]},x)),n("div",{ref:l,class:"tiles",children:[n("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(g*devicePixelRatio),style:{height:`${g}px`},tabIndex:0,"aria-label":`${R(d.length,"node")}. The arrow keys select one.`,onClick:w=>y(_(w)),onMouseMove:w=>{w.currentTarget.title=_(w)?.card.node.name??""},onKeyDown:h}),b&&n("div",{class:"ring",style:{left:`${b.x}px`,top:`${b.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function Fl({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,Te(t)].filter(i=>i&&i!==He(t)),s=[t.role!==null&&t.role!==Te(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:He(t)})," ",n("span",{class:"mute",children:n(lt,{children:r.join(" \xB7 ")})}),n("div",{class:"mute",children:z(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function so({tables:e,selection:t,slot:o}){let{pieces:r,node:s,index:i}=o,a=new Set(r.flatMap(y=>y.holder??[])),l=[],c=new Set;for(let{group:y,bundle:h,rank:w}of new Map(r.map(x=>[`${x.group} ${x.bundle}`,x])).values()){let x=e.get("placement_groups",y);if(!x||!y||h===null)continue;let v=[x.name??y.slice(0,De),x.strategy,x.is_detached&&"detached"];c.has(y)||l.push(["Made by",x.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(y),l.push([`Bundle ${h}`,z(pt(e,y,h))]);let M=Mt(e,y,h);l.push(["Rank",!M.length&&w!==null&&`${w}, inferred from the order`]);for(let F of M)a.add(F)}let[p,d]=ne(k(a,y=>!t.actor_ids?.includes(y.actor_id)),12),f=we(!t.node_id),m=p.map(y=>n(Fl,{tables:e,actor:y},y.actor_id));l.push(["Actors",m.length?m:"none"],[" ",d]);let u=y=>$(r,h=>h.kind===y?h.amount:0);if(o.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of this bundle"]);else{let y=dt(o),h=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[w,x]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",u("task")>0&&`${S(u("task"))} GPU`],["Idle",u("idle")>0&&`${S(u("idle"))} GPU, reserved`],[o.unsure?"May be free":"Free",!o.floating&&y>.001&&`${S(y)} GPU`],["GPU",h?.name],["GPU load",n($e,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU memory",w!==null&&x&&n($e,{share:w/x,text:G(w)},"memory")])}let g=r[0]?.pool,{_cell:b,..._}=sn(o);return n("div",{ref:f,class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${g?.color}`,children:[n("i",{class:`swatch ${g?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(r.map(y=>y.pool.name))].join(", ")||(o.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[s.name," \xB7 ",oo(o)]})]}),n(W,{rows:l}),n(Y,{text:JSON.stringify(_),children:"Copy ids"})]})}function Ns({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Oe(i)} ${a}`,{pool:Oe(i),text:a}]]:[]))),[r,s]=A([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>n("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[n("span",{class:"t-wait",children:n(O,{name:"warning"})}),n("span",{children:[n("b",{children:a})," ",n(B,{text:l})]})]},i)),s]}):null}function $s(e,{actor_ids:t,placement_group_id:o}){if(o)return e.where("bundles",{placement_group_id:o}).some(s=>s.node_id);let r=et(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function ln({tables:e,selection:t}){let o=et(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!o&&!r?n("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):n("div",{class:"panel","data-panel":"holder",children:o?n(Dl,{tables:e,actor:o}):r&&n(Ul,{tables:e,group:r})})}function Dl({tables:e,actor:t}){let{actor_id:o,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=z(e.where("actor_resources",{actor_id:o}));return n(P,{children:[n("h3",{class:"clip",children:t.name??He(t)}),n(W,{rows:[["Class",Te(t)],["Role",t.role!==Te(t)&&t.role],["Managed by",yt(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Oe(s)],["Job",t.job_id],["Process id",t.pid]]}),n(Y,{text:o,children:"Copy actor id"})]})}function Ul({tables:e,group:t}){let{placement_group_id:o}=t,r=e.where("bundles",{placement_group_id:o}),s=D(r,l=>z(pt(e,o,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=Yt(e.where("actors",{placement_group_id:o}));return n(P,{children:[n("h3",{class:"clip",children:Oe(t)}),n(W,{rows:[["Managed by",yt(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?S(a.length):"none"],["Job",t.job_id]]}),n(Y,{text:o,children:"Copy group id"})]})}var zl=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function ut({wait:e}){let[t,o,r]=zl.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return n(U,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return n(U,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?n(U,{icon:"cross",tone:"fail",children:"Launch failing"}):n(U,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var As=16;function Ls(e){let{tables:t,only:o}=e,i=[...D(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>H(e,c.job_id)),[a,l]=A(k(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("div",{class:"row",children:[n("h3",{children:"Not placed"}),n("span",{class:"right",children:n(ce,{old:e.old})})]}),a.map(c=>n(Hl,{...e,group:c},c.placement_group_id)),l]}):null}function Hl({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(u=>!u.node_id).map(u=>pt(e,i,u.bundle_index)),c=[...D(l,z)].map(([u,g])=>`${S(g.length)} \xD7 ${u}`),p=l.map(u=>Math.min(As,u.find(g=>g.resource==="GPU")?.amount??0)),d=Math.max(1,Math.floor(As/K(p,u=>u,1))),f=o.placement_group_id===i&&!o.node_id,m=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:Oe(s)}),n("span",{class:"right",children:m&&n(ut,{wait:m})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,d).map((u,g)=>n("i",{class:u?"wait":"wait round",style:{width:`${12*(u||1)}px`}},g)),l.length>d&&n("span",{class:"mute small",children:["+",S(l.length-d)]})]}),n("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,m?.since!=null&&` \xB7 waited ${N(t-m.since)}`]}),n("span",{class:"small",children:n(B,{text:m?.message})})]})}var Os=24;function Is(e){let{tables:t,selection:o,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,p]=C("By pool"),[d]=C(()=>new Map),{pools:f,cards:m,emptyNodes:u}=te(()=>bs(gs(t,a,s,i),{tables:t,jobs:l},c==="By job"?d:null),[t,a,s,i,l,c]),[g,b]=C(""),[_,y]=C(null),[h,w]=C(null),x=f.some(({name:I})=>I===_?.pool)?_:null,v=te(()=>ys(t,g,x,s),[t,g,x,s]),M=h?h==="Dense":m.length>Os,F=hs(t,m,o),T=!F&&et(t,o.actor_ids?.[0])&&n(ln,{tables:t,selection:o}),J={...e,matches:v,chosen:F,filter:x},Z=I=>rn(I).filter(v).length,ee=g.trim()!=="",oe=m.length>Os&&!M?k(m,I=>!Z(I)):m,[Q,Je]=A(oe,48),ra=s.length?[]:t.where("instances",{state:"pending"}),vn=k(ra,I=>I.name),bo=s.length?s.flatMap(I=>t.get("placement_groups",I)??[]):t.all("placement_groups").filter(I=>H(e,I.job_id)),sa=!M&&t.where("actors",{rank_source:"inferred"}).length>0,kn=M&&m.find(I=>I.node.node_id===(F?.node.node_id??o.node_id)),gt=o.placement_group_id??"",Sn=s.includes(gt)?!!t.get("placement_groups",gt):null,_o=ue("");return Re(()=>{Sn?_o.current=gt:Sn===!1&&_o.current===gt&&r({})},[Sn,gt]),s.length&&!bo.length?n(X,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!m.length&&!t.all("bundles").length?T||n(X,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Ts,{pools:f,filter:x,choose:y}),ee&&n("span",{class:"mute small nowrap",role:"status",children:R($(m,Z),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:g,onInput:I=>b(I.currentTarget.value)}),!s.length&&n(Ae,{label:"Colours",options:["By pool","By job"],value:c,choose:I=>p(I)}),n(Ae,{label:"Map style",options:["Cards","Dense"],value:M?"Dense":"Cards",choose:I=>w(I)})]}),n(Ms,{pools:f,filter:x,choose:y}),n(Ns,{groups:bo,choose:I=>{p("By pool"),y(I===x?.pool?null:{pool:I})}}),T&&n("div",{class:"narrow-only",children:T}),n("div",{class:"split",children:[n("div",{class:"column",children:[M?n(Cs,{...J,cards:m,pools:f}):n("div",{class:`cards ${m.length<=6?"roomy":""}`,onKeyDown:I=>ve(I,"button.cell"),children:[Q.flatMap(I=>[n(ro,{...J,card:I},I.node.node_id),F?.node===I.node&&n("div",{class:"narrow-only",children:n(so,{...e,slot:F})},"detail")]),vn.slice(0,8).map(I=>n(Ss,{...e,instance:I},I.instance_id))]}),!M&&Je,n("p",{class:"mute small",children:[M?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",sa&&n(P,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),u.length>0&&` No GPU or bundle on ${u.length>3?R(u.length,"node"):u.map(I=>I.name).join(", ")}.`,vn.length>(M?0:8)&&` ${R(vn.length,"node")} launching.`]}),n("div",{class:"plain",children:n(_e,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),n("aside",{class:"column",children:[kn&&n(ro,{...J,card:kn}),F?n("div",{class:M?"":"wide-only",children:n(so,{...e,slot:F})}):T?n("div",{class:"wide-only",children:T}):n("p",{class:"mute small",children:["Select a ",M&&!kn?"node":"cell"," for its bundle and actors."]}),n(Ls,{...e})]})]})]})}var Bs=`.pool-0 {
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
`;var Es={title:"Bundles",widget:"BundleMap",View:Is,tables:["bundles","actors","resources","bundle_resources"],styles:Bs};var js=`.memory-lists {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 28px;
  margin-top: 4px;
}
.memory-lists:empty {
  display: none;
}
.memory-lists > * {
  flex: 1 1 380px;
  max-width: 640px;
}
.memory-list > .row {
  align-items: baseline;
  margin-bottom: 3px;
}
.memory-list .figure {
  width: 84px;
  text-align: right;
}
.memory-list .process {
  width: 36%;
}
.memory-list .share {
  width: 112px;
}
.memory-list .inline {
  grid-template-columns: 1fr 52px;
}
.memory-list td button:hover {
  text-decoration: underline;
}
.opened .memory-list {
  max-width: 640px;
  margin-top: 8px;
}
`;var Jl=new Map([["idle","idle worker"],["ray","Ray's own"]]);function Fs(e){return k(e,t=>-t.memory_used,t=>t.pid)}function Kl({process:e,select:t,open:o}){let{name:r,kind:s,actor_id:i,pid:a}=e,l=n(P,{children:[r??`process ${a}`," ",n("span",{class:"mute small",children:Jl.get(s??"")??s})]});return!i||!o?l:n("button",{type:"button",class:"clip",onClick:()=>{t({actor_ids:[i]}),o("Actors")},children:l})}function cn({node_id:e,...t}){let{tables:o}=t,r=e?Fs(o.where("processes",{node_id:e})):o.derived("processes","largest first",Fs),[s,i]=A(r,5),a=o.get("sources","processes"),l=a?.problem_codes.includes("physical_use_unknown")?null:a?.problem,c=l&&(!e||!r.length)&&n("p",{class:"mute small",children:l});return r.length?n("div",{class:"memory-list","data-panel":e?"node-processes":"processes",children:[n("div",{class:"row",children:[n("h3",{children:"Largest processes"}),!e&&n("span",{class:"mute small",children:"Select a node for its own"})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"process",children:"Process"}),n("th",{children:e?"Process id":"Node"}),n("th",{class:"not-tiny",children:"Job"}),n("th",{class:"share",children:"Memory"})]})}),n("tbody",{children:s.map(p=>{let{pid:d,job_id:f,memory_used:m,name:u}=p,g=o.get("nodes",p.node_id),b=m/(g?.memory_total??1/0);return n("tr",{children:[n("td",{class:"clip",title:[u,`process ${d}`].filter(Boolean).join(", "),children:n(Kl,{...t,process:p})}),n("td",{class:"clip",children:e?d:g?.name}),n("td",{class:"not-tiny clip mute",children:f&&le(o,f)}),n("td",{children:n($e,{share:b,text:G(m)})})]},`${p.node_id} ${d}`)})})]}),i,c]}):c||null}var Pe=me.resources,Ds=[["used",Pe.used],["idle",Pe.reserved_idle],["free",Pe.free],["wait",Pe.incoming]];function Us({values:e}){return{total:e[Pe.total]??0,used:e[Pe.used]??0,reserved_idle:e[Pe.reserved_idle]??0,free:e[Pe.free]??0,incoming:e[Pe.incoming]}}function io(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function ao({name:e,tables:t,window:o,pixelsHigh:r,showsAmounts:s,pointer:i,point:a}){let l=Ye(t,"resources",e,o),c=ke(l,Ds),p=ge(e,c),d=io(c/p.size),f=t.get("resources",e),m=s?f?at(f,p):"none now":"",u=i===null?null:o.from+i*(o.to-o.from);if(u!==null){let g=l.find(_=>_.start<=u&&u<=_.end);m=g?at(Us(g),p):"no reading";let b=g?.values[Pe.used_max]??0;g&&b>Us(g).used&&(m+=` \xB7 peak ${p.text(b)}`)}return n("figure",{class:"chart","data-chart":e,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e,children:fe(e)}),n("span",{class:"mute small",children:[p.name,e==="memory"&&" requested"]}),u!==null&&n("b",{class:"right small",children:V(u)})]}),(s||m)&&n("div",{class:`reading mute small ${s?"":"over"}`,children:m})]}),n(ie,{window:o,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(g=>n("div",{class:"level",style:{bottom:L(g)},children:n("span",{children:S(g*d)})},g)),n(Le,{steps:l,layers:Ds,window:o,top:d*p.size,pixelsHigh:r}),i!==null&&n("div",{class:"crosshair",style:{left:L(i)}})]}),n(ae,{window:o})]})}var zs=me.spilling.bytes_per_second,Rt=[["used",zs]],Hs="Each rate is the mean of the 30 s before it.";function pn(e){return`${G(e)}/s`}function Ws({tables:e,window:t,pointer:o,point:r}){let s=Ye(e,"spilling",null,t);if(!s.length)return null;let i=ge("memory",ke(s,Rt)),a=io(ke(s,Rt)/i.size),l=o===null?null:t.from+o*(t.to-t.from),c=l===null?void 0:s.find(p=>p.start<=l&&l<=p.end);return n("figure",{class:"chart","data-chart":"spilling",title:Hs,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[i.name,"/s"]}),l!==null&&n("b",{class:"right small",children:V(l)})]}),l!==null&&n("div",{class:"reading mute small over",children:c?pn(c.values[zs]??0):"none seen"})]}),n(ie,{window:t,class:"plot",hover:r,children:[[0,.5,1].map(p=>n("div",{class:"level",style:{bottom:L(p)},children:n("span",{children:S(p*a)})},p)),n(Le,{steps:s,layers:Rt,window:t,top:a*i.size,pixelsHigh:104}),o!==null&&n("div",{class:"crosshair",style:{left:L(o)}})]}),n(ae,{window:t})]})}function Vl({node:{object_store_spill_rate:e}}){return e?n("b",{class:"t-wait",children:pn(e)}):n("span",{class:"mute",children:e===0?"stopped":"unknown"})}function Gs({tables:e,window:t}){let o=k(Ue(e).filter(l=>l.object_store_spilled),l=>-(l.object_store_spill_rate??0),l=>-(l.object_store_spilled??0)),[r,s]=A(o,5);if(!o.length)return null;let i=r.map(l=>Ye(e,"spilling",l.node_id,t)),a=K(i,l=>ke(l,Rt));return n("div",{class:"memory-list","data-panel":"spills",children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[G($(o,l=>l.object_store_spilled??0))," since these nodes started"]})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node"}),n("th",{children:"Over time"}),n("th",{class:"figure",title:Hs,children:"Now"}),n("th",{class:"figure",children:"So far"})]})}),n("tbody",{children:r.map((l,c)=>n("tr",{children:[n("td",{class:"clip",title:l.name,children:l.name}),n("td",{children:n(Le,{steps:i[c]??[],layers:Rt,window:t,top:a,pixelsHigh:14})}),n("td",{class:"figure",children:n(Vl,{node:l})}),n("td",{class:"figure",children:G(l.object_store_spilled??0)})]},l.node_id))})]}),s]})}function Xl(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:$(o,r=>r.utilization??0)/o.length/100}function Ks(e,t,o){return o==="GPU"?Xl(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Vs(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function Yl(e){return Ne.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=ge(t,K(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function Js({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Xs(e){let{tables:t,selection:o,select:r}=e,[s,i]=C({by:"",reversed:!1}),a=Yl(t),l=h=>`${fe(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),p=(h,{resource:w,measured:x})=>{let v=Vs(t,h,w);return x?Ks(t,h,w):v?.total?v.used/v.total:null},d=s.reversed?1:-1,f=Ue(t),m=c?k(f,h=>{let w=p(h,c);return w===null?null:d*w}):s.reversed?f.reverse():f,[u,g]=A(m,25),b=m.find(h=>h.node_id===o.node_id),_=b&&!u.includes(b)?[b,...u]:u,y=(h,w)=>n("button",{type:"button","aria-label":`${w}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[w," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:y("","Node")}),n("th",{class:"wide-only address",children:"Address"}),a.map(h=>n("th",{class:Js(h),children:[!h.measured&&n("b",{children:[fe(h.resource),h.unit.name].filter(Boolean).join(", ")}),y(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),n("tbody",{children:_.map(h=>{let w=o.node_id===h.node_id;return n(P,{children:[n("tr",{class:w?"chosen":"","data-node":h.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":w,title:h.name,onClick:()=>r(w?{}:{node_id:h.node_id}),children:n("b",{children:h.name})})}),n("td",{class:"wide-only mute clip",children:h.ip}),a.map(x=>n("td",{class:Js(x),children:n(ql,{tables:t,node:h,column:x})},l(x)))]}),w&&n(Ql,{...e,node:h})]},h.node_id)})})]}),g]})}function ql({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,a=Vs(e,t,r);return i?a||r!=="GPU"?n("div",{class:r==="memory"&&e.get("memory_pressure",t.node_id)?"pressed":"",children:n($e,{share:Ks(e,t,r)})}):null:a?.total?n("div",{class:"inline ratio",title:at(a,s),children:[n(Jt,{parts:a}),n("span",{class:Kt(a)?"t-fail":"",children:[s.text(a.used),n("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):n("span",{class:"mute small",children:["no ",fe(r)]})}function Zl({memory_threshold:e,memory_total:t,has_memory_monitor:o}){return t?e?`${G(e)} (${Math.round(100*e/t)}%)`:o===!1?"none: Ray's memory monitor is off":"unknown":null}function Ql({node:e,...t}){let{tables:o,now:r}=t,s=we(!0),a=Fn(o.where("node_resources",{node_id:e.node_id})).map(d=>{let f=ge(d.resource,d.total);return[[d.resource==="memory"?"Memory requested":fe(d.resource),f.name].filter(Boolean).join(", "),at(d,f)]}),l=e.idle_since===null?"":` \xB7 idle for ${N(r-e.idle_since)}`,c=e.memory_used!==null&&e.memory_total&&`${G(e.memory_used)} of ${G(e.memory_total)}`,p=Object.entries(e.labels).filter(([d])=>d!=="ray.io/node-id");return n("tr",{ref:s,class:"chosen opened",children:n("td",{colSpan:2,children:[n("div",{class:"halves",children:[n(W,{rows:a}),n(W,{rows:[["State",e.state+l],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",c],["Kill threshold",Zl(e)],["Spilling",e.object_store_spill_rate?pn(e.object_store_spill_rate):null],["Spilled so far",e.object_store_spilled?G(e.object_store_spilled):null],["Labels",p.map(([d,f])=>`${d}=${f}`).join(", ")],["Node id",n(Y,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]}),n(cn,{...t,node_id:e.node_id})]})})}function Ys(e){let{tables:t,now:o}=e,r=t.where("chart_steps",{table:"resources"}),s=Se(o,{from:pe(r,u=>u.start,o),to:o},"1 h"),[i,a]=C(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(u=>String(u.name)),...t.all("resources").map(u=>u.resource)]),p=Ne.filter(u=>c.has(u)),d=[...c].filter(u=>!Ne.includes(u)),[f,m]=A(k(d,u=>u.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(_e,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:[p.map(u=>n(ao,{name:u,pixelsHigh:104,...l},u)),n(Ws,{...l})]}),n(Xs,{...e}),n("div",{class:"memory-lists",children:[n(cn,{...e}),n(Gs,{...e,window:s})]}),f.length>0&&n("div",{class:"charts custom",children:f.map(u=>n(ao,{name:u,pixelsHigh:36,showsAmounts:!0,...l},u))}),m]})}var qs=`.charts {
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
.node-table > * > tr {
  display: flex;
}
.node-table > * > tr > * {
  flex: 1 1 0;
}
.node-table,
.node-table > thead,
.node-table > tbody {
  display: block;
}
.node-table > thead th {
  display: flex;
  flex-direction: column;
  justify-content: end;
  align-items: start;
}
/* A resource's name also extends over the next column, which has its physical use. */
.node-table th b {
  color: var(--ink);
}
.node-table > * > tr:not(.opened) > :first-child {
  flex: 0.85 1 0;
}
.node-table > * > tr > :nth-child(2) {
  flex: 0.85 1 0;
}
.node-table > * > tr > .wide-only:last-child {
  flex: 1.15 1 0;
  min-width: 112px;
}
.node-table td button:hover {
  text-decoration: underline;
}
.node-table .opened > td {
  padding: 6px 10px 8px;
  border-top: 0;
}
.node-table > * > tr > :not(:last-child) {
  padding-right: 16px;
}
.node-table .pressed {
  color: var(--wait-ink);
  font-weight: 600;
}
.node-table .pressed .thin i {
  background: var(--wait);
}
.node-table > * > tr:not(.opened) .inline > :last-child {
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
`;var Zs={title:"Usage",widget:"ResourceUsage",View:Ys,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:qs+js};var dn=5,Qs=[1,2,4,6,5,3];function mt(e){return e.waiting+e.running}function nt(e){return mt(e)+e.finished+e.failed+e.cancelled}function ei(e){return e.derived("task_groups","by submit time",t=>k(t,o=>o.is_internal,o=>o.submit_time,o=>o.function))}function ti(e){return ei(e.tables).filter(t=>H(e,t.job_id))}function ni(e){return e.length<=dn?e:k(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>mt(t)?0:-(t.end_time??0))}function ft(e,{job_id:t,function:o}){return e.where("task_groups",{job_id:t,function:o})[0]}function Ie(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Be(e){return e.derived("task_groups","colors",()=>{let t=new Set(ei(e).map(o=>o.function));return new Map([...t].map((o,r)=>[o,Qs[r%Qs.length]??0]))})}function tc(e,t){let o=new Set(t.filter(mt).map(s=>s.job_id)),r=[...o].map(s=>e.get("task_totals",s)?.seconds_left??null);return!o.size||r.includes(null)?null:K(r,s=>s??0)}function oi(e,t){let o=t.filter(m=>!m.is_internal);if(!o.length)return["Only Ray's own calls have been made.",""];let r=$(o,nt),s=m=>$(o,u=>u[m]),i=new Set(o.map(m=>m.job_id)),a=$(i,m=>e.get("task_totals",m)?.num_slow??0),l=tc(e,o),c=o.some(m=>m.is_lower_bound),p=s("finished"),d=`${S(p)} of ${R(r,"task")} finished`;c?d=`At least ${R(p,"task")} finished, of ${S(r)} or more`:p===r&&(d=`${r>1?"All ":""}${R(r,"task")} finished`);let f=(m,u,g=u)=>m>0&&`${c?"at least ":""}${R(m,u,g)}`;return[`${d}${l===null?"":`, ${Wt(l)} left`}.`,Gt([f(s("failed"),"failed"),f(s("retried"),"was retried","were retried"),f(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${R(a,"is","are")} unusually slow`])]}var nc=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function ri({task:e}){let[t,o]=nc.get(e.status)??["info","mute"];return n(U,{icon:t,tone:o,children:se(e.status)})}function We({job_id:e,function:t,task_id:o,attempt:r}){return{job_id:e,function:t,task_id:o,attempt:r}}function si(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function ii({status:e,start_time:t,end_time:o},r){let s=e==="running"?r:o;return t===null||s===null?null:Math.max(0,s-t)}function ot(e,t){let{status:o,submit_time:r}=e;if(o==="waiting")return r===null?"Waiting":`Waiting for ${be(t-r)}`;let s=ii(e,t),i=e.cause==="node_lost"?"Lost with its node":se(o);return s===null?i:`${i} ${o==="running"?"for":o==="finished"?"in":"after"} ${be(s)}`}function un(e,t,o){if(!t.is_slow)return null;let[r,s]=[ii(t,o),ft(e,t)?.median_seconds];return r&&s?`${S(r/s,0)} times the median`:"unusually slow"}var oc=3;function rc(e){return e.derived("tasks","notable",t=>{let o=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=o(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",o(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",o(s=>s.submit_time,"waiting")]]})}function ai({tables:e,now:t,until:o,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Ie(i,p)),c=rc(e).map(([p,d])=>[p,d.filter(l).slice(0,oc)]).filter(([,p])=>p.length).slice(0,r?2:3);return n("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&n("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&n(sc,{tables:e,now:t,group:r}),c.map(([p,d])=>n("div",{class:"task-list small",children:[n("h3",{children:p}),d.map(f=>n("button",{type:"button",class:`row pool-${Be(e).get(f.function)??0}`,"data-task":f.task_id,onClick:()=>a(We(f)),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:f.function}),n("span",{class:"right mute",children:ot(f,o)})]},`${f.task_id} ${f.attempt}`))]},p)),n("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function sc({tables:e,now:t,group:o}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=o,l=p=>p>0&&`${o.is_lower_bound?"at least ":""}${S(p)}`,c=r?`, ${S(r)} for their inputs`:"";return n(P,{children:[n("div",{class:`row pool-${Be(e).get(o.function)}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:o.function,children:o.function})]}),n(W,{rows:[["Job",le(e,o.job_id)],["Running",l(o.running)],["Waiting",o.waiting>0&&l(o.waiting)+c],["Retried",l(o.retried)],["Cancelled",l(o.cancelled)],["Per minute",a!==null&&S(a,a<10?1:0)],["Median",s!==null&&be(s)],["95% within",i!==null&&be(i)],["First submitted",o.submit_time!==null&&j(o.submit_time,t)],["Last ended",o.end_time!==null&&j(o.end_time,t)]]})]})}var li=n("span",{class:"mute",children:"\u2013"});function ci(e){let{groups:t,selection:o}=e,[r,s]=C(""),i=t.length>dn,a=i?r.trim().toLowerCase():"",l=ni(t.filter(g=>g.function.toLowerCase().includes(a))),[c,p]=A(l,dn),d=l.find(g=>Ie(o,g)),f=d&&!c.includes(d)?[...c,d]:c,m=t.some(g=>g.job_id!==t[0]?.job_id),u=(g,b,_="")=>n("th",{class:_,children:[n("i",{class:`swatch ${g}`})," ",b]});return n("div",{"data-panel":"progress",children:[n("table",{class:"task-progress",onKeyDown:g=>ve(g,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{class:"function",children:"Function"}),n("th",{class:"progress",children:"Progress"}),u("used","Finished","finished"),u("broken","Failed"),u("under-way","Running","not-tiny"),u("wait","Waiting","not-tiny"),n("th",{class:"wide-only",children:"Per minute"}),n("th",{class:"time-left",children:"Time left"}),n("th",{class:"wide-only",children:"Median"}),n("th",{class:"wide-only",children:"95% within"})]})}),n("tbody",{children:f.map(g=>n(ic,{...e,group:g,namesJob:m},`${g.job_id} ${g.function}`))})]}),i&&n("div",{class:"row tools function-search",children:[p,n("span",{class:"mute small",role:"status",children:[a&&`${S(l.length)} of `,R(t.length,"function")]}),n("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:g=>s(g.currentTarget.value)})]})]})}function ic(e){let{tables:t,selection:o,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:d,waiting:f,cancelled:m}=s,u=Ie(o,s),g=u&&!o.task_id,b=s.is_lower_bound?"\u2265\u2009":"",_=w=>w?S(w):n("span",{class:"mute",children:"0"}),y=w=>w===null?li:be(w),h=s.tasks_per_minute;return n("tr",{class:`pool-${Be(t).get(l)} ${u?"chosen":""}`,"data-function":l,children:[n("td",{class:"function",children:n("button",{type:"button",class:"row","aria-pressed":g,title:`${l}, ${Qe(t,a)}`,onClick:()=>r(g?{}:{job_id:a,function:l}),children:[n("i",{class:"swatch used"}),n("b",{class:"clip",children:l}),i&&n("span",{class:"mute small clip of-job",children:Qe(t,a)})]})}),n("td",{class:"progress",title:m?`${S(m)} cancelled`:void 0,children:n(xe,{parts:[["used",c],["broken",p],["ending",m],["under-way",d],["wait",f]]})}),n("td",{"data-count":"finished",title:b?"Some tasks may be missing from these counts.":void 0,children:[n("b",{children:b+S(c)})," ",n("span",{class:"mute",children:["of ",b+S(nt(s))]})]}),n("td",{"data-count":"failed",children:p?n(U,{icon:"cross",tone:"fail",children:b+S(p)}):n("span",{class:"mute",children:[b,"0"]})}),n("td",{class:"not-tiny",children:_(d)}),n("td",{class:"not-tiny",children:_(f)}),n("td",{class:"wide-only",children:h===null?li:S(h,h<10?1:0)}),n("td",{children:n(ac,{group:s})}),n("td",{class:"wide-only",children:y(s.median_seconds)}),n("td",{class:"wide-only",children:y(s.p95_seconds)})]})}function ac({group:e}){if(!mt(e)){let t=e.finished===nt(e);return n(U,{icon:t?"check":"stop",tone:"mute",children:t?"Done":"Ended"})}return e.seconds_left!==null?n(P,{children:Wt(e.seconds_left)}):e.waiting_for_inputs===mt(e)?n("span",{class:"mute",children:"awaits inputs"}):n("span",{class:"mute",children:e.waiting===nt(e)?"not started":"unknown"})}function pi(e){let{tables:t,now:o,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:d,pid:f,submit_time:m,start_time:u,end_time:g,actor_id:b}=s,_=ft(t,s)?.median_seconds??null,y=t.get("failures",s.failure_id),h=un(t,s,r),w=Object.entries(s.resources).map(([T,J])=>({resource:T,amount:J})),x=m===null||u===null?"":`, after waiting ${Dn(be(u-m))}`,[v,M]=ne(i.filter(T=>T!==s).reverse(),3),F=we(!0);return n("div",{class:"panel task-panel","data-panel":"task",children:[n("div",{ref:F,class:"column task-summary","aria-live":g===null?"off":"polite",children:[n("div",{class:`row pool-${Be(t).get(s.function)??0}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:s.function,children:s.function}),n("span",{class:"right",children:n(ri,{task:s})})]}),n("p",{children:[n("b",{class:"outcome",children:[ot(s,r),"."]}),h&&`That is ${h}. `,_!==null&&`Half of these tasks finish within ${Dn(be(_))}.`]})]}),y&&n("p",{class:"t-fail small its-failure",title:y.title,children:n(B,{text:y.title})}),n(W,{rows:[["Job",le(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",d&&`${ze(t,d)}${f===null?"":` \xB7 process ${f}`}`],["Asks for",z(w)],["Submitted",m!==null&&j(m,o)],["Started",u!==null&&j(u,o)+x],["Ended",g!==null&&j(g,o)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&n("div",{class:"task-list small","data-panel":"attempts",children:[n("h3",{children:"Other attempts"}),v.map(T=>n("button",{type:"button",class:"row",onClick:()=>a(We(T)),children:[n("b",{class:"nowrap",children:T.attempt===0?"First":`Retry ${T.attempt}`}),n("span",{class:`clip ${T.status==="failed"?"t-fail":"mute"}`,children:[ot(T,r),T.node_id&&` on ${ze(t,T.node_id)}`]})]},T.attempt)),M]}),n("div",{class:"row tools",children:[y&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({...We(s),failure_id:y.failure_id}),l("Failures")},children:"Show in Failures"}),b&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[b]}),l("Actors")},children:"Show in Actors"}),n(Y,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&n(nn,{tables:t,of:{task_id:c,attempt:p},failureId:y?.task_id===c&&y.attempt===p?y.failure_id:null},`${c} ${p}`)]})}var di=270,lc=10,cc=32,ui=3,pc=16,mn=3;function mi(e,t=1){let o=Math.max(t,Math.ceil(e.length/lc)),r=Math.ceil(e.length/o);return Array.from({length:r},(s,i)=>e.slice(i*o,(i+1)*o))}function fi(e){let t=Fe(e,p=>p.nodeId),o=t.length===1&&e.length*mn>di,r=o?mi(e,30):mi(t).map(p=>p.flat()),s=(di-2*ui*r.length)/e.length,i=s<mn?s:Math.min(pc,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let d=Math.ceil(p.length*i),f=Math.max(cc,d+2*ui),m=l+Math.ceil((f-d)/2);p.forEach((g,b)=>{a.set(g,m+b*i)});let u=[...new Set(p.map(g=>g.nodeId))];return l+=f,{lanes:p,nodeIds:u,isPart:o,top:l-f,height:f}}),tops:a,pitch:i,height:l}}function lo(e,t){let[o,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>o.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}var Ct=5.5,gi=13,dc=60,uc=13;function fn({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"||e==="cancelled"?e:"finished"}var mc=["finished","cancelled","running","lost","failed"];function gn({window:e,width:t,until:o},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,o):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function fc(e,t){let{layout:o,window:r,width:s,colors:i,isLit:a}=e,l=new Map,c=new Map,p=-1;for(let[f,m]of o.tops){let u=Math.round(m*t),g=u===p?0:10;p=u;let[b,_]=[-1,-1];for(let y of f.blocks){if(y.start>r.to)break;if(y.end<r.from)continue;let{task:h}=y,[w,x]=gn(e,y),[v,M]=[fn(h),a?.(h)??!0];if(M&&(v==="failed"||h.is_slow)){let oe=Math.max(Ct,Math.min(s-Ct,x)),Q=Math.max(Ct,m+o.pitch/2-.5),Je=Math.floor(Q/gi)*1e4+Math.floor(oe/gi);(v==="failed"||!c.has(Je))&&c.set(Je,{block:y,x:oe,y:Q})}let F=i.get(h.function)??0,T=(M?1e3:0)+20*mc.indexOf(v)+g+F,J=Math.round(w*t),Z=Math.max(J+1,Math.round(x*t));if(T===b&&Z<=_)continue;[b,_]=[T,Z];let ee=l.get(T);ee||(ee={look:v,color:F,isLit:M,boxes:[],names:[]},l.set(T,ee)),ee.boxes.push(J,u,Z-J-(x-w>3?Math.round(t):0)),o.pitch>=uc&&x-w>dc&&v==="running"&&ee.names.push([h.function,w,m,x-w])}}return{batches:[...l].sort(([f],[m])=>f-m).map(([,f])=>f),marks:[...c.values()]}}function gc(e){let t=getComputedStyle(e);return{read:r=>t.getPropertyValue(`--${r}`),ink:t.color,font:`10px ${t.fontFamily}`}}function hc(e,t,o,r){let{look:s,boxes:i}=t,a=t.isLit?1:.15,l=d=>{for(let f=0;f<i.length;f+=3)d(i[f],i[f+1],i[f+2])},c=Math.max(1,Math.round(r)),p=(s==="running"||s==="cancelled")&&o>2*c;e.globalAlpha=a*(p?.25:s==="running"?.5:1),l((d,f,m)=>e.fillRect(d,f,m,o)),e.globalAlpha=a,p&&l((d,f,m)=>{e.fillRect(d,f,m,c),e.fillRect(d,f+o-c,m,c),e.fillRect(d,f,c,o),e.fillRect(d+Math.max(0,m-c),f,c,o),s==="cancelled"&&e.fillRect(d,f,m/2,o)})}function bc(e,{block:t,x:o,y:r},s){let i=fn(t.task)==="failed";e.beginPath(),e.arc(o,r,Ct,0,2*Math.PI),e.fillStyle=s(i?"fail":"ink"),e.fill(),e.strokeStyle=s("ground"),e.stroke();let a=i?`M${o-2} ${r-2}l4 4m0-4l-4 4`:`M${o} ${r-3}v3l2 1.5`;e.stroke(new Path2D(a))}function hi(e,t){let o=e.getContext("2d");if(!o)return[];let r=e.width/t.width,{pitch:s}=t.layout,i=Math.max(1,Math.round((s>=3?s-1:s)*r)),{batches:a,marks:l}=fc(t,r),{read:c,ink:p,font:d}=gc(e);o.reset();for(let f of a){let m={failed:"fail",lost:"gone",cancelled:"gone"}[f.look];o.fillStyle=c(m??`pool-${f.color}`),hc(o,f,i,r)}o.scale(r,r),Object.assign(o,{font:d,fillStyle:p,textBaseline:"middle",globalAlpha:1});for(let[f,m,u,g]of a.flatMap(b=>b.isLit?b.names:[]))f.length<g&&o.measureText(f).width<g-16&&o.fillText(f,m+4,u+s/2);Object.assign(o,{lineWidth:1.2,lineCap:"round"});for(let f of l)bc(o,f,c);return l}function co(e,t,o,r){let s=t.filter(f=>Math.hypot(f.x-o,f.y-r)<=Ct).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+o/l*(a.to-a.from),[p,d]=[void 0,4];for(let[f,m]of i.tops){if(r<m-.5||r>m+Math.max(1,i.pitch)-.5)continue;let u=St(f,c);if(!u||u.start>a.to||u.end<a.from)continue;let[g,b]=gn(e,u),_=Math.max(0,g-o,o-b);_<d&&([p,d]=[u,_])}return p}var _c=4,yc=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function bi(e){let{tables:t,layout:o,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,d]=he(),f=ue(null),m=ue([]),u=ue(0),[g,b]=C(null),_={layout:o,window:r,width:d,until:s,colors:Be(t)};a.function!==void 0&&!i&&(_.isLit=x=>Ie(a,x)),it(()=>{f.current&&d&&(m.current=hi(f.current,_))},[o,d,c]);let y=i&&kt(i),h=g&&co(_,m.current,...g),w=x=>{let v=yc.get(x.key);if(!(x.ctrlKey||x.metaKey||x.altKey)){if(v&&x.shiftKey)r.pan(v[0]/4);else if(v){let M=[...o.tops.keys()],F=M[0]&&St(M[0],r.from),T=y?Kr(M,y,...v):F;T&&l(We(T.task))}else if(["+","=","-"].includes(x.key))r.scale(x.key==="-"?2:.5,y?r.at(y.start):.5);else return;x.preventDefault()}};return n("div",{ref:p,class:"task-canvas",children:[n("canvas",{ref:f,width:Math.round(d*devicePixelRatio),height:Math.round(o.height*devicePixelRatio),style:{cursor:h?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${R(o.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:x=>{u.current=x.clientX},onPointerMove:x=>b(x.buttons?null:[x.offsetX,x.offsetY]),onPointerLeave:()=>b(null),onClick:x=>{if(Math.abs(x.clientX-u.current)>_c)return;let v=co(_,m.current,x.offsetX,x.offsetY);l(v?We(v.task):{})},onKeyDown:w}),y&&n(xc,{picture:_,block:y}),g&&h&&n("div",{class:"task-tip small",style:{top:`${g[1]-12}px`,left:`${g[0]}px`,translate:`${-100*g[0]/d}% -100%`},children:[n("b",{class:"clip",children:h.task.function}),n("span",{class:"clip",children:[ot(h.task,s),un(t,h.task,s)].filter(Boolean).join(", ")})]})]})}function xc({picture:e,block:t}){let{layout:o,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...o.tops].find(([m])=>m.nodeId===s&&m.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=gn(e,t),[p,d]=[Math.max(2,c-l-1),Math.max(2,o.pitch-1)],f={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${d}px`};return n("div",{class:"task-ring",style:f})}var _i=.5;function po({from:e,to:t},o){let r=(Math.min(t,o)-e)/80;return{from:e-r,to:Math.min(o,t+r)}}function wc(e){let t=new Set;for(let{task:o}of e)t.add(fn(o)),o.is_slow&&t.add("slow");return t}function yi(e){let{tables:t,blocks:o,chosen:r}=e,s=t.derived("nodes","names",x=>x.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=te(()=>({lanes:Gr(o,x=>ze(t,x)),stretches:Jr(o),looks:wc(o),latest:K(o,({start:x,end:v})=>v<1/0?v:x)}),[o,s]),p=Math.max(e.now,c),d=a.at(-1)??{from:p,to:p},f=po({from:a[0]?.from??p,to:d.to},p),m=Se(p,f,"Latest",["Latest",po(d,p)],_i),[u,g]=C(null),b=Math.min(m.from,m.unzoomed.from),_=Math.max(m.to,m.unzoomed.to),y=i.filter(x=>x.to>=b&&x.from<=_),h=fi(u?lo(u,y):y),w=r&&kt(r);return Re(()=>{if(!w)return;let{node_id:x,pid:v}=w.task;if(u&&!lo(u,i).some(J=>J.nodeId===x&&J.pid===v)&&g(null),w.end>=m.from&&w.start<=m.to)return;let M=a.find(J=>J.to>=w.start),[F,T]=[m.to-m.from,w.start];M&&(M.to<m.from||M.from>m.to)?m.zoom(po({...M,to:Math.max(M.to,M.from+_i)},p)):m.pan((T-m.from)/F-.5)},[r?.task_id,r?.attempt]),n("div",{class:"task-timeline","data-panel":"timeline",children:[n("div",{class:"row tools",children:[n("h3",{children:"Timeline"}),u?n("button",{type:"button",class:"button",onClick:()=>g(null),children:[n(O,{name:"left"}),"Show all workers"]}):n("span",{class:"mute small",children:"One lane per worker process"}),n("span",{class:"right row",children:[n(br,{window:m}),m.picker]})]}),n("div",{class:"task-lanes",children:[n(ae,{window:m}),n("div",{class:"task-bands",children:h.bands.map((x,v)=>n(vc,{...e,band:x,open:h.bands.length>1?()=>g(x):void 0},v))}),n(ie,{window:m,class:"task-plot",children:[h.bands.map((x,v)=>n("div",{class:"task-band",style:{height:`${x.height}px`},children:n(kc,{...e,band:x,window:m})},v)),y.length?n(bi,{...e,layout:h,window:m}):n("p",{class:"mute no-tasks",children:o.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),n(Sc,{looks:l,isCrowded:h.pitch<mn})]})}function vc({tables:e,band:t,open:o}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(f=>ze(e,f??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=n(P,{children:[n("span",{class:"row",children:[n("b",{class:"clip",children:i}),r.length>1&&n("span",{class:"mute nowrap",children:["+",r.length-1]})]}),n("span",{class:"mute clip",children:R(s.length,"worker")}),l&&t.height>=46&&n("span",{class:"mute",children:"now gone"})]}),p=r.length>1?`${R(r.length,"node")}, ${i} to ${a}`:i,d={style:{height:`${t.height}px`},"data-band":i};return o?n("button",{type:"button",...d,title:`Show only these workers: ${p}`,onClick:o,children:c}):n("div",{...d,title:p,children:c})}function kc({tables:e,band:t,window:o}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return n(P,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>o.to||!s&&c<o.from)return null;let p=`${a} ${l} at ${j(c,o.now)}`,[d]=e.where("failures",{kind:"node",node_id:i}),f=o.at(c);return n("div",{class:`node-loss ${s?"alone":""} ${f>.7?"late":""}`,style:{left:L(f)},"data-lost":a,children:n("p",{class:"small",title:p,children:[n("b",{class:"row",children:[n(O,{name:"warning"}),s&&n("span",{class:t.height<60?"clip":"",children:p})]}),s&&t.height>=46&&d?.affected[0]&&n("span",{class:"mute clip",children:n(B,{text:d.affected.join("; ")})})]})},i)})})}function Sc({looks:e,isCrowded:t}){return n("div",{class:"legend",children:[[["running","Still running",n("i",{class:"swatch under-way"},"")],["failed","Failed",n(Vt,{},"")],["slow","Unusually slow",n("i",{class:"slow-dot"},"")],["lost","Lost with its node",n("i",{class:"swatch gone"},"")],["cancelled","Cancelled",n("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&n("span",{children:[i,s]},r)),t&&n("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function xi(e){let{tables:t,now:o,jobs:r,selection:s,select:i}=e,[a,l]=C(!1),c=si(t,s),p=c.find(T=>T.attempt===s.attempt)??c.at(-1),d=ti(e),f=p?ft(t,p):d.find(T=>Ie(s,T)),m=a||!!f?.is_internal,u=d.filter(T=>T.is_internal),g=m?d:d.filter(T=>!T.is_internal),b=new Set(m?[]:u.map(T=>T.function)),_=T=>H(e,T.job_id)&&!b.has(T.function),y=Wr(t),h=te(()=>y.filter(T=>_(T.task)),[y,JSON.stringify([r&&[...r],[...b]])]),w=t.all("sources").find(T=>T.problem_codes.includes("tasks_late")),x=Math.min(o,w?.as_of??o),v=u.length>0&&n("label",{class:"row mute small nowrap",children:[n("input",{type:"checkbox",checked:m,onChange:()=>{l(!m),f?.is_internal&&i({})}}),"Ray's own calls (",S($(u,nt)),")"]});if(!g.length)return n("div",{class:"column",children:[v&&n("div",{class:"right",children:v}),n(Tc,{...e})]});let[M,F]=oi(t,g);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:M})," ",F]}),w&&n(U,{icon:"clock",tone:"wait",children:["Task records ",w.as_of===null?"are late":`read ${N(o-x)} ago`]}),v]}),n(ci,{...e,groups:g}),n("div",{class:"split task-stream",children:[n(yi,{...e,blocks:h,until:x,chosen:p}),n("aside",{"aria-label":"Details of tasks",children:p?n(pi,{...e,task:p,attempts:c,until:x}):n(ai,{...e,group:f,isShown:_,until:x})})]})]})}function Tc({tables:e,jobs:t}){return e.get("sources","task_groups")?n(X,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(o=>!o.is_internal)?n(X,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",n("code",{children:".remote()"}),". No setting is needed."]})}var wi=`.under-way {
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
`;var vi={title:"Tasks",widget:"Tasks",View:xi,tables:["task_groups","tasks"],styles:wi};var Pc=60;function uo({name:e,ending:t,time:o},r){return`Node ${e} ${t}${o===null?"":` at ${j(o,r)}`}`}function ki({time:e},{from:t,to:o,now:r}){return e!==null&&e>=t&&(e<=o||o>=r)}function mo({node:e,window:t,named:o}){if(!ki(e,t))return null;let r=t.at(e.time??0);return n("span",{class:`loss ${r>.85?"last":""}`,style:{left:L(r)},title:uo(e,t.now),children:o&&n("span",{children:e.name})})}function Si({tables:e,window:t}){let r=k(e.all("lost_nodes"),a=>a.time).filter(a=>ki(a,t));if(!r.length)return null;let s=r.slice(-Pc),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[R(r.length,"node")," lost"]}),n(ie,{window:t,class:"track middle",children:s.map((a,l)=>n(mo,{node:a,window:t,named:i(l)},a.node_id))})]})}var Rc=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Nt=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Cc=new Map([...Nt,["failed","broken"]]);function hn(e,{run_id:t}){return cr.flatMap(o=>e.where("train_costs",{run_id:t,spent_on:o}).map(r=>({...r,mark:Cc.get(o)??"room",title:o==="failed"?"Attempts that failed":se(o)})))}function bn({status:e}){let[t,o]=Rc.get(e)??["info","mute"];return n(U,{icon:t,tone:o,children:e??"unknown"})}function rt(e){return e.name??`run ${e.run_id.slice(0,De)}`}function Ti(e){return rt(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function Ge(e,{run_id:t}){return k(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function Mi(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Fe(t,r=>o(r)||r)}function _n(e,{run_id:t,attempt:o}){return k(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function Nc(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":S(e,e<.1?4:e<100?2:0)}function Pi({tables:e,run:t}){let o=hn(e,t),r=$(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("table",{class:"costs","data-panel":"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:n("h3",{children:"How the run spent its time"})}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${a}`})," ",i]}),n("td",{children:N(l)}),n("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&n("td",{children:Nc(c)})]},i))})]}):n("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function Ri({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(W,{rows:[["Entry point",n(xt,{text:e.entrypoint},"entry")],["Controller's log",n(xt,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var $c=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Ac(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Lc({tables:e,run:t,attempt:o,select:r}){let s=Ge(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-o.attempt)<=2);return n(P,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(Ae,{label:"Attempt",options:i,value:o.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Oc({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[$(e,s=>s.memory_used??0),$(e,s=>s.memory_total??0)];return n($e,{share:t?o/r:null,text:G(o)})}function Ci({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${G(t)}`}function Ic({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${G(a)} of ${G(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(W,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",z(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Ci(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(xt,{text:e.log_path},"log")]]})})}function Ni(e){let{tables:t,attempt:o}=e,[r,s]=C(null),i=new Set(Ac(o)),a={run_id:o.run_id,attempt:o.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,d]=A(k(l,m=>l.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:u}=m,g=k(t.where("train_gpus",{...a,world_rank:u}),y=>y.device_index),b=o.lost_node_ids.includes(m.node_id??""),_=()=>s(r===u?null:u);return[n("tr",{class:b||i.has(u)?"failed":"",onClick:_,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===u,"aria-label":`Rank ${u}`,children:n("b",{children:u})})}),n("td",{class:"clip",children:t.get("nodes",m.node_id)?.name??m.node_ip}),n("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:m.pid}),n("td",{class:"not-tiny mute",children:c?n(Oc,{gpus:g}):Ci(m)}),n("td",{class:"mute",children:b||i.has(u)?n(U,{icon:"cross",tone:"fail",children:b?"Node lost":"Failed"}):$c.get(m.status)??m.status})]},u),r===u&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(Ic,{worker:m,gpus:g})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(Lc,{...e})]}),l.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(m=>n("th",{children:m},m)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:p.flatMap(f)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),d]})}var yn=4,fo=240,Bc="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function $i({attempt:e,...t}){let{run:o}=t;return n(P,{children:[o.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:n(B,{text:o.diagnosis})}),e?n("div",{class:"attempt-detail halves",children:[n(Ec,{...t,attempt:e}),n(Ni,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(Ai,{text:o.detail}):n("p",{class:"mute",children:[rt(o)," has not tried to start workers."]})}),n("div",{class:"run-detail halves",children:[n(Pi,{...t}),n(Ri,{run:o})]})]})}function Ec({tables:e,now:t,run:o,attempt:r,old:s,selection:i,select:a,open:l}){let c=_n(e,r),p=r.attempt===Ge(e,o).length,d=r.detail??(p?o.detail:null),{run_id:f}=o,m=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:f}):[],u=e.get("waits",m[0]?.placement_group_id),[g,b]=ne(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),_=v=>e.where("train_workers",{run_id:f,attempt:r.attempt,node_id:v}).length,y=c.find(v=>v.phase==="running")?.end_time,h=e.where("train_phases",{run_id:f,phase:"running"}).filter(v=>v.attempt>r.attempt),w=y?k(h,v=>v.attempt)[0]:void 0,x=c.map(v=>`${v.phase} ${N((v.end_time??t)-v.start_time)}`);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{class:"row",children:[n("h3",{class:"clip",children:[rt(o),", attempt ",r.attempt]}),n(bn,{status:r.status}),d&&n("span",{class:"right",children:n(Y,{text:d,children:"Copy error"})})]}),n(W,{rows:[["When",`${j(r.start_time,t)} to ${r.end_time===null?"now":j(r.end_time,t)}`],["Phases",x.join(" \xB7 ")],["Then",w&&`running again ${N(w.start_time-(y??t))} later, as attempt ${w.attempt}`]]}),u&&n("p",{"data-panel":"wait",children:[n(ut,{wait:u})," ",n(ce,{old:s})," ",n(B,{text:`${u.message} ${u.note}`})," ",l&&n("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:u.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),g.map(v=>n("p",{class:"t-fail",children:[n("b",{children:uo(v,t)}),", with ",R(_(v.node_id),"worker")," of this attempt."]},v.node_id)),b&&n("p",{class:"t-fail",children:b}),d&&n(Ai,{text:d},`${o.run_id} ${r.attempt}`),p&&o.inferred&&n("p",{class:"mute small",children:Bc})]})}function Ai({text:e}){let[t,o]=C(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>fo?`${p.slice(0,fo)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(or).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-yn),a+yn+1];return n(P,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),n("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>fo)||a>yn||s.length>a+yn+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function Li(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=Ge(t,r),p=hn(t,r),d=$(p,h=>h.spent_on==="failed"?h.seconds:0),f=$(p,h=>h.spent_on==="running"?h.seconds:0),m=c.flatMap(h=>h.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),u=r.start_time===null?0:(r.end_time??o)-r.start_time,g=$(p,h=>h.seconds),b=r.status!==null&&g>0,_=d?`${Math.round(100*d/g)}% failed`:f?`trained ${N(f)}`:"has not trained",y=r.start_time!==null&&Ze(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":rt(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:rt(r),children:Ti(r)}),n("span",{class:"right",children:n(bn,{status:r.status})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[R(c.length,"attempt"),u>0&&` \xB7 ${N(u)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(ie,{window:s,class:"track middle",children:[y&&n("i",{class:"block room",style:y,title:"Before the first attempt"}),Mi(t,c).map(([h,...w])=>h?w.length?n(jc,{...e,attempts:[h,...w]},h.attempt):n(Fc,{...e,attempt:h,next:c[h.attempt]},h.attempt):null),[...new Set(m)].map(h=>n(mo,{node:h,window:s},h.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:b?`${Math.round(100*f/g)}%`:"unknown"}),n("span",{class:"right mute",children:b&&_})]}),n(xe,{parts:p.map(({mark:h,seconds:w})=>[h,w/g>.002?w:0])})]})]})}function jc({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&Ze(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${R(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===o),onClick:l,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:n("span",{class:"clip",children:c})})})]})}function Fc({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:d,num_workers:f}=i,m=Ze(o,p,d);if(!m)return null;let u=()=>r({run_id:l,attempt:c}),g=_n(e,i),b=i.status==="FINISHED"&&a&&`${f??"?"}\u2192${a.num_workers??"?"}`,_=(d??t)<=o.to;return n("div",{class:"attempt",style:m,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:u,children:[n("span",{children:"attempt "}),c]}),n("div",{class:"phases",children:[g.map(({phase:y,start_time:h,end_time:w},x)=>{let v=o.at(h),M=v-o.at(g[x-1]?.end_time??p);return Ze(o,h,w)&&[M>.001&&n("i",{class:"room",style:{flexGrow:1e3*M}},"gap"),n("button",{type:"button",tabIndex:-1,class:Nt.get(y),style:{flexGrow:1e3*(o.at(w??t)-v)+.01},title:`${y} for ${N((w??t)-h)}`,onClick:u,children:y==="running"&&f!==null&&n("span",{children:R(f,"worker")})},y)]}),g.at(-1)?.end_time!==null&&g.at(-1)?.end_time!==d&&n("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(o.at(d??t)-o.at(g.at(-1)?.end_time??p))+.01}})]}),_&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:u,children:n(O,{name:"cross"})}),_&&b&&n("span",{class:"resized",title:"Resized",children:b})]})}var Dc=4;function Oi(e,t){let o=pe(e,s=>s.start_time??t,t),r=K(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function Ii(e){let{tables:t,now:o,selection:r}=e,s=k(t.all("train_runs").filter(u=>H(e,u.job_id)),u=>u.end_time!==null,u=>-(u.start_time??o)),[i,a]=A(s,20),l=s.find(u=>u.run_id===r.run_id)??s[0],c=Se(o,Oi(i,o),"All",["This run",Oi(l?[l]:[],o)]);if(!l)return n(X,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=Ge(t,l),d=r.run_id===l.run_id?r.attempt:void 0,f=p.find(u=>u.attempt===d)??p.at(-1),m=[...Nt].map(([u,g])=>[g,se(u)]);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(_e,{entries:[...m,["room","Other"],["failure-key","Failure"]]}),c.picker]}),n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[R(s.length,"run"),s.length>Dc&&"; scroll for more"]}),n("div",{class:"middle",children:n(ae,{window:c})}),n("span",{class:"wide-only",children:"Training time"})]}),n(Si,{...e,window:c}),i.map(u=>n(Li,{...e,run:u,window:c,shown:u===l?f:void 0,chosen:u===l},u.run_id)),a]}),n($i,{...e,run:l,attempt:f})]})}var Bi=`.starting {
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
`;var Ei={title:"Train",widget:"TrainTimeline",View:Ii,tables:["train_runs"],styles:Bi};var zc=5;function Hc({wait_id:e,kind:t,name:o,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,o,r,s,i,a,l])}function xn({tables:e,now:t,jobs:o}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=k(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...D(l,Hc).values()]}),s=i=>t-(i.since??t)>zc;return r.map(i=>i.filter(a=>H({jobs:o},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function wn(e,{placement_group_id:t,actor_ids:o}){return e.some(({wait_id:r})=>r===t||o?.includes(r))}var Wc=3;function go({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function ji({blockers:e,...t}){let{tables:o,now:r,select:s,open:i}=t,[a,l]=ne(e,Wc),[c,p]=C(null),d=a.find(({id:g})=>g===c),f=g=>!i||!$s(o,go(g)),m=g=>{s(g===d?{}:go(g)),f(g)?p(g===d?null:g.id):i?.("Bundles")},u=({idle:g,owner:b,since:_})=>[g&&"empty",b,_&&`${N(r-_)} old`].filter(Boolean).join(", ");return n(P,{children:[n("p",{class:"small",children:["In the way:"," ",a.map((g,b)=>n("span",{children:[b>0&&", ",n("button",{type:"button",class:"link","aria-expanded":f(g)?g===d:void 0,onClick:()=>m(g),children:g.name}),n("span",{class:"mute",children:[" (",u(g),")"]})]},g.id)),l&&n(P,{children:[", ",l]}),"."]}),d&&n(ln,{tables:o,selection:go(d)})]})}function Fi({alike:e,...t}){let{now:o,selection:r,old:s}=t,[i]=e,a=wn(e,r),l=we(a),c=i.since===null?null:o-i.since,p=o>(i.overdue_from??o),d=i.scaling==="launching"||i.scaling==="can_launch"&&!p,f=yt(i.managed_by);return n("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&n("b",{class:"nowrap",children:["\xD7 ",S(e.length)]}),f&&n("span",{class:"library",children:f}),n(ut,{wait:i}),n(ce,{old:s}),c!==null&&n("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",N(c)]})]}),n("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:n(B,{text:i.message})}),n("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&n(ji,{...t,blockers:i.blockers}),i.note&&n("p",{class:"small",children:[n(B,{text:i.note}),i.launched!==null&&` The launch began ${N(o-i.launched)} ago.`,p&&n("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),n(Kc,{wait:i}),n("div",{class:"remedy small",children:[!s&&(i.expected||d&&!i.fix)&&n("b",{children:"No action needed."}),i.fix&&n(Gc,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:m})=>m?.code!==i.fix?.code)&&n("p",{class:"mute",children:["This code is for the first of the ",S(e.length),". ",n("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Gc({fix:e,optional:t,copyable:o}){return n(P,{children:[n("div",{class:"row",children:[n("p",{children:[!t&&n("b",{children:"Fix "}),n(B,{text:e.title})]}),e.code&&o&&n("span",{class:"right",children:n(Y,{text:e.code,children:"Copy"})})]}),e.code&&n(Jc,{text:e.code})]})}function Jc({text:e}){let[t,o]=C(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return n("pre",{class:"fix",children:r.map((i,a)=>s(a)?n("button",{type:"button",class:"clip mute",title:i,onClick:()=>o(!0),children:i},a):n("span",{children:n(lt,{code:!0,children:i})},a))})}function Kc({wait:e}){let{resource:t,needed:o,bars:r,reason:s}=e;if(t===null||o===null||!r.length)return n("div",{});let i=K(r,d=>d.free+d.reserved_idle+d.used,o),a=ge(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=d=>!l&&d<o,p=d=>n("div",{class:"boxes",children:[d.map(([f,m])=>m>0&&n("span",{style:{width:L(m/i)},children:n("i",{class:f})},f)),n("u",{style:{left:L(o/i)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),p([["wait",o]]),n("b",{class:"clip",children:[a.text(o)," ",a.name||fe(t)]}),r.flatMap(({label:d,free:f,reserved_idle:m,used:u})=>[n("span",{class:"mute clip",children:d},d),p([["free",f],["idle",m],["used",u]]),n("span",{class:c(f)?"t-fail":"mute",children:c(f)?`${a.text(o-f)} short`:`${a.text(f)} free`},`${d} rest`)])]})}function Di({tables:e,now:t,old:o,jobs:r}){let s=k(e.all("idles").filter(l=>H({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=A(s,10);return s.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"}),n(ce,{old:o})]}),i.map(({idle_id:l,name:c,amounts:p,since:d,message:f,fix:m})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:c}),n("span",{children:z(Object.entries(p).map(([u,g])=>({resource:u,amount:g})))}),n("span",{children:d===null?"unknown":N(t-d)}),n("div",{children:[n("p",{class:"mute",children:n(B,{text:f})}),m&&n("p",{class:"small",children:[n("b",{children:"Fix"})," ",n(B,{text:m.title})]})]}),m?.code&&!o&&n(Y,{text:m.code,children:"Copy fix"})]},l)),a]}):null}var Ui=20;function zi(e){let{selection:t,old:o}=e,r=xn(e),[s,i]=A(r.length>Ui?k(r,l=>!wn(l,t)):r,Ui),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?n(X,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):n("div",{class:"column",children:[!r.length&&(o?n(X,{title:"Nothing was waiting at the last reading",children:n(ce,{old:o})}):n(X,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",n("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>n(Fi,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&n("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),n(Di,{...e})]})}var Hi=`.reason {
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
`;var Wi={title:"Waiting",widget:"Waiting",View:zi,tables:["placement_groups"],styles:Hi,badge(e){let t=xn(e);return{count:t.length,urgent:t.some(([o])=>o.is_held_up)}}};var st=[Zs,Br,Es,vi,Mr,Wi,ss,Ei,ds];var Xc=4,Yc=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function Gi(e){let t=e.tables.derived("alerts","sorted",a=>k(a,l=>l.priority,l=>l.since,l=>l.alert_id)),o=t.filter(a=>H(e,a.job_id)),r=t.length-o.length,[s,i]=ne(o,Xc);return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),n(ce,{old:e.old}),s.map(a=>n(qc,{...e,alert:a},a.alert_id)),i&&n("span",{class:"small",children:i}),r>0&&n("span",{class:"mute small",children:[R(r,"alert")," of other jobs"]})]}):null}function qc({alert:e,now:t,select:o,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[d,f]=Yc.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),m=n(P,{children:[n("span",{class:`t-${f} nowrap`,children:n(O,{name:d})}),n("b",{class:"clip",children:a}),n("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${N(t-c)}`]})]}),u={class:"row",title:e.message,"data-alert":s};return p===null?n("span",{...u,children:m}):n("button",{type:"button",...u,onClick:()=>{o(e.selection),r?.(p)},children:m})}var Zc="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Qc=.8,ep=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function Ji({tables:e}){return n("div",{class:"headline",children:[Ne.map(t=>n(tp,{name:t,tables:e},t)),n(op,{tables:e})]})}function ho({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:ep.get(e)??Zc,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function tp({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(ho,{name:fe(e),value:r?"\u2013":"?",unit:"",bar:n(xe,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=ge(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return n(ho,{name:fe(e),value:s.text(o.used),unit:i,bar:n(Jt,{parts:o}),children:[Kt(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(P,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]}),e==="object_store_memory"&&n(np,{tables:t,full:o.used>Qc*o.total})]})}function np({tables:e,full:t}){let[o]=e.all("spilled");return o?.size?n(P,{children:[" \xB7 ",n("span",{class:t?"t-wait nowrap":"nowrap",children:[o.is_lower_bound&&"at least ",G(o.size)," spilled so far"]})]}):null}function op({tables:e}){let t=e.all("node_types"),o=$(t,p=>p.running),r=$(t,p=>p.pending),s=$(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",o],["wait",r],["ending",s]],l=a.flatMap(([p,d])=>Array(Math.min(d,17)).fill([p,1])),c=n(xe,{parts:l.length<=16?l:a});return n(ho,{name:"Nodes",value:S(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[S(r)," pending"]}),!i&&n("span",{class:s?"":"dispensable",children:[" \xB7 ",n("span",{class:"nowrap",children:[S(s)," terminating"]})]})]})}function Ki(e,t){let o=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${N(t-r)} old.`],p=i[0]??"other",d=`${c} ${p==="other"?s:p}`,f=o.get(d)?.sentences??[],m=a.length?a:[s];o.set(d,{sentences:new Set([...f,...c,...m]),stale:l})}return[...o.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var rp="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function Vi({tables:e,of:t,heartbeat:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(rp,["clock","wait"]);else if(i&&["paused","closed"].includes(o.state))s.set(i,["info","mute"]);else if(i){let a=o.as_of===null?"":` Shown as of ${j(o.as_of,o.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:d}of Ki(c,o.now))s.set(p,d?["clock","wait"]:["info","mute"])}return n("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(O,{name:l})}),n("span",{children:n(B,{text:a})})]},a))})}function Xi({report:e}){let[t,o]=C({}),r=async()=>{if(t.busy)return o({});o({busy:!0});let{name:s,page:i,problem:a}=await e();if(o(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return n("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted. If a cell is running, saving waits until it ends.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function Yi(e){let{kind:t,job:o,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[p,d]=C("Usage"),f=st.find(T=>T.widget===t),m=f?[f]:st,u=f??st.find(T=>T.title===p),g=c.tables.cluster,b=[g?.ray_version&&`Ray ${g.ray_version}`,g?.address,g?.origin&&`from ${g.origin}`],[_,y]=C(!1),h=!!g?.problem||_,w=c.tables.all("old_reasons")[0]?.as_of??(h?s.as_of:null),x=s.state==="replay"?()=>s.now:a,v={...c,jobs:wr(c.tables,o),now:s.as_of??a(),old:w===null?null:{age:()=>x()-w},...f?{}:{open:d}},M=m[0]?.title==="Usage",F=u?.showsWholeCluster?`The figures ${M?"above and below":"below"} are the whole cluster's.`:M?"The figures above are the whole cluster's.":null;return n("section",{class:`widget${v.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${f?.title??"dashboard"}`,onKeyDown:T=>T.key==="Escape"&&v.select({}),children:[n(fr,{}),n("header",{class:"top row",children:[n("div",{class:"identity",children:[n("h2",{children:g?.name??"Ray cluster"}),n("span",{class:"mute",children:b.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?n(lp,{heartbeat:s}):n(pp,{heartbeat:s,clock:a,failing:!!g?.problem,onSilence:y}),l&&!f&&g?.session&&n(Xi,{report:l})]}),g?.session?n(P,{children:[M&&n(Ji,{tables:v.tables}),i?n(xr,{player:i}):s.state==="replay"&&n("p",{class:"scrubber unready mute",children:n(B,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!f&&n(Gi,{...v}),!v.only.length&&n(Tr,{scene:v,job:o,chooseJob:r,unfiltered:F,children:f?n("h3",{class:"only-tab",children:f.title}):n(sp,{active:u,choose:d,scene:v})}),n(Vi,{tables:v.tables,of:u?.tables??[],heartbeat:s,silent:_}),m.map(T=>n(ap,{tab:T,shown:T===u,scene:v},T.title))]}):n("div",{class:"body",children:n(X,{title:g?.problem?"No cluster to show":"Connecting\u2026",children:[n(B,{text:g?.problem??s.problem}),g?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function sp({active:e,choose:t,scene:o}){return n("div",{class:"tabs",role:"tablist",onKeyDown:r=>ve(r,"[role=tab]")?.click(),children:st.map(r=>n("button",{type:"button",role:"tab","aria-selected":r===e,tabIndex:r===e?0:-1,onClick:()=>t(r.title),children:[r.title,n(ip,{tab:r,scene:o})]},r.title))})}function ip({tab:e,scene:t}){let o=e.badge?.(t);return o?.count?n("span",{class:`badge ${o.urgent?"":"calm"}`,children:S(o.count)}):null}function ap({tab:e,shown:t,scene:o}){let[r]=C({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function lp({heartbeat:{now:e,file:t}}){return n("span",{class:"age row",children:[n(U,{icon:"back",tone:"ink",children:"Replay"}),e>0&&n("time",{class:"mute",children:[re(e),", ",V(e)," ",ur(e)]}),t&&n("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function cp(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function pp({heartbeat:e,clock:t,failing:o,onSilence:r}){Xt();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;Re(()=>r(i),[i,r]);let a=cp(e,i,o);return n("span",{class:"age row",children:[a?n(U,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[N(Math.max(1,s-e.as_of))," ago"]})]})}var qi=`.top {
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
`;var Zi=`.job-filter {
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
`;var Qi=`/* The log panel */
`;var ea=`.brush {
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
`;var ta=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var hp=[ta,qi,ea,Zi,Qi,...st.map(e=>e.styles??""),zo].join(""),bp=[],_p={},na=["change:selection","change:job","change:_only","change:_roles"],yp='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function xp(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function oa({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=yp;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new Dt(await e.widget_manager.get_model(i),p);await a.ready;function l(u){e.set("selection",u),e.save_changes()}function c(u){e.set("job",u),e.save_changes()}function p(){if(document.hidden)return;let u=e.get("selection")??{},[g,b]=[String(e.get("_kind")),e.get("_only")??bp],_=e.get("_roles")??_p,y=e.get("job")??null,h={kind:g,only:b,roles:_,dark:xp(o),selection:u,select:l,job:y,chooseJob:c};An(n(Fo.Provider,{value:a,children:[n("style",{children:hp}),n(Yi,{...h,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let d=new MutationObserver(p);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let f=new IntersectionObserver(p);f.observe(o),document.addEventListener("visibilitychange",p);let m=matchMedia("(prefers-color-scheme: dark)");m.addEventListener("change",p);for(let u of na)e.on(u,p);return p(),()=>{a.close(),d.disconnect(),f.disconnect(),document.removeEventListener("visibilitychange",p),m.removeEventListener("change",p);for(let u of na)e.off(u,p);An(null,s),o.remove(),r.remove()}}function mw(e,t){return oa({model:Uo(t),el:e})}var fw={render:oa};export{fw as default,mw as page};
