/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var z,Dr,vc,nt,Ao,Sn,Fr,wn,jr,No,Co,Ur,en=Symbol.for("pv"),Mn={},Rn=[],kc=/^m(i|n|o|s|text|space)$/,Wr=Array.isArray,Gr=Rn.slice,xt=Object.assign;function yt(e){e&&e.parentNode&&e.remove()}function vn(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:en,__v:s||++Dr,__i:-1,__u:0};return!s&&z.vnode&&z.vnode(i),i}function P(e){return e.children}function kn(e,t){this.props=e,this.context=t,this.__g=0}function wt(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&wt(e.__,e.__i+1)}function $o(e){(8&e.__g||(e.__g|=8,nt.push(e),Sn++))&&Ao==z.debounceRendering||((Ao=z.debounceRendering)||queueMicrotask)(Hr)}function Hr(){try{for(var e,t,o,r,s,i,a,l=1;nt.length;)if(z.__k&&z.__k(),nt.length>l&&nt.sort(Fr),e=nt.shift(),l=nt.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=xt({constructor:en},t)).__v=t.__v+1,z.vnode&&z.vnode(o),Oo(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||wt(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,qr(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Sn=nt.length)&&(Ao||queueMicrotask)(Hr)}}function zr(e,t,o,r,s,i,a,l,c,p,d){var f,m,u,g,_,h,y,b=r.__k||Rn;for(Wr(t)||(t=[t]),c=Tc(o,t,b,c,h=t.length),f=0;f<h;f++)(u=o.__k[f])!=null&&(m=~u.__i&&b[u.__i]||Mn,u.__i=f,y=Oo(e,u,m,s,i,a,l,c,p,d),g=u.__e,(m.ref!=u.ref||8&m.__u)&&(m.ref&&Lo(m.ref,null,u,m),u.ref&&d.push(u.ref,u.__c||g,u)),_=_||g,!(4&u.__u)||u.__v&&c&&c==m.__e&&typeof u.type=="function"?typeof u.type=="function"&&y!==void 0?c=y:g&&(c=g.nextSibling):c=Kr(u,c,e,!m.__v),m.__&&(m.__=m.__e=null),u.__u&=-21);return o.__e=_,c}function Tc(e,t,o,r,s){var i,a,l,c,p,d,f,m,u,g=o.length,_=g,h=0,y=0,b=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=b[i]=vn(null,a):Wr(a)?a=b[i]=vn(P,{children:a}):a.constructor===en&&a.__b?a=b[i]=vn(a.type,a.props,a.key,a.ref,a.__v):b[i]=a,c=i+h,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Sc(a,o,c,_))&&(_--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?h--:p==c+1?h++:p!=c&&(p>c?h--:h++,y=1)):(~p||(s>g?h--:s<g&&h++),typeof a.type!="function"&&(a.__u|=4))):b[i]=null;if(y){for(d=[],f=[],i=0;i<s;i++)if((a=b[i])&&16&a.__u){for(h=0,m=d.length;h<m;)d[u=h+m>>1]<a.__i?h=u+1:m=u;d[h]=a.__i,f[i]=h+1}for(h=d.length;i--;)f[i]&&(f[i]==h?h--:b[i].__u|=4)}if(_)for(i=0;i<g;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=wt(l)),Io(l,l));return r}function Kr(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Kr(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=wt(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Sc(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Br(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function xn(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Br(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Br(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=Co[t]||(Co[t]=Mc(t)),(e.__a||(e.__a={}))[t]=No,i=t!=(t=t.replace(jr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Mc(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[wn]==null)t[wn]=No++;else if(t[wn]<this.__a[e])return;return o(z.event?z.event(t):t)}}}function Oo(e,t,o,r,s,i,a,l,c,p){var d,f,m,u,g,_,h,y,b,x,w,v,S,$,M,C,q,ae,ne=t.type;if(t.constructor!==en)return null;128&o.__u&&(c=32&o.__u,d=o.__c.__z)&&(t.__u|=c,f=i=[],d.nodeType==8?l=Tn(d,i):i.push(d),l=i[0]||l),(d=z.__b)&&d(t);e:if(typeof ne=="function"){m=a.length;try{if(y=t.props,b=(d=ne.prototype)&&d.render,x=(d=ne.contextType)&&r[d.__c],w=d?x?x.props.value:d.__:r,(u=o.__c)?(t.__c=u,2&u.__g&&(u.__g|=1)):(b?t.__c=u=new ne(y,w):(t.__c=u=new kn(y,w),u.constructor=ne,u.render=Pc),x&&x.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),b&&(u.__s||(u.__s=u.state),ne.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=xt({},u.__s)),xt(u.__s,ne.getDerivedStateFromProps(y,u.__s)))),g=u.props,_=u.state,u.__v=t,o.__c){if(y!==g&&b&&!ne.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(y,w),t.__v==o.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(y,u.__s,w)===!1){t.__v!=o.__v&&(u.props=y,u.state=u.__s,u.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(se){se&&(se.__=t)}),Rn.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),l=wt(o);break e}u.componentWillUpdate&&u.componentWillUpdate(y,u.__s,w),b&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(g,_,h)})}else b&&!ne.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),b&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=w,u.props=y,u.__P=e,u.__g&=-5,v=z.__r,S=b?1:25;do u.__g&=-9,v&&v(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--S);b&&(Rn.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=xt({},r,u.getChildContext())),b&&o.__c&&u.getSnapshotBeforeUpdate&&(h=u.getSnapshotBeforeUpdate(g,_)),$=d&&d.type===P&&d.key==null?d.props.children:d,y.__P&&(d=l,s=(e=y.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(se){se&&Io(se,se)}),o.__k=null),l=o.__k&&wt(o,0)),l=zr(e,$,t,o,r,s,i,a,l,c,p),y.__P&&(t.__e=null,l=d),t.__u&=-161,f&&f.some(yt),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(se){if(a.length=m,t.__v=null,c||i)if(se&&se.then){if(t.__u|=128|c,i){for(~(q=i.indexOf(l||void 0))||(q=i.length);(ae=i[q-1])&&ae.nodeType==8;)q--;for(;q<i.length;q++)if(ae=i[q])if(i[q]=null,M){if(ae==C)break}else{if(ae.nodeType!=8)break;ae.data.startsWith("$s")&&(C=Tn(M=ae))}}if(!M){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;M=l}(d=Tn(M=t.__c.__z||(t.__c.__z=M)))?(t.__e=M,l=d):t.__e=l,l=l&&l.nextSibling}else i&&i.some(yt);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Me){Me&&(Me.__=t)}),se&&se.then||Jr(t),(d=o.__c)&&d.__v!=t&&((t.__c=d).__v=t),z.__e(se,t,o)}}else l=t.__e=Rc(o.__e,t,o,r,s,i,a,c,p,e);return(d=z.diffed)&&d(t),l}function Tn(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Jr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Jr))}function qr(e,t,o){for(var r=0;r<o.length;)Lo(o[r++],o[r++],o[r++]);z.__c&&z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){z.__e(i,s.__v)}})}function Rc(e,t,o,r,s,i,a,l,c,p){var d,f,m,u,g,_,h,y,b=o.props||Mn,x=t.props,w=t.type;if(w=="svg"?s="http://www.w3.org/2000/svg":w=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((g=i[d])&&(w?g.localName==w:g.nodeType==3)){e=g,i[d]=null;break}}if(!e){if(y=p.ownerDocument||document,!w)return y.createTextNode(x);e=y.createElementNS(s,w,x.is?x:p),l&&(z.__m&&z.__m(t,i),l=!1),i=null}if(w){if(p=w=="template"&&e.content||e,i=w=="textarea"&&x.defaultValue!=null?null:i&&Gr.call(p.childNodes),!l&&i)for(b={},d=0;d<e.attributes.length;d++)b[(g=e.attributes[d]).name]=g.value;for(d in b)g=b[d],d=="dangerouslySetInnerHTML"?m=g:d=="children"||d in x||d=="value"&&"defaultValue"in x||d=="checked"&&"defaultChecked"in x||xn(e,d,null,g,s);for(d in x)g=x[d],d=="children"?u=g:d=="dangerouslySetInnerHTML"?f=g:d=="value"?_=g:d=="checked"?h=g:l&&typeof g!="function"||b[d]===g||xn(e,d,g,b[d],s);f?(l||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(w=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&kc.test(w))&&(s="http://www.w3.org/1999/xhtml"),zr(p,u,t,o,r,s,i,a,i?i[0]:o.__k&&wt(o,0),l,c),i&&i.some(yt)),l&&w!="textarea"||(d="value",w=="progress"&&_==null?e.removeAttribute(d):_==null||_===e[d]&&(w!="progress"||_)||xn(e,d,_,b[d],s),d="checked",h!=null&&h!=e[d]&&xn(e,d,h,b[d],s))}else b===x||l&&e.data==x||(e.data=x);return e}function Lo(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){z.__e(s,o)}}function Io(e,t,o){var r,s,i,a;if(z.unmount&&z.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Lo(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){z.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Io(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=Tn(r,i=[]))&&(r==e.__e&&i.some(yt),yt(s),yt(r)),yt(e.__e)),e.__e=e.__c=e.__=null}function Pc(e,t,o){return this.constructor(e,o)}function Eo(e,t){var o,r,s,i;z.__&&z.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=vn(P,{children:[e]}),s=[],i=[],Oo(t,t.__k,r||Mn,Mn,t.namespaceURI,r?null:t.firstChild?Gr.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),qr(s,t.__k,i),t.__k.props.children=null}function Vr(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,$o(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Ur++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}z={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Sn=0,e}},Dr=0,vc=function(e){return e!=null&&e.constructor===en},kn.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=xt({},this.state)),typeof e=="function"&&(e=e(xt({},o),this.props)),e&&(xt(o,e),this.__v&&(t&&this.__k.push(t),$o(this)))},kn.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),$o(this))},kn.prototype.render=P,nt=[],Sn=0,Fr=function(e,t){return e.__v.__b-t.__v.__b},wn=Symbol(),jr=/(PointerCapture)$|Capture$/i,No=0,Co={},Ur=0;var Xr={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],actor_calls:["actor_id"],traced_classes:["class_name"],failure_links:["failure_id"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],train_setbacks:["run_id","attempt","start_time","kind"],train_metrics:["run_id","attempt","report","metric"],train_checkpoints:["run_id","attempt","report"],datasets:["dataset_id"],operators:["dataset_id","operator_index"],dataset_advice:["dataset_id"],llm_processors:["processor_id"],llm_fits:["processor_id"],sweeps:["sweep_id"],sweep_limits:["sweep_id"],deployments:["application","deployment"],processes:["node_id","pid"],spilling:["node_id"],memory_pressure:["node_id"],failures:["failure_id"],failure_logs:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function Bo(e){if(!e)return[];let t=atob(e),o=new Uint8Array(t.length);for(let i=0;i<t.length;i++)o[i]=t.charCodeAt(i);let r=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function Yr(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function Ac(e){let t=Xr[e]??[];return o=>Yr(t.map(r=>o[r]))}function tn(e){let t=new Map,o=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=o(i);for(let c of a)l?.set(Yr(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[o(i),Ac(i)];for(let p of a)l?.set(c(p),p)}}return t}function Zr(e,t){let o=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});o.set(r,i)}return o}function Qr(e,t){let o=new Map;for(let r of t)for(let[s,i]of r){let a=o.get(s)??new Map(e.get(s));o.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...o])}var Do=new Map,es=new WeakMap,ot=class{constructor(t=new Map,o=new Map){this.base=t;this.patch=o}base;patch;caches=new Map;cacheOf(t){let[o,r]=[this.base.get(t)??new Map,this.patch.get(t)??Do],s=es.get(o),i=s?.patch===r?s.cache:new Map;return es.set(o,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,o,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(o)||s.set(o,r()),s.get(o)}table(t){return this.once(t,"",()=>{let o=this.base.get(t)??Do,r=new Map;for(let[s,i]of this.patch.get(t)??Do)r.set(s,i&&{...o.get(s),...i});return{base:o,altered:r}})}derived(t,o,r){return this.once(t,o,()=>r(this.all(t)))}all(t){let{base:o,altered:r}=this.table(t);if(!r.size)return[...o.values()];let s=[];o.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!o.has(i)&&s.push(a);return s}get(t,o){if(o==null)return;let{base:r,altered:s}=this.table(t),i=s.get(o);return i===null?void 0:i??r.get(o)}where(t,o){let r=this.derived(t,"index",s=>({rows:s}));for(let s in o){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of G(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(o[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function G(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function ie(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var Cc=new Intl.Collator("en",{numeric:!0});function T(e,...t){let o=[...e];if(o.length<2)return o;let r=o.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?Cc.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function I(e,t){let o=0;for(let r of e)o+=t(r);return o}function F(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function te(e,t,o){return-F(e,r=>-t(r),-o)}function ts([e,...t]){let o=[],r=[];for(let s of t)r.push(s),!s.more&&(o.push({now:s.time,as_of:r[0]?.as_of??null,patch:tn(r)}),r=[]);return{...e,moments:o}}var $c=100,Pn=class{constructor(t,o,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>tn([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(o??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new ot;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:o=null}=this.tape.moments[this.index]??{};return{now:t,as_of:o,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:o,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=o.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=o.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=Qr(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new ot(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let o=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(o,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let o=performance.now();this.move(this.time+this.speed*(o-t)/1e3),t=o,(this.time>=this.end||!this.listeners.size)&&this.pause()},$c),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};function ns(e,t,o){let r={...t,ticket:String(Math.random())};return new Promise(s=>{let i=Lc(e,r);i||e.send(r,{});let a=setTimeout(()=>{if(!i)return o?.();e.send(r,{}),a=setTimeout(()=>o?.(),2500/5)},2500),l=(c,p=[])=>{if(c.ticket===r.ticket){if(clearTimeout(a),c.received){i&&(e.controlRouteFailures=Oc(e,c.received));return}e.off("msg:custom",l),s({...c,buffers:p})}};e.on("msg:custom",l)})}var Nc=2;function Oc(e,t){return t==="control"?0:(e.controlRouteFailures??0)+1}function Lc(e,t){if(!e.get("has_control_route")||(e.controlRouteFailures??0)>=Nc)return!1;try{let{kernel:o}=e.widget_manager;if(!o?.sendControlMessage)return!1;let s={channel:"control",header:{msg_id:`ipyray-${Math.random()}`,msg_type:"comm_msg",session:o.clientId,username:o.username,date:new Date().toISOString(),version:"5.3"},parent_header:{},metadata:{ipyray:!0},content:{comm_id:e.model_id,data:{method:"custom",content:t}},buffers:[]};return o.sendControlMessage(s,!1).dispose(),!0}catch{return!1}}var An=class{constructor(t,o){this.model=t;this.changed=o;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.onMessage),t.on("change:tape",this.onTape),this.sendLooking(!0),this.onTape()}model;changed;tables=new ot;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}ask(t,o){return ns(this.model,t,o)}report=async()=>{let t=await this.ask({want:"report"});return{...t,page:t.buffers[0]}};close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.onMessage),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}onMessage=t=>{t.ask==="looking"&&this.sendLooking(!0)};onTape=async()=>{let{model:t}=this,o=t.get("tape");if(!o)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=Bo(String(o)).then(s=>new Pn(ts(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},o=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await os(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=Zr(this.patch,await os(l));let a=s&&!i?this.tables:new ot(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...o}])}},$t=Vr(null);async function os(e){return tn(await Bo(e))}function rs(e,t){let o=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of o)a===`change:${r}`&&i()},on:(r,s)=>o.push([s,r]),off(r,s){o=o.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function ss(e){return rs({_kind:"dashboard"},rs({tape:e,heartbeat:'{"state":"replay"}'}))}var is=`.scrubber {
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
`;var fs,he,as,Fo=Object.is,Cn=0,gs=[],$n=[],le=z,ls=le.__r,cs=le.diffed,ps=le.__c,ds=le.unmount;function on(e){var t=fs++;le.__h&&le.__h(he,t,Cn||e),Cn=0;var o=he.__H||(he.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function R(e){return Cn=1,Ec(bs,e)}function Ec(e,t,o){var r,s=on(2);return s.t=e,s.__c||(s.__=[o?o(t):bs(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);Fo(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=he,he.__f||(he.__f=!0,he.shouldComponentUpdate=(r=he.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,Fo(m.__[0],m.__N[0])||(d=!0))}),r){var f=r.call(this,i,a,l);return p?f||d:f}return!p||d}))),s.__}function _e(e,t){var o=on(3);!le.__s&&Uo(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,he.__H.__h.push(o))}function Ke(e,t){var o=on(4);!le.__s&&Uo(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,he.__h.push(o))}function Q(e){return Cn=5,ee(function(){return{current:e}},[])}function ee(e,t){var o=on(7);return Uo(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Nn(e){var t=he.context[e.__c],o=on(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(he)),t.props.value):e.__}function hs(e){for(var t,o=[],r=function(){try{nn(t)}catch(s){e?le.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=$n.shift();)r();$n=o}function Bc(){var e;do for(hs(1);e=gs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(nn),t.__h.some(jo),t.__h=[]}catch(o){t.__h=[],le.__e(o,e.__v)}}while($n.length)}le.__k=hs,le.__r=function(e){ls&&ls(e);var t=e.__c,o=t.__H;o&&(he==t?t.__h=[]:(o.__h.some(nn),o.__h.some(jo)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),he=t,fs=0},le.diffed=function(e){cs&&cs(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ms(gs.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),he=null},le.__c=function(e,t){t.some(function(o){try{o.__h.some(nn),o.__h=o.__h.filter(function(r){return!r.__||jo(r)})}catch(r){o.__h=[function(){throw r}]}}),ps&&ps(e,t)},le.unmount=function(e){ds&&ds(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,ms($n.push(s))}else nn(s)}catch(i){t=i}}),r.__H=void 0,t&&le.__e(t,r.__v))};var us=typeof requestAnimationFrame=="function";function Dc(e){var t=function(){clearTimeout(o),us&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=us&&requestAnimationFrame(t)}function ms(e){e!=1&&as==le.requestAnimationFrame||((as=le.requestAnimationFrame)||Dc)(Bc)}function nn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function jo(e){e.__c=e.__()}function Uo(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Fo(o,e[r])})}function bs(e,t){return typeof t=="function"?t(e):t}var Wo="accelerator_type:",_s=["role","name"],ys=["memory","object_store_memory"],ye={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4},sweeps:{finished:0,failed:1,running:2,queued:3},spilling:{bytes_per_second:0}},xs="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",ws="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",vs=["pool","name"],ks="node:__internal_head__",Ts="node:__internal_implicit_resource_",Ss={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},On="<locals>.",Je="mine",Ue=8,Ms=["waiting","starting","running","stopping","failed","other","redone","stalled"];var Fc={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},Rs=new Map(Object.entries(Fc)),qe=[...Rs.keys()],jc=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function Ae(e){return Rs.get(e)??e}var Uc=new Map(Object.entries(Ss));function Ve(e){return e?Uc.get(e)??e:null}function k(e,t=Math.abs(e)<1?4:2){return(jc[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function oe(e){return e.charAt(0).toUpperCase()+e.slice(1)}function A(e,t,o=`${t}s`){return`${k(e)} ${e===1?t:o}`}function Ce(e,t){if(!ys.some(i=>i===e))return{name:"",size:1,text:i=>k(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":k(a,Math.abs(a)<10?1:0)}}}function V(e){let t=Ce("memory",e);return`${t.text(e)} ${t.name}`}function Go(e){return T(e,({resource:o})=>qe.includes(o)?qe.indexOf(o):null,o=>o.resource)}function K(e){let t=({resource:o,amount:r})=>o==="memory"?V(r):o==="object_store_memory"?`${V(r)} object store`:o.startsWith(Wo)?o.slice(Wo.length):o===ks?"on the head node":o.startsWith(Ts)?`at most ${k(1/r,0)} per node`:`${k(r)} ${o}`;return Go(e).map(t).join(" \xB7 ")}function Ln(e){return K(Object.entries(e).map(([t,o])=>({resource:t,amount:o})))}function Nt(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function N(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function ce(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:N(e)}function rt(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${N(t*Math.round(e/t))}`}function Ho(e){return e.replaceAll(" ","\xA0")}function In(e){let t=e.filter(r=>r!==!1),o=t.pop();return o===void 0?"":oe(`${t.length?`${t.join(", ")}, and `:""}${o}.`)}function Z(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Ps(e){let t=Math.round(100*e);return`${Z(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function xe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function As(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(o=>o.type==="timeZoneName")?.value??""}function D(e,t){return xe(e)===xe(t)?Z(e):`${xe(e)}, ${Z(e,!1)}`}function j(e){return`${(100*e).toFixed(3)}%`}function Ot(e){return e.replace(/^MapWorker\((?:\w+\(([^()]+)\)|(.+))\)/,"$1$2")}var Wc=Symbol.for("pv"),Gc=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Wc,__v:--Gc,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),z.vnode&&z.vnode(p),p}var zo="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Hc={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${zo}M6 3.5V6l1.8 1.2`,info:`${zo}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${zo}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function E({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:Hc[e]})})}function B(e){return n("span",{class:`tag t-${e.tone}`,children:[n(E,{name:e.icon}),e.children]})}function Oe({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function we({parts:e}){let t=e.filter(([,r])=>r>0),o=I(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function En({parts:e}){return n(we,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Le({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:j(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function Bn(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function Dn(){return n("i",{class:"failure-dot",children:n(E,{name:"cross"})})}function ve({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function Y({text:e,children:t}){let[o,r]=R(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[n(E,{name:"copy"}),o??t]})}function st({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(Y,{text:e,children:"Copy"})]})}function X({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function J({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function L(e,t){let[o,r]=R(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",k(e.length-o)," left)"]});return[e.slice(0,o),s]}function be(e,t){let[o,r]=R(!1),s=e.length>t&&n("button",{type:"button",class:"link","aria-expanded":o,onClick:()=>r(!o),children:o?"show fewer":`and ${k(e.length-t)} more`});return[o?e:e.slice(0,t),s]}function Fn(){let[,e]=R(0);_e(()=>{let t=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(t)},[])}function de(e){let t=Q(null);return _e(()=>{let o=t.current?.closest(".body");if(!e||!t.current||!o)return;let[r,s]=[t.current.getBoundingClientRect(),o.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(o.scrollTop+=r.top-s.top-10)},[e]),t}function ue(){let e=Q(null),[t,o]=R(0);return Ke(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function it(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function me(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),it(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function at({children:e,code:t}){let o=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return n(P,{children:o.flatMap((r,s)=>s?[n("wbr",{},s),r]:[r])})}function Xe(e,t,o,r){return T(e.where("chart_steps",{table:t,name:o}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function Cs(e,t){return I(t,([,o])=>Math.max(0,e.values[o]??0))}function $e(e,t){return F(e,o=>Cs(o,t))}function Ie({steps:e,layers:t,window:o,top:r,pixelsHigh:s}){let[i,a]=ue(),l=f=>(o.at(f)*a).toFixed(1),c=(f,m)=>(s*(1-Cs(f,t.slice(0,m))/(r||1))).toFixed(1),p=(f,m)=>{let u=[];for(let g of e.filter(_=>(_.values[m]??0)>0)){let _=u.at(-1);_?.at(-1)?.end===g.start?_.push(g):u.push([g])}return u.map(g=>{let _=h=>g.flatMap(y=>[`${l(y.start)},${c(y,h)}`,`${l(y.end)},${c(y,h)}`]);return`M${[..._(f+1),..._(f).reverse()].join(" ")}z`})},d=t.map(([f,m],u)=>n("path",{class:`area-${f}`,d:p(u,m).join("")},f));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:d.reverse()})})}function $s(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var Ns=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Os=30,Ko=.05;function zc(e,t,o,r=Os){let{from:s,to:i}=o?{from:Math.max(e.from,t-o),to:t}:e;return{from:Math.min(s,i-r),to:i}}function Kc(e,t,o){let r=Math.min(Math.max(Ko,o),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function Jc({from:e,to:t},o){return{from:e,to:t,now:o,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function fe(e,t,o,r,s=Os){let[i,a]=R(o),[l,c]=R(null),p=i===r?.[0]?r[1]:t,d=zc(p,e,Ns.get(i),s),f=l??d,m=f.to-f.from,u={from:Math.min(t.from,d.from),to:Math.max(t.to,d.to)},g=b=>{a(b),c(null)},_=(b,x)=>{let w=Kc(u,b,x);Math.abs(w.from-f.from)+Math.abs(w.to-f.to)>m/1e4&&c(w)},h=(b,x=.5)=>{let w=Math.max(Ko,m*b);w>=u.to-u.from?g("All"):_(f.from+x*(m-w),w)},y=n(ve,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Ns.keys(),"All"],value:l?null:i,choose:g});return{...Jc(f,e),zoom:c,scale:h,pan:b=>_(f.from+b*m,m),preset:l?null:i,unzoomed:d,choose:g,picker:y}}function Ls({window:e}){return n("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([o,r,s])=>n("button",{type:"button","aria-label":o,title:o,onClick:s,children:n(E,{name:r})},o))})}function Ye(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${j(s)}, 100% - 6px)`,width:j(i-s)}}function vt(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function qc(e,t){let{deltaX:o,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),vt(t))}else if(a||Math.abs(o)>2*Math.abs(r))e.pan((o||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function ke({window:e,hover:t,children:o,class:r}){let[s,i]=R(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>Ko&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([vt(p),vt(p)]),onPointerMove:p=>{t?.(vt(p)),s&&i([s[0],vt(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>qc(e,p),children:[o,l-a>.01&&n("div",{class:"dragged",style:{left:j(a),width:j(l-a)}})]})}var rn=86400,Vc=[.01,.02,.05,.1,.2,.5],Xc=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,rn];function Jo(e,t,o){let r=(e.to-e.from)*62/Math.max(62,t),s=Vc.find(p=>p>=1.4*r)??Xc.find(p=>p>=r)??Math.ceil(r/rn)*rn,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let d=e.at(p)*t;!(o!==void 0&&Math.abs(d-e.at(o)*t)<62)&&d>12+i&&d<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function Te({window:e,clear:t}){let[o,r]=ue(),{ticks:s,step:i,zone:a,live:l}=Jo(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return n("div",{class:"axis",ref:o,children:[c&&n("span",{class:"start",children:e.to-e.from<rn?Z(e.from,p):xe(e.from)}),s.map(d=>n("span",{style:{left:j(e.at(d))},children:i<1?Ps(d):(d-a)%rn?Z(d,i<60):xe(d)},d)),l&&n("span",{class:"end",children:"now"})]})}var Is=[["used",ye.resources.used],["idle",ye.resources.reserved_idle],["free",ye.resources.free]],Es={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Yc=24;function Zc({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),o=t("GPU").length?"GPU":"CPU";return[o,T(t(o),r=>r.start)]}function Bs({player:e}){let{tape:t,start:o,end:r,time:s}=e,[i,a]=ue(),l=b=>r>o?(b-o)/(r-o):1,c={from:o,to:r,now:1/0,at:l},[p,d]=ee(()=>{let[b,x]=Zc(t),w=n(Ie,{steps:x,layers:Is,window:c,top:$e(x,Is),pixelsHigh:26});return[b,w]},[t]),f=ee(()=>{let b=Math.max(1,Math.floor(a/Yc));return[...G(t.marks,([w])=>Math.min(b-1,Math.floor(l(w)*b)))].map(([w,v])=>n(Qc,{marks:v,left:(w+.5)/b,player:e},w))},[t,a]),m=e.heartbeat.now,u=t.marks.findLast(([b])=>b<m)?.[0]??o,g=t.marks.find(([b])=>b>m)?.[0]??r,_=b=>e.move(o+vt(b)*(r-o)),h=b=>{let x=(r-o)/10,w={Home:o,End:r,PageUp:s+x,PageDown:s-x},[v,S]=[w[b.key],it(b,-1)];if(v!==void 0)e.seek(v);else if(S)e.stepBy(S*(b.shiftKey?10:1));else if(b.key===" ")y();else return;b.preventDefault()},y=()=>e.playing?e.pause():e.play();return n("div",{class:"scrubber","data-panel":"scrubber",children:[n("div",{class:"row keys",children:[n("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(u),children:n(E,{name:"previous"})}),n("button",{type:"button",class:"button play",onClick:y,children:[n(E,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),n("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(g),children:n(E,{name:"next"})})]}),n("div",{class:"strip",ref:i,children:[n("div",{class:"marks",children:f}),n("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-o),"aria-valuenow":Math.round(s-o),"aria-valuetext":D(m,r),title:`${p} use`,onKeyDown:h,onPointerDown:b=>{b.currentTarget.setPointerCapture(b.pointerId),_(b),e.pause()},onPointerMove:b=>b.currentTarget.hasPointerCapture(b.pointerId)&&_(b),onPointerUp:()=>e.pause(),children:[d,n("div",{class:"ahead",style:{left:j(l(s))}}),n(Te,{window:c,clear:s}),n("b",{class:"cursor",style:{left:`clamp(14px, ${j(l(s))}, 100% - 14px)`},children:Z(m)})]})]}),n(ve,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-o>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:b=>e.setSpeed(Number.parseInt(b,10))}),t.step>0&&n("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",N(t.step),". To see every reading, open a part with ",n("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Qc({marks:e,left:t,player:o}){let[r,s]=T(e,([,p])=>Object.keys(Es).indexOf(p))[0],[i,a]=Es[s],c=[...e.slice(0,8).map(([p,,d])=>`${Z(p)} ${d}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return n("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:j(t)},title:c,"aria-label":c,onClick:()=>o.seek(r),children:n(E,{name:i})})}function ep(e,t){if(t===null)return null;if(t===Je)return e.cluster?.own_job?[e.cluster.own_job]:[];let o=e.where("jobs",{submission_id:t}),r=o.length>0||e.get("jobs",t);return[t,...(r?o:e.where("jobs",{name:t})).map(s=>s.job_id)]}function Ds(e,t){let o=ep(e,t);return ee(()=>o&&new Set(o),[JSON.stringify(o)])}function H({jobs:e},t){return e===null||t===null||e.has(t)}function re(e,t){if(t===e.cluster?.own_job)return"This notebook";let o=e.get("jobs",t);return o?.name?e.where("jobs",{name:o.name}).length>1?`${o.name} (${t})`:o.name:o?.submission_id??t}function Ee(e,t){return`${t===e.cluster?.own_job?"":"job "}${re(e,t)}`}function lt(e){let t=o=>T(o.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function jn(e){return e.filter(t=>t.state!=="DEAD")}function kt(e,t){let o=e.get("actors",t);return o?.state==="DEAD"?void 0:o}var qo=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function Un({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[o,r,s]=qo.get(t)??["info","mute","Ended"];return n("span",{title:qo.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:n(B,{icon:o,tone:r,children:n("span",{children:[s,!qo.has(t)&&n("span",{class:"not-tiny",children:", outcome unknown"})]})})})}function Wn({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([o,r])=>({resource:o,amount:r}));return K(t).replaceAll(/(?<=\d) (?=[^·])/g,"\xA0")||"nothing"}var Fs=8;function tp(e){return T(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function js({tables:e,now:t,jobs:o,choose:r}){let[s,i]=R(""),a=e.derived("jobs","of users",tp),l=s.trim().toLowerCase(),c=_=>[re(e,_.job_id),_.job_id,_.submission_id,_.user,_.entrypoint].some(h=>h?.toLowerCase().includes(l)),p=l?a.filter(c):a,[d,f]=L(p,Fs),m=a.filter(_=>_.state==="RUNNING").length,u=a.some(_=>_.user),g=e.get("sources","jobs")?.problem;return n("div",{class:"job-list","data-panel":"jobs",children:[n("div",{class:"row tools",children:[n("h3",{children:a.length?`${A(a.length,"job")}, ${m} running`:"No jobs yet"}),n("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>Fs&&n("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:_=>i(_.currentTarget.value)})]}),g&&n("p",{class:"mute",children:g}),l&&!p.length&&n("p",{class:"mute",children:"No job matches."}),p.length>0&&n("table",{onKeyDown:_=>me(_,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{children:"Job"}),u&&n("th",{class:"user",children:"User"}),n("th",{class:"outcome",children:"Outcome"}),n("th",{children:"Holds"}),n("th",{class:"wide-only id",children:"Id"}),n("th",{class:"wide-only when",children:"Started"}),n("th",{class:"not-tiny when",children:"Ran for"})]})}),n("tbody",{children:d.map(_=>{let{job_id:h,start_time:y,end_time:b,user:x}=_,[w,v]=[re(e,h),Wn(_)],S=_.state==="RUNNING"?t:b;return n("tr",{class:o?.has(h)?"chosen":"","data-job":h,children:[n("td",{children:n("button",{type:"button",class:"clip",title:[w,_.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(h),children:n("b",{children:w})})}),u&&n("td",{class:x?"clip":"clip mute",title:x??void 0,children:x??"unknown"}),n("td",{children:n(Un,{job:_})}),n("td",{class:Object.keys(_.resources??{}).length?"held":"mute",children:v}),n("td",{class:"wide-only mute clip",title:_.submission_id??h,children:h}),n("td",{class:"wide-only",children:y&&D(y,t)}),n("td",{class:"not-tiny",children:y&&S&&N(S-y)})]},h)})})]}),f]})}var Us="This notebook has no job on this cluster. It gets one with ray.init().",np="A recording belongs to no notebook. Choose its job under One job.";function Ws({scene:e,job:t,chooseJob:o,isReplay:r,unfiltered:s,children:i}){let[a,l]=R(!1),c=Q(null),p=e.tables.cluster?.own_job,d=u=>{l(!1),o(u)};return n("div",{onKeyDown:u=>{u.key!=="Escape"||!a||(u.stopPropagation(),l(!1),c.current?.focus())},children:[n("div",{class:"tab-row",children:[i,n("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[n("button",{type:"button","aria-pressed":t===null,onClick:()=>d(null),children:"All jobs"}),n("button",{type:"button","aria-pressed":t===Je,disabled:!p&&t!==Je,title:p?void 0:r?np:Us,onClick:()=>d(Je),children:"This notebook"}),n("button",{ref:c,type:"button","aria-pressed":t!==null&&t!==Je,"aria-expanded":a,onClick:()=>l(!a),children:["One job ",n(E,{name:"down"})]})]})]}),a&&n(js,{...e,choose:u=>{d(u===p?Je:u),c.current?.focus()}}),!a&&t!==null&&n(op,{...e,job:t,unfiltered:s})]})}function op(e){let{tables:t,jobs:o,job:r,unfiltered:s}=e,i=[...o??[]].flatMap(c=>t.get("jobs",c)??[]),a=T(i,c=>c.start_time??0).at(-1),l=new Set(i.map(c=>c.submission_id??c.job_id)).size;return n("div",{class:"chosen-job","data-panel":"job",role:"status",children:[l>1&&a?.name===r?n("span",{class:"clip",children:[l," jobs named ",n("b",{children:r})]}):a?n(P,{children:[n("b",{class:"clip",children:re(t,a.job_id)}),n(Un,{job:a}),a.user&&n("span",{class:"clip",children:["User ",a.user]}),a.resources&&n("span",{children:["Holds ",Wn(a)]})]}):r===Je?n("span",{children:Us}):n("span",{children:["No job has the name, id or submission id ",n("b",{children:r}),". Its work appears here if it starts."]}),s&&n("span",{class:"mute small unfiltered",children:s})]})}function U({text:e}){let t=(e??"").split(new RegExp(xs));return n(P,{children:t.map((o,r)=>r%2?n("code",{children:o},r):o)})}function Gs({pieces:e,back:t,search:o,label:r}){let s=Q(null),i=Q(!0),a=t===null?-1:e.length-2-2*t,l=({scrollHeight:c,scrollTop:p,clientHeight:d})=>{i.current=c-p-d<8};return Ke(()=>{s.current&&i.current&&(s.current.scrollTop=s.current.scrollHeight)},[e]),Ke(()=>{let c=s.current;if(!c)return;let p=c.querySelector("mark.current");p?c.scrollTop=p.offsetTop-c.clientHeight/2:o||(c.scrollTop=c.scrollHeight),l(c)},[t,o]),n("pre",{ref:s,class:"log-text",role:"log","aria-live":"off","aria-label":r,tabIndex:0,onScroll:c=>l(c.currentTarget),children:e.map((c,p)=>p%2?n("mark",{class:p===a?"current":void 0,children:c},p):c)})}function Hs(e,t){if(!t)return{pieces:[e],total:0};let o=e.split(new RegExp(`(${t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")})`,"i")),r=(o.length-1)/2,s=2*Math.max(0,r-1e3)+1;return{pieces:[o.slice(0,s).join(""),...o.slice(s)],total:r}}function zs(e){return"task_id"in e?{kind:"task",name:e.task_id,attempt:e.attempt}:"actor_id"in e?{kind:"actor",name:e.actor_id}:"job_id"in e?{kind:"job",name:e.job_id}:{kind:"node",name:e.node_id}}function Vo(e,t){return"task_id"in t?e.task_id===t.task_id&&e.attempt===t.attempt:"actor_id"in t?e.actor_id===t.actor_id:"job_id"in t&&e.job_id===t.job_id}function Ks(e,t,o){let r=e.all("failure_logs").filter(s=>t&&Vo(s,t));return e.get("failure_logs",o)??r.sort((s,i)=>i.time-s.time)[0]}var Js=1500,rp=4,sp=15e3,ip=["log_of_plain_driver","request_unknown","closed"];function qs(e){let[t,o]=R(!1),[r,s]=R(!document.hidden);return _e(()=>{let i=new IntersectionObserver(l=>o(!!l.at(-1)?.isIntersecting)),a=()=>s(!document.hidden);return e.current&&i.observe(e.current),document.addEventListener("visibilitychange",a),()=>{i.disconnect(),document.removeEventListener("visibilitychange",a)}},[e]),t&&r}function Vs(e,t,o,r){let s=JSON.stringify(t),[i,a]=R({}),l=Q(i),c=Q(Promise.resolve()),p=Q(!1);return _e(()=>{if(!e||s==="null"||!o)return;let d=!0,f,m=()=>l.current.key===s?l.current:{},u=y=>{l.current={...y,key:s},a(l.current)},g=()=>{p.current=!0,a({...l.current})},_=async()=>{let{log:y,isFinal:b}=m();if(!d||b||r&&y)return;let x=Date.now(),w={...JSON.parse(s),want:"log",digest:y?.digest},{problem:v,problem_codes:S=[],...$}=await e.ask(w,g),M=p.current?0:Date.now()-x;if(p.current=!1,!d)return a({...l.current});let C=S.some(ne=>ip.includes(ne)),q={...$,text:$.text??y?.text??""};u(v?{log:y,problem:v,isFinal:C}:{log:q,isFinal:q.has_ended});let ae=Math.max(v?2*Js:Js,rp*M);f=setTimeout(h,Math.min(ae,sp))},h=()=>{c.current=c.current.then(_,_)};return h(),()=>{d=!1,clearTimeout(f)}},[e,s,o,r]),{...i.key===s?i:{},isWaiting:p.current}}var lp=["stdout","stderr"],cp=["At the failure","Now"],pp="The kernel is not answering. In this host, a log cannot be fetched while a cell is running. It will be fetched when the cell ends.",dp="A recording has only the last lines of each failure's log, and none of this one.",up="The kernel that watched this cluster is gone. Run the cell again.",mp="This is the log of the actor's new process, not of the one that failed.";function ct(e){return n(fp,{...e},JSON.stringify(e.of))}function fp({tables:e,of:t,failureId:o}){let r=Nn($t),s=Q(null),[i,a]=R("stdout"),[l,c]=R({text:"",back:0}),[p,d]=R(!1),[f,m]=R(null),u=Ks(e,t,o),g=!!(r?.connected&&r.heartbeat.state!=="replay"),_=t&&"actor_id"in t?e.get("actors",t.actor_id):void 0,h=g&&!!_&&u?.actor_id===_.actor_id&&u.pid!==_.pid,y=f??(o?"At the failure":"Now"),b=g&&t&&!(h&&y==="At the failure"),x=b?{...zs(t),stream:i}:null,w=Vs(r,x,qs(s),p),S=(!b||!!(w.problem||w.isWaiting))&&!w.log?u:void 0,$=S?.[i]??w.log?.text,{pieces:M,total:C}=ee(()=>Hs($??"",l.text),[$,l.text]),q=Math.min(C,1e3),ae=w.isWaiting?pp:w.problem,ne=S?hp(S,t,e):[...w.log?.notes??[]];o&&_?.num_restarts&&_.state!=="DEAD"&&!h&&w.log&&ne.push(mp);let se=!!(w.log&&!w.isFinal),Me=ae??"Reading the log\u2026";return $===""?Me=`Nothing was written to ${i}${se?" yet":""}.`:t?g||(Me=r?.heartbeat.state==="replay"?dp:up):Me="This failure has no log of its own.",n("section",{ref:s,class:"log","aria-label":"Log",children:[n("div",{class:"row log-head",children:[n("h3",{children:"Log"}),($!==void 0||b)&&n(ve,{label:"Stream",options:lp,value:i,choose:a}),n("span",{class:"right log-status",children:n(gp,{state:w,isKept:!!S,isPaused:p})})]}),h&&n("div",{class:"log-time",children:n(ve,{label:"Process",options:cp,value:y,choose:m})}),$!==void 0&&n("label",{class:"row log-search",children:[n("input",{type:"search",placeholder:"Search the log","aria-label":"Search the log",title:"Enter goes to the match before, and Shift+Enter to the next one",value:l.text,onInput:ht=>c({text:ht.currentTarget.value,back:0}),onKeyDown:({key:ht,shiftKey:tt})=>{ht!=="Enter"||!q||c({...l,back:(l.back+(tt?q-1:1))%q})}}),l.text&&n("output",{class:"mute nowrap",children:l.back&&l.back<C?`${k(C-l.back)} of ${k(C)}`:A(C,"match","matches")})]}),$?n(Gs,{pieces:M,back:C?Math.min(l.back,q-1):null,search:l.text,label:`The end of ${i}`},i):n("p",{class:"log-blank mute",children:Me}),$!==void 0&&n("div",{class:"row log-foot",children:[se&&n("button",{type:"button",class:"button",onClick:()=>d(!p),children:[n(E,{name:p?"play":"pause"}),p?"Follow":"Pause"]}),$&&n(Y,{text:$,children:"Copy log"}),w.log?.is_tail&&n("span",{class:"mute right",children:["Last ",k($.split(`
`).length-1)," lines"]})]}),$!==void 0&&(ae||ne.length>0)&&n("p",{class:"log-notes mute",children:[ae&&n("span",{class:"t-wait",children:[ae," "]}),ne.join(" ")]})]})}function gp(e){let{state:t,isKept:o,isPaused:r}=e;if(o)return n("span",{class:"mute",children:"Kept lines"});if(!t.log)return null;if(t.log.has_ended)return n("span",{class:"mute",children:"Ended"});let[s,i,a]=r?["pause","mute","Paused"]:t.problem||t.isWaiting?["clock","wait","Not current"]:["play","used","Following"];return n(B,{icon:s,tone:i,children:a})}function hp(e,t,o){let r=o.get("nodes",e.node_id)?.name,s=`${r?` on ${r}`:""}${e.pid?`, in process ${e.pid}`:""}`;return[`The last lines of ${!t||Vo(e,t)?"the failure":"another failure of the same kind,"} at ${Z(e.time)}${s}.`,...e.notes]}function bp(e){let t=r=>[...r.toLowerCase()],o=new Map;for(let[r="",s]of G(e,i=>t(i)[0])){let i=p=>s.map(d=>t(d)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,d)=>i(d)).find(p=>new Set(p).size===s.length);s.forEach((p,d)=>{o.set(p,oe(r)+(s.length>1?c?.[d]??d+1:""))})}return o}function Xs(e,t){let o=e.derived("actors","roles",s=>G(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...o.keys(),...t.keys()])){if(s===null)continue;let i=G(o.get(s)??[],d=>d.role??""),a=t.get(s)??[],l=[...i.keys()].every(d=>a.includes(d))?a:[],c=T(new Set([...i.keys(),...l]),String),p=bp(c.length>1?c:[]);r.set(s,c.map(d=>({name:d,label:p.get(d)??"",actors:i.get(d)?.length??0})))}return r}var Zs="not in a placement group";function sn({name:e}){return e===Zs?"no group":e}var _p=[1,2,3,4,5,6];function Be(e){return vs.map(o=>e[o]).find(Boolean)??e.placement_group_id.slice(0,Ue)}function pt(e){return _s.map(t=>e[t]).find(Boolean)??pe(e)}function pe(e){return e.class_name.split(On).at(-1)??""}function Lt(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function an(e,t,o){let r=jn(e.where("actors",{placement_group_id:t,bundle_index:o}));return T(r.filter(s=>s.node_id),s=>s.class_name)}function Xo(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let o=G(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=T(_p,i=>o.get(i)?.length??0)[0]??1;o.set(s,[...o.get(s)??[],s]),e.set(r,s)}}function yp(e,t){let o=T(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let p=l===null&&e.get("actors",c);p&&r.add(p)}let s=G([...o.map(a=>[Be(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);Xo(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,p]of l)i.set(p,c)}return i}function xp(e,t,o){let r=new Map(Object.entries(o).map(([i,a])=>[t.get(i)?.name??"",a])),s=Xs(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===pe(c));i.listsRoles=i.roles.length>1||p}}function Ys(e,t){let o=new Map;for(let r of e){let s=o.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),o.set(r.placement_group_id,s)}return o}function wp(e){return T(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&pt(t.holder),t=>t.holder?.world_rank)}function Qs(e,t,o,r){let s=yp(e,t);xp(e,s,r);let i=e.derived("bundles","ranks",u=>Ys(u,g=>g.pool_rank)),a=e.derived("bundle_resources","GPU",u=>Ys(u.filter(g=>g.resource==="GPU"),()=>!0)),l={name:Zs,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:u,amount:g,group:_,bundle:h,actor:y})=>({kind:u,amount:g,group:_,bundle:h,actor:y,pool:s.get(_??y)??l,rank:i.get(_)?.[h??-1]??null,holder:e.get("actors",y)}),p=(u,{shares:g,index:_,floating:h,unsure:y},b)=>{let x=g.length>1?wp(g.map(c)):g.map(c);for(let{pool:w,amount:v}of x)w.gpus+=v;return{node:u,cell:b,index:_,pieces:x,floating:h,unsure:y}},d=(u,{placement_group_id:g,bundle_index:_})=>{let h=e.where("bundle_resources",{placement_group_id:g,bundle_index:_}),y=an(e,g,_)[0]?.actor_id??null,b=y?"actor":I(h,w=>w.used??0)>0?"task":"idle",x=[{...c({kind:b,amount:1,group:g,bundle:_,actor:y}),pill:!0}];return{node:u,index:null,pieces:x}},f=lt(e).map(u=>{let g=T(e.where("bundles",{node_id:u.node_id}).filter(h=>!a.get(h.placement_group_id)?.[h.bundle_index]),h=>h.placement_group_id,h=>h.bundle_index),_=T(e.where("gpu_cells",{node_id:u.node_id}),h=>h.position).map((h,y)=>p(u,h,y));return{node:u,gpus:_.filter(h=>!h.floating),floating:_.filter(h=>h.floating),pills:g.map(h=>d(u,h))}});if(o.length){let u=new Set(o.flatMap(_=>s.get(_)??[])),g=_=>Gn(_).some(h=>h.pieces.some(y=>u.has(y.pool)));return{pools:[...u],cards:f.filter(g),emptyNodes:[]}}let m=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:T(f.filter(m),u=>!u.gpus.length),emptyNodes:f.filter(u=>!m(u)).map(u=>u.node)}}function It(e){return 1-I(e.pieces,t=>t.amount)}function Gn(e){return[...e.gpus,...e.floating,...e.pills]}function Hn({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function ei(e,t,o){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=o;if(!Object.keys(o).length)return;let p=t.filter(u=>!r||u.node.node_id===r).flatMap(Gn);if(s!=null)return p.find(u=>u.index===s);if(i!==void 0)return p.find(u=>u.cell===i);let d=({group:u,bundle:g,actor:_})=>a?u===a&&(l??g)===g:_!==null&&c?.includes(_),f=kt(e,a?null:c?.[0]),m=({group:u,bundle:g})=>u!==null&&u===f?.placement_group_id&&g===f.bundle_index;return p.find(u=>u.pieces.some(d))??p.find(u=>u.pieces.some(m))}function Et(e,t=6){let o=e.map((a,l)=>({rank:a,offset:a-l})),r=ie(o,a=>a.offset).flatMap(a=>a.length>2?[a]:a.map(l=>[l])),s=r.map(a=>`${a[0]?.rank}${a[1]?`\u2013${a.at(-1)?.rank}`:""}`),i=r.slice(t).flat().length;return s.slice(0,t).join(", ")+(i?` and ${k(i)} more`:"")}function Yo(e){return e.function.split(On).at(-1)??""}function zn({file:e,line:t}){return t===null?e:`${e}:${t}`}function ti(e){return e.flatMap(({ranks:o,threads:r})=>[...o.length?[`Rank ${Et(o,1/0)}`]:[],...r.flatMap(({name:s,frames:i})=>[`Thread ${s}, innermost call first`,...i.map(a=>`    ${a.function} (${zn(a)})`)]),""]).join(`
`)}function Kn(e){let t=Nn($t),[o,r]=R({}),s=o[e.name]??{},i=c=>r(p=>({...p,[e.name]:c})),a=t?.heartbeat.state==="replay";return a||!t?.connected?{...s,isReplay:a}:{...s,isReplay:a,read:async()=>{if(s.isReading)return;let{stacks:c}=s;i({stacks:c,isReading:!0});let p=()=>i({stacks:c,isReading:!0,isWaiting:!0}),{problem:d,...f}=await t.ask({...e,want:"stacks"},p);i(d?{stacks:c,problem:d}:{stacks:f})}}}var ln="Reading pauses each process briefly.",vp="The kernel is not answering. In this host, stacks cannot be read while a cell is running. They will be read when the cell ends.";function Jn({isRunning:e,...t}){let o=Kn(t);return o.stacks||e&&o.read?n(Zo,{reader:o}):null}function Zo({reader:e,hint:t}){let{stacks:o,problem:r,isReading:s,isWaiting:i,read:a}=e,[l,c]=L(o?.groups??[],4),p=o?`Read at ${Z(o.time)}`:t,d=i?vp:r??o?.note;return n("section",{class:"column stacks","aria-label":"Stacks",children:[n("div",{class:"row",children:[n("h3",{class:"nowrap",children:"Stacks"}),n("span",{class:"mute small",role:"status",children:s?"Reading\u2026":p}),a&&n("button",{type:"button",class:"button right",title:ln,"aria-disabled":s,onClick:a,children:o?"Read again":"Read stacks"})]}),d&&n("p",{class:"diagnosis small",role:"alert",children:n(U,{text:d})}),o&&n("div",{class:"stack-groups",children:l.map((f,m)=>n(kp,{group:f},m))},o.time),c,!c&&!!o?.groups_left_out&&n("p",{class:"mute small",children:[n("code",{children:"cluster.stacks()"})," has ",A(o.groups_left_out,"more group"),"."]}),o&&n("div",{class:"row",children:[n("span",{class:"mute small clip",children:"Innermost call first"}),n("span",{class:"right",children:n(Y,{text:ti(o.groups),children:"Copy"})})]})]})}function kp({group:{ranks:e,is_late:t,threads:o,threads_left_out:r}}){let s=e.length===1;return n("div",{class:t?"awaited":void 0,"data-ranks":Et(e),children:[o.map((i,a)=>{let[l]=i.frames,p=i.frames.some(d=>!d.is_rays)&&i.ray_call?`Ray's ${i.ray_call}`:"Ray";return n("div",{children:[n("p",{class:"small",children:[a===0&&e.length>0&&n("b",{class:t?"t-fail":void 0,children:[s?"Rank":"Ranks"," ",Et(e),o.length>1&&": "]}),(!e.length||o.length>1)&&n("b",{children:i.name})," ",e.length>1&&o.length===1?"are":"is"," in"," ",l&&!l.is_rays?Yo(l):p]}),n(Tp,{thread:i})]},i.name)}),r>0&&n("p",{class:"mute small",children:["and ",A(r,"more thread")]})]})}function Tp({thread:{frames:e,frames_left_out:t}}){let o=r=>r.map((s,i)=>n("div",{class:`row call ${s.is_rays?"mute":"own"}`,children:[n("code",{class:"clip",title:s.function,children:Yo(s)}),n("code",{class:"right mute clip",title:zn(s),children:zn(s).split("/").at(-1)})]},i));return n("div",{class:"calls",tabIndex:0,children:[ie(e,r=>r.is_rays).map((r,s)=>r[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[A(r.length,"frame")," inside Ray"]}),o(r)]},s):o(r)),t>0&&n("p",{class:"call mute small",children:["and ",A(t,"more frame")]})]})}var ni=new Map([["exception","Its constructor raised"],["out_of_memory","Killed for memory"],["worker_crashed","Its process crashed"],["node_lost","Lost with its node"],["runtime_env","Its runtime environment failed"],["unschedulable","Could not be placed"],["owner_died","Died with its owner"]]),Sp=new Map([["killed","Ended by ray.kill"],["exited","Exited"],["out_of_scope","Ended when no handle was left"],["group_removed","Ended with its placement group"],["job_ended","Ended with its job"],["unknown","Ended for an unknown reason"]]);function Bt({death_cause:e}){return ni.has(e??"")}function qn({name:e,world_rank:t,actor_id:o,replica_of:r}){return e&&r.length?`replica ${e.split("#").at(-1)}`:e??(t===null?o.slice(0,Ue):`rank ${t}`)}function Vn(e,{replica_of:t}){let[o,r]=t;return r?e.where("deployments",{application:o,deployment:r})[0]:void 0}function Xn(e){return e.replica_of[1]??e.trainable??pe(e)}function Dt(e){return e===1?"once":`${k(e)} times`}function Yn({death_cause:e,end_time:t},o){let r=e??"unknown",s=ni.get(r)??Sp.get(r)??oe(r.replaceAll("_"," "));return t===null?s:`${s} at ${D(t,o)}`}function Zn({actor:e}){let[t,o,r]=Mp(e);return n(B,{icon:t,tone:o,children:r})}function Mp(e){return e.state==="ALIVE"?["play","used","Alive"]:e.state==="RESTARTING"?["again","fail","Restarting"]:e.state!=="DEAD"?["clock","wait","Pending"]:Bt(e)?["cross","fail","Dead"]:["stop","mute","Dead"]}function Tt(e,t){return e.get("traced_classes",t.class_name)!==void 0}function Qn(e,{function:t,running:o}){let r=`${pe(e)}.`,s=t?.startsWith(r)?t.slice(r.length):t??"";return o>1?`${s} and ${k(o-1)} more`:s}function oi(e,{actor_id:t,failure_id:o}){return e.get("failures",o)??e.get("failures",e.get("failure_links",o)?.entry_id)??e.where("failures",{actor_id:t})[0]}function Rp(e,t){return e.state==="DEAD"?`${Yn(e,t)}.`:e.num_restarts?`Restarted ${Dt(e.num_restarts)}.`:null}function Pp({tables:e,now:t},o){let r=e.get("actor_calls",o.actor_id);if(!r)return o.state!=="ALIVE"?null:Tt(e,o)?"none":"unknown";let s=r.start_time===null?"":`, for ${N(t-r.start_time)}`,i=`${r.is_lower_bound?"at least ":""}${k(r.queued)} queued`;return[r.running&&Qn(o,r)+s,r.queued&&i].filter(Boolean).join(" \xB7 ")}function ri({actor:e,...t}){let{tables:o,now:r,select:s,open:i}=t,{actor_id:a,pid:l,gpu_ids:c,memory_used:p,cpu_percent:d,job_id:f,since:m}=e,[u,g]=[oi(o,e),o.get("waits",a)],_=o.get("placement_groups",e.placement_group_id),h=[o.get("nodes",e.node_id)?.name,c.length&&`GPU ${c.join(", ")}`,l&&`process ${l}`],y=[p!==null&&V(p),d!==null&&`${k(d,0)}% CPU`],b=K(o.where("actor_resources",{actor_id:a}))||"no resources",x=Rp(e,r),w=()=>{s({failure_id:u?.failure_id}),i?.("Failures")};return n("div",{class:"panel actor-detail","data-panel":"actor",children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e.name??a,children:qn(e)}),n("span",{class:"mute clip",title:e.class_name,children:pe(e)}),n("span",{class:"right",children:n(Zn,{actor:e})})]}),x&&n("b",{class:"headline-text",children:x}),u&&n("p",{children:[n(U,{text:u.title}),"."," ",i&&n("button",{type:"button",class:"link",onClick:w,children:"See failure"})]}),g&&n("p",{children:n(U,{text:g.message})}),n(J,{rows:[["Calls",Pp(t,e)],["Where",h.filter(Boolean).join(" \xB7 ")],[e.node_id?"Holds":"Asks for",e.state!=="DEAD"&&b],["Uses",e.state==="ALIVE"&&(y.filter(Boolean).join(" \xB7 ")||"unknown")],["Job",f&&re(o,f)+(e.is_detached?" \xB7 detached":"")],["Group",_&&Be(_)],["Managed by",Ve(e.managed_by)],["Started",l&&m&&D(m,r)],["Id",n(Y,{text:a,children:`${a.slice(0,12)}\u2026`},"id")]]}),n(Jn,{kind:"actor",name:a,isRunning:e.state!=="DEAD"&&!!l}),n(ct,{tables:o,of:{actor_id:a},failureId:e.state!=="ALIVE"&&u?.actor_id===a?u.failure_id:null})]})}var ii=["All","Busy","Pending","Restarted","Dead"];function tr(e){let t={alive:0,pending:0,restarting:0,dead:0,failed:0},[o,r,s,i]=[0,0,0,0];for(let a of e)a.state==="ALIVE"?t.alive++:a.state==="RESTARTING"?t.restarting++:a.state==="DEAD"?t.dead++:t.pending++,a.state==="DEAD"&&Bt(a)&&t.failed++,a.num_restarts&&o++,a.memory_used!==null&&i++,r+=a.num_restarts??0,s+=a.memory_used??0;return{...t,restarted:o,restarts:r,memory:s,measured:i}}function ai(e,t){return t==="Busy"?o=>e.get("actor_calls",o.actor_id)!==void 0:t==="Restarted"?o=>!!o.num_restarts:t==="Dead"?o=>o.state==="DEAD":t==="All"?()=>!0:o=>o.state!=="ALIVE"&&o.state!=="DEAD"}function li(e,t){let o=t.toLowerCase().split(/\s+/).filter(Boolean).map(r=>{let s=c=>c?.toLowerCase().includes(r)===!0,i=Qo(s),a=Qo(c=>s(e.get("nodes",c)?.name??null)),l=Qo(c=>c!==null&&s(re(e,c)));return c=>i(c.class_name)||i(c.trainable)||a(c.node_id)||l(c.job_id)||s(c.name)||r.length>=4&&c.actor_id.startsWith(r)||c.pid===Number(r)});return r=>o.every(s=>s(r))}function Qo(e){let t=new Map;return o=>t.get(o)??t.set(o,e(o)).get(o)}function ci({class_name:e,trainable:t,replica_of:o}){return o.length?JSON.stringify(o):t===null?e:`trial ${t}`}function Ft(e){return`${e.job_id} ${ci(e)}`}function cn({job_id:e,replica_of:t}){return t.length?`application ${e} ${t[0]}`:null}function pi(e,t){let o=new Map;for(let i of t){let a=o.get(i.job_id)??new Map,l=ci(i),c=a.get(l);c?c.push(i):o.set(i.job_id,a.set(l,[i]))}let r=[...o.values()].flatMap(i=>[...i.values()]).map(i=>{let a=i[0];return{...tr(i),key:Ft(a),first:a,actors:i}}),s=T(r,i=>i.first.is_internal,i=>!Vn(e,i.first)?.is_down,i=>i.dead===i.actors.length,i=>!(i.restarts||i.restarting||i.failed),i=>Xn(i.first),i=>i.first.job_id);return[...G(s,i=>cn(i.first)??i.key).values()].flat()}function si(e){return e.state==="DEAD"?Bt(e)?2:5:e.state==="RESTARTING"?0:e.num_restarts?1:e.state==="ALIVE"?4:3}var Ap=new Intl.Collator("en",{numeric:!0}).compare;function er(e,t){return si(e)-si(t)||(t.end_time??0)-(e.end_time??0)||(e.world_rank??0)-(t.world_rank??0)||(e.name===t.name?0:e.name&&t.name?Ap(e.name,t.name):e.name?-1:1)||(e.actor_id<t.actor_id?-1:1)}function di(e,t){let[o,r]=[[],void 0];for(let s of e)r&&er(s,r)>0||o.push(s)<2*t||(o=o.sort(er).slice(0,t),r=o.at(-1));return o.sort(er).slice(0,t)}var ui=10,Cp=10,dn=n("span",{class:"mute",children:"?"}),pn=n("span",{class:"mute",children:"\u2013"});function mi({count:e,isExact:t}){if(!e)return t?n("span",{class:"mute",children:"0"}):dn;let o=`${t?"":"\u2265 "}${k(e)}`;return e<Cp?n(P,{children:o}):n(B,{icon:"clock",tone:"wait",children:o})}function nr({count:e}){return e?n(B,{icon:"again",tone:"fail",children:k(e)}):e===null?dn:n("span",{class:"mute",children:"0"})}function $p({size:e,layout:t}){return e===null?dn:t.isWide?n(Le,{share:e/t.topMemory,text:V(e)}):V(e)}var Np=["running","starting","waiting"];function fi(e){return Np.map(r=>[I(e,s=>s[r]),r]).flatMap(([r,s])=>r?[`${k(r)} ${s}`]:[]).join(", ")||"no replicas"}function gi(e){return e.some(t=>t.is_down)?"t-fail":e.some(t=>t.waiting)?"t-wait":""}function hi({name:e,title:t,isOpen:o,toggle:r}){return n("td",{children:n("button",{type:"button",class:"row","aria-expanded":o,onClick:r,children:[n(E,{name:o?"down":"right"}),n("b",{class:"clip",title:t,children:e})]})})}function bi(e){let t=e.tables.where("deployments",{application:e.name}),o=I(t,r=>r.restarts);return n("tbody",{"data-application":e.name,children:n("tr",{class:"group",children:[n(hi,{...e,title:e.name}),n("td",{colSpan:e.layout.isWide?8:4,class:"clip small",children:[n("span",{class:`states ${gi(t)}`,children:fi(t)}),n("span",{class:"mute",children:["Serve application",!e.isOpen&&o>0&&` \xB7 ${A(o,"restart")}`]})]})]})})}function Op({restarts:e,resources:t},o){let r=Ln(t);return[!o&&e&&A(e,"restart"),r&&`${r} each`]}function _i(e){let{tables:t,group:o,calls:r,layout:s,isOpen:i,toggle:a,chosen:l,detail:c}=e,{first:p,actors:d}=o,[f,m]=R(ui),u=ee(()=>i?di(d,f):[],[d,f,i]),g=i&&l&&!u.includes(l)?[l,...u]:u,_=["alive","pending","restarting","dead"].filter(C=>o[C]).map(C=>`${k(o[C])} ${C}`),h=r.filter(C=>C.running).length,y=Vn(t,p),b=p.trainable===null?Ve(p.managed_by):"Tune trials",x=(y?Op(y,s.isWide&&!i):[p.is_internal?"Ray's own":b,p.job_id&&Ee(t,p.job_id),!i&&h&&`${k(h)} busy`]).filter(Boolean),w=!i&&(o.failed||o.restarting),v=y?gi([y]):w?"t-fail":"",S=y?.restarts??(p.num_restarts===null?null:o.restarts),$=!i&&o.dead<d.length,M=s.isWide?9:5;return n("tbody",{"data-class":p.class_name,class:p.replica_of.length?"nested":void 0,children:[n("tr",{class:"group",children:[n(hi,{name:Ot(Xn(p)),title:p.class_name,isOpen:i,toggle:a}),n("td",{colSpan:M-(i?1:s.isWide?4:3),class:"clip small",children:[n("span",{class:`states ${v}`,children:y?fi([y]):_.join(", ")}),n("span",{class:"mute",title:x.join(" \xB7 "),children:x.join(" \xB7 ")})]}),!i&&n(P,{children:[n("td",{class:"figure",children:$?n(mi,{count:I(r,C=>C.queued),isExact:Tt(t,p)}):pn}),s.isWide&&n("td",{class:"figure",children:n(nr,{count:S})}),n("td",{class:"figure",children:o.alive?o.measured?`${o.measured<o.alive?"\u2265 ":""}${V(o.memory)}`:dn:pn})]})]}),g.map(C=>n(P,{children:[n(Lp,{...e,actor:C}),C===l&&c&&n("tr",{class:"beneath",children:n("td",{colSpan:M,children:c})})]},C.actor_id)),i&&d.length>f&&n("tr",{class:"member",children:n("td",{colSpan:M,children:n("button",{type:"button",class:"link small",onClick:()=>m(f+10*ui),children:["Show more (",k(d.length-f)," left)"]})})})]})}function Lp({tables:e,now:t,select:o,layout:r,chosen:s,actor:i}){let{actor_id:a,state:l,gpu_ids:c,num_gpus:p}=i,[d,f]=[i===s,l==="DEAD"],m=de(d),u=e.get("actor_calls",a),g=Tt(e,i),_=e.get("nodes",i.node_id)?.name,h=l!=="ALIVE"?"\u2013":g?u?"none":"idle":"unknown",y=f?Yn(i,t):u?.running?Qn(i,u):null,b=c.join(", ");return n("tr",{ref:m,class:`member ${d?"chosen":""}`,"data-actor":a,onClick:()=>o(d?{}:{actor_ids:[a]}),children:[n("td",{children:n("button",{type:"button",class:"clip","aria-pressed":d,title:i.name??a,children:qn(i)})}),n("td",{children:[n(Zn,{actor:i}),!r.isWide&&l==="ALIVE"&&!!i.num_restarts&&n("span",{class:"beside",title:"Restarts",children:n(nr,{count:i.num_restarts})})]}),r.isWide&&n(P,{children:[n("td",{class:"clip",title:_,children:_??pn}),n("td",{class:"clip",title:b,children:b||(l!=="ALIVE"?pn:p||i.borrows_device?dn:n("span",{class:"mute",children:"none"}))})]}),n("td",{class:`clip ${y===null||f&&!Bt(i)?"mute":""}`,colSpan:f?3:1,title:y??void 0,"data-cell":"call",children:y??h}),r.isWide&&!f&&n("td",{class:"figure",children:u?.start_time?N(t-u.start_time):""}),!f&&n("td",{class:"figure","data-cell":"queued",children:n(mi,{count:u?.queued??0,isExact:g})}),r.isWide&&n("td",{class:"figure","data-cell":"restarts",children:n(nr,{count:i.num_restarts})}),(r.isWide||!f)&&n("td",{class:"figure","data-cell":"memory",children:l==="ALIVE"?n($p,{size:i.memory_used,layout:r}):pn})]})}function Ip(e){let o=["alive","pending","restarting","dead"].filter(s=>e[s]).map((s,i)=>{let a=e[s];return`${i?k(a):A(a,"actor")} ${a===1?"is":"are"} ${s}`}),r=o.pop();return`${o.length?`${o.join(", ")} and `:""}${r}.`}function Ep(e){let t;for(let o of e)o.state!=="DEAD"&&(o.num_restarts??0)>(t?.num_restarts??0)&&(t=o);return t}function yi({queued:e,is_lower_bound:t}){return`${t?"at least ":""}${A(e,"call waits","calls wait")}`}function xi(e){let t=e.name??pe(e);return t.length>40?`${t.slice(0,40)}\u2026`:t}function Bp({tables:e,actors:t,counts:o,calls:r}){let s=o.restarted?Ep(t):void 0;if(s){let l=e.get("actor_calls",s.actor_id),c=Dt(s.num_restarts??0);return`${xi(s)} has restarted ${c}${l?.queued?`, and ${yi(l)} for it`:""}.`}let[i]=T(r.filter(l=>l.queued>1),l=>-l.queued),a=e.get("actors",i?.actor_id);return i&&a?`${oe(yi(i))} for ${xi(a)}.`:null}function wi(e){return n("p",{class:"lead",children:[n("b",{children:Ip(e.counts)})," ",Bp(e)]})}var Dp=8,[Fp,jp]=[800,700],Up=304;function vi(e){let{tables:t,jobs:o,selection:r}=e,[s,i]=ue(),[a,l]=R(""),[c,p]=R("All"),[d,f]=R(!1),[m,u]=R(new Map),g=t.derived("actors","all",O=>O),_=t.derived("actor_calls","all",O=>O),h=t.derived("deployments","all",O=>O),y=t.get("actors",r.actor_ids?.[0]),b=y&&H(e,y.job_id)?y:void 0,x=O=>H(e,O.job_id)&&(d||!O.is_internal),{actors:w,counts:v,internal:S,topMemory:$}=ee(()=>{let O=g.filter(x),Re=g.filter(ge=>ge.is_internal&&H(e,ge.job_id)).length,Ne=F(O,ge=>ge.memory_used??0,2**30);return{actors:O,counts:tr(O),internal:Re,topMemory:Ne}},[g,o,d]),[M,C]=ee(()=>{let[O,Re]=[ai(t,c),li(t,a)],Ne=ge=>O(ge)&&Re(ge);return[pi(t,w.filter(Ne)),Ne]},[w,h,c,a,c==="Busy"&&_]),[q,ae]=L(M,25);_e(()=>{if(!b)return;b.is_internal&&f(!0);let O=[Ft(b),cn(b)??Ft(b)];u(Re=>new Map([...Re,...O.map(Ne=>[Ne,!0])]))},[b?.actor_id]);let ne=_.flatMap(O=>{let Re=t.get("actors",O.actor_id);return Re&&x(Re)?[{actor:Re,calls:O}]:[]}),se=G(ne.filter(({actor:O})=>C(O)),({actor:O})=>Ft(O)),Me={All:w.length,Busy:ne.length,Pending:v.pending+v.restarting,Restarted:v.restarted,Dead:v.dead},ht=c!=="All"||a.trim()!=="",tt=({key:O,first:Re,actors:Ne,dead:ge,failed:yn})=>m.get(O)??(ht||M.length===1||Ne.length<=Dp&&!Re.managed_by&&(ge<Ne.length||yn>0)),Zt=O=>{u(new Map),O()},Ct=b&&x(b)&&C(b)?M.find(({key:O})=>O===Ft(b)):void 0,bt=b&&n(ri,{...e,actor:b}),je=!!bt&&i>=Fp,_t=(je?i-Up:i||1/0)>=jp,Qt=S>0&&n("button",{type:"button",class:"link",onClick:()=>f(!d),children:[d?"Hide":"Show"," Ray's own actors (",k(S),")"]}),W=(O,Re,Ne)=>{let[ge,yn]=[cn(O.first),Ne[Re-1]],Po=ge===null||(m.get(ge)??!0),Er={...e,layout:{isWide:_t,topMemory:$}};return n(P,{children:[ge&&(!yn||cn(yn.first)!==ge)&&n(bi,{...Er,name:O.first.replica_of[0]??"",isOpen:Po,toggle:()=>u(new Map(m).set(ge,!Po))}),Po&&n(_i,{...Er,group:O,calls:se.get(O.key)?.map(({calls:wc})=>wc)??[],isOpen:tt(O),toggle:()=>u(new Map(m).set(O.key,!tt(O))),chosen:O===Ct?b:void 0,detail:!je&&bt})]},O.key)};return n("div",{ref:s,class:"column",children:w.length?n(P,{children:[n("div",{class:"row tools",children:[n(wi,{tables:t,actors:w,counts:v,calls:ne.map(({calls:O})=>O)}),n("input",{class:"search actor-search",type:"search",placeholder:"Find class, name, node","aria-label":"Find class, name, node",value:a,onInput:O=>Zt(()=>l(O.currentTarget.value))}),n("fieldset",{class:"segmented","aria-label":"Actors shown",children:ii.filter(O=>O!=="Pending"||Me[O]||O===c).map(O=>n("button",{type:"button","aria-pressed":O===c,onClick:()=>Zt(()=>p(O)),children:Me[O]?`${O} ${k(Me[O])}`:O},O))})]}),n("div",{class:je?"actor-split":"",children:[n("div",{children:[n("table",{class:`actors ${_t?"":"compact"}`,onKeyDown:O=>me(O,":is(.group, .member) button"),children:[n(Wp,{isWide:_t}),(Ct&&!q.includes(Ct)?[Ct,...q]:q).map(W)]}),!M.length&&n("p",{class:"no-match mute",children:c==="Busy"?"No actor is known to be busy.":"No actor matches."}),ae,n("p",{class:"actor-notes mute small",children:[n(Hp,{...e,groups:q})," ",Qt]})]}),je&&n("aside",{"aria-label":"The selected actor",children:bt})]})]}):n(Gp,{...e,children:Qt})})}function Wp({isWide:e}){return n("thead",{children:n("tr",{children:[n("th",{class:"name",children:"Class and actor"}),n("th",{class:"state",children:"State"}),e&&n("th",{class:"node",children:"Node"}),e&&n("th",{class:"gpu",children:"GPU"}),n("th",{children:"Current call"}),e&&n("th",{class:"figure running",children:"Running for"}),n("th",{class:"figure queued",children:"Queued"}),e&&n("th",{class:"figure restarts",children:"Restarts"}),n("th",{class:"figure memory",children:"Memory"})]})})}function Gp({tables:e,jobs:t,children:o}){return e.get("sources","actors")?.problem_codes.includes("still_reading")?n(X,{title:"Reading\u2026",children:"The cluster's actors follow in a moment."}):n(X,{title:t?"No actors in this job":"No actors on this cluster",children:["An actor appears here when ",n("code",{children:".remote()"})," is called on its class. ",o]})}function Hp({tables:e,groups:t}){let o=t.filter(p=>p.alive),r=o.filter(p=>!Tt(e,p.first)),s=({first:p})=>p.managed_by!==null||p.is_internal,[i,a]=[e.get("sources","tasks"),e.get("sources","processes")],l=!r.every(s),c=["Closed classes show totals.",r.some(s)&&"Ray's libraries do work that is not reported as calls.",l&&"Calls are unknown where their task records are missing.",(l||i?.problem_codes.includes("tasks_late"))&&i?.problem,t.some(({first:p})=>p.replica_of.length)&&e.get("sources","deployments")?.problem,o.some(p=>p.measured<p.alive)&&a?.problem];return n(P,{children:c.filter(Boolean).join(" ")})}var ki=`.actor-search {
  width: 180px;
}
.actor-split {
  display: grid;
  grid-template-columns: 1fr 290px;
  gap: 14px;
  align-items: start;
}
.actor-split > aside {
  position: sticky;
  top: 0;
  max-height: calc(var(--ipyray-height, 484px) - 22px);
  overflow: hidden auto;
}
.actors th,
.actors td {
  padding-right: 8px;
}
.actors td {
  padding-block: 4px;
}
.actors tr > :first-child {
  padding-left: 6px;
}
.actors tr > :last-child {
  padding-right: 6px;
}
.actors .name {
  width: 21%;
}
.actors .state {
  width: 88px;
}
.actors .node {
  width: 9.5%;
}
.actors .gpu {
  width: 44px;
}
.actors .running {
  width: 78px;
}
.actors .queued,
.actors .restarts {
  width: 58px;
}
.actors .memory {
  width: 104px;
}
.actors .figure {
  text-align: right;
}
.actors .inline {
  grid-template-columns: 1fr 52px;
  font-size: inherit;
}
.actors .group button {
  width: 100%;
}
.actors .states {
  display: inline-block;
  min-width: 88px;
  padding-right: 10px;
}
.actors .member > :first-child {
  padding-left: 24px;
}
.actors .nested .group > :first-child {
  padding-left: 20px;
}
.actors .nested .member > :first-child {
  padding-left: 38px;
}
.actors [data-actor] {
  cursor: pointer;
}
.actors [data-actor]:hover {
  background: var(--soft);
}
.actors .chosen > :first-child {
  box-shadow: inset 2px 0 var(--ink);
  font-weight: 600;
}
.actors .beside {
  margin-left: 5px;
}
.actors tr.beneath > td {
  padding: 0 0 6px;
  border-top: 0;
  white-space: normal;
}
.actors.compact .name {
  width: 29%;
}
.actors.compact .state {
  width: 82px;
}
.actors.compact .queued {
  width: 52px;
}
.actors.compact .memory {
  width: 68px;
}
.actors.compact .member > :first-child {
  padding-left: 14px;
}
.actors.compact .nested .member > :first-child {
  padding-left: 24px;
}
.actors.compact .states {
  min-width: 82px;
}
.no-match {
  padding: 14px 6px;
  border-top: 1px solid var(--hair);
}
.actor-notes {
  padding: 6px 6px 0;
  border-top: 1px solid var(--hair);
}
.actor-detail {
  overflow-wrap: anywhere;
}
.actor-detail .headline-text {
  font-size: 13px;
}
.actor-detail .facts .button {
  margin-block: -1px;
  padding-block: 0;
  vertical-align: top;
}
@container (max-width: 620px) {
  .tools:has(> .actor-search) > .lead {
    flex-basis: 100%;
  }
  .search.actor-search {
    flex: 1 1 140px;
  }
}
`;var Ti={title:"Actors",widget:"Actors",View:vi,tables:["actors"],styles:ki};var Si=[["used",ye.node_types.running],["gone",ye.node_types.terminating],["wait",ye.node_types.pending]],eo=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Mi=8;function De(e){return e??"no type"}function jt(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function or(e){let t=e.where("nodes",{is_head:!0})[0];return T(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function Kp(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:I(i,a=>a.total)}});return K(r.filter(s=>s.amount))}function Jp(e,t){let r=jt(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return K(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Ri({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,te(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),eo.map(([c,p,d])=>n("th",{class:`count ${c}`,title:p,"aria-label":p,children:[d?n("i",{class:`swatch ${d}`}):n("span",{class:"t-fail",children:n(E,{name:"cross"})})," ",n("span",{class:"not-tiny",children:p})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:or(e).map(c=>{let{node_type:p}=c,d=o.node_type===p&&!o.instance_id,f=Xe(e,"node_types",p,l),m=K(jt(e,p));return n("tr",{class:d?"chosen":"","data-type":De(p),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":d,title:De(p),onClick:()=>r(d?{}:{node_type:p}),children:n("b",{children:De(p)})}),n("div",{class:"mute small",children:n(qp,{text:m})})]}),n("td",{children:n(Vp,{type:c})}),eo.map(([u])=>{let g=c[u];return n("td",{class:`count ${u} ${g?"some":"mute"}`,children:g===null?"?":k(g)},u)}),n("td",{class:"wide-only small",children:[n("div",{children:Kp(e,p)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait",children:["+ ",Jp(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(Ie,{steps:f,layers:Si,window:l,top:Math.max(2,$e(f,Si)),pixelsHigh:20})})]},p)})})]})}function qp({text:e}){return n(P,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function Vp({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Mi+1)).fill(l));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:a.length>Mi?n(we,{parts:i}):a.map((l,c)=>n("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${o===null?"?":k(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}var to=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function no(e,{instance_id:t}){return T(e.where("instance_phases",{instance_id:t}),o=>o.step)}function rr({instance_id:e,node_type:t,node_id:o}){return{instance_id:e,node_type:t,node_id:o}}function Xp({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return or(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=d=>d.state==="terminated"||d.state==="failed",a=e.where("instances",{node_type:s}).filter(d=>!i(d)||d.since>=o.from),l=T(a.filter(d=>d.state==="failed"),d=>d.since),c=a.filter(d=>d.state!=="failed").map(d=>({name:d.name??De(s),instances:[d]})),p={name:`${De(s)}, failed`,instances:l,failed:!0};return[...T(c,d=>d.name),...l.length?[p]:[]]})}function Pi(e){let{window:t,selection:o,select:r}=e,[s,i]=L(Xp(e),60),a=p=>p.instances.some(d=>d.instance_id===o.instance_id||d.node_id&&d.node_id===o.node_id),l=p=>p&&r(rr(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(p=>n("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),n(ke,{window:t,class:"tracks",children:s.map(p=>n("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(d=>n(Yp,{...e,instance:d,choose:()=>l(d)},d.instance_id))},c(p)))}),n("div",{}),n(Te,{window:t})]}),i]})}function Yp({tables:e,window:t,now:o,instance:r,choose:s}){let i=no(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,d,f,m)=>{let u=Ye(t,d,f);return u&&n("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:u,title:r.launched_for?`${m}. Launched for ${r.launched_for}`:m,onClick:s,children:p==="failure"&&n(E,{name:"cross"})},c)};return n(P,{children:[i.map(({state:c,start_time:p,end_time:d})=>c==="failed"||c==="terminated"?l(c,to.get(c)??"failure",p,p,`${c} at ${Z(p)}`):l(c,to.get(c)??"free",p,d,`${c} for ${N((d??o)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${N(o-a)}`)]})}var Ai="Ray gives no reason";function Ci(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>o.instance_id||(o.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:T(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(ed,{...e,instance:r}),i&&n(td,{...e,failure:i,last:i!==r}),!r&&n(Zp,{...e}),!r&&n(Qp,{...e}),!r&&n("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function $i({selection:e},t){return e.node_type===void 0||e.node_type===t}function Zp(e){let t=lt(e.tables).filter(s=>s.state==="DRAINING"&&$i(e,s.node_type)),[o,r]=be(t,3);return o.length?n("div",{class:"panel","data-panel":"draining",children:[n("div",{class:"row",children:[n("i",{class:"swatch ending"}),n("h3",{children:"Draining"}),n("span",{class:"right mute small",children:"takes no new work"})]}),n(J,{rows:o.map(s=>[s.name,s.drain_reason??Ai])}),r&&n("p",{class:"small",children:r})]}):null}function Qp(e){let{tables:t,now:o,select:r}=e,s=c=>no(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&$i(e,c.node_type)),[a,l]=be(T(i,c=>-s(c)),3);return a.length?n("div",{class:"panel launches","data-panel":"launches",children:[n("h3",{children:"Why nodes were launched"}),a.map(c=>n("p",{class:"small",children:[n("button",{type:"button",class:"link",onClick:()=>r(rr(c)),children:c.name??De(c.node_type)})," ",n("span",{class:"mute",children:["at ",D(s(c),o)]})," for ",c.launched_for]},c.instance_id)),l&&n("p",{class:"small",children:l})]}):null}function ed({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=no(e,o),l=a.map(({state:p,start_time:d,end_time:f})=>[oe(p),D(d,t)+(p==="terminated"?"":`, for ${N((f??t)-d)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${to.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(J,{rows:[["Size",K(jt(e,o.node_type))],["Launched for",o.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??Ai)],["Idle",i?.idle_since!=null&&`for ${N(t-i.idle_since)}`],["Cause",o.detail]]}),n(Y,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function td({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(E,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[De(o.node_type)," \xB7 ",D(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),o.launched_for&&n("p",{class:"small",children:["The launch was for ",o.launched_for,"."]}),s&&n("p",{class:"mute small",children:[A(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Ni(e){let{tables:t,now:o,selection:r,select:s}=e,i=te(t.all("instance_phases"),c=>c.start_time,o),a=fe(o,{from:i,to:o},"1 h"),l=r.instance_id?void 0:r.node_type;return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(Oe,{entries:eo.flatMap(([,c,p])=>p?[[p,c]]:[])})}),n(Ri,{...e,window:a}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${De(l)}`]}),l!==void 0&&n("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),n(Oe,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),n(Pi,{...e,window:a})]}),n(Ci,{...e})]})]})}var Oi=`.type-table .limits {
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
`;var Li={title:"Nodes",widget:"NodeTypes",View:Ni,tables:["node_types","demands"],showsWholeCluster:!0,styles:Oi};var Ii=`.dataset + .dataset {
  padding-top: 8px;
  border-top: 1px solid var(--hair);
}
.dataset-line {
  display: grid;
  gap: 5px;
}
.dataset-line .tools {
  row-gap: 2px;
}
.dataset-line .figures {
  flex: 0 1 auto;
}
.dataset-line .figures > * + ::before {
  content: " \xB7 ";
  color: var(--mute);
  font-weight: 400;
}
.dataset-line b,
.stage b {
  color: var(--ink);
}
.dataset .answer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 18px;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.dataset .answer > * {
  flex: 1 1 320px;
}
.dataset .answer > .column {
  gap: 4px;
}
.verdict-title {
  display: block;
  margin-bottom: 3px;
  font-size: 13px;
}
.stages {
  display: flex;
  flex-wrap: wrap;
  row-gap: 10px;
  margin: 2px 0;
  padding: 0;
}
.stages li {
  display: flex;
  flex: 1 1 214px;
  max-width: 376px;
}
.stages .first {
  flex-basis: 158px;
  max-width: 320px;
}
.stages li + .first {
  margin-left: 14px;
}
.stage {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 6px;
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.stage.bottleneck {
  border-color: var(--ink);
  box-shadow: 0 0 0 1px var(--ink);
}
.stage .names {
  min-height: 32px;
  max-height: 80px;
  overflow: hidden;
}
.stage .amount {
  font-size: 16px;
}
.stage .facts {
  grid-template-columns: auto 1fr;
  column-gap: 8px;
}
.stage dt {
  white-space: nowrap;
}
.stage dd {
  text-align: right;
}
.stage .status {
  min-height: 55px;
  margin-top: auto;
  padding-top: 6px;
  border-top: 1px solid var(--hair);
}
.stages:not(:has(.status p)) .status {
  min-height: 0;
}
.queue {
  display: grid;
  flex: 0 0 56px;
  grid-template-rows: 1fr auto 1fr;
  gap: 4px;
  padding: 0 5px;
  line-height: 13px;
  text-align: center;
}
.queue b {
  display: block;
}
.pile {
  display: flex;
  flex-wrap: wrap-reverse;
  align-content: flex-start;
  gap: 1px 2px;
}
.pile i {
  width: 7px;
  height: 7px;
  border-radius: 1px;
}
.arrow {
  height: 7px;
  background: var(--edge);
  clip-path: polygon(
    0 3px,
    calc(100% - 6px) 3px,
    calc(100% - 6px) 0,
    100% 50%,
    calc(100% - 6px) 100%,
    calc(100% - 6px) 4px,
    0 4px
  );
}
.speeds {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
}
.speeds > *,
.speeds > .chart {
  flex: 1 1 240px;
}
.speeds .legend {
  margin-left: 30px;
}
.speeds .other {
  --paint: var(--edge);
  stroke-dasharray: 3 3;
}
.stroke {
  flex: none;
  width: 14px;
  border-top: 2px solid var(--paint);
}
.stroke.other {
  border-top-style: dashed;
}
@container (max-width: 620px) {
  .stages {
    row-gap: 0;
  }
  .stages li,
  .stages .first {
    flex: 0 0 100%;
    flex-direction: column;
    max-width: none;
  }
  .stages li + .first {
    margin: 10px 0 0;
  }
  .stage .names,
  .stage .status {
    min-height: 0;
  }
  .queue {
    flex: none;
    grid-template: 34px / 1fr 24px 1fr;
    align-items: center;
  }
  .queue > span {
    text-align: left;
  }
  .queue b {
    display: inline;
  }
  .pile {
    justify-content: end;
    max-width: none;
  }
  .arrow {
    rotate: 90deg;
  }
}
`;function Ut({scene:{select:e,open:t},tab:o,selection:r}){return t?n("button",{type:"button",class:"button nowrap",onClick:()=>{e(r),t(o)},children:["Show in ",o]}):null}function dt({name:e,dataset_id:t}){return e??t}function Wt(e,{dataset_id:t}){return T(e.where("operators",{dataset_id:t}),o=>o.operator_index)}function oo({status:e,blocks_done:t,blocks_total:o}){return e==="completed"?1:t===null||!o?null:t/o}function Ei(e){return e.filter(t=>!t.is_split).at(-1)}function St(e){return k(e,e<10?2:e<100?1:0)}function Pe({window:e,pointer:t}){return t===null?null:e.from+t*(e.to-e.from)}function Fe(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function sr({window:e,pointer:t,point:o,levels:r,children:s}){return n(ke,{window:e,class:"plot",hover:o,children:[r.map((i,a)=>n("div",{class:"level",style:{bottom:j(a/(r.length-1))},children:n("span",{children:i})},a)),s,t!==null&&n("div",{class:"crosshair",style:{left:j(t)}})]})}function ut(e){let{name:t,title:o,unit:r,tooltip:s,reading:i,hasReadingLine:a,window:l}=e,c=Pe(e);return n("figure",{class:"chart","data-chart":t,title:s,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:s??t,children:o}),n("span",{class:"mute small",children:r}),c!==null&&n("b",{class:"right small",children:Z(c)})]}),i&&n("div",{class:`reading mute small ${a?"":"over"}`,children:i})]}),n(sr,{...e}),n(Te,{window:l})]})}function Gt(e,t){let[o,r]=[0,e.length];for(;o<r;){let s=o+r>>1;e[s].time<t?o=s+1:r=s}return o}function Bi(e,{from:t,to:o}){let[r,s]=[Gt(e,t),Gt(e,o)];return r===e.length||e[0].time>o?[]:e.slice(Math.max(0,r-1),s+1)}function Di(e,t){let[o,r]=[1/0,-1/0];for(let s of e)for(let{value:i}of Bi(s.points,t))i!==null&&([o,r]=[Math.min(o,i),Math.max(r,i)]);if(o>r)return null;if(o<r&&r-o<Math.max(r,-o)/2){let s=10**Math.floor(Math.log10(r-o));return[s*Math.floor(o/s),s*Math.ceil(r/s)]}return[o<0?-Fe(-o):0,r>0||o===0?Fe(r):0]}function rd(e,t,o){let r="",s=[],i=NaN,a=!1,l=()=>{if(!s.length)return;let c=()=>[Math.min,Math.max].map(f=>s.reduce((m,u)=>f(m,u))),d=(s.length>4?[s[0],...c(),s.at(-1)]:s).map(f=>`${i},${o(f).toFixed(1)}`);r+=`${a?"":`M${d[0]}h0`}L${d.join(" ")}`,[s,a]=[[],!0]};for(let{time:c,value:p}of e){let d=Math.round(t(c));(p===null||d!==i)&&l(),i=d,p===null?a=!1:s.push(p)}return l(),r}function ro({lines:e,window:t,scale:[o,r],pixelsHigh:s}){let[i,a]=ue(),l=p=>a*(p-t.from)/(t.to-t.from),c=p=>s*(1-(p-o)/(r-o));return n("div",{ref:i,class:"area lines",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:a>0&&e.map(({points:p,mark:d,hasDot:f},m)=>{let u=p.at(-1);return n("g",{class:d,children:[n("path",{d:rd(Bi(p,t),l,c)}),f&&u?.value!=null&&n("circle",{cx:l(u.time),cy:c(u.value),r:2.5})]},m)})})})}var Fi=ye.spilling.bytes_per_second,un=[["used",Fi]],ji="Each rate is the mean of the 30 s before it.";function so(e){return`${V(e)}/s`}function io({tables:e,...t}){let{window:o}=t,r=Xe(e,"spilling",null,o);if(!r.length)return null;let s=Ce("memory",$e(r,un)),i=Fe($e(r,un)/s.size),a=Pe(t),l=a===null?void 0:r.find(c=>c.start<=a&&a<=c.end);return n(ut,{...t,name:"spilling",title:"Spilling",unit:`${s.name}/s`,tooltip:ji,reading:a===null?"":l?so(l.values[Fi]??0):"none seen",levels:[0,.5,1].map(c=>k(c*i)),children:n(Ie,{steps:r,layers:un,window:o,top:i*s.size,pixelsHigh:104})})}function sd({node:{object_store_spill_rate:e}}){return e?n("b",{class:"t-wait",children:so(e)}):n("span",{class:"mute",children:e===0?"stopped":"unknown"})}function ao({tables:e,window:t}){let o=T(lt(e).filter(l=>l.object_store_spilled),l=>-(l.object_store_spill_rate??0),l=>-(l.object_store_spilled??0)),[r,s]=L(o,5);if(!o.length)return null;let i=r.map(l=>Xe(e,"spilling",l.node_id,t)),a=F(i,l=>$e(l,un));return n("div",{class:"memory-list","data-panel":"spills",children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[V(I(o,l=>l.object_store_spilled??0))," since these nodes started"]})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"node",children:"Node"}),n("th",{children:"Over time"}),n("th",{class:"figure",title:ji,children:"Now"}),n("th",{class:"figure",children:"So far"})]})}),n("tbody",{children:r.map((l,c)=>n("tr",{children:[n("td",{class:"clip",title:l.name,children:l.name}),n("td",{children:n(Ie,{steps:i[c]??[],layers:un,window:t,top:a,pixelsHigh:14})}),n("td",{class:"figure",children:n(sd,{node:l})}),n("td",{class:"figure",children:V(l.object_store_spilled??0)})]},l.node_id))})]}),s]})}function Ui(e){let{tables:t,now:o,dataset:r}=e,s=Wt(t,r).filter(x=>x.speeds.length>1),i=s.find(x=>x.status==="bottleneck")??s.find(x=>x.name===r.bottleneck)??s.findLast(x=>x.kind!=="other"),a=r.end_time??o,l=te(s,x=>x.speed_times[0]??a,a),c=fe(o,{from:l,to:a},"All",void 0,10),[p,d]=R(null);if(!i)return null;let f={window:c,pointer:p,point:d},m=[...s.filter(x=>x!==i),i].map(x=>({points:x.speeds.map((w,v)=>({time:x.speed_times[v]??0,value:w})),mark:x===i?"main":"other",hasDot:x===i})),u=Fe(F(m,({points:x})=>F(x,({value:w})=>w))),[g,_]=[Pe(f),m.at(-1)?.points??[]],h=g===null?void 0:_[Gt(_,g)],[y,b]=u>=1e6?[1e6,"million "]:u>=1e4?[1e3,"thousand "]:[1,""];return n("div",{class:"speeds",children:[n("div",{children:[n(ut,{...f,name:"speed",title:"Speed",unit:`${b}rows per second`,tooltip:"Each speed is the mean of at least the 30 s before it.",reading:h?`${i.title}: ${St(h.value)} rows/s`:"",levels:[0,.5,1].map(x=>k(x*u/y)),children:n(ro,{lines:m,window:c,scale:[0,u],pixelsHigh:104})}),n("div",{class:"legend",children:[n("span",{children:[n("i",{class:"stroke"}),n("span",{class:"clip",children:i.title})]}),m.length>1&&n("span",{children:[n("i",{class:"stroke other"}),"Other operators"]})]})]}),n(io,{...f,tables:t}),r.state==="RUNNING"&&n(ao,{...e,window:c})]})}var id=new Map([["bottleneck",["warning","ink","Bottleneck"]],["held_back",["pause","wait","Held back"]],["starting",["clock","wait","Starting its actors"]],["waiting",["clock","mute","Waiting for input"]],["running",["play","used","Running"]],["completed",["check","mute","Completed"]],["stopped",["stop","mute","Stopped"]]]),ad=new Map([["ResourceBudget","It has used its share of CPUs, GPUs or memory"],["DownstreamCapacity","The next operator cannot take more"]]),ld=25;function ir({share:e,isRunning:t}){return n(we,{parts:e===null?[]:[[t?"used":"gone",e],["free",1-e]]})}function Wi({tables:e,dataset:t}){let o=Wt(e,t),[r,s]=L(o,16),i=F(o,a=>a.is_source?0:a.queued_blocks??0);return n(P,{children:[n("ol",{class:"stages","aria-label":"Operators",children:r.map(a=>n("li",{class:a.is_source?"first":"",children:[!a.is_source&&n(cd,{blocks:a.queued_blocks,perBox:Math.ceil(i/ld)}),n(dd,{operator:a,isRunning:t.state==="RUNNING"})]},a.operator_index))}),s]})}function cd({blocks:e,perBox:t}){let o=e?Math.ceil(e/t):0;return n("div",{class:"queue small",children:[n("div",{class:"pile",children:Array.from({length:o},(r,s)=>n("i",{class:"wait"},s))}),n("i",{class:"arrow"}),n("span",{children:[e?n("b",{children:k(e)}):null,e?n("span",{class:"mute",children:[" ",e===1?"block":"blocks"," queued"]}):null]})]})}function pd({kind:e,num_actors:t,pending_actors:o,running_tasks:r}){return r===null||t===null?null:e!=="actors"?A(r,"task"):A(t,"actor")+(o?`, ${o} starting`:"")}function dd({operator:e,isRunning:t}){let{title:o,name:r,status:s,rows:i,blocks_done:a,blocks_total:l,rows_per_second:c}=e,[p,d,f]=id.get(s)??["info","mute","Progress unknown"],[m,u]=e.is_write?[a,"block"]:[i,"row"],g=l===null||s==="completed"?"":` of ${k(l)}`,_=Object.entries(e.resources??{}).map(([h,y])=>({resource:h,amount:y}));return n("div",{class:`stage ${s==="bottleneck"?"bottleneck":""}`,"data-operator":o,children:[n("div",{class:"names",title:r,children:[n("h3",{children:n(at,{children:o})}),o!==r&&n("div",{class:"mute small clip",children:r})]}),n("p",{class:"mute small",children:[n("b",{class:"amount",children:m===null?"?":k(m)})," ",u,m===1?"":"s"]}),n(ir,{share:oo(e),isRunning:t}),n(J,{rows:[["Blocks",a!==null&&k(a)+g],["Speed",c!==null&&`${St(c)} rows/s`],[e.kind==="actors"?"Pool":"Running",pd(e)],["Each",K(_.filter(({resource:h})=>h!=="memory"))]]}),n("div",{class:"status",children:[n(B,{icon:p,tone:d,children:f}),s==="held_back"&&n("p",{class:"mute small",children:ad.get(e.backpressure_policy)??"Back-pressure"})]})]})}var ud=new Map([["RUNNING",["play","used"]],["FINISHED",["check","mute"]],["FAILED",["cross","fail"]],["ABORTED",["stop","mute"]]]);function Gi(e){let{tables:t,selection:o}=e,r=T(t.all("datasets").filter(l=>H(e,l.job_id)),l=>l.state!=="RUNNING",l=>l.state==="RUNNING"?l.start_time:-l.start_time),[s,i]=L(r,6),a=r.find(l=>l.dataset_id===o.dataset_id)??r[0];return a?n("div",{class:"column",onKeyDown:l=>me(l,".dataset-line"),children:[(s.includes(a)?s:[...s,a]).map(l=>n("div",{class:"dataset column","data-dataset":dt(l),children:[n(md,{...e,dataset:l,isOpen:l===a}),l===a&&n(P,{children:[n(fd,{...e,dataset:l}),n(Wi,{...e,dataset:l}),n(Ui,{...e,dataset:l})]})]},l.dataset_id)),i]}):n(X,{title:e.jobs?"This job has run no datasets":"No datasets to show",children:"A pipeline of Ray Data appears here when it starts to run. No setting is needed."})}function md({tables:e,now:t,select:o,dataset:r,isOpen:s}){let{dataset_id:i,state:a,job_id:l,run_id:c,start_time:p,end_time:d,seconds_left:f}=r,[m,u]=ud.get(a)??["info","mute"],g=Ei(Wt(e,r)),_=a==="FINISHED"?1:g?oo(g):null,h=[l&&Ee(e,l),c&&`feeds ${e.get("train_runs",c)?.name??"a Train run"}`,`started ${N(t-p)} ago`],y=[g?.rows!=null&&!g.is_write&&A(g.rows,"row"),g?.blocks_done!=null&&g.is_write&&`${A(g.blocks_done,"block")} written`,d!==null&&`ran for ${N(d-p)}`];return n("button",{type:"button",class:"dataset-line","aria-expanded":s,onClick:()=>o({dataset_id:i}),children:[n("span",{class:"row tools",children:[n("b",{class:"clip",title:i,children:dt(r)}),n(B,{icon:m,tone:u,children:oe(a.toLowerCase())}),n("span",{class:"mute clip",children:h.filter(Boolean).join(" \xB7 ")}),n("span",{class:"right mute figures",children:[_!==null&&a!=="FINISHED"&&n("b",{children:[Math.floor(100*_),"%"]}),y.map((b,x)=>b&&n("span",{children:b},x)),f!==null&&n("b",{children:[rt(f)," left"]})]})]}),a==="RUNNING"&&n(ir,{share:_,isRunning:!0})]})}function fd({dataset:e,...t}){let{dataset_id:o,run_id:r,consumer:s,error:i}=e,{tables:a}=t,l=a.get("dataset_advice",o),c=a.where("failures",{dataset_id:o}),p=i&&!c.length;return!l&&!c.length&&!p?null:n("div",{class:"answer","data-panel":"answer",children:[n("div",{class:"column",children:[l&&n("p",{children:[n("b",{class:"verdict-title",children:l.title}),l.evidence]}),r&&s==="waiting"&&n("p",{children:n(B,{icon:"clock",tone:"wait",children:"The Train run waits for this data"})}),p&&n("p",{class:"t-fail",children:i}),c.map(({failure_id:d,title:f})=>n("p",{class:"row",children:[n("span",{class:"t-fail clip",title:f,children:f}),n(Ut,{scene:t,tab:"Failures",selection:{dataset_id:o,failure_id:d}})]},d))]}),l?.fix&&n("p",{class:"panel",children:n("span",{children:[n("b",{children:"For the next run."})," ",n(U,{text:l.fix})]})})]})}var Hi={title:"Data",widget:"DataPipelines",View:Gi,tables:["datasets"],styles:Ii};var Ji=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["trial","Trials"],["dataset","Data"],["actor","Actors"],["task","Tasks"]]),qi="Other",gd=5,hd=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*bd(e,t){let o=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!H(e,r))continue;let[c,p]=["Jobs",re(e.tables,r)],[d,f]=hd.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!o.has(r)&&(yield{lane:c,times:[i],icon:d,text:`${p} ${f}`})}}function*_d({tables:e},t){let o="Nodes",r=T(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of G(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:o,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:o,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:o,times:[l],icon:"stop",text:`${a} ended`}))}}function*yd({tables:e},t){for(let{kind:o,name:r,title:s,node_id:i,count_text:a,times:l,last_time:c,failure_id:p}of t){if(c===null||o==="node"&&e.get("lost_nodes",i))continue;let d={lane:Ji.get(o)??qi,icon:null,failureId:p};if(l.length>gd)yield{...d,times:l,text:[r,a].filter(Boolean).join(": ")};else for(let f of l.length?l:[c])yield{...d,times:[f],text:o==="node"?s:`${r??o} failed`}}}function Vi(e,t,{from:o,to:r}){let s=[bd,_d,yd].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=o&&l<=r)})).filter(a=>a.times.length),i=G(s,a=>a.lane);return[...Ji.values(),qi].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var ar=8,xd=6.6,wd=40,vd=70,zi=12,kd=30;function Ki({xs:e}){let t=e.length>1?3:ar;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function Xi(e,t,o){let r=T(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(u=>Math.round(t.at(u)*o)))],d=p.at(-1)??0,f=d-(p[0]??0)>ar&&i.length<kd,m=s.find(u=>Math.abs((u.xs[0]??0)-d)<2*ar-2);f?i.push({happening:c,xs:p,others:0}):m?m.others++:s.push({happening:c,xs:[d],others:0})}let a=[...i,...s],l=a.map(Ki);for(let c of a){let[p,d]=Ki(c),f=Math.min(wd,c.happening.text.length)+(c.others?4:0),m=xd*f+6,u=Math.min(o,...l.filter(([,y])=>y>d).map(([y])=>y))-d,g=p-Math.max(0,...l.filter(([y])=>y<p).map(([,y])=>y)),_=u>=m+zi||u>=g?"right":"left",h=Math.min(m,(_==="right"?u:g)-zi);h<Math.min(m,vd)||(c.label={side:_,width:h},l.push(_==="right"?[d,d+h]:[p-h,p]))}return a}function Yi(e){let{failures:t,window:o}=e,[r,s]=ue(),i=Vi(e,t,o);return n("div",{class:"event-lanes","data-panel":"events",children:[n("h3",{children:"Events"}),n("div",{ref:r,children:n(Te,{window:o})}),n("div",{class:"mute small",children:i.map(([a])=>n("div",{class:"event-lane",children:a},a))}),n(ke,{window:o,class:"event-tracks small",children:[Jo(o,s).ticks.map(a=>n("i",{class:"event-rule",style:{left:j(o.at(a))}},a)),i.map(([a,l])=>n("div",{class:"event-lane","data-events":a,children:s>0&&Xi(l,o,s).map((c,p)=>n(Td,{...e,placed:c},p))},a)),!i.length&&n("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function Td({placed:e,now:t,select:o,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:d,failureId:f}=s,[m=0,u=0]=[i[0],i.at(-1)],g=a?`, and ${k(a)} more at about that time`:"",_=`${d.length>1?"last ":""}at ${D(d.at(-1)??t,t)}`,h={class:`event ${i.length>1?"series":""}`,style:{left:`${m}px`,width:`${u-m}px`},title:`${c}, ${_}${g}`},y=n(P,{children:[i.length>1?n("svg",{"aria-hidden":"true",children:n("path",{d:i.map(b=>`M${b-m} 0v12`).join("")})}):n("span",{class:"sign",children:p?n(E,{name:p}):n(Dn,{})}),l&&n("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[n("span",{class:"clip",children:c}),a>0&&n("span",{class:"mute nowrap",children:["+",k(a)]})]})]});return f?n("button",{type:"button",...h,tabIndex:-1,"aria-pressed":r.failure_id===f,onClick:()=>o({failure_id:f}),children:y}):n("span",{...h,children:y})}var Sd=60;function Md({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"?"running":e==="cancelled"?"cancelled":"finished"}function mn(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let o=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:o,look:Md(e),isSlow:e.is_slow}}function Zi(e){return e.derived("tasks","blocks",t=>t.map(mn).filter(o=>o!==null).sort((o,r)=>o.start-r.start))}function mt(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,Ue)}`}function Qi(e,t){let o=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=o.get(s)??new Map;a.size||o.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return T(o,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function ea(e){let t=[],o;for(let{start:r,end:s}of e)o&&r<=o.to+Sd?o.to=Math.max(o.to,s):(o={from:r,to:s},t.push(o));return t}function fn(e,t){let[o,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[o,r]=[s,i];else if(s.start>t)break}return o}function ta(e,t,o,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(f=>f.nodeId===s&&f.pid===i),p=e[c+r];if(!p)return;if(r)return fn(p,t.end<1/0?(t.start+t.end)/2:t.start);let d=p.blocks.findIndex(({task:f})=>f.task_id===a&&f.attempt===l);return p.blocks[d+o]}function na({failure:{frames:e,error:t}}){let[o,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>n(Rd,{frame:a},l));return n("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&n("div",{class:"stack",tabIndex:0,children:n("div",{children:ie(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[A(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),!e.length&&n("p",{class:"mute small report-title",children:"Ray's report"}),o&&n("pre",{class:e.length?"raised":"rays-report",tabIndex:0,children:[e.length?n("b",{class:"t-fail",children:o}):o,r.map(i=>`
${i}`).join("")]})]})}function Rd({frame:e}){let{function:t,file:o,line:r,code:s,is_rays:i}=e;return n("div",{class:`stack-frame ${i?"mute":"own"}`,children:[n("div",{class:"row",children:[n("code",{class:"clip",children:n("b",{children:t})}),n("code",{class:"right mute clip",title:o,children:[o.split("/").at(-1),", line ",r]})]}),s&&n("code",{class:"source",children:s})]})}function Pd({kind:e,task_id:t,attempt:o,actor_id:r,job_id:s}){return e==="job"?s===null?null:{job_id:s}:(e==="task"||e==="dataset")&&t!==null?{task_id:t,attempt:o??0}:r===null?null:{actor_id:r}}function Ad(e){let{kind:t,name:o,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l,dataset_id:c}=e,p=[],d=t==="task"&&o!==null?{job_id:r,function:o}:{};return s!==null&&p.push(["Tasks",{...d,task_id:s,attempt:i??0}]),a!==null&&p.push(["Actors",{actor_ids:[a]}]),l!==null&&p.push(["Train",{run_id:l}]),c!==null&&p.push(["Data",{dataset_id:c}]),p}function oa({tables:e,now:t,select:o,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:d,fix:f,pid:m}=s,{first_time:u,last_time:g,count:_}=s,h=s.last_node_id??s.node_id,y=h&&mt(e,h)+(m===null?"":` \xB7 process ${m}`),[b,x]=be(s.affected,5),w=d.length>0||!!p,v=b.map((S,$)=>n("div",{children:n(U,{text:S})},$));return n("div",{class:`failure-detail ${w?"":"brief"}`,"data-panel":"failure",children:[w&&n(na,{failure:s}),n("div",{class:"column",children:[f&&n("p",{class:"failure-fix",children:[n("b",{children:"What to do."})," ",n(U,{text:f})]}),n(J,{rows:[["First",_>1&&u!==null&&D(u,t)],[_>1?`Latest of ${k(_)}`:"Time",g===null?"unknown":D(g,t)],["Node",y&&n("div",{class:"clip",title:y,children:y})],["Also hit",v.length>0&&[v,x]]]}),n("div",{class:"row tools",children:[n(Y,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&Ad(s).map(([S,$])=>n("button",{type:"button",class:"button",onClick:()=>{o({...$,failure_id:i}),r(S)},children:["Show in ",S]},S))]})]}),s.kind!=="node"&&n("div",{class:"failure-log",children:n(ct,{tables:e,of:Pd(s),failureId:i})})]})}var Cd=60;function lr({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function lo(e){return e.tables.all("failures").filter(t=>{let o=lr(t);return!o.length||o.some(r=>H(e,r))})}function ra(e,t){return T(e,({last_time:o})=>o===null?null:-Math.min(o,t-Cd),({first_time:o})=>o===null?null:-o,({failure_id:o})=>o)}function co({first_time:e,last_time:t,times:o},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=o[0]??1/0;return i<a&&r<a||o.some(l=>l>=r&&l<=s)}function sa(e,t,o){let r=new Array(o).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(o-1,Math.floor(t.at(s)*o));r[i]=(r[i]??0)+1}return r}function ia(e,t){let o=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${o}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:A(l,i,a))};return[`${A(e.length,"cause")} of failure${o}.`,In([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var aa=26,$d={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function ca(e){let{tables:t,now:o,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:d}=i,f=r.failure_id===l,m=de(f),[u,g,_]=$d[i.recovery],h=lr(i),y=h.length>2?[A(h.length,"job")]:h.map(x=>Ee(t,x)),b=oe([...y,p].filter(Boolean).join(" \xB7 "));return n("div",{ref:m,class:`failure ${f?"chosen":""}`,"data-failure":i.name??"",children:[n("button",{type:"button",class:"failure-line","aria-expanded":f,onClick:()=>s(f?{}:{failure_id:l}),children:[n(E,{name:f?"down":"right"}),n("span",{class:"cause",children:[n("b",{title:c,children:c}),n("span",{class:"mute small clip",title:b,children:b})]}),n("span",{class:"figure not-tiny",children:i.count_text}),n("span",{class:"figure wide-only",children:n(la,{time:i.first_time,now:o})}),n("span",{class:"figure",children:n(la,{time:i.last_time,now:o})}),n(Nd,{failure:i,window:a}),n("span",{class:"recovery","data-recovery":i.recovery,children:[n(B,{icon:u,tone:g,children:_}),n("span",{class:"mute small clip",title:d??void 0,children:n(U,{text:d})})]})]}),f&&n(oa,{...e})]})}function la({time:e,now:t}){return e===null?n("span",{class:"mute",children:"unknown"}):n(P,{children:[xe(e)!==xe(t)&&n("span",{class:"mute small date",children:[xe(e)," "]}),Z(e)]})}function Nd({failure:e,window:t}){let{times:o,first_time:r}=e,s=sa(o,t,aa),i=F(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(o[0]??-1/0)],c=o.length>0&&e.count>o.length;return n("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${o.length}.`:void 0,children:[c&&l>a&&n("u",{style:{left:j(a),width:j(l-a)}}),s.map((p,d)=>p>0&&n("i",{style:{left:j(d/aa),height:j(p/i)}},d))]})}var Od=6,Ld=86400;function pa(e){let{tables:t,selection:o}=e,r=lo(e),s=F(r,h=>h.last_time??0,e.now),i=te(r,h=>h.first_time??h.last_time??s,s),a=fe(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=ra(r.filter(h=>co(h,a)),s),[c,p]=L(l,Od),d=t.get("failures",o.failure_id);if(!r.length&&!d)return n(Id,{...e});let f=d&&!c.includes(d)?[...c,d]:c,[m,u]=ia(l,a.preset),g=r.length-l.length,_=h=>s-h<Ld?Z(h,a.to-a.from<600):xe(h);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:m})," ",u," ",g>0&&n("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",k(g)," from other times"]})]}),a.picker]}),f.length>0&&n("div",{class:"failure-list",onKeyDown:h=>me(h,".failure-line"),children:[n("div",{class:"failure-heads mute small",children:[n("span",{}),n("span",{children:"Cause, newest first"}),n("span",{class:"figure not-tiny",children:"Count"}),n("span",{class:"figure wide-only",children:"First"}),n("span",{class:"figure",children:"Last"}),n("span",{class:"row wide-only",children:[_(a.from),n("span",{class:"right",children:a.to>=s?"now":_(a.to)})]}),n("span",{children:"Recovered?"})]}),f.map(h=>n(ca,{...e,failure:h,window:a},h.failure_id)),p]}),n(Yi,{...e,failures:r,window:a})]})}function Id({tables:e}){return e.all("failures").length?n(X,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var da=`.failure-line,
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
.failure-detail.brief {
  grid-template-columns: 1fr;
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
.report-title {
  padding: 4px 8px 0;
}
.traceback .rays-report {
  max-height: 160px;
  padding-top: 2px;
  border: 0;
  background: none;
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
`;var ua={title:"Failures",widget:"Failures",View:pa,tables:["failures"],styles:da,badge(e){let o=e.tables.where("alerts",{tab:"Failures"}).some(r=>H(e,r.job_id));return{count:lo(e).length,urgent:o}}};var ma=`.processor {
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
.processor > .speed {
  grid-column: 1 / -1;
  order: 4;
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
`;function Se({old:e}){return e&&n(Dd,{age:e.age})}function Dd({age:e}){return Fn(),n("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:n(B,{icon:"clock",tone:"ink",children:["Old: as of ",N(Math.max(1,e()))," ago"]})})}var fa=48;function cr({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?k(e*o):`${k(e*o)}\u2013${k(t*o)}`}function ga(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function ha({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(o*a,l,Math.min(c,2*Math.max(o*a,l))),d=Math.min(r??0,a),f=[["used",o*d],["wait",o*(i-d)],["wait optional",o*(a-Math.max(i,d))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],u=t.limit===null?0:o*i-t.limit,g=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],_=([h,y],b,x)=>n("span",{style:{width:j(y/p)},children:n("i",{class:h,children:y/p>.04&&x})},b);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:ga(f,o,a<=fa).map((h,y)=>_(h,y,k(h[1])))}),n("b",{children:cr(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[ga(m,1,p<=fa).map((h,y)=>_(h,y)),u>0&&_(["short",u],-1,u/p>.2?`${k(u)} short`:"")]}),n("b",{children:k(t.total)}),n("p",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var Fd=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function ba(e){let{tables:t}=e,o=T(t.all("llm_processors"),i=>-i.processor_id),[r,s]=L(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[A(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(Oe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),n("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(jd,{...e,row:i}),n(ha,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),n(Wd,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)}),n(Ud,{...e,row:i})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured. Its speed is shown while it is the only one of its shape and its pipeline runs. Others may have finished, or may never have started."})]}):t.get("sources","llm_processors")?n(X,{title:"Batch LLM processors are unknown",children:"The note above says why."}):n(X,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function jd({tables:e,row:t,selection:o,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${k(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],d=t.accelerator_type?`${i} ${t.accelerator_type}`:A(i??0,"GPU"),f=t.architecture??l??`Processor ${s}`,m=o.processor_id===s;return n("button",{type:"button","aria-pressed":m,onClick:()=>r(m?{}:{processor_id:s}),children:[n("b",{children:n(at,{children:f})}),n("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[cr(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${d}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),n("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function Ud({row:e,...t}){let{processor_id:o,rows_per_second:r,rows_per_second_per_gpu:s}=e,i=t.tables.get("datasets",e.dataset_id);if(!i)return null;let{dataset_id:a,seconds_left:l}=i,c=[s!==null&&`${St(s)} rows/s per GPU`,l!==null&&`${rt(l)} left`,`in ${dt(i)}`];return n("div",{class:"speed row tools",children:[n(B,{icon:"play",tone:"used",children:"Running"}),r!==null&&n("b",{children:[St(r)," rows/s"]}),n("span",{class:"mute",children:c.filter(Boolean).join(" \xB7 ")}),n(Ut,{scene:t,tab:"Data",selection:{processor_id:o,dataset_id:a}})]})}function Wd({fit:e,old:t}){if(!e)return n("div",{});let[o,r]=Fd.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(B,{icon:o,tone:r,children:e.title}),t&&n("p",{children:n(Se,{old:t})}),e.message&&n("p",{children:n(U,{text:e.message})})]})}var _a={title:"Batch LLM",widget:"LLMProcessors",View:ba,tables:["llm_processors"],showsWholeCluster:!0,styles:ma};var Gd="job unknown";function Hd(e,{node:t,gpus:o,floating:r}){let s=[...o,...r].flatMap(p=>p.pieces),i=I(s,({kind:p,group:d,amount:f})=>p==="task"&&!d?f:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(p=>p.resources.GPU&&!p.actor_id&&!p.placement_group_id),l=[...G(a,p=>p.job_id).keys()];return Math.abs(I(a,p=>p.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function ya(e,t,o){if(!t.jobs&&!o)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=p=>{let d=p===null?Gd:re(r,p),f=s.get(p)??{name:d,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(p,f),f},l=e.cards.map(p=>{let d=Hd(r,p),f=y=>{let b=y.holder??r.get("placement_groups",y.group),x=b?b.job_id:y.kind==="task"?d:null,[w,v]=[o?a(x):y.pool,!H(t,x)];return o&&!y.pill&&(w.gpus+=y.amount),v||i.add(w),{...y,pool:w,faded:v}},m=y=>y.map(b=>({...b,pieces:b.pieces.map(f)})),{node:u,gpus:g,floating:_,pills:h}=p;return{node:u,gpus:m(g),floating:m(_),pills:m(h)}});if(o){Xo(o,new Set([...s.keys()].flatMap(p=>p??[])));for(let[p,d]of s)d.color=o.get(p??"")??0}let c=o?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(p=>i.has(p))}}var pr=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),zd=["node","pool","group","role","actor","class"],Kd=new RegExp([`(?<unit>${[...pr.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${zd.join("|")})[\\s:=]+(?!(?:${[...pr.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function wa(e,t,o,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(Kd)].map(({0:l,groups:{unit:c,digits:p,field:d,name:f}={}})=>{if(c&&p){let m=dr(e,u=>u.split(/[^a-z0-9_]+/).includes(l));return gn(Jd(e,pr.get(c),Number(p)),m)}if(d&&f){let[m,u]=[dr(e,g=>g===d,!1),xa(e,f)];return gn(va(e,d,f),g=>m(g)&&u(g))}return xa(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),o&&i.push(l=>l.pieces.some(c=>ur(e,c,o))),l=>i.every(c=>c(l))}function ur(e,t,{pool:o,role:r}){return t.pool.name!==o?!1:r===void 0?!0:t.kind!=="idle"&&mr(e,t).some(s=>s.role===r)}function gn(e,t){return o=>e(o)||t(o)}function mr(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:an(e,t.group,t.bundle)}function Mt(e,t){return o=>o.pieces.some(r=>mr(e,r).some(t))}function Jd(e,t,o){return t==="gpu"?r=>r.index===o:t==="bundle"?r=>r.pieces.some(s=>s.bundle===o):t==="pid"?Mt(e,r=>r.pid===o):gn(r=>r.pieces.some(s=>!s.holder&&s.rank===o),Mt(e,r=>r.world_rank===o))}function va(e,t,o){let r=i=>!!i?.toLowerCase().includes(o),s=i=>o.length>=6&&!!i?.startsWith(o);if(t==="node"){let i=l=>l?.toLowerCase()===o,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?Mt(e,i=>r(i.role)):t==="class"?Mt(e,i=>r(i.class_name)):t==="actor"?Mt(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(sn(a))||r(e.get("placement_groups",l)?.name)||s(l))}function dr(e,t,o=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[sn(i.pool),a?.name,a?.framework].some(r)||mr(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>o&&r(i.node.name)||i.pieces.some(s)}function xa(e,t){let o=l=>t.length>=6&&!!l?.startsWith(t),r=gn(({node:l,pieces:c})=>o(l.node_id)||c.some(p=>o(p.group)),Mt(e,l=>o(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=Mt(e,p=>p.world_rank===l||p.pid===l);return gn(c,r)}let s=va(e,"node",t),i=dr(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var po=8;function Ta(e){return e>po/2?"broad":""}function gr(e){return e.kind==="actor"?e.holder?pt(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function qd(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?n("span",{class:"bundle",children:[n("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":gr(e)}function Vd({pool:e,holder:t},o){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:o)%2===1]}function Xd({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function hr(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function fr({tables:e,slot:t,matches:o,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=It(t),c=a.map(Vd),p=g=>r?.role!==void 0&&o(t)&&!ur(e,g,r),d=a.map(g=>`${g.pool.name}${g.bundle===null?"":` bundle ${g.bundle}`}: ${gr(g)}${Xd(g)}${g.faded?", of another job":""}`),f=`${t.node.name}, ${hr(t)}. ${d.join("; ")||(t.unsure?"May be free":"Free")}`,m=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!o(t)&&"dim",a.length>1&&"split-cell"],u=g=>{let _=[...g.currentTarget.children],h=a[_.findIndex(y=>y.contains(g.target))];i(t===s&&a.length<2?{}:Hn(t,h))};return n("button",{type:"button",class:m.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":f,title:f,onClick:u,children:[a.map((g,_)=>n("i",{class:`pool-${g.pool.color} ${g.kind==="idle"?"idle":c[_]?.[1]?"used second":"used"} ${p(g)?"dim":""} ${g.faded?"faded":""}`,style:{flexGrow:100*g.amount},children:[t.floating&&n("span",{class:"clip",children:k(g.amount)}),!t.floating&&g.amount>.2&&c[_]?.[0]&&n("small",{children:c[_][0]}),!t.floating&&g.amount>.2&&(g.kind!=="idle"||_===0)&&n("span",{class:`clip ${g.bundle===null?"word":""} ${g.holder?.rank_source??""}`,children:qd(g)})]},_)),l>.001&&!t.floating&&n("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function ka(e){let t=e.flatMap(l=>l.pieces),o=l=>l.holder?.role===l.pool.name?pe(l.holder):gr(l),r=new Set(t.filter(l=>l.kind!=="idle").map(o)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(o).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Sa({slots:e,style:t}){let o=[...new Set(e.flatMap(s=>s.pieces.map(i=>sn(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return n("div",{class:`caption clip ${r?"mute":""}`,style:t,title:o&&`${o} \xB7 ${ka(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${ka(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function Yd({slots:e,across:t,...o}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[ie(e,r).map(i=>n(Sa,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(fr,{...o,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&n("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function br({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=L(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=G(r,c=>Math.floor((c.cell??0)/po));return n("div",{class:`card ${Ta(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),o.state==="DRAINING"&&n("span",{class:"t-wait small nowrap",title:o.drain_reason??"",children:"draining"}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...l].map(([c,p])=>n(Yd,{...t,slots:p,across:Math.min(po,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),n("div",{class:"pills",children:e.floating.map(c=>n(fr,{...t,slot:c},c.cell))})]}),[...G(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>n("div",{class:"pill-group",children:[n(Sa,{slots:p}),n("div",{class:"pills",children:p.map((d,f)=>n(fr,{...t,slot:d},f))})]},c)),i]})}function Ma({tables:e,now:t,instance:o}){let r=jt(e,o.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(po,Math.ceil(s));return n("div",{class:`card coming ${Ta(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",title:o.launched_for?`Launched for ${o.launched_for}`:"",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",N(t-o.since)]}),Array.from({length:i},(a,l)=>n("i",{class:"cell wait"},l)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?A(s,"GPU"):K(r)||"1 node"," incoming"]})]})]})}function Ra({pools:e,filter:t,choose:o}){let[r,s]=L(e,12),i=t?.role===void 0?t?.pool:void 0;return n("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>o(a===i?null:{pool:a}),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:a}),n("span",{class:"mute",children:c?k(c):"no GPU"})]},a)),s,t&&n("button",{type:"button",class:"link small",onClick:()=>o(null),children:"Show all"})]})}function Pa({pools:e,filter:t,choose:o}){let[r,s]=L(e.filter(i=>i.listsRoles),4);return r.length?n("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>n("div",{class:`pool-${a}`,children:[n("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:d},f)=>{let m=t?.pool===i&&t.role===c;return n("button",{type:"button","aria-pressed":m,title:`Show only the role ${c} of this pool`,onClick:()=>o(m?null:{pool:i,role:c}),children:[n("i",{class:`role-key used ${f%2?"second":""}`,children:p}),n("span",{class:"clip",children:c}),n("span",{class:"mute",children:d?k(d):"no actor yet"})]},c)})]},i)),s]}):null}var We=3,Aa=10,Ca=7;function Zd(e){let t=new Map;for(let o of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of o.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return T(t,([,o])=>-o)[0]?.[0]}function Qd(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-We)),s=Math.max(1,Math.floor((o+We)/(r+We))),i=G(e,Zd),a=_=>i.get(_)?.length??0,l=new Set(T(t.filter(_=>t.length<=Aa||a(_)>=e.length/100),_=>-a(_)).slice(0,Aa)),c=_=>te(_.gpus,h=>te(h.pieces,y=>y.holder?.world_rank??y.rank??y.bundle??1/0,1/0),1/0),p=_=>T(i.get(_)??[],c),d=new Set(t),f=[...t.filter(_=>l.has(_)).map(_=>[_.name,p(_)]),[l.size?"others":"all pools",t.filter(_=>!l.has(_)).flatMap(p)],["other jobs",[...i.keys()].filter(_=>_&&!d.has(_)).flatMap(p)],["free",p(void 0)]],m=[],u=[],g=2;for(let[_,h]of f.filter(([,y])=>y.length)){h.forEach((b,x)=>{m.push({card:b,x:x%s*(r+We),y:g+Math.floor(x/s)*(r+We)})});let y=Math.ceil(h.length/s)*(r+We)-We;u.push({name:_,top:g,height:y,nodes:h.length}),g+=y+2*We}return{tiles:m,bands:u,size:r,across:s,height:g}}function eu(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`));r[Ca]=o.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function tu(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=eu(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=d=>{d!==c&&(s.fillStyle=c=d)};for(let{card:d,x:f,y:m}of t){let u=d.gpus.length?d.gpus:d.pills.slice(0,16),g=u.length>16?4:u.length>2?2:1,_=Math.ceil(u.length/g),[h,y]=[(o+.6)/_,(o+.6)/g];u.forEach((b,x)=>{let[w,v]=[f+x%_*h,y-.6],S=m+Math.floor(x/_)*y;s.globalAlpha=r(b)?1:.16,It(b)>.001&&s.strokeRect(w+.4,S+.4,h-1.4,v-.8),b.unsure&&(p(l),s.fillRect(w+h/2-1,S+v-3,1.5,1.5));for(let{kind:$,pool:M,amount:C,faded:q}of b.pieces)p(($==="idle"?a:i)[q?Ca:M.color]??l),b.cell===void 0?(s.beginPath(),s.roundRect(w,S,h-.6,v*C,o),s.fill()):s.fillRect(w,S,h-.6,v*C),S+=v*C})}}function $a({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:a}){let[l,c]=ue(),p=Q(null),{tiles:d,bands:f,size:m,across:u,height:g}=ee(()=>Qd(c?e:[],t,c),[e,t,c]);Ke(()=>{p.current&&c&&tu(p.current,d,m,r)},[d,m,r,c,o]);let _=d.find(({card:x})=>x.node.node_id===(s?.node.node_id??i.node_id)),h=({offsetX:x,offsetY:w})=>d.find(({x:v,y:S})=>x>=v&&x<v+m+We&&w>=S&&w<S+m+We),y=x=>a(x?{node_id:x.card.node.node_id}:{}),b=x=>{let w=it(x,u);w&&(x.preventDefault(),y(d[_?Math.max(0,Math.min(d.length-1,d.indexOf(_)+w)):0]))};return n("div",{class:"dense",children:[f.map((x,w)=>n("div",{class:"band",style:{top:`${x.top}px`,height:`${x.height}px`},title:x.name,children:[n("div",{class:"clip",children:x.name}),x.height>=28&&n("div",{class:"mute",children:A(x.nodes,"node")})]},w)),n("div",{ref:l,class:"tiles",children:[n("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(g*devicePixelRatio),style:{height:`${g}px`},tabIndex:0,"aria-label":`${A(d.length,"node")}. The arrow keys select one.`,onClick:x=>y(h(x)),onMouseMove:x=>{x.currentTarget.title=h(x)?.card.node.name??""},onKeyDown:b}),_&&n("div",{class:"ring",style:{left:`${_.x}px`,top:`${_.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function nu({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,pe(t)].filter(i=>i&&i!==pt(t)),s=[t.role!==null&&t.role!==pe(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:pt(t)})," ",n("span",{class:"mute",children:n(at,{children:r.join(" \xB7 ")})}),n("div",{class:"mute",children:K(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function _r({tables:e,selection:t,slot:o}){let{pieces:r,node:s,index:i}=o,a=new Set(r.flatMap(y=>y.holder??[])),l=[],c=new Set;for(let{group:y,bundle:b,rank:x}of new Map(r.map(w=>[`${w.group} ${w.bundle}`,w])).values()){let w=e.get("placement_groups",y);if(!w||!y||b===null)continue;let v=[w.name??y.slice(0,Ue),w.strategy,w.is_detached&&"detached"];c.has(y)||l.push(["Made by",w.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(y),l.push([`Bundle ${b}`,K(Lt(e,y,b))]);let S=an(e,y,b);l.push(["Rank",!S.length&&x!==null&&`${x}, inferred from the order`]);for(let $ of S)a.add($)}let[p,d]=be(T(a,y=>!t.actor_ids?.includes(y.actor_id)),12),f=de(!t.node_id),m=p.map(y=>n(nu,{tables:e,actor:y},y.actor_id));l.push(["Actors",m.length?m:"none"],[" ",d]);let u=y=>I(r,b=>b.kind===y?b.amount:0);if(o.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of this bundle"]);else{let y=It(o),b=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[x,w]=[b?.memory_used??null,b?.memory_total];l.push(["Tasks",u("task")>0&&`${k(u("task"))} GPU`],["Idle",u("idle")>0&&`${k(u("idle"))} GPU, reserved`],[o.unsure?"May be free":"Free",!o.floating&&y>.001&&`${k(y)} GPU`],["GPU",b?.name],["GPU load",n(Le,{share:b?.utilization==null?null:b.utilization/100},"load")],["GPU memory",x!==null&&w&&n(Le,{share:x/w,text:V(x)},"memory")])}let g=r[0]?.pool,{_cell:_,...h}=Hn(o);return n("div",{ref:f,class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${g?.color}`,children:[n("i",{class:`swatch ${g?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(r.map(y=>y.pool.name))].join(", ")||(o.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[s.name," \xB7 ",hr(o)]})]}),n(J,{rows:l}),n(Y,{text:JSON.stringify(h),children:"Copy ids"})]})}function Na({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Be(i)} ${a}`,{pool:Be(i),text:a}]]:[]))),[r,s]=L([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>n("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[n("span",{class:"t-wait",children:n(E,{name:"warning"})}),n("span",{children:[n("b",{children:a})," ",n(U,{text:l})]})]},i)),s]}):null}function Oa(e,{actor_ids:t,placement_group_id:o}){if(o)return e.where("bundles",{placement_group_id:o}).some(s=>s.node_id);let r=kt(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function uo({tables:e,selection:t}){let o=kt(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!o&&!r?n("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):n("div",{class:"panel","data-panel":"holder",children:o?n(ou,{tables:e,actor:o}):r&&n(ru,{tables:e,group:r})})}function ou({tables:e,actor:t}){let{actor_id:o,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=K(e.where("actor_resources",{actor_id:o}));return n(P,{children:[n("h3",{class:"clip",children:t.name??pt(t)}),n(J,{rows:[["Class",pe(t)],["Role",t.role!==pe(t)&&t.role],["Managed by",Ve(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Be(s)],["Job",t.job_id],["Process id",t.pid]]}),n(Y,{text:o,children:"Copy actor id"})]})}function ru({tables:e,group:t}){let{placement_group_id:o}=t,r=e.where("bundles",{placement_group_id:o}),s=G(r,l=>K(Lt(e,o,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=jn(e.where("actors",{placement_group_id:o}));return n(P,{children:[n("h3",{class:"clip",children:Be(t)}),n(J,{rows:[["Managed by",Ve(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?k(a.length):"none"],["Job",t.job_id]]}),n(Y,{text:o,children:"Copy group id"})]})}var su=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["deadlock",["Deadlock","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["runtime_env",["Setting up","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function Ht({wait:e}){let[t,o,r]=su.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return n(B,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return n(B,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?n(B,{icon:"cross",tone:"fail",children:"Launch failing"}):n(B,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var La=16;function Ia(e){let{tables:t,only:o}=e,i=[...G(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>H(e,c.job_id)),[a,l]=L(T(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("div",{class:"row",children:[n("h3",{children:"Not placed"}),n("span",{class:"right",children:n(Se,{old:e.old})})]}),a.map(c=>n(iu,{...e,group:c},c.placement_group_id)),l]}):null}function iu({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(u=>!u.node_id).map(u=>Lt(e,i,u.bundle_index)),c=[...G(l,K)].map(([u,g])=>`${k(g.length)} \xD7 ${u}`),p=l.map(u=>Math.min(La,u.find(g=>g.resource==="GPU")?.amount??0)),d=Math.max(1,Math.floor(La/F(p,u=>u,1))),f=o.placement_group_id===i&&!o.node_id,m=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:Be(s)}),n("span",{class:"right",children:m&&n(Ht,{wait:m})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,d).map((u,g)=>n("i",{class:u?"wait":"wait round",style:{width:`${12*(u||1)}px`}},g)),l.length>d&&n("span",{class:"mute small",children:["+",k(l.length-d)]})]}),n("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,m?.since!=null&&` \xB7 waited ${N(t-m.since)}`]}),n("span",{class:"small",children:n(U,{text:m?.message})})]})}var Ea=24;function Ba(e){let{tables:t,selection:o,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,p]=R("By pool"),[d]=R(()=>new Map),{pools:f,cards:m,emptyNodes:u}=ee(()=>ya(Qs(t,a,s,i),{tables:t,jobs:l},c==="By job"?d:null),[t,a,s,i,l,c]),[g,_]=R(""),[h,y]=R(null),[b,x]=R(null),w=f.some(({name:W})=>W===h?.pool)?h:null,v=ee(()=>wa(t,g,w,s),[t,g,w,s]),S=b?b==="Dense":m.length>Ea,$=ei(t,m,o),M=!$&&kt(t,o.actor_ids?.[0])&&n(uo,{tables:t,selection:o}),C={...e,matches:v,chosen:$,filter:w},q=W=>Gn(W).filter(v).length,ae=g.trim()!=="",ne=m.length>Ea&&!S?T(m,W=>!q(W)):m,[se,Me]=L(ne,48),ht=s.length?[]:t.where("instances",{state:"pending"}),tt=T(ht,W=>W.name),Zt=s.length?s.flatMap(W=>t.get("placement_groups",W)??[]):t.all("placement_groups").filter(W=>H(e,W.job_id)),Ct=!S&&t.where("actors",{rank_source:"inferred"}).length>0,bt=S&&m.find(W=>W.node.node_id===($?.node.node_id??o.node_id)),je=o.placement_group_id??"",_t=s.includes(je)?!!t.get("placement_groups",je):null,Qt=Q("");return _e(()=>{_t?Qt.current=je:_t===!1&&Qt.current===je&&r({})},[_t,je]),s.length&&!Zt.length?n(X,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!m.length&&!t.all("bundles").length?M||n(X,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Ra,{pools:f,filter:w,choose:y}),ae&&n("span",{class:"mute small nowrap",role:"status",children:A(I(m,q),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:g,onInput:W=>_(W.currentTarget.value)}),!s.length&&n(ve,{label:"Colours",options:["By pool","By job"],value:c,choose:W=>p(W)}),n(ve,{label:"Map style",options:["Cards","Dense"],value:S?"Dense":"Cards",choose:W=>x(W)})]}),n(Pa,{pools:f,filter:w,choose:y}),n(Na,{groups:Zt,choose:W=>{p("By pool"),y(W===w?.pool?null:{pool:W})}}),M&&n("div",{class:"narrow-only",children:M}),n("div",{class:"split",children:[n("div",{class:"column",children:[S?n($a,{...C,cards:m,pools:f}):n("div",{class:`cards ${m.length<=6?"roomy":""}`,onKeyDown:W=>me(W,"button.cell"),children:[se.flatMap(W=>[n(br,{...C,card:W},W.node.node_id),$?.node===W.node&&n("div",{class:"narrow-only",children:n(_r,{...e,slot:$})},"detail")]),tt.slice(0,8).map(W=>n(Ma,{...e,instance:W},W.instance_id))]}),!S&&Me,n("p",{class:"mute small",children:[S?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",Ct&&n(P,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),u.length>0&&` No GPU or bundle on ${u.length>3?A(u.length,"node"):u.map(W=>W.name).join(", ")}.`,tt.length>(S?0:8)&&` ${A(tt.length,"node")} launching.`]}),n("div",{class:"plain",children:n(Oe,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),n("aside",{class:"column",children:[bt&&n(br,{...C,card:bt}),$?n("div",{class:S?"":"wide-only",children:n(_r,{...e,slot:$})}):M?n("div",{class:"wide-only",children:M}):n("p",{class:"mute small",children:["Select a ",S&&!bt?"node":"cell"," for its bundle and actors."]}),n(Ia,{...e})]})]})]})}var Da=`.pool-0 {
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
`;var Fa={title:"Bundles",widget:"BundleMap",View:Ba,tables:["bundles","actors","resources","bundle_resources"],styles:Da};var ja=`.memory-lists {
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
.memory-list .node {
  width: 22%;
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
  margin-top: 8px;
}
`;var cu=new Map([["idle","idle worker"],["ray","Ray's own"]]);function Ua(e){return T(e,t=>-t.memory_used,t=>t.pid)}function pu({process:e,select:t,open:o}){let{name:r,kind:s,actor_id:i,pid:a}=e,l=n(P,{children:[r??`process ${a}`," ",n("span",{class:"mute small",children:cu.get(s??"")??s})]});return!i||!o?l:n("button",{type:"button",class:"clip",onClick:()=>{t({actor_ids:[i]}),o("Actors")},children:l})}function mo({node_id:e,...t}){let{tables:o}=t,r=e?Ua(o.where("processes",{node_id:e})):o.derived("processes","largest first",Ua),[s,i]=L(r,5),a=o.get("sources","processes"),l=a?.problem_codes.includes("physical_use_unknown")?null:a?.problem,c=l&&(!e||!r.length)&&n("p",{class:"mute small",children:l});return r.length?n("div",{class:"memory-list","data-panel":e?"node-processes":"processes",children:[n("div",{class:"row",children:[n("h3",{children:"Largest processes"}),!e&&n("span",{class:"mute small",children:"in the whole cluster"})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"process",children:"Process"}),n("th",{children:e?"Process id":"Node"}),n("th",{class:"not-tiny",children:"Job"}),n("th",{class:"share",children:"Memory"})]})}),n("tbody",{children:s.map(p=>{let{pid:d,job_id:f,memory_used:m,name:u}=p,g=o.get("nodes",p.node_id),_=m/(g?.memory_total??1/0);return n("tr",{children:[n("td",{class:"clip",title:[u,`process ${d}`].filter(Boolean).join(", "),children:n(pu,{...t,process:p})}),n("td",{class:"clip",children:e?d:g?.name}),n("td",{class:"not-tiny clip mute",children:f&&re(o,f)}),n("td",{children:n(Le,{share:_,text:V(m)})})]},`${p.node_id} ${d}`)})})]}),i,c]}):c||null}var Ge=ye.resources,Wa=[["used",Ge.used],["idle",Ge.reserved_idle],["free",Ge.free],["wait",Ge.incoming]];function Ga({values:e}){return{total:e[Ge.total]??0,used:e[Ge.used]??0,reserved_idle:e[Ge.reserved_idle]??0,free:e[Ge.free]??0,incoming:e[Ge.incoming]}}function yr({name:e,tables:t,pixelsHigh:o,showsAmounts:r,...s}){let{window:i}=s,a=Xe(t,"resources",e,i),l=$e(a,Wa),c=Ce(e,l),p=Fe(l/c.size),d=t.get("resources",e),f=r?d?Nt(d,c):"none now":"",m=Pe(s);if(m!==null){let u=a.find(_=>_.start<=m&&m<=_.end);f=u?Nt(Ga(u),c):"no reading";let g=u?.values[Ge.used_max]??0;u&&g>Ga(u).used&&(f+=` \xB7 peak ${c.text(g)}`)}return n(ut,{...s,name:e,title:Ae(e),unit:c.name+(e==="memory"?" requested":""),reading:f,hasReadingLine:r,levels:(r?[0,1]:[0,.5,1]).map(u=>k(u*p)),children:n(Ie,{steps:a,layers:Wa,window:i,top:p*c.size,pixelsHigh:o})})}function du(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:I(o,r=>r.utilization??0)/o.length/100}function za(e,t,o){return o==="GPU"?du(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Ka(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function uu(e){return qe.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=Ce(t,F(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function Ha({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Ja(e){let{tables:t,selection:o,select:r}=e,[s,i]=R({by:"",reversed:!1}),a=uu(t),l=b=>`${Ae(b.resource)}, ${b.measured?"physical":"logical"}`,c=a.find(b=>l(b)===s.by),p=(b,{resource:x,measured:w})=>{let v=Ka(t,b,x);return w?za(t,b,x):v?.total?v.used/v.total:null},d=s.reversed?1:-1,f=lt(t),m=c?T(f,b=>{let x=p(b,c);return x===null?null:d*x}):s.reversed?f.reverse():f,[u,g]=L(m,25),_=m.find(b=>b.node_id===o.node_id),h=_&&!u.includes(_)?[_,...u]:u,y=(b,x)=>n("button",{type:"button","aria-label":`${x}. Sort by ${b||"name"}`,onClick:()=>i({by:b,reversed:s.by===b&&!s.reversed}),children:[x," ",s.by===b&&(s.reversed===!!b?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:y("","Node")}),n("th",{class:"wide-only address",children:"Address"}),a.map(b=>n("th",{class:Ha(b),children:[!b.measured&&n("b",{children:[Ae(b.resource),b.unit.name].filter(Boolean).join(", ")}),y(l(b),b.measured?"Physical":b.resource==="object_store_memory"?"Stored":b.resource==="memory"?"Requested":"Logical")]},l(b)))]})}),n("tbody",{children:h.map(b=>{let x=o.node_id===b.node_id;return n(P,{children:[n("tr",{class:x?"chosen":"","data-node":b.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":x,title:b.name,onClick:()=>r(x?{}:{node_id:b.node_id}),children:n("b",{children:b.name})})}),n("td",{class:"wide-only mute clip",children:b.ip}),a.map(w=>n("td",{class:Ha(w),children:n(mu,{tables:t,node:b,column:w})},l(w)))]}),x&&n(gu,{...e,node:b})]},b.node_id)})})]}),g]})}function mu({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,a=Ka(e,t,r);return i?a||r!=="GPU"?n("div",{class:r==="memory"&&e.get("memory_pressure",t.node_id)?"pressed":"",children:n(Le,{share:za(e,t,r)})}):null:a?.total?n("div",{class:"inline ratio",title:Nt(a,s),children:[n(En,{parts:a}),n("span",{class:Bn(a)?"t-fail":"",children:[s.text(a.used),n("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):n("span",{class:"mute small",children:["no ",Ae(r)]})}function fu({memory_threshold:e,memory_total:t,has_memory_monitor:o}){return t?e?`${V(e)} (${Math.round(100*e/t)}%)`:o===!1?"none: Ray's memory monitor is off":"unknown":null}function gu({node:e,...t}){let{tables:o,now:r}=t,s=de(!0),a=Go(o.where("node_resources",{node_id:e.node_id})).map(d=>{let f=Ce(d.resource,d.total);return[[d.resource==="memory"?"Memory requested":Ae(d.resource),f.name].filter(Boolean).join(", "),Nt(d,f)]}),l=e.idle_since===null?"":` \xB7 idle for ${N(r-e.idle_since)}`,c=e.memory_used!==null&&e.memory_total&&`${V(e.memory_used)} of ${V(e.memory_total)}`,p=Object.entries(e.labels).filter(([d])=>d!=="ray.io/node-id");return n("tr",{ref:s,class:"chosen opened",children:n("td",{colSpan:2,children:n("div",{class:"halves",children:[n("div",{children:[n(J,{rows:a}),n(mo,{...t,node_id:e.node_id})]}),n(J,{rows:[["State",e.state+l],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",c],["Kill threshold",fu(e)],["Spilling",e.object_store_spill_rate?so(e.object_store_spill_rate):null],["Spilled so far",e.object_store_spilled?V(e.object_store_spilled):null],["Labels",p.map(([d,f])=>`${d}=${f}`).join(", ")],["Node id",n(Y,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function qa(e){let{tables:t,now:o}=e,r=t.where("chart_steps",{table:"resources"}),s=fe(o,{from:te(r,u=>u.start,o),to:o},"1 h"),[i,a]=R(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(u=>String(u.name)),...t.all("resources").map(u=>u.resource)]),p=qe.filter(u=>c.has(u)),d=[...c].filter(u=>!qe.includes(u)),[f,m]=L(T(d,u=>u.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Oe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:[p.map(u=>n(yr,{name:u,pixelsHigh:104,...l},u)),n(io,{...l})]}),n(Ja,{...e}),n("div",{class:"memory-lists",children:[n(mo,{...e}),n(ao,{...e,window:s})]}),f.length>0&&n("div",{class:"charts custom",children:f.map(u=>n(yr,{name:u,pixelsHigh:36,showsAmounts:!0,...l},u))}),m]})}var Va=`.charts {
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
`;var Xa={title:"Usage",widget:"ResourceUsage",View:qa,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:Va+ja};var fo=5,Ya=[1,2,4,6,5,3];function zt(e){return e.waiting+e.running}function Rt(e){return zt(e)+e.finished+e.failed+e.cancelled}function Za(e){return e.derived("task_groups","by submit time",t=>T(t,o=>o.is_internal,o=>o.submit_time,o=>o.function))}function Qa(e){return Za(e.tables).filter(t=>H(e,t.job_id))}function el(e){return e.length<=fo?e:T(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>zt(t)?0:-(t.end_time??0))}function Kt(e,{job_id:t,function:o}){return e.where("task_groups",{job_id:t,function:o})[0]}function Ze(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Qe(e){return e.derived("task_groups","colors",()=>{let t=new Set(Za(e).map(o=>o.function));return new Map([...t].map((o,r)=>[o,Ya[r%Ya.length]??0]))})}function bu(e,t){let o=new Set(t.filter(zt).map(s=>s.job_id)),r=[...o].map(s=>e.get("task_totals",s)?.seconds_left??null);return!o.size||r.includes(null)?null:F(r,s=>s??0)}function tl(e,t){let o=t.filter(m=>!m.is_internal);if(!o.length)return["Only Ray's own calls have been made.",""];let r=I(o,Rt),s=m=>I(o,u=>u[m]),i=new Set(o.map(m=>m.job_id)),a=I(i,m=>e.get("task_totals",m)?.num_slow??0),l=bu(e,o),c=o.some(m=>m.is_lower_bound),p=s("finished"),d=`${k(p)} of ${A(r,"task")} finished`;c?d=`At least ${A(p,"task")} finished, of ${k(r)} or more`:p===r&&(d=`${r>1?"All ":""}${A(r,"task")} finished`);let f=(m,u,g=u)=>m>0&&`${c?"at least ":""}${A(m,u,g)}`;return[`${d}${l===null?"":`, ${rt(l)} left`}.`,In([f(s("failed"),"failed"),f(s("retried"),"was retried","were retried"),f(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${A(a,"is","are")} unusually slow`])]}var _u=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function nl({task:e}){let[t,o]=_u.get(e.status)??["info","mute"];return n(B,{icon:t,tone:o,children:oe(e.status)})}function ft({job_id:e,function:t,task_id:o,attempt:r}){return{job_id:e,function:t,task_id:o,attempt:r}}function ol(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function rl({status:e,start_time:t,end_time:o},r){let s=e==="running"?r:o;return t===null||s===null?null:Math.max(0,s-t)}function Pt(e,t){let{status:o,submit_time:r}=e;if(o==="waiting")return r===null?"Waiting":`Waiting for ${ce(t-r)}`;let s=rl(e,t),i=e.cause==="node_lost"?"Lost with its node":oe(o);return s===null?i:`${i} ${o==="running"?"for":o==="finished"?"in":"after"} ${ce(s)}`}function go(e,t,o){if(!t.is_slow)return null;let[r,s]=[rl(t,o),Kt(e,t)?.median_seconds];return r&&s?`${k(r/s,0)} times the median`:"unusually slow"}var yu=3;function xu(e){return e.derived("tasks","notable",t=>{let o=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=o(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",o(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",o(s=>s.submit_time,"waiting")]]})}function sl({tables:e,now:t,until:o,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Ze(i,p)),c=xu(e).map(([p,d])=>[p,d.filter(l).slice(0,yu)]).filter(([,p])=>p.length).slice(0,r?2:3);return n("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&n("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&n(wu,{tables:e,now:t,group:r}),c.map(([p,d])=>n("div",{class:"task-list small",children:[n("h3",{children:p}),d.map(f=>n("button",{type:"button",class:`row pool-${Qe(e).get(f.function)??0}`,"data-task":f.task_id,onClick:()=>a(ft(f)),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:Ot(f.function)}),n("span",{class:"right mute",children:Pt(f,o)})]},`${f.task_id} ${f.attempt}`))]},p)),n("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function wu({tables:e,now:t,group:o}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=o,l=p=>p>0&&`${o.is_lower_bound?"at least ":""}${k(p)}`,c=r?`, ${k(r)} for their inputs`:"";return n(P,{children:[n("div",{class:`row pool-${Qe(e).get(o.function)}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:o.function,children:o.function})]}),n(J,{rows:[["Job",re(e,o.job_id)],["Running",l(o.running)],["Waiting",o.waiting>0&&l(o.waiting)+c],["Retried",l(o.retried)],["Cancelled",l(o.cancelled)],["Per minute",a!==null&&k(a,a<10?1:0)],["Median",s!==null&&ce(s)],["95% within",i!==null&&ce(i)],["First submitted",o.submit_time!==null&&D(o.submit_time,t)],["Last ended",o.end_time!==null&&D(o.end_time,t)]]})]})}var il=n("span",{class:"mute",children:"\u2013"});function al(e){let{groups:t,selection:o}=e,[r,s]=R(""),i=t.length>fo,a=i?r.trim().toLowerCase():"",l=el(t.filter(g=>g.function.toLowerCase().includes(a))),[c,p]=L(l,fo),d=l.find(g=>Ze(o,g)),f=d&&!c.includes(d)?[...c,d]:c,m=t.some(g=>g.job_id!==t[0]?.job_id),u=(g,_,h="")=>n("th",{class:h,children:[n("i",{class:`swatch ${g}`})," ",_]});return n("div",{"data-panel":"progress",children:[n("table",{class:"task-progress",onKeyDown:g=>me(g,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{class:"function",children:"Function"}),n("th",{class:"progress",children:"Progress"}),u("used","Finished","finished"),u("broken","Failed"),u("under-way","Running","not-tiny"),u("wait","Waiting","not-tiny"),n("th",{class:"wide-only",children:"Per minute"}),n("th",{class:"time-left",children:"Time left"}),n("th",{class:"wide-only",children:"Median"}),n("th",{class:"wide-only",children:"95% within"})]})}),n("tbody",{children:f.map(g=>n(vu,{...e,group:g,namesJob:m},`${g.job_id} ${g.function}`))})]}),i&&n("div",{class:"row tools function-search",children:[p,n("span",{class:"mute small",role:"status",children:[a&&`${k(l.length)} of `,A(t.length,"function")]}),n("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:g=>s(g.currentTarget.value)})]})]})}function vu(e){let{tables:t,selection:o,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:d,waiting:f,cancelled:m}=s,u=Ze(o,s),g=u&&!o.task_id,_=s.is_lower_bound?"\u2265\u2009":"",h=x=>x?k(x):n("span",{class:"mute",children:"0"}),y=x=>x===null?il:ce(x),b=s.tasks_per_minute;return n("tr",{class:`pool-${Qe(t).get(l)} ${u?"chosen":""}`,"data-function":l,children:[n("td",{class:"function",children:n("button",{type:"button",class:"row","aria-pressed":g,title:`${l}, ${Ee(t,a)}`,onClick:()=>r(g?{}:{job_id:a,function:l}),children:[n("i",{class:"swatch used"}),n("b",{class:"clip",children:Ot(l)}),i&&n("span",{class:"mute small clip of-job",children:Ee(t,a)})]})}),n("td",{class:"progress",title:m?`${k(m)} cancelled`:void 0,children:n(we,{parts:[["used",c],["broken",p],["ending",m],["under-way",d],["wait",f]]})}),n("td",{"data-count":"finished",title:_?"Some tasks may be missing from these counts.":void 0,children:[n("b",{class:"nowrap",children:_+k(c)})," ",n("span",{class:"mute nowrap",children:["of ",_+k(Rt(s))]})]}),n("td",{"data-count":"failed",children:p?n(B,{icon:"cross",tone:"fail",children:_+k(p)}):n("span",{class:"mute",children:[_,"0"]})}),n("td",{class:"not-tiny",children:h(d)}),n("td",{class:"not-tiny",children:h(f)}),n("td",{class:"wide-only",children:b===null?il:k(b,b<10?1:0)}),n("td",{children:n(ku,{group:s})}),n("td",{class:"wide-only",children:y(s.median_seconds)}),n("td",{class:"wide-only",children:y(s.p95_seconds)})]})}function ku({group:e}){if(!zt(e)&&!e.is_lower_bound){let o=e.finished===Rt(e);return n(B,{icon:o?"check":"stop",tone:"mute",children:o?"Done":"Ended"})}if(e.seconds_left!==null)return n(P,{children:rt(e.seconds_left)});if(e.waiting&&e.waiting_for_inputs===zt(e))return n("span",{class:"mute",children:"awaits inputs"});let t=e.waiting===Rt(e)&&!e.retried&&!e.is_lower_bound;return n("span",{class:"mute",children:t?"not started":"unknown"})}function ll(e){let{tables:t,now:o,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:d,pid:f,submit_time:m,start_time:u,end_time:g,actor_id:_}=s,h=Kt(t,s)?.median_seconds??null,y=t.get("failures",s.failure_id),b=go(t,s,r),x=Object.entries(s.resources).map(([M,C])=>({resource:M,amount:C})),w=m===null||u===null?"":`, after waiting ${Ho(ce(u-m))}`,[v,S]=be(i.filter(M=>M!==s).reverse(),3),$=de(!0);return n("div",{class:"panel task-panel","data-panel":"task",children:[n("div",{ref:$,class:"column task-summary","aria-live":g===null?"off":"polite",children:[n("div",{class:`row pool-${Qe(t).get(s.function)??0}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:s.function,children:s.function}),n("span",{class:"right",children:n(nl,{task:s})})]}),n("p",{children:[n("b",{class:"outcome",children:[Pt(s,r),"."]}),b&&`That is ${b}. `,h!==null&&`Half of these tasks finish within ${Ho(ce(h))}.`]})]}),y&&n("p",{class:"t-fail small its-failure",title:y.title,children:y.title}),n(J,{rows:[["Job",re(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",d&&`${mt(t,d)}${f===null?"":` \xB7 process ${f}`}`],["Asks for",K(x)],["Submitted",m!==null&&D(m,o)],["Started",u!==null&&D(u,o)+w],["Ended",g!==null&&D(g,o)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&n("div",{class:"task-list small","data-panel":"attempts",children:[n("h3",{children:"Other attempts"}),v.map(M=>n("button",{type:"button",class:"row",onClick:()=>a(ft(M)),children:[n("b",{class:"nowrap",children:M.attempt===0?"First":`Retry ${M.attempt}`}),n("span",{class:`clip ${M.status==="failed"?"t-fail":"mute"}`,children:[Pt(M,r),M.node_id&&` on ${mt(t,M.node_id)}`]})]},M.attempt)),S]}),n("div",{class:"row tools",children:[y&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({...ft(s),failure_id:y.failure_id}),l("Failures")},children:"Show in Failures"}),_&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[_]}),l("Actors")},children:"Show in Actors"}),n(Y,{text:c,children:"Copy id"})]}),n(Jn,{kind:"task",name:c,isRunning:s.status==="running"}),s.status!=="waiting"&&n(ct,{tables:t,of:{task_id:c,attempt:p},failureId:s.failure_id})]})}var cl=270,Tu=10,Su=32,pl=3,Mu=16,ho=3;function dl(e,t=1){let o=Math.max(t,Math.ceil(e.length/Tu)),r=Math.ceil(e.length/o);return Array.from({length:r},(s,i)=>e.slice(i*o,(i+1)*o))}function ul(e){let t=ie(e,p=>p.nodeId),o=t.length===1&&e.length*ho>cl,r=o?dl(e,30):dl(t).map(p=>p.flat()),s=(cl-2*pl*r.length)/e.length,i=s<ho?s:Math.min(Mu,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let d=Math.ceil(p.length*i),f=Math.max(Su,d+2*pl),m=l+Math.ceil((f-d)/2);p.forEach((g,_)=>{a.set(g,m+_*i)});let u=[...new Set(p.map(g=>g.nodeId))];return l+=f,{lanes:p,nodeIds:u,isPart:o,top:l-f,height:f}}),tops:a,pitch:i,height:l}}function xr(e,t){let[o,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>o.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}function wr(e,t,o){e.fillStyle=t;let r=String(e.fillStyle),s=[1,3,5].map(i=>Number.parseInt(r.slice(i,i+2),16));return new Int32Array(Uint8ClampedArray.of(...s,255*o).buffer)[0]??0}var bo=class{constructor(t,o){this.width=t;this.image=new ImageData(t,o),this.cells=new Int32Array(this.image.data.buffer)}width;image;cells;fill(t,o,r,s,i){let{cells:a,width:l}=this,c=Math.min(s,l);for(let p=r*l;p<i*l;p+=l)for(let d=p+o;d<p+c;d++)a[d]=t}};var Jt=5.5,ml=13,Ru=60,Pu=13,Au=.15,Cu={failed:"fail",lost:"gone",cancelled:"gone"};function qt({window:e,width:t,until:o},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,o):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function $u(e,t,o){let[r,s]=[new Map,new Map];return({look:i,task:a},l)=>{let[c,p]=[l?r:s,Cu[i]??o.get(a.function)??0],d=c.get(p);if(!d){let f=t(typeof p=="string"?p:`pool-${p}`),m=l?1:Au;d={solid:wr(e,f,m),tint:wr(e,f,.3*m)},c.set(p,d)}return d}}function Nu(e,t,o){let{layout:r,window:s,isLit:i}=t,a=e.canvas.width/t.width,l=Math.max(1,Math.round((r.pitch-(r.pitch>=3?1:0))*a)),c=Math.max(1,Math.round(a)),p=new bo(e.canvas.width,e.canvas.height),d=$u(e,o,t.colors),f={paint:void 0,look:"",y:-1,right:0},m=(_,h,y)=>{let{look:b}=_,x=qt(t,_),w=Math.round(x[0]*a),v=x[1]-x[0]>3?c:0,S=Math.max(w+1,Math.round(x[1]*a)-v);if(f.y===h&&f.paint===y&&f.look===b){if(S<=f.right)return;w=Math.max(w,f.right)}f={paint:y,look:b,y:h,right:S};let $=Math.round(h*a),M=b==="running"||b==="cancelled",C=l>2*c;if(p.fill(M&&!C?y.tint:y.solid,w,$,S,$+l),!M||!C)return;let q=b==="cancelled"?w+S>>1:w+c;p.fill(y.tint,q,$+c,S-c,$+l-c)},[u,g]=[[],[]];for(let[_,h]of r.tops)for(let y of _.blocks){if(y.start>s.to)break;if(y.end<s.from)continue;let b=i?.(y.task)??!0,x=y.look==="failed"||y.look==="lost";b&&(x||i)?u.push([y,h]):m(y,h,d(y,b)),b&&(x||y.look==="running"||y.isSlow)&&g.push([y,h])}for(let[_,h]of u)m(_,h,d(_,!0));return e.putImageData(p.image,0,0),g}function Ou(e,t){let o=new Map;for(let[r,s]of t){let i=r.look==="failed";if(i?r.end>e.window.to:!r.isSlow)continue;let[,a]=qt(e,r),l=Math.max(Jt,Math.min(e.width-Jt,a)),c=Math.max(Jt,s+e.layout.pitch/2-.5),p=Math.floor(c/ml)*1e4+Math.floor(l/ml);(i||!o.has(p))&&o.set(p,{block:r,x:l,y:c})}return[...o.values()]}function fl(e,t,o,r){let s=2*Math.ceil((Jt+1)*r),i=new OffscreenCanvas(s,s),a=i.getContext("2d");return a&&(Object.assign(a,{fillStyle:e,strokeStyle:t,lineWidth:1.2,lineCap:"round"}),a.setTransform(r,0,0,r,s/2,s/2),a.arc(0,0,Jt,0,2*Math.PI),a.fill(),a.stroke(),a.stroke(new Path2D(o))),i}function gl(e,t){let o=e.getContext("2d");if(!o||!e.width||!e.height)return[];let r=getComputedStyle(e),s=u=>r.getPropertyValue(`--${u}`),[i,{pitch:a}]=[e.width/t.width,t.layout],l=Nu(o,t,s),c=`${10*i}px ${r.fontFamily}`;Object.assign(o,{font:c,fillStyle:s("ink"),textBaseline:"middle"});let p=-1;for(let[u,g]of a>=Pu?l:[]){let[[_,h],y]=[qt(t,u),u.task.function];u.look!=="running"||h-_<Ru||g===p||(p=g,o.measureText(y).width<(h-_-16)*i&&o.fillText(y,(_+4)*i,(g+a/2)*i))}let d=fl(s("fail"),s("ground"),"M-2-2l4 4m0-4l-4 4",i),f=fl(s("ink"),s("ground"),"M0-3v3l2 1.5",i),m=Ou(t,l);for(let{block:u,x:g,y:_}of m){let[h,y]=[g,_].map(b=>Math.round(b*i)-d.width/2);o.drawImage(u.look==="failed"?d:f,h??0,y??0)}return m}function vr(e,t,o,r){let s=t.filter(f=>Math.hypot(f.x-o,f.y-r)<=Jt).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+o/l*(a.to-a.from),[p,d]=[void 0,4];for(let[f,m]of i.tops){if(r<m-.5||r>m+Math.max(1,i.pitch)-.5)continue;let u=fn(f,c);if(!u||u.start>a.to||u.end<a.from)continue;let[g,_]=qt(e,u),h=Math.max(0,g-o,o-_);h<d&&([p,d]=[u,h])}return p}var Lu=4,Iu=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function hl(e){let{tables:t,layout:o,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,d]=ue(),f=Q(null),m=Q([]),u=Q(0),[g,_]=R(null),h={layout:o,window:r,width:d,until:s,colors:Qe(t)};a.function!==void 0&&!i&&(h.isLit=w=>Ze(a,w)),Ke(()=>{f.current&&d&&(m.current=gl(f.current,h))},[o,d,c]);let y=i&&mn(i),b=g&&vr(h,m.current,...g),x=w=>{let v=Iu.get(w.key);if(!(w.ctrlKey||w.metaKey||w.altKey)){if(v&&w.shiftKey)r.pan(v[0]/4);else if(v){let S=[...o.tops.keys()],$=S[0]&&fn(S[0],r.from),M=y?ta(S,y,...v):$;M&&l(ft(M.task))}else if(["+","=","-"].includes(w.key))r.scale(w.key==="-"?2:.5,y?r.at(y.start):.5);else return;w.preventDefault()}};return n("div",{ref:p,class:"task-canvas",children:[n("canvas",{ref:f,width:Math.round(d*devicePixelRatio),height:Math.round(o.height*devicePixelRatio),style:{cursor:b?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${A(o.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:w=>{u.current=w.clientX},onPointerMove:w=>_(w.buttons?null:[w.offsetX,w.offsetY]),onPointerLeave:()=>_(null),onClick:w=>{if(Math.abs(w.clientX-u.current)>Lu)return;let v=vr(h,m.current,w.offsetX,w.offsetY);l(v?ft(v.task):{})},onKeyDown:x}),y&&n(Eu,{picture:h,block:y}),g&&b&&n("div",{class:"task-tip small",style:{top:`${g[1]-12}px`,left:`${g[0]}px`,translate:`${-100*g[0]/d}% -100%`},children:[n("b",{class:"clip",children:b.task.function}),n("span",{class:"clip",children:[Pt(b.task,s),go(t,b.task,s)].filter(Boolean).join(", ")})]})]})}function Eu({picture:e,block:t}){let{layout:o,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...o.tops].find(([m])=>m.nodeId===s&&m.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=qt(e,t),[p,d]=[Math.max(2,c-l-1),Math.max(2,o.pitch-1)],f={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${d}px`};return n("div",{class:"task-ring",style:f})}var bl=.5;function kr({from:e,to:t},o){let r=(Math.min(t,o)-e)/80;return{from:e-r,to:Math.min(o,t+r)}}function Bu(e){let t=new Set;for(let{look:o,isSlow:r}of e)t.add(o),r&&t.add("slow");return t}function _l(e){let{tables:t,blocks:o,chosen:r}=e,s=t.derived("nodes","names",w=>w.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=ee(()=>({lanes:Qi(o,w=>mt(t,w)),stretches:ea(o),looks:Bu(o),latest:F(o,({start:w,end:v})=>v<1/0?v:w)}),[o,s]),p=Math.max(e.now,c),d=a.at(-1)??{from:p,to:p},f=kr({from:a[0]?.from??p,to:d.to},p),m=fe(p,f,"Latest",["Latest",kr(d,p)],bl),[u,g]=R(null),_=Math.min(m.from,m.unzoomed.from),h=Math.max(m.to,m.unzoomed.to),y=i.filter(w=>w.to>=_&&w.from<=h),b=ul(u?xr(u,y):y),x=r&&mn(r);return _e(()=>{if(!x)return;let{node_id:w,pid:v}=x.task;if(u&&!xr(u,i).some(C=>C.nodeId===w&&C.pid===v)&&g(null),x.end>=m.from&&x.start<=m.to)return;let S=a.find(C=>C.to>=x.start),[$,M]=[m.to-m.from,x.start];S&&(S.to<m.from||S.from>m.to)?m.zoom(kr({...S,to:Math.max(S.to,S.from+bl)},p)):m.pan((M-m.from)/$-.5)},[r?.task_id,r?.attempt]),n("div",{class:"task-timeline","data-panel":"timeline",children:[n("div",{class:"row tools",children:[n("h3",{children:"Timeline"}),u?n("button",{type:"button",class:"button",onClick:()=>g(null),children:[n(E,{name:"left"}),"Show all workers"]}):n("span",{class:"mute small",children:"One lane per worker process"}),n("span",{class:"right row",children:[n(Ls,{window:m}),m.picker]})]}),n("div",{class:"task-lanes",children:[n(Te,{window:m}),n("div",{class:"task-bands",children:b.bands.map((w,v)=>n(Du,{...e,band:w,open:b.bands.length>1?()=>g(w):void 0},v))}),n(ke,{window:m,class:"task-plot",children:[b.bands.map((w,v)=>n("div",{class:"task-band",style:{height:`${w.height}px`},children:n(Fu,{...e,band:w,window:m})},v)),y.length?n(hl,{...e,layout:b,window:m}):n("p",{class:"mute no-tasks",children:o.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),n(ju,{looks:l,isCrowded:b.pitch<ho})]})}function Du({tables:e,band:t,open:o}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(m=>mt(e,m??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=e.get("lost_nodes",r[0])?"now lost":"now gone",p=n(P,{children:[n("span",{class:"row",children:[n("b",{class:"clip",children:i}),r.length>1&&n("span",{class:"mute nowrap",children:["+",r.length-1]})]}),n("span",{class:"mute clip",children:A(s.length,"worker")}),l&&t.height>=46&&n("span",{class:"mute",children:c})]}),d=r.length>1?`${A(r.length,"node")}, ${i} to ${a}`:i,f={style:{height:`${t.height}px`},"data-band":i};return o?n("button",{type:"button",...f,title:`Show only these workers: ${d}`,onClick:o,children:p}):n("div",{...f,title:d,children:p})}function Fu({tables:e,band:t,window:o}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return n(P,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>o.to||!s&&c<o.from)return null;let p=`${a} ${l} at ${D(c,o.now)}`,[d]=e.where("failures",{kind:"node",node_id:i}),f=o.at(c),m=s&&f<.7;return n("div",{class:`node-loss ${s?"alone":""} ${m?"":"terse"}`,style:{left:j(f)},"data-lost":a,children:n("p",{class:"small",title:p,children:[n("b",{class:"row",children:[n(E,{name:"warning"}),m&&n("span",{class:t.height<60?"clip":"",children:p})]}),m&&t.height>=46&&d?.affected[0]&&n("span",{class:"mute clip",children:n(U,{text:d.affected.join("; ")})})]})},i)})})}function ju({looks:e,isCrowded:t}){return n("div",{class:"legend",children:[[["running","Still running",n("i",{class:"swatch under-way"},"")],["failed","Failed",n(Dn,{},"")],["slow","Unusually slow",n("i",{class:"slow-dot"},"")],["lost","Lost with its node",n("i",{class:"swatch gone"},"")],["cancelled","Cancelled",n("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&n("span",{children:[i,s]},r)),t&&n("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function yl(e){let{tables:t,now:o,jobs:r,selection:s,select:i}=e,[a,l]=R(!1),c=ol(t,s),p=c.find(C=>C.attempt===s.attempt)??c.at(-1),d=Qa(e),f=p?Kt(t,p):d.find(C=>Ze(s,C)),m=a||!!f?.is_internal,u=d.filter(C=>C.is_internal),g=m?d:d.filter(C=>!C.is_internal),_=new Set(m?[]:u.map(C=>C.function)),h=C=>H(e,C.job_id)&&!_.has(C.function),y=Zi(t),b=ee(()=>y.filter(C=>h(C.task)),[y,JSON.stringify([r&&[...r],[..._]])]),x=t.get("sources","tasks"),w=x?.stale||x?.problem_codes.includes("tasks_late")?x:void 0,v=Math.min(o,w?.as_of??o),S=u.length>0&&n("label",{class:"row mute small nowrap",children:[n("input",{type:"checkbox",checked:m,onChange:()=>{l(!m),f?.is_internal&&i({})}}),"Ray's own calls (",k(I(u,Rt)),")"]});if(!g.length)return n("div",{class:"column",children:[S&&n("div",{class:"right",children:S}),n(Uu,{...e})]});let[$,M]=tl(t,g);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:$})," ",M]}),w&&n(B,{icon:"clock",tone:"wait",children:["Task records ",w.as_of===null?"are late":`read ${N(o-v)} ago`]}),S]}),n(al,{...e,groups:g}),n("div",{class:"split task-stream",children:[n(_l,{...e,blocks:b,until:v,chosen:p}),n("aside",{"aria-label":"Details of tasks",children:p?n(ll,{...e,task:p,attempts:c,until:v}):n(sl,{...e,group:f,isShown:h,until:v})})]})]})}function Uu({tables:e,jobs:t}){return e.get("sources","task_groups")?n(X,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(o=>!o.is_internal)?n(X,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",n("code",{children:".remote()"}),". No setting is needed."]})}var xl=`.under-way {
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
.task-progress [data-count="finished"] {
  white-space: normal;
}
.task-progress .function {
  width: 18%;
  padding-left: 0;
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
  width: 112px;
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
.node-loss b > span {
  max-height: 48px;
  overflow: hidden;
  overflow-wrap: anywhere;
}
/* With no room for its words, a loss is only a sign. */
.node-loss.terse p {
  position: absolute;
  left: -9px;
  margin: 0;
  padding: 2px;
  border-radius: 4px;
  background: var(--ground);
  box-shadow: 0 0 0 1px var(--line);
  pointer-events: auto;
}

.task-panel {
  overflow-wrap: anywhere;
}
.task-panel > .facts dd {
  max-height: 48px;
  overflow: hidden;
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
`;var wl={title:"Tasks",widget:"Tasks",View:yl,tables:["task_groups","tasks"],styles:xl};var vl=`.stacks {
  gap: 6px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.stack-groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr));
  gap: 8px;
}
.stack-groups > * > * + * {
  margin-top: 6px;
}
.calls {
  max-height: 168px;
  margin-top: 3px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--ground);
  scrollbar-width: thin;
}
.call,
.calls summary {
  padding: 2px 8px;
  outline-offset: -2px;
}
.calls summary {
  cursor: pointer;
}
.call.own {
  box-shadow: inset 2px 0 var(--ink);
}
.call.own > :first-child {
  font-weight: 600;
}
.awaited .call.own:first-child {
  background: color-mix(in srgb, var(--fail) 8%, var(--ground));
  box-shadow: inset 2px 0 var(--fail);
}
`;var kl=`/* Stalls, metrics, checkpoints and late ranks. */
.banner,
.silence,
.lateness .missing {
  background: color-mix(in srgb, var(--fail) 8%, var(--ground));
}
.banner.slow,
.lateness .slow {
  background: color-mix(in srgb, var(--wait) 12%, var(--ground));
}
.banner {
  position: relative;
  padding: 7px 10px 7px 30px;
  border-radius: 6px;
}
.banner > :first-child {
  position: absolute;
  top: 8px;
  left: 11px;
}
.stalled {
  background: repeating-linear-gradient(135deg, var(--fail) 0 1.2px, var(--ground) 1.2px 4.24px);
}
.phases .stalled span {
  padding: 0 4px;
  border-radius: 2px;
  background: var(--ground);
  color: var(--fail);
  font-weight: 600;
}
@container (max-width: 110px) {
  .phases .stalled span {
    display: none;
  }
}
.chooser {
  position: relative;
  outline: 0;
}
.chooser fieldset {
  position: absolute;
  z-index: 3;
  top: calc(100% + 3px);
  left: 0;
  width: max-content;
  max-width: 230px;
  max-height: 200px;
  overflow: auto;
  margin: 0;
  padding: 4px 8px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--ground);
  box-shadow: 0 2px 8px #0003;
}
.chooser label {
  min-height: 24px;
}
.chooser input {
  flex: none;
  margin: 0;
  accent-color: var(--used);
}
/* The runs may have a scrollbar, and the charts must stay in line with them. */
.runs,
.metrics {
  scrollbar-gutter: stable;
  scrollbar-width: thin;
}
.metrics {
  overflow: hidden;
  outline-offset: -2px;
}
.checkpoints.named {
  margin-top: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
  border-radius: 0;
}
.checkpoints .track {
  height: 18px;
  border: 0;
}
.checkpoint {
  background: var(--ink);
  clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
}
.track .checkpoint {
  position: absolute;
  width: 10px;
  height: 10px;
  margin: 4px -5px;
}
.metric > :first-child {
  padding-right: 36px;
}
.metric .plot {
  margin: 7px 0;
  cursor: crosshair;
}
.metric .level span {
  line-height: 11px;
}
.metric-reading b {
  font-size: 13px;
}
.guide,
.silence {
  position: absolute;
  top: -7px;
  bottom: -7px;
}
.guide {
  border-left: 1px dotted var(--edge);
}
.silence {
  display: grid;
  place-items: center;
  container-type: inline-size;
  color: var(--fail);
  font-size: 11px;
  text-align: center;
}
.silence span {
  padding: 0 8px;
}
@container (max-width: 84px) {
  .silence span {
    display: none;
  }
}
.lines .lost {
  --paint: var(--gone);
}
.compared {
  margin: 8px 8px 2px;
}
.line-key {
  flex: none;
  width: 18px;
  height: 8px;
  stroke: var(--paint);
  stroke-width: 2;
}
.series-1 {
  --paint: var(--pool-1);
  stroke-dasharray: 7 3;
}
.series-2 {
  --paint: var(--pool-5);
  stroke-dasharray: 2 3;
}
.series-3 {
  --paint: var(--pool-3);
  stroke-dasharray: 9 3 2 3;
}
.series-4 {
  --paint: var(--pool-0);
  stroke-dasharray: 4 6;
}
.lateness table {
  table-layout: auto;
  margin-top: 3px;
  font-size: 11px;
}
.lateness tr > * {
  padding: 0 8px 0 0;
  border: 0;
}
.lateness tr > :first-child {
  padding-left: 3px;
}
.lateness tr > :last-child {
  padding-right: 3px;
  text-align: right;
}
.lateness td.clip {
  max-width: 84px;
}
.lateness .missing > :last-child {
  color: var(--fail);
}
.lateness .missing,
.lateness .slow {
  font-weight: 600;
}
.delays {
  display: flex;
  align-items: end;
  gap: 1px;
  height: 13px;
}
.delays i {
  width: 6px;
  min-height: 1px;
  background: currentColor;
}
@container (max-width: 820px) {
  /* The list hangs from the whole row, so that it stays inside a narrow view. */
  .timeline-tools {
    position: relative;
  }
  .chooser {
    position: static;
  }
  .chooser fieldset {
    width: 100%;
    max-width: none;
  }
  .metric .level span {
    z-index: 1;
    right: auto;
    left: 0;
    padding-right: 3px;
    background: var(--ground);
  }
  .metric-reading {
    text-align: right;
  }
  .metric-reading .row {
    display: inline-flex;
    margin-left: 6px;
  }
}
`;var zu=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["STALLED",["pause","fail"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),hn=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),Vt=new Map([["redone","broken"],["stalled","stalled"]]),Ku=new Map([...hn,...Vt,["saved","used"],["failed","spoilt"]]),Ju=new Map([["saved","Saved before a failure"],["failed","Attempts that failed"]]);function _o(e,{run_id:t}){return Ms.flatMap(s=>e.where("train_costs",{run_id:t,spent_on:s})).flatMap(s=>{let{seconds:i,gpu_hours:a,saved_seconds:l,saved_gpu_hours:c}=s;if(!l)return[s];let p=a===null||c===null?null:a-c;return[{...s,spent_on:"saved",seconds:l,gpu_hours:c},{...s,seconds:i-l,gpu_hours:p}]}).map(s=>({...s,mark:Ku.get(s.spent_on)??"room",title:Ju.get(s.spent_on)??oe(s.spent_on)}))}function yo(e){return T(e.tables.all("train_runs").filter(t=>H(e,t.job_id)),t=>t.stalled_since===null,t=>t.end_time!==null,t=>-(t.start_time??e.now))}function xo({status:e}){let[t,o]=zu.get(e)??["info","mute"];return n(B,{icon:t,tone:o,children:e??"unknown"})}function et(e){return e.name??`run ${e.run_id.slice(0,Ue)}`}function He(e){return et(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function ze(e,{run_id:t}){return T(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function Tl(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return ie(t,r=>o(r)||r)}function Tr(e,{run_id:t,attempt:o}){return T(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function Sl(e,t){let{run_id:o,attempt:r}=t,s=T(e.where("train_setbacks",{run_id:o,attempt:r}),i=>i.start_time);return Tr(e,t).flatMap(i=>{if(i.phase!=="running"||!s.length)return[i];let a=[],l=i.start_time;for(let{kind:c,start_time:p,end_time:d}of s)l!==null&&p>l&&a.push({...i,start_time:l,end_time:p}),a.push({...i,phase:c,start_time:p,end_time:d}),l=d;return l!==null&&l<(i.end_time??1/0)&&a.push({...i,start_time:l}),a})}function wo(e,{run_id:t,attempt:o}){return T(e.where("train_workers",{run_id:t,attempt:o}),r=>r.world_rank)}function At(e,t){return e.get("nodes",t.node_id)?.name??t.node_ip}function Ml({runId:e,...t}){let{tables:o}=t,r=o.where("datasets",{run_id:e,state:"RUNNING"});return n(P,{children:r.map(s=>{let{dataset_id:i,consumer:a}=s;return n("p",{class:"row tools","data-feed":dt(s),children:[a==="waiting"&&n(B,{icon:"clock",tone:"wait",children:"Waits for data"}),n("span",{children:["It reads the dataset ",n("b",{children:dt(s)}),"."," ",o.get("dataset_advice",i)?.title]}),n(Ut,{scene:t,tab:"Data",selection:{run_id:e,dataset_id:i}})]},i)})})}var qu=60;function Sr({name:e,ending:t,time:o},r){return`Node ${e} ${t}${o===null?"":` at ${D(o,r)}`}`}function Rl({time:e},{from:t,to:o,now:r}){return e!==null&&e>=t&&(e<=o||o>=r)}function Mr({node:e,window:t,named:o}){if(!Rl(e,t))return null;let r=t.at(e.time??0);return n("span",{class:`loss ${r>.85?"last":""}`,style:{left:j(r)},title:Sr(e,t.now),children:o&&n("span",{children:e.name})})}function Pl({tables:e,window:t}){let r=T(e.all("lost_nodes"),a=>a.time).filter(a=>Rl(a,t));if(!r.length)return null;let s=r.slice(-qu),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[A(r.length,"node")," lost"]}),n(ke,{window:t,class:"track middle",children:s.map((a,l)=>n(Mr,{node:a,window:t,named:i(l)},a.node_id))})]})}var Vu=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Xu(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Yu({tables:e,run:t,attempt:o,select:r}){let s=ze(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-o.attempt)<=2);return n(P,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(ve,{label:"Attempt",options:i,value:o.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Zu({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[I(e,s=>s.memory_used??0),I(e,s=>s.memory_total??0)];return n(Le,{share:t?o/r:null,text:V(o)})}function Al({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${V(t)}`}function Qu({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${V(a)} of ${V(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(J,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",K(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Al(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(st,{text:e.log_path},"log")]]})})}function Cl(e){let{tables:t,attempt:o}=e,[r,s]=R(null),i=new Set(Xu(o)),a={run_id:o.run_id,attempt:o.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,d]=L(T(l,m=>l.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:u}=m,g=T(t.where("train_gpus",{...a,world_rank:u}),y=>y.device_index),_=o.lost_node_ids.includes(m.node_id??""),h=()=>s(r===u?null:u);return[n("tr",{class:_||i.has(u)?"failed":"",onClick:h,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===u,"aria-label":`Rank ${u}`,children:n("b",{children:u})})}),n("td",{class:"clip",children:At(t,m)}),n("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:m.pid}),n("td",{class:"not-tiny mute",children:c?n(Zu,{gpus:g}):Al(m)}),n("td",{class:"mute",children:_||i.has(u)?n(B,{icon:"cross",tone:"fail",children:_?"Node lost":"Failed"}):Vu.get(m.status)??m.status})]},u),r===u&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(Qu,{worker:m,gpus:g})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(Yu,{...e})]}),l.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(m=>n("th",{children:m},m)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:p.flatMap(f)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),d]})}var vo=4,Rr=240,em="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function $l({attempt:e,...t}){let{run:o}=t;return e?n("div",{class:"attempt-detail halves",children:[n(tm,{...t,attempt:e},`${o.run_id} ${e.attempt}`),n(Cl,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(Nl,{text:o.detail}):n("p",{class:"mute",children:[et(o)," has not tried to start workers."]})})}function tm({tables:e,now:t,run:o,attempt:r,old:s,selection:i,select:a,open:l}){let c=Tr(e,r),p=r.attempt===ze(e,o).length,d=r.detail??(p?o.detail:null),{run_id:f}=o,m=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:f}):[],u=e.get("waits",m[0]?.placement_group_id),[g,_]=be(r.lost_node_ids.flatMap(M=>e.get("lost_nodes",M)??[]),3),h=M=>e.where("train_workers",{run_id:f,attempt:r.attempt,node_id:M}).length,y=c.find(M=>M.phase==="running")?.end_time,b=e.where("train_phases",{run_id:f,phase:"running"}).filter(M=>M.attempt>r.attempt),x=y?T(b,M=>M.attempt)[0]:void 0,w=c.map(M=>`${M.phase} ${N((M.end_time??t)-M.start_time)}`),v=T(e.where("train_checkpoints",{run_id:f,attempt:r.attempt}),M=>M.time).at(-1),S=i.run_id===f&&i.attempt===r.attempt,$=de(S);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{ref:$,class:"row",children:[n("h3",{class:"clip",children:[et(o),", attempt ",r.attempt]}),n(xo,{status:r.status}),d&&n("span",{class:"right",children:n(Y,{text:d,children:"Copy error"})})]}),n(J,{rows:[["When",`${D(r.start_time,t)} to ${r.end_time===null?"now":D(r.end_time,t)}`],["Phases",w.join(" \xB7 ")],["Given checkpoint",r.resumed_from&&n(st,{text:r.resumed_from},"from")],["Last checkpoint",v&&n(st,{text:v.path},"last")],["Then",x&&`running again ${N(x.start_time-(y??t))} later, as attempt ${x.attempt}`]]}),u&&n("p",{"data-panel":"wait",children:[n(Ht,{wait:u})," ",n(Se,{old:s})," ",n(U,{text:`${u.message} ${u.note}`})," ",l&&n("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:u.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),g.map(M=>n("p",{class:"t-fail",children:[n("b",{children:Sr(M,t)}),", with ",A(h(M.node_id),"worker")," of this attempt."]},M.node_id)),_&&n("p",{class:"t-fail",children:_}),d&&n(Nl,{text:d}),p&&o.inferred&&n("p",{class:"mute small",children:em})]})}function Nl({text:e}){let[t,o]=R(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>Rr?`${p.slice(0,Rr)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(ws).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-vo),a+vo+1];return n(P,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),n("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>Rr)||a>vo||s.length>a+vo+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function Pr(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function Ol({tables:e,run:t}){let o=_o(e,t),r=I(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("div",{"data-panel":"costs",children:[n("h3",{children:"Where the time went"}),n(we,{parts:o.map(({mark:i,seconds:a})=>[i,a/r>.002?a:0])}),n("table",{class:"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Spent on"}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${a}`})," ",i]}),n("td",{children:N(l)}),n("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&n("td",{children:Pr(c)})]},i))})]})]}):t.end_time?n("p",{class:"mute",children:"How this run spent its time is unknown."}):null}function Ar({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(J,{rows:[["Entry point",n(st,{text:e.entrypoint},"entry")],["Controller's log",n(st,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var nm=3,om=new Map([["before_report","All ranks are blocked before they report."],["in_report","All ranks are in a report that has not returned."]]);function Ll(e){let{tables:t,now:o,run:r,reader:s}=e,{read:i,isReading:a,isReplay:l}=s,[c,p]=R(!1),{stalled_since:d,late_ranks:f,report_interval:m,late_seconds:u}=r,g=ze(t,r).at(-1);if(!g||d===null&&!(f.length&&r.status==="RUNNING"))return null;let _=wo(t,g),h=_.filter(S=>f.includes(S.world_rank)),y=h[0]??_[0],b=m!==null&&`report usually comes every ${ce(m)}`,x=rm(t,f,h),w=_.length-f.length,v=r.stall_kind==="waiting_for_ranks"?`${k(w)} of ${k(_.length)} ranks ${w===1?"is":"are"} waiting for ${x}.`:om.get(r.stall_kind)??"Ray does not tell where the ranks are.";return n(P,{children:[n("div",{class:`row tools banner ${d===null?"slow":""}`,"data-panel":"stall",children:[n("span",{class:d===null?"t-wait":"t-fail",children:n(E,{name:d===null?"clock":"pause"})}),d===null?n("div",{class:"lead",children:[n("b",{children:[He(r)," always waits for ",x,"."]}),n("p",{class:"mute",children:[u!==null&&`The others wait about ${ce(u)} each time. `,b&&`A ${b}.`]})]}):n("div",{class:"lead",children:[n("b",{children:[He(r)," has stalled for ",N(o-d),". ",v]}),n("p",{class:"mute",children:[b&&`A ${b}. `,sm(t,g,d)]})]}),n("div",{class:"row",children:[y?.actor_id&&i&&n("button",{type:"button",class:"button","aria-expanded":c,onClick:()=>p(!c),children:[c?"Hide":"Show"," rank ",y.world_rank,"'s log"]}),i&&n("button",{type:"button",class:"button",title:ln,"aria-disabled":a,onClick:i,children:a?"Reading\u2026":"Read stacks"}),l&&n("span",{class:"mute small",children:"A recording has no stacks."})]})]}),c&&y?.actor_id&&n("div",{class:"panel",children:n(ct,{tables:t,of:{actor_id:y.actor_id}})})]})}function rm(e,t,o){if(t.length>nm||o.length<t.length){let[s,i]=new Set(o.map(a=>At(e,a)));return`rank${t.length>1?"s":""} ${Et(t)}${s&&i===void 0?` (${s})`:""}`}let r=o.map(s=>{let i=s.gpu_ids?.length&&`GPU ${s.gpu_ids.join("+")}`,a=[At(e,s),i].filter(Boolean).join(", ");return`rank ${s.world_rank}${a&&` (${a})`}`});return new Intl.ListFormat("en").format(r)}function sm(e,t,o){let{run_id:r,attempt:s,resources:i,num_workers:a}=t,l=e.where("train_setbacks",{run_id:r,attempt:s,kind:"stalled"}),c=l.find(_=>_.end_time===null)?.gpu_hours,p=(i?.GPU??0)*(a??0),d=c?`The stall has held ${A(p,"GPU")}, for ${Pr(c)} GPU-hours. `:"",f=F(e.where("train_checkpoints",{run_id:r,attempt:s}),_=>_.time),m=I(l,_=>Math.max(0,(_.end_time??0)-Math.max(_.start_time,f))),u=o-f-m;if(!f)return d;let g=u<1?"no":`${N(u)} of`;return`${d}A restart from the last checkpoint would repeat ${g} training.`}var Il=8;function Cr({lateness:e}){return[...e].sort((t,o)=>t-o)[e.length>>1]??0}function $r(e){return e===void 0?"unknown":e?`${ce(e)} late`:"first"}function El(e){let{tables:t,now:o,run:r,workers:s}=e,i=new Set(r.late_ranks),a=b=>i.has(b.world_rank),l=s.length>Il?T(s,b=>!a(b),b=>-Cr(b)):s,[c,p]=L(l,Il),d=F(s,b=>b.lateness.length),f=te(s,b=>b.waiting_since??1/0,1/0),m=r.stall_kind==="waiting_for_ranks"&&f<1/0;if(s.length<2||!(d||m))return null;let u=(r.report_interval??0)/5,g=F(s,b=>Math.max(...b.lateness),u)||1,_=b=>m?a(b)?`not here after ${N(o-f)}`:$r(b.waiting_since===null?void 0:b.waiting_since-f):$r(b.lateness.at(-1)),h=l.slice(c.length),y=m?h.filter(a).length:0;return n("div",{class:"lateness","data-panel":"lateness",children:[n("h3",{children:"How late each rank arrives"}),n("table",{class:"small",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Rank"}),n("th",{children:"Node"}),n("th",{children:["Last ",A(d,"report")]}),n("th",{children:m?"This report":"Last report"})]})}),n("tbody",{children:c.map(b=>n("tr",{class:a(b)?m?"missing":"slow":"mute",children:[n("td",{children:b.world_rank}),n("td",{class:"clip",children:At(t,b)}),n("td",{children:n("div",{class:"delays",role:"img","aria-label":`Usually ${$r(Cr(b))}`,title:b.lateness.map(ce).join(", "),children:b.lateness.map((x,w)=>n("i",{style:{height:j(x/g)}},w))})}),n("td",{children:_(b)})]},b.world_rank))})]}),p&&n("p",{class:"mute small",children:y?`${A(y,"more rank")} ${y===1?"is":"are"} not here.`:`The others are usually at most ${ce(F(h,Cr))} late.`}),p]})}function Nr({title:e,label:t,options:o,chosen:r,limit:s=1/0,choose:i}){let[a,l]=R(!1),c=Q(null);return n("div",{class:"chooser",tabIndex:-1,onKeyDown:f=>{f.key!=="Escape"||!a||(f.stopPropagation(),l(!1),c.current?.focus())},onFocusOut:({currentTarget:f,relatedTarget:m})=>f.contains(m)||l(!1),children:[n("button",{ref:c,type:"button",class:"button","aria-expanded":a,onClick:()=>l(!a),children:[e," ",n(E,{name:"down"})]}),a&&n("fieldset",{"aria-label":t,children:o.map(([f,m])=>{let u=r.includes(f);return n("label",{class:"row",title:m,children:[n("input",{type:"checkbox",checked:u,disabled:!u&&r.length>=s,onChange:()=>i(u?r.filter(g=>g!==f):[...r,f])}),n("span",{class:"clip",children:m})]},f)})})]})}var im=[/loss/i,/acc|reward|score|f1|auc/i],am=/(^|[_/])(step|epoch|iter|iteration|batch|timestamp|time)s?$/i;function Xt(e,{run_id:t}){return e.derived("train_metrics",`series of ${t}`,o=>{let r=o.filter(i=>i.run_id===t),s=G(r,i=>i.metric);for(let i of s.values())i.sort((a,l)=>a.time-l.time);return s})}function Bl(e){let t=im.map(o=>r=>!o.test(r));return T(new Set(e),...t,o=>am.test(o),o=>o)}function Dl(e,t){let o=ie(e,r=>r.attempt).flatMap(r=>{let s=t.filter(c=>c.kind==="redone"&&c.attempt===r[0]?.attempt),i=Math.min(...s.map(c=>c.start_time)),a=r.findIndex(c=>c.time>i);if(a<0)return[{points:r}];let l={points:r.slice(Math.max(0,a-1)),mark:"lost"};return a?[{points:r.slice(0,a)},l]:[l]});return o.map((r,s)=>({...r,hasDot:s===o.length-1}))}function Yt(e,t=4){let o=Math.abs(e);return(o&&(o<1e-4||o>=1e9)?Number(e.toPrecision(t)).toExponential().replace("+",""):e.toLocaleString("en",{maximumSignificantDigits:Math.max(t,o.toFixed(0).length)})).replaceAll("-","\u2212")}function bn({value:e,not_finite:t}){return e===null?t??"nan":Yt(e)}function ko({name:e,remark:t,reading:o,lines:r,pixelsHigh:s,children:i,...a}){let l=Di(r,a.window);return n("div",{class:"run metric","data-metric":e,children:[n("div",{children:[n("h3",{class:"clip",title:e,children:e}),t&&n("p",{class:"mute small",children:t})]}),n("div",{class:"middle",children:n(sr,{...a,levels:l?.map(c=>Yt(c,9))??["",""],children:[i,n(ro,{lines:r,window:a.window,scale:l??[0,1],pixelsHigh:s})]})}),n("div",{class:"small metric-reading",children:o})]})}function To(e,t){let o=Pe(t);if(o===null)return e.at(-1);let r=Gt(e,o),[s,i]=[e[r-1],e[r]];return s&&!(i&&i.time-o<o-s.time)?s:i}function So({pointer:e,point:t,children:o}){return n("section",{class:"metrics","aria-label":"Metrics. The left and right arrow keys move through time.",tabIndex:0,onKeyDown:s=>{!it(s,0)||s.target!==s.currentTarget||(s.preventDefault(),t(Math.min(1,Math.max(0,(e??1)+it(s,0)/50))))},onBlur:()=>t(null),children:o})}var Fl=5,lm=["Reports","Minutes"];function jl(e){let[t,o]=R("Reports");return n(P,{children:[n("div",{class:"row tools compared",children:[n("div",{class:"legend",children:e.runs.map((r,s)=>n("span",{children:[n(Ul,{index:s}),n("span",{class:"clip",children:He(r)})]},r.run_id))}),n(ve,{label:"Compare by",options:lm,value:t,choose:o})]}),n(cm,{...e,measure:t},t)]})}function cm({tables:e,runs:t,names:o,measure:r}){let[s,i]=R(null),a=ee(()=>o.map(m=>t.map(u=>{let g=Xt(e,u),_=te(g.values(),([h])=>h?.time??1/0,1/0);return(g.get(m)??[]).map(h=>({...h,time:r==="Reports"?h.report:(h.time-_)/60}))})),[e,t,o,r]),l=F(a.flat(),m=>F(m,({time:u})=>u))||1,c={window:fe(l,{from:0,to:l},"All",void 0,0),pointer:s,point:i},[p,d]=[Pe(c),l/100],f=m=>p===null||p+d>=(m[0]?.time??0)&&p-d<=(m.at(-1)?.time??0);return n(So,{...c,children:[a.map((m,u)=>n(ko,{...c,name:o[u]??"",pixelsHigh:84,lines:m.flatMap((g,_)=>ie(g,h=>h.attempt).map(h=>({points:h,mark:`series-${_}`,hasDot:h.at(-1)===g.at(-1)}))),reading:m.map((g,_)=>{let h=ie(g,b=>b.attempt).findLast(f),y=h&&To(h,c);return n("p",{class:"row",title:t[_]&&He(t[_]),children:[n(Ul,{index:_}),y?bn(y):"\u2013"]},_)})},o[u])),n("div",{class:"run",children:[n("span",{class:"mute small",children:r==="Reports"?"Report number":"Minutes since the first report"}),n(pm,{window:c.window,finest:r==="Reports"?1:.01})]})]})}function pm({window:e,finest:t}){let o=Math.max(t,(e.to-e.from)/7),r=10**Math.floor(Math.log10(o)),s=r*([1,2,5].find(a=>a*r>=o)??10),i=[];for(let a=Math.ceil(e.from/s);e.at(a*s)<.97;a++)i.push(a*s);return n("div",{class:"axis middle",children:i.map(a=>n("span",{style:{left:j(e.at(a))},children:k(a)},a))})}function Ul({index:e}){return n("svg",{class:`line-key series-${e}`,"aria-hidden":"true",children:n("path",{d:"M0 4h18"})})}var dm=16,um=100;function Wl({tables:e,now:t,run:o,names:r,window:s,isNamed:i}){let[a,l]=R(null),c={window:s,pointer:a,point:l},{run_id:p}=o,d=e.where("train_setbacks",{run_id:p}),f=T(e.where("train_checkpoints",{run_id:p}),h=>h.time),m=f.at(-1);if(!m&&!r.length)return null;let u=ie(f.filter(({time:h})=>h>=s.from&&h<=s.to),({time:h})=>Math.round(um*s.at(h))).flatMap(h=>h.slice(-1)),g=h=>({left:j(s.at(h))}),_=d.filter(({kind:h})=>h==="stalled");return n(So,{...c,children:[(m||i)&&n("div",{class:`run checkpoints small ${i?"named":""}`,"data-panel":"checkpoints",children:[n("span",{class:"row",children:[i&&n("b",{class:"clip",children:He(o)}),m&&n("span",{class:"mute nowrap",children:A(f.length,"checkpoint")})]}),n(ke,{window:s,class:"track middle",children:u.map(({time:h,path:y})=>n("i",{class:"checkpoint",style:g(h),title:`${D(h,t)} ${y}`},h))}),n("span",{class:"mute metric-reading",children:m&&`last at ${D(m.time,t)}`})]}),r.map((h,y)=>{let b=Xt(e,o).get(h)??[],x=To(b,c);return n(ko,{...c,name:h,remark:n(mm,{points:b}),lines:Dl(b,d),pixelsHigh:r.length>2?42:68,reading:x&&n(P,{children:[n("b",{class:x.value===null?"t-fail":void 0,children:bn(x)}),n("p",{class:"mute clip",children:["report ",k(x.report),", ",D(x.time,t)]})]}),children:[_.map(({start_time:w,end_time:v})=>{let S=Ye(s,w,v);return S&&n("div",{class:"silence",style:S,children:y===0&&v===null&&o.last_report_time!==null&&n("span",{children:["No report since ",D(o.last_report_time,t)]})},w)}),u.length<=dm&&u.map(({time:w})=>n("i",{class:"guide",style:g(w)},w))]},h)}),r.length>0&&n("div",{class:"run",children:[n("span",{class:"wide-only"}),n("div",{class:"middle",children:n(Te,{window:s})})]})]})}function mm({points:e}){let t=te(e,({value:s})=>s??1/0,1/0),o=F(e,({value:s})=>s??-1/0,-1/0),r=e.find(({value:s})=>s===null);return n(P,{children:[t<o&&`${Yt(t,3)} to ${Yt(o,3)}`,t<o&&r&&" \xB7 ",r&&n("span",{class:"t-fail",children:["has ",bn(r)]})]})}function Gl(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=ze(t,r),p=_o(t,r),d=(...x)=>I(p,w=>x.includes(w.spent_on)?w.seconds:0),f=d("running","saved"),[m=""]=T(["failed",...Vt.keys()],x=>-d(x)),u=c.flatMap(x=>x.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),g=r.start_time===null?0:(r.end_time??o)-r.start_time,_=I(p,x=>x.seconds),h=r.status!==null&&_>0,y=d(m)?`${Math.round(100*d(m)/_)||"<1"}% ${m}`:f?`trained ${N(f)}`:"has not trained",b=r.start_time!==null&&Ye(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":et(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:et(r),children:He(r)}),n("span",{class:"right",children:n(xo,{status:r.stalled_since===null?r.status:"STALLED"})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[A(c.length,"attempt"),g>0&&` \xB7 ${N(g)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(ke,{window:s,class:"track middle",children:[b&&n("i",{class:"block room",style:b,title:"Before the first attempt"}),Tl(t,c).map(([x,...w])=>x?w.length?n(fm,{...e,attempts:[x,...w]},x.attempt):n(gm,{...e,attempt:x,next:c[x.attempt]},x.attempt):null),[...new Set(u)].map(x=>n(Mr,{node:x,window:s},x.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:h?`${Math.round(100*f/_)}%`:"unknown"}),n("span",{class:"right mute",children:h&&y})]}),n(we,{parts:p.map(({mark:x,seconds:w})=>[x,w/_>.002?w:0])})]})]})}function fm({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&Ye(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${A(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===o),onClick:l,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:n("span",{class:"clip",children:c})})})]})}function gm({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:d,num_workers:f}=i,m=Ye(o,p,d);if(!m)return null;let u=()=>r({run_id:l,attempt:c}),g=Sl(e,i),_=i.status==="FINISHED"&&a&&`${f??"?"}\u2192${a.num_workers??"?"}`,h=i.resumed_from_time,y=(d??t)<=o.to;return n("div",{class:"attempt",style:m,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:u,children:[n("span",{children:"attempt "}),c,h!==null&&n("span",{class:"resumed",children:[", from the ",Z(h,!1)," checkpoint"]})]}),n("div",{class:"phases",children:[g.map(({phase:b,start_time:x,end_time:w},v)=>{let S=o.at(x),$=S-o.at(g[v-1]?.end_time??p);return Ye(o,x,w)&&[$>.001&&n("i",{class:"room",style:{flexGrow:1e3*$}},`before ${x}`),n("button",{type:"button",tabIndex:-1,class:hn.get(b)??Vt.get(b),style:{flexGrow:1e3*(o.at(w??t)-S)+.01},title:`${b} for ${N((w??t)-x)}`,onClick:u,children:[b==="running"&&f!==null&&n("span",{children:A(f,"worker")}),b==="stalled"&&n("span",{children:["stalled ",N((w??t)-x)]})]},`${b} ${x}`)]}),g.at(-1)?.end_time!==null&&g.at(-1)?.end_time!==d&&n("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(o.at(d??t)-o.at(g.at(-1)?.end_time??p))+.01}})]}),y&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:u,children:n(E,{name:"cross"})}),y&&_&&n("span",{class:"resized",title:"Resized",children:_})]})}var hm=4,bm=3;function Hl(e,t){let o=te(e,s=>s.start_time??t,t),r=F(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function zl({runs:e,run:t,attempt:o,...r}){let{tables:s,now:i}=r,[a,l]=L(e,20),[c,p]=R(null),[d,f]=R([]),m=({run_id:v})=>s.where("train_metrics",{run_id:v}).length>0,u=fe(i,Hl(a,i),m(t)?"This run":"All",["This run",Hl([t],i)]),g=e.filter(v=>v!==t&&m(v)),_=d.flatMap(v=>g.find(S=>S.run_id===v)??[]),h=Bl([t,..._].flatMap(v=>[...Xt(s,v).keys()])),y=h.filter(v=>c?.includes(v)),b=y.length||c?.length===0?y:h.slice(0,bm),x=[...Vt].filter(([v])=>s.where("train_setbacks",{kind:v}).length),w=[...hn,...x].map(([v,S])=>[S,oe(v)]);return w.push(["room","Other"],["failure-key","Failure"]),s.where("train_checkpoints",{run_id:t.run_id}).length&&w.push(["checkpoint","Checkpoint"]),n(P,{children:[n("div",{class:"row tools timeline-tools",children:[n(Oe,{entries:w}),h.length>0&&n(Nr,{title:`${b.length} of ${A(h.length,"metric")}`,label:"Metrics shown",options:h.map(v=>[v,v]),chosen:b,choose:p}),g.length>0&&n(Nr,{title:_.length?`Compared with ${_.length}`:"Compare",label:"Runs to compare with",options:g.map(v=>[v.run_id,et(v)]),chosen:_.map(v=>v.run_id),limit:Fl-1,choose:f}),u.picker]}),n("div",{children:[n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[A(e.length,"run"),e.length>hm&&"; scroll for more"]}),n("div",{class:"middle",children:n(Te,{window:u})}),n("span",{class:"wide-only",children:"Training time"})]}),n(Pl,{...r,window:u}),a.map(v=>n(Gl,{...r,run:v,window:u,shown:v===t?o:void 0,chosen:v===t},v.run_id)),l]}),_.length?n(jl,{tables:s,runs:[t,..._],names:b}):n(Wl,{...r,run:t,names:b,window:u,isNamed:e.length>1})]})]})}function Kl(e){let t=yo(e),o=t.find(r=>r.run_id===e.selection.run_id)??t[0];return o?n(_m,{...e,runs:t,run:o}):n(X,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]})}function _m({runs:e,run:t,...o}){let{tables:r,selection:s}=o,i=Kn({kind:"run",name:t.run_id}),a=ze(r,t),l=s.run_id===t.run_id?s.attempt:void 0,c=a.at(-1),p=a.find(g=>g.attempt===l)??c,d=c?.status==="RUNNING",f=i.stacks||d&&i.read,m=n($l,{...o,run:t,attempt:p},"attempt"),u=n("div",{class:"run-detail",children:[c&&n(El,{...o,run:t,workers:wo(r,c)},t.run_id),n(Ol,{...o,run:t}),f&&n(ym,{reader:i}),!d&&n(Ar,{run:t})]},"progress");return n("div",{class:"column",children:[n(Ll,{...o,run:t,reader:i},t.run_id),n(Ml,{...o,runId:t.run_id}),n(zl,{...o,runs:e,run:t,attempt:p}),t.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:n(U,{text:t.diagnosis})}),d?[u,m]:[m,u],d&&n("div",{class:"run-detail",children:n(Ar,{run:t})})]})}function ym({reader:e}){let{stacks:t,problem:o,isReading:r,isWaiting:s}=e,i=de(!!(s||!r&&(t||o)));return n("div",{ref:i,class:"run-stacks",children:n(Zo,{reader:e,hint:`Where each rank is now. ${ln}`})})}var Jl=`.starting {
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
@container (max-width: 250px) {
  .flag .resumed {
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
.spoilt {
  background: color-mix(in srgb, var(--fail) 30%, var(--ground));
  box-shadow: inset 0 0 0 1px var(--fail);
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
[data-panel="costs"] .bar {
  height: 10px;
  margin: 6px 0;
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
.run-detail {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 24px;
}
.run-detail > * {
  flex: 1 1 290px;
  max-width: 640px;
}
.run-detail > .lateness,
.run-detail > [data-panel="costs"] {
  min-width: min-content;
}
.run-detail > .run-stacks {
  flex: 2 1 360px;
  max-width: none;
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
`;var ql={title:"Train",widget:"TrainTimeline",View:Kl,tables:["train_runs","train_metrics"],styles:Jl+kl+vl,badge(e){let t=yo(e),o=t.filter(r=>r.stalled_since!==null||r.status==="ERRORED");return{count:o.length,urgent:o[0]===t[0]}}};var Or={finished:"gone",failed:"failed-trials",unknown:"room",running:"used",queued:"wait"},Vl=ye.sweeps,wm=[["Running and queued",["running","queued"]],["Finished and failed",["finished","failed"]]],Xl=5;function Yl({tables:e,now:t,sweep:o}){let{sweep_id:r,end_time:s,max_concurrent:i}=o,a=e.where("chart_steps",{table:"sweeps",name:r}),l=te(a,h=>h.start,t),c=Math.min(t,(s??t)+Xl),p=fe(t,{from:l,to:c},"All",void 0,Xl),[d,f]=R(null);if(s!==null&&s<l)return n("p",{class:"mute",children:"It ended before the history that is kept, so it has no chart."});let m=Xe(e,"sweeps",r,p),u={window:p,pointer:d,point:f},g=Pe(u),_=m.find(h=>g!==null&&h.start<=g&&g<=h.end);return n("div",{class:"halves",children:wm.map(([h,y],b)=>{let x=y.map(M=>[Or[M],Vl[M]]),w=Math.max(1,$e(m,x)),v=!b&&i&&i<=4*w&&i,S=2*Math.ceil(Fe(Math.max(w,v||0))/2),$=y.map(M=>{let C=_?.values[Vl[M]];return`${C==null?"?":k(C,1)} ${M}`});return n(ut,{...u,name:y[0],title:h,unit:"trials",reading:g===null?"":$.join(" \xB7 "),levels:[0,.5,1].map(M=>k(M*S)),children:[n(Ie,{steps:m,layers:x,window:p,top:S,pixelsHigh:96}),v?n("div",{class:"fitting small",style:{bottom:j(v/S)},children:n("b",{children:["Room for ",k(v)]})}):null]},h)})})}function Zl(e){let t=T(e.tables.all("sweeps").filter(a=>H(e,a.job_id)),a=>a.end_time!==null,a=>-(a.start_time??e.now)),[o,r]=L(t,10),[s,i]=R(new Map);return t.length?n("div",{onKeyDown:a=>me(a,".sweep-name"),children:[o.map((a,l)=>{let c=a.sweep_id,p=s.get(c)??(!l||a.end_time===null);return n("section",{class:"sweep column","data-sweep":c,children:[n(km,{...e,sweep:a,isOpen:p,toggle:()=>i(new Map(s).set(c,!p))}),p&&n(Tm,{...e,sweep:a}),p&&n(Yl,{...e,sweep:a}),p&&n("p",{class:"mute small",children:Sm(a)})]},c)}),r]}):n(X,{title:`No Tune sweeps ${e.jobs?"in this job":"on this cluster"}`,children:["A sweep appears here when ",n("code",{children:"Tuner.fit()"})," starts it. No setting is needed."]})}var vm=["finished","failed","unknown","running","queued"];function km(e){let{tables:t,now:o,sweep:r,isOpen:s,toggle:i}=e,{name:a,job_id:l,start_time:c,end_time:p,running:d,queued:f}=r,m=p===null?c!==null&&`started ${N(o-c)} ago`:`ended at ${D(p,o)}`,[u,g,_]=p!==null?["stop","mute","Ended"]:!d&&f!==0?["clock","wait","Waiting"]:["play","used","Running"],h=vm.filter(b=>r[b]!==0||b==="finished"),y=b=>b==="queued"||r.is_lower_bound&&(b==="finished"||b==="failed");return n("div",{class:"row tools",children:[n("button",{type:"button",class:"row sweep-name","aria-expanded":s,onClick:i,children:[n(E,{name:s?"down":"right"}),n("b",{class:"clip",title:a??void 0,children:a??"Tune sweep"})]}),n(B,{icon:u,tone:g,children:_}),n("span",{class:"mute clip about",children:[l&&Ee(t,l),m].filter(Boolean).join(" \xB7 ")}),n("div",{class:"legend",children:h.map(b=>n("span",{"data-count":b,children:[n("i",{class:`swatch ${Or[b]}`}),n("b",{children:r[b]===null?"?":`${y(b)?"\u2265 ":""}${k(r[b])}`})," ",b]},b))})]})}function Tm({tables:e,select:t,open:o,sweep:r}){let{sweep_id:s,job_id:i,name:a,resources:l,limited_by:c,end_time:p,peak_running:d}=r,f=e.get("sweep_limits",s),m=T(e.where("failures",{kind:"trial",job_id:i,name:a}),_=>-(_.last_time??0)).find(_=>co(_,{from:r.start_time??0,to:p??1/0})),u=(_,h,y={})=>o&&n("button",{type:"button",class:"link",onClick:()=>{t(y),o(_)},children:h}),g=c==="other_work"||r.max_concurrent===0&&p===null;return n("div",{class:"panel","data-panel":"sweep",children:[f?.message&&n("p",{children:[n("b",{children:f.message})," ",n(U,{text:f.detail})," ",g&&u("Waiting","See why trials wait")]}),n(J,{rows:[["One trial",l?Ln(l):"The trials differ, or Ray does not tell their size."],["Most at once",d>0&&A(d,"trial")],["Latest error",r.failed>0&&m&&n(P,{children:[n(U,{text:m.title})," ",u("Failures","See failure",{failure_id:m.failure_id})]})]]})]})}function Sm({end_time:e,queued:t,failed:o,resumed:r,unknown:s}){return[e===null&&"Tune queues only some trials at a time, so the total is unknown.",t===null&&"Its queue cannot be told from that of another sweep of its job.","A trial that is stopped early counts as finished.",o&&"A retried trial counts once for each attempt.",r&&`Trials went on from a checkpoint ${Dt(r)}, and are counted again.`,s&&"Unknown trials ended with their job, or Ray does not tell how."].filter(Boolean).join(" ")}var Ql=`.sweep + .sweep {
  margin-top: 10px;
  padding-top: 10px;
  border-top: 1px solid var(--hair);
}
.sweep-name {
  max-width: 60%;
  font-size: 13px;
}
.sweep .about {
  flex: 1 1 120px;
}
.sweep .legend {
  flex: 0 1 auto;
}
.sweep .legend b {
  color: var(--ink);
  font-size: 12px;
}
.sweep .panel > p > b {
  font-size: 13px;
}
.failed-trials,
.area-failed-trials {
  background: var(--fail);
  fill: var(--fail);
}
.fitting {
  position: absolute;
  right: 0;
  left: 0;
  border-top: 1.5px solid var(--ink);
  pointer-events: none;
}
.fitting b {
  position: absolute;
  top: -9px;
  right: 8px;
  padding: 0 4px;
  border-radius: 3px;
  background: var(--ground);
}
`;var ec={title:"Tune",widget:"Sweeps",View:Zl,tables:["sweeps"],styles:Ql};var Rm=5;function Pm({wait_id:e,kind:t,name:o,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,o,r,s,i,a,l])}function Mo({tables:e,now:t,jobs:o}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=T(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...G(l,Pm).values()]}),s=i=>t-(i.since??t)>Rm;return r.map(i=>i.filter(a=>H({jobs:o},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function Ro(e,{placement_group_id:t,actor_ids:o}){return e.some(({wait_id:r})=>r===t||o?.includes(r))}var Am=3;function Lr({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function tc({blockers:e,...t}){let{tables:o,now:r,select:s,open:i}=t,[a,l]=be(e,Am),[c,p]=R(null),d=a.find(({id:h})=>h===c),f=h=>!i||!Oa(o,Lr(h)),m=h=>{s(h===d?{}:Lr(h)),f(h)?p(h===d?null:h.id):i?.("Bundles")},u=({id:h,name:y})=>{s({job_id:h,function:y}),i?.("Tasks")},g=h=>h&&`${k(h)} running task${h>1?"s":""}`,_=({idle:h,owner:y,since:b,num_tasks:x})=>[h&&"empty",g(x),y,b&&`${N(r-b)} old`].filter(Boolean).join(", ");return n(P,{children:[n("p",{class:"small",children:["In the way:"," ",a.map((h,y)=>n("span",{children:[y>0&&", ",h.num_tasks&&!i?n("b",{children:h.name}):n("button",{type:"button",class:"link","aria-expanded":!h.num_tasks&&f(h)?h===d:void 0,onClick:()=>(h.num_tasks?u:m)(h),children:h.name}),n("span",{class:"mute",children:[" (",_(h),")"]})]},h.id+h.name)),l&&n(P,{children:[", ",l]}),"."]}),d&&n(uo,{tables:o,selection:Lr(d)})]})}function nc({alike:e,...t}){let{now:o,selection:r,old:s}=t,[i]=e,a=Ro(e,r),l=de(a),c=i.since===null?null:o-i.since,p=o>(i.overdue_from??o),d=i.scaling==="launching"||i.scaling==="can_launch"&&!p,f=Ve(i.managed_by);return n("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&n("b",{class:"nowrap",children:["\xD7 ",k(e.length)]}),f&&n("span",{class:"library",children:f}),n(Ht,{wait:i}),n(Se,{old:s}),c!==null&&n("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",N(c)]})]}),n("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:n(U,{text:i.message})}),n("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&n(tc,{...t,blockers:i.blockers}),i.note&&n("p",{class:"small",children:[n(U,{text:i.note}),i.launched!==null&&` The launch began ${N(o-i.launched)} ago.`,p&&n("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),n(Nm,{wait:i}),n("div",{class:"remedy small",children:[!s&&(i.expected||d&&!i.fix)&&n("b",{children:"No action needed."}),i.fix&&n(Cm,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:m})=>m?.code!==i.fix?.code)&&n("p",{class:"mute",children:["This code is for the first of the ",k(e.length),". ",n("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Cm({fix:e,optional:t,copyable:o}){return n(P,{children:[n("div",{class:"row",children:[n("p",{children:[!t&&n("b",{children:"Fix "}),n(U,{text:e.title})]}),e.code&&o&&n("span",{class:"right",children:n(Y,{text:e.code,children:"Copy"})})]}),e.code&&n($m,{text:e.code})]})}function $m({text:e}){let[t,o]=R(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return n("pre",{class:"fix",children:r.map((i,a)=>s(a)?n("button",{type:"button",class:"clip mute",title:i,onClick:()=>o(!0),children:i},a):n("span",{children:n(at,{code:!0,children:i})},a))})}function Nm({wait:e}){let{resource:t,needed:o,bars:r,reason:s}=e;if(t===null||o===null||!r.length)return n("div",{});let i=F(r,d=>d.free+d.reserved_idle+d.used,o),a=Ce(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=d=>!l&&d<o,p=d=>n("div",{class:"boxes",children:[d.map(([f,m])=>m>0&&n("span",{style:{width:j(m/i)},children:n("i",{class:f})},f)),n("u",{style:{left:j(o/i)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),p([["wait",o]]),n("b",{class:"clip",children:[a.text(o)," ",a.name||Ae(t)]}),r.flatMap(({label:d,free:f,reserved_idle:m,used:u})=>[n("span",{class:"mute clip",children:d},d),p([["free",f],["idle",m],["used",u]]),n("span",{class:c(f)?"t-fail":"mute",children:c(f)?`${a.text(o-f)} short`:`${a.text(f)} free`},`${d} rest`)])]})}function oc({tables:e,now:t,old:o,jobs:r}){let s=T(e.all("idles").filter(l=>H({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=L(s,10);return s.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"}),n(Se,{old:o})]}),i.map(({idle_id:l,name:c,amounts:p,since:d,message:f,fix:m})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:c}),n("span",{children:K(Object.entries(p).map(([u,g])=>({resource:u,amount:g})))}),n("span",{children:d===null?"unknown":N(t-d)}),n("div",{children:[n("p",{class:"mute",children:n(U,{text:f})}),m&&n("p",{class:"small",children:[n("b",{children:"Fix"})," ",n(U,{text:m.title})]})]}),m?.code&&!o&&n(Y,{text:m.code,children:"Copy fix"})]},l)),a]}):null}var rc=20;function sc(e){let{selection:t,old:o}=e,r=Mo(e),[s,i]=L(r.length>rc?T(r,l=>!Ro(l,t)):r,rc),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?n(X,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):n("div",{class:"column",children:[!r.length&&(o?n(X,{title:"Nothing was waiting at the last reading",children:n(Se,{old:o})}):n(X,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",n("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>n(nc,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&n("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),n(oc,{...e})]})}var ic=`.reason {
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
`;var ac={title:"Waiting",widget:"Waiting",View:sc,tables:["placement_groups"],styles:ic,badge(e){let t=Mo(e);return{count:t.length,urgent:t.some(([o])=>o.is_held_up)}}};var _n=[ql,Hi,_a,ec],gt=[Xa,Li,Fa,wl,Ti,ac,ua,..._n];var Lm=4,Im=new Map([["never_fits",["never","fail"]],["stalled",["pause","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function lc(e){let t=e.tables.derived("alerts","sorted",a=>T(a,l=>l.priority,l=>l.since,l=>l.alert_id)),o=t.filter(a=>H(e,a.job_id)),r=t.length-o.length,[s,i]=be(o,Lm);return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),n(Se,{old:e.old}),s.map(a=>n(Em,{...e,alert:a},a.alert_id)),i&&n("span",{class:"small",children:i}),r>0&&n("span",{class:"mute small",children:[A(r,"alert")," of other jobs"]})]}):null}function Em({alert:e,now:t,select:o,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[d,f]=Im.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),m=n(P,{children:[n("span",{class:`t-${f} nowrap`,children:n(E,{name:d})}),n("b",{class:"clip",children:a}),n("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${N(t-c)}`]})]}),u={class:"row",title:e.message,"data-alert":s};return p===null?n("span",{...u,children:m}):n("button",{type:"button",...u,onClick:()=>{o(e.selection),r?.(p)},children:m})}var Bm="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Dm=.8,Fm=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function cc({tables:e}){return n("div",{class:"headline",children:[qe.map(t=>n(jm,{name:t,tables:e},t)),n(Wm,{tables:e})]})}function Ir({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:Fm.get(e)??Bm,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function jm({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(Ir,{name:Ae(e),value:r?"\u2013":"?",unit:"",bar:n(we,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=Ce(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return n(Ir,{name:Ae(e),value:s.text(o.used),unit:i,bar:n(En,{parts:o}),children:[Bn(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(P,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]}),e==="object_store_memory"&&n(Um,{tables:t,full:o.used>Dm*o.total})]})}function Um({tables:e,full:t}){let[o]=e.all("spilled");return o?.size?n(P,{children:[" \xB7 ",n("span",{class:t?"t-wait nowrap":"nowrap",children:[o.is_lower_bound&&"at least ",V(o.size)," spilled so far"]})]}):null}function Wm({tables:e}){let t=e.all("node_types"),o=I(t,p=>p.running),r=I(t,p=>p.pending),s=I(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",o],["wait",r],["ending",s]],l=a.flatMap(([p,d])=>Array(Math.min(d,17)).fill([p,1])),c=n(we,{parts:l.length<=16?l:a});return n(Ir,{name:"Nodes",value:k(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&n("span",{class:s?"":"dispensable",children:[" \xB7 ",n("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function pc(e,t){let o=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${N(t-r)} old.`],p=i[0]??"other",d=`${c} ${p==="other"?s:p}`,f=o.get(d)?.sentences??[],m=a.length?a:[s];o.set(d,{sentences:new Set([...f,...c,...m]),stale:l})}return[...o.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var Gm="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function dc({tables:e,of:t,heartbeat:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Gm,["clock","wait"]);else if(i&&["paused","closed"].includes(o.state))s.set(i,["info","mute"]);else if(i){let a=o.as_of===null?"":` Shown as of ${D(o.as_of,o.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:d}of pc(c,o.now))s.set(p,d?["clock","wait"]:["info","mute"])}return n("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(E,{name:l})}),n("span",{children:n(U,{text:a})})]},a))})}function uc({report:e}){let[t,o]=R({}),r=async()=>{if(t.busy)return o({});o({busy:!0});let{name:s,page:i,problem:a}=await e();if(o(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return n("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function mc(e){let{kind:t,job:o,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[p,d]=R("Usage"),f=gt.find(M=>M.widget===t),m=f?[f]:gt,u=f??gt.find(M=>M.title===p),g=c.tables.cluster,_=[g?.ray_version&&`Ray ${g.ray_version}`,g?.address,g?.origin&&`from ${g.origin}`],[h,y]=R(!1),b=!!g?.problem||h,x=c.tables.all("old_reasons")[0]?.as_of??(b?s.as_of:null),w=s.state==="replay"?()=>s.now:a,v={...c,jobs:Ds(c.tables,o),now:s.as_of??a(),old:x===null?null:{age:()=>w()-x},...f?{}:{open:d}},S=m[0]?.title==="Usage",$=u?.showsWholeCluster?`The figures ${S?"above and below":"below"} are the whole cluster's.`:S?"The figures above are the whole cluster's.":null;return n("section",{class:`widget${v.dark?" dark":""}${b?" stale":""}`,"aria-label":`Ray cluster: ${f?.title??"dashboard"}`,onKeyDown:M=>M.key==="Escape"&&v.select({}),children:[n($s,{}),n("header",{class:"top row",children:[n("div",{class:"identity",children:[n("h2",{children:g?.name??"Ray cluster"}),n("span",{class:"mute",children:_.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?n(qm,{heartbeat:s}):n(Xm,{heartbeat:s,clock:a,failing:!!g?.problem,onSilence:y}),l&&!f&&g?.session&&n(uc,{report:l})]}),g?.session?n(P,{children:[S&&n(cc,{tables:v.tables}),i?n(Bs,{player:i}):s.state==="replay"&&n("p",{class:"scrubber unready mute",children:n(U,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!f&&n(lc,{...v}),!v.only.length&&n(Ws,{scene:v,job:o,chooseJob:r,isReplay:s.state==="replay",unfiltered:$,children:f?n("h3",{class:"only-tab",children:f.title}):n(zm,{active:u,choose:d,scene:v})}),n(dc,{tables:v.tables,of:u?.tables??[],heartbeat:s,silent:h}),m.map(M=>n(Jm,{tab:M,shown:M===u,scene:v},M.title))]}):n("div",{class:"body",children:n(X,{title:g?.problem?"No cluster to show":"Connecting\u2026",children:[n(U,{text:g?.problem??s.problem}),g?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function Hm({tables:e},t){let[o]=R(()=>new Set(gt.filter(r=>!_n.includes(r))));for(let r of _n.filter(s=>!o.has(s)))(r===t||e.all(r.tables[0]).length)&&o.add(r);return gt.filter(r=>o.has(r))}function zm({active:e,choose:t,scene:o}){let r=Hm(o,e);return n("div",{class:"tabs",role:"tablist",onKeyDown:s=>me(s,"[role=tab]")?.click(),children:r.map(s=>n("button",{class:_n.includes(s)?"library-tab":void 0,type:"button",role:"tab","aria-selected":s===e,tabIndex:s===e?0:-1,onClick:()=>t(s.title),children:[s.title,n(Km,{tab:s,scene:o})]},s.title))})}function Km({tab:e,scene:t}){let o=e.badge?.(t);if(!o?.count)return null;let r=o.urgent?e.title==="Waiting"?"":"alarm":"calm";return n("span",{class:`badge ${r}`,children:k(o.count)})}function Jm({tab:e,shown:t,scene:o}){let[r]=R({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function qm({heartbeat:{now:e,file:t}}){return n("span",{class:"age row",children:[n(B,{icon:"back",tone:"ink",children:"Replay"}),e>0&&n("time",{class:"mute",children:[xe(e),", ",Z(e)," ",As(e)]}),t&&n("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function Vm(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Xm({heartbeat:e,clock:t,failing:o,onSilence:r}){Fn();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;_e(()=>r(i),[i,r]);let a=Vm(e,i,o);return n("span",{class:"age row",children:[a?n(B,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[N(Math.max(1,s-e.as_of))," ago"]})]})}var fc=`.top {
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
  line-height: 1;
}
.badge.calm {
  background: color-mix(in srgb, var(--ink) 10%, var(--ground));
}
.badge.alarm {
  background: color-mix(in srgb, var(--fail) 24%, var(--ground));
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
.tabs :not(.library-tab) + .library-tab {
  --space: clamp(8px, 4cqw - 26px, 20px);
  position: relative;
  margin-left: var(--space);
}
.tabs :not(.library-tab) + .library-tab::before {
  content: "";
  position: absolute;
  inset: 8px auto 7px calc(-1 * var(--space) - 1px);
  border-left: 1px solid var(--line);
}
@container (max-width: 1000px) {
  .tab-row:has(.library-tab + .library-tab) {
    column-gap: clamp(11px, 5cqw - 33px, 17px);
  }
  .tab-row:has(.library-tab + .library-tab) .job-filter button {
    padding-inline: 5px;
  }
}
/* The libraries' tabs go on a second line together, beside the job filter. */
@container (max-width: 864px) {
  .tab-row:has(.library-tab + .library-tab)::after {
    content: "";
    flex-basis: 100%;
  }
  .tab-row:has(.library-tab + .library-tab) :is(.library-tab, .job-filter) {
    order: 1;
  }
  .tabs :not(.library-tab) + .library-tab {
    margin-left: 0;
  }
  .tabs :not(.library-tab) + .library-tab::before {
    content: none;
  }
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
`;var gc=`.job-filter {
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
  width: 186px;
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
`;var hc=`/* The log panel. It is one column in a side panel, and has its controls in one row if it is wide. */
.log {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 10px;
  font-size: 11px;
  white-space: normal;
}
.log-head {
  flex: 1 1 230px;
}
.log-search {
  flex: 1 1 200px;
  padding: 0 8px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--ground);
}
.log-search:focus-within {
  outline: 2px solid var(--ink);
  outline-offset: -1px;
}
.log-search input {
  flex: 1;
  width: 0;
  padding: 2px 0;
  border: 0;
  outline: 0;
  background: none;
  color: inherit;
  font: inherit;
}
.log-text,
.log-blank,
.log-foot,
.log-notes {
  flex: 1 0 100%;
  max-width: 100%;
  overflow-wrap: anywhere;
}
.log .log-text {
  position: relative;
  min-height: 60px;
  max-height: 204px;
  background: var(--ground);
}
.log-text mark {
  border-radius: 2px;
  background: var(--wait-tint);
  color: inherit;
  font-weight: 600;
}
.log-text mark.current {
  outline: 1px solid var(--wait-ink);
}
.log-blank {
  padding: 8px;
  border: 1px dashed var(--line);
  border-radius: 5px;
}
/* A side panel has facts above the log, and the log's last line should be in view all the same. */
.panel .log .log-text {
  max-height: 140px;
}
`;var bc=`.brush {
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
.lines svg {
  clip-path: inset(-4px -3px -4px 0);
  fill: var(--paint);
}
.lines path {
  fill: none;
  stroke: var(--paint);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
`;var _c=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var nf=[_c,fc,bc,gc,hc,...gt.map(e=>e.styles??""),is].join(""),of=[],rf={},yc=["change:selection","change:job","change:_only","change:_roles"],sf='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function af(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function xc({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=sf;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new An(await e.widget_manager.get_model(i),p);await a.ready;function l(u){e.set("selection",u),e.save_changes()}function c(u){e.set("job",u),e.save_changes()}function p(){if(document.hidden)return;let u=e.get("selection")??{},[g,_]=[String(e.get("_kind")),e.get("_only")??of],h=e.get("_roles")??rf,y=e.get("job")??null,b={kind:g,only:_,roles:h,dark:af(o),selection:u,select:l,job:y,chooseJob:c};Eo(n($t.Provider,{value:a,children:[n("style",{children:nf}),n(mc,{...b,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let d=new MutationObserver(p);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let f=new IntersectionObserver(p);f.observe(o),document.addEventListener("visibilitychange",p);let m=matchMedia("(prefers-color-scheme: dark)");m.addEventListener("change",p);for(let u of yc)e.on(u,p);return p(),()=>{a.close(),d.disconnect(),f.disconnect(),document.removeEventListener("visibilitychange",p),m.removeEventListener("change",p);for(let u of yc)e.off(u,p);Eo(null,s),o.remove(),r.remove()}}function wR(e,t){return xc({model:ss(t),el:e})}var vR={render:xc};export{vR as default,wR as page};
