/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var W,tr,vl,Ve,to,cn,nr,rn,or,ro,no,rr,jt=Symbol.for("pv"),pn={},dn=[],kl=/^m(i|n|o|s|text|space)$/,sr=Array.isArray,ir=dn.slice,lt=Object.assign;function at(e){e&&e.parentNode&&e.remove()}function sn(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:jt,__v:s||++tr,__i:-1,__u:0};return!s&&W.vnode&&W.vnode(i),i}function A(e){return e.children}function an(e,t){this.props=e,this.context=t,this.__g=0}function ct(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ct(e.__,e.__i+1)}function oo(e){(8&e.__g||(e.__g|=8,Ve.push(e),cn++))&&to==W.debounceRendering||((to=W.debounceRendering)||queueMicrotask)(ar)}function ar(){try{for(var e,t,o,r,s,i,a,l=1;Ve.length;)if(W.__k&&W.__k(),Ve.length>l&&Ve.sort(nr),e=Ve.shift(),l=Ve.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=lt({constructor:jt},t)).__v=t.__v+1,W.vnode&&W.vnode(o),so(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||ct(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,dr(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(cn=Ve.length)&&(to||queueMicrotask)(ar)}}function lr(e,t,o,r,s,i,a,l,c,p,u){var f,m,d,g,y,b,_,h=r.__k||dn;for(sr(t)||(t=[t]),c=Tl(o,t,h,c,b=t.length),f=0;f<b;f++)(d=o.__k[f])!=null&&(m=~d.__i&&h[d.__i]||pn,d.__i=f,_=so(e,d,m,s,i,a,l,c,p,u),g=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&io(m.ref,null,d,m),d.ref&&u.push(d.ref,d.__c||g,d)),y=y||g,!(4&d.__u)||d.__v&&c&&c==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&_!==void 0?c=_:g&&(c=g.nextSibling):c=cr(d,c,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return o.__e=y,c}function Tl(e,t,o,r,s){var i,a,l,c,p,u,f,m,d,g=o.length,y=g,b=0,_=0,h=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[i]=sn(null,a):sr(a)?a=h[i]=sn(A,{children:a}):a.constructor===jt&&a.__b?a=h[i]=sn(a.type,a.props,a.key,a.ref,a.__v):h[i]=a,c=i+b,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=Sl(a,o,c,y))&&(y--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?b--:p==c+1?b++:p!=c&&(p>c?b--:b++,_=1)):(~p||(s>g?b--:s<g&&b++),typeof a.type!="function"&&(a.__u|=4))):h[i]=null;if(_){for(u=[],f=[],i=0;i<s;i++)if((a=h[i])&&16&a.__u){for(b=0,m=u.length;b<m;)u[d=b+m>>1]<a.__i?b=d+1:m=d;u[b]=a.__i,f[i]=b+1}for(b=u.length;i--;)f[i]&&(f[i]==b?b--:h[i].__u|=4)}if(y)for(i=0;i<g;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=ct(l)),ao(l,l));return r}function cr(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=cr(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=ct(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Sl(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function er(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function on(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||er(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||er(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=no[t]||(no[t]=Ml(t)),(e.__a||(e.__a={}))[t]=ro,i=t!=(t=t.replace(or,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Ml(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[rn]==null)t[rn]=ro++;else if(t[rn]<this.__a[e])return;return o(W.event?W.event(t):t)}}}function so(e,t,o,r,s,i,a,l,c,p){var u,f,m,d,g,y,b,_,h,w,x,v,S,N,M,C,z,re,ee=t.type;if(t.constructor!==jt)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,f=i=[],u.nodeType==8?l=ln(u,i):i.push(u),l=i[0]||l),(u=W.__b)&&u(t);e:if(typeof ee=="function"){m=a.length;try{if(_=t.props,h=(u=ee.prototype)&&u.render,w=(u=ee.contextType)&&r[u.__c],x=u?w?w.props.value:u.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(h?t.__c=d=new ee(_,x):(t.__c=d=new an(_,x),d.constructor=ee,d.render=Al),w&&w.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),h&&(d.__s||(d.__s=d.state),ee.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=lt({},d.__s)),lt(d.__s,ee.getDerivedStateFromProps(_,d.__s)))),g=d.props,y=d.state,d.__v=t,o.__c){if(_!==g&&h&&!ee.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(_,x),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(_,d.__s,x)===!1){t.__v!=o.__v&&(d.props=_,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(oe){oe&&(oe.__=t)}),dn.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=ct(o);break e}d.componentWillUpdate&&d.componentWillUpdate(_,d.__s,x),h&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(g,y,b)})}else h&&!ee.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),h&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=x,d.props=_,d.__P=e,d.__g&=-5,v=W.__r,S=h?1:25;do d.__g&=-9,v&&v(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--S);h&&(dn.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=lt({},r,d.getChildContext())),h&&o.__c&&d.getSnapshotBeforeUpdate&&(b=d.getSnapshotBeforeUpdate(g,y)),N=u&&u.type===A&&u.key==null?u.props.children:u,_.__P&&(u=l,s=(e=_.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(oe){oe&&ao(oe,oe)}),o.__k=null),l=o.__k&&ct(o,0)),l=lr(e,N,t,o,r,s,i,a,l,c,p),_.__P&&(t.__e=null,l=u),t.__u&=-161,f&&f.some(at),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(oe){if(a.length=m,t.__v=null,c||i)if(oe&&oe.then){if(t.__u|=128|c,i){for(~(z=i.indexOf(l||void 0))||(z=i.length);(re=i[z-1])&&re.nodeType==8;)z--;for(;z<i.length;z++)if(re=i[z])if(i[z]=null,M){if(re==C)break}else{if(re.nodeType!=8)break;re.data.startsWith("$s")&&(C=ln(M=re))}}if(!M){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;M=l}(u=ln(M=t.__c.__z||(t.__c.__z=M)))?(t.__e=M,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(at);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(_e){_e&&(_e.__=t)}),oe&&oe.then||pr(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),W.__e(oe,t,o)}}else l=t.__e=Rl(o.__e,t,o,r,s,i,a,c,p,e);return(u=W.diffed)&&u(t),l}function ln(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function pr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(pr))}function dr(e,t,o){for(var r=0;r<o.length;)io(o[r++],o[r++],o[r++]);W.__c&&W.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){W.__e(i,s.__v)}})}function Rl(e,t,o,r,s,i,a,l,c,p){var u,f,m,d,g,y,b,_,h=o.props||pn,w=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((g=i[u])&&(x?g.localName==x:g.nodeType==3)){e=g,i[u]=null;break}}if(!e){if(_=p.ownerDocument||document,!x)return _.createTextNode(w);e=_.createElementNS(s,x,w.is?w:p),l&&(W.__m&&W.__m(t,i),l=!1),i=null}if(x){if(p=x=="template"&&e.content||e,i=x=="textarea"&&w.defaultValue!=null?null:i&&ir.call(p.childNodes),!l&&i)for(h={},u=0;u<e.attributes.length;u++)h[(g=e.attributes[u]).name]=g.value;for(u in h)g=h[u],u=="dangerouslySetInnerHTML"?m=g:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||on(e,u,null,g,s);for(u in w)g=w[u],u=="children"?d=g:u=="dangerouslySetInnerHTML"?f=g:u=="value"?y=g:u=="checked"?b=g:l&&typeof g!="function"||h[u]===g||on(e,u,g,h[u],s);f?(l||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&kl.test(x))&&(s="http://www.w3.org/1999/xhtml"),lr(p,d,t,o,r,s,i,a,i?i[0]:o.__k&&ct(o,0),l,c),i&&i.some(at)),l&&x!="textarea"||(u="value",x=="progress"&&y==null?e.removeAttribute(u):y==null||y===e[u]&&(x!="progress"||y)||on(e,u,y,h[u],s),u="checked",b!=null&&b!=e[u]&&on(e,u,b,h[u],s))}else h===w||l&&e.data==w||(e.data=w);return e}function io(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){W.__e(s,o)}}function ao(e,t,o){var r,s,i,a;if(W.unmount&&W.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||io(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){W.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&ao(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=ln(r,i=[]))&&(r==e.__e&&i.some(at),at(s),at(r)),at(e.__e)),e.__e=e.__c=e.__=null}function Al(e,t,o){return this.constructor(e,o)}function lo(e,t){var o,r,s,i;W.__&&W.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=sn(A,{children:[e]}),s=[],i=[],so(t,t.__k,r||pn,pn,t.namespaceURI,r?null:t.firstChild?ir.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),dr(s,t.__k,i),t.__k.props.children=null}function ur(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,oo(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+rr++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}W={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw cn=0,e}},tr=0,vl=function(e){return e!=null&&e.constructor===jt},an.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=lt({},this.state)),typeof e=="function"&&(e=e(lt({},o),this.props)),e&&(lt(o,e),this.__v&&(t&&this.__k.push(t),oo(this)))},an.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),oo(this))},an.prototype.render=A,Ve=[],cn=0,nr=function(e,t){return e.__v.__b-t.__v.__b},rn=Symbol(),or=/(PointerCapture)$|Capture$/i,ro=0,no={},rr=0;var mr={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],actor_calls:["actor_id"],traced_classes:["class_name"],failure_links:["failure_id"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],train_setbacks:["run_id","attempt","start_time","kind"],train_metrics:["run_id","attempt","report","metric"],train_checkpoints:["run_id","attempt","report"],llm_processors:["processor_id"],llm_fits:["processor_id"],sweeps:["sweep_id"],sweep_limits:["sweep_id"],deployments:["application","deployment"],processes:["node_id","pid"],spilling:["node_id"],memory_pressure:["node_id"],failures:["failure_id"],failure_logs:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function co(e){if(!e)return[];let t=atob(e),o=new Uint8Array(t.length);for(let i=0;i<t.length;i++)o[i]=t.charCodeAt(i);let r=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function fr(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function Cl(e){let t=mr[e]??[];return o=>fr(t.map(r=>o[r]))}function Ft(e){let t=new Map,o=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=o(i);for(let c of a)l?.set(fr(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[o(i),Cl(i)];for(let p of a)l?.set(c(p),p)}}return t}function gr(e,t){let o=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});o.set(r,i)}return o}function hr(e,t){let o=new Map;for(let r of t)for(let[s,i]of r){let a=o.get(s)??new Map(e.get(s));o.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...o])}var po=new Map,br=new WeakMap,Xe=class{constructor(t=new Map,o=new Map){this.base=t;this.patch=o}base;patch;caches=new Map;cacheOf(t){let[o,r]=[this.base.get(t)??new Map,this.patch.get(t)??po],s=br.get(o),i=s?.patch===r?s.cache:new Map;return br.set(o,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,o,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(o)||s.set(o,r()),s.get(o)}table(t){return this.once(t,"",()=>{let o=this.base.get(t)??po,r=new Map;for(let[s,i]of this.patch.get(t)??po)r.set(s,i&&{...o.get(s),...i});return{base:o,altered:r}})}derived(t,o,r){return this.once(t,o,()=>r(this.all(t)))}all(t){let{base:o,altered:r}=this.table(t);if(!r.size)return[...o.values()];let s=[];o.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!o.has(i)&&s.push(a);return s}get(t,o){if(o==null)return;let{base:r,altered:s}=this.table(t),i=s.get(o);return i===null?void 0:i??r.get(o)}where(t,o){let r=this.derived(t,"index",s=>({rows:s}));for(let s in o){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of H(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(o[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function H(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function Ye(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var Pl=new Intl.Collator("en",{numeric:!0});function T(e,...t){let o=[...e];if(o.length<2)return o;let r=o.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?Pl.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function O(e,t){let o=0;for(let r of e)o+=t(r);return o}function Y(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function ce(e,t,o){return-Y(e,r=>-t(r),-o)}function _r([e,...t]){let o=[],r=[];for(let s of t)r.push(s),!s.more&&(o.push({now:s.time,as_of:r[0]?.as_of??null,patch:Ft(r)}),r=[]);return{...e,moments:o}}var $l=100,un=class{constructor(t,o,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>Ft([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(o??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new Xe;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:o=null}=this.tape.moments[this.index]??{};return{now:t,as_of:o,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:o,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=o.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=o.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=hr(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new Xe(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let o=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(o,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let o=performance.now();this.move(this.time+this.speed*(o-t)/1e3),t=o,(this.time>=this.end||!this.listeners.size)&&this.pause()},$l),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};function yr(e,t,o){let r={...t,ticket:String(Math.random())};return new Promise(s=>{let i=Ol(e,r);i||e.send(r,{});let a=setTimeout(()=>{if(!i)return o?.();e.send(r,{}),a=setTimeout(()=>o?.(),2500/5)},2500),l=(c,p=[])=>{if(c.ticket===r.ticket){if(clearTimeout(a),c.received){i&&(e.controlRouteFailures=Ll(e,c.received));return}e.off("msg:custom",l),s({...c,buffers:p})}};e.on("msg:custom",l)})}var Nl=2;function Ll(e,t){return t==="control"?0:(e.controlRouteFailures??0)+1}function Ol(e,t){if(!e.get("has_control_route")||(e.controlRouteFailures??0)>=Nl)return!1;try{let{kernel:o}=e.widget_manager;if(!o?.sendControlMessage)return!1;let s={channel:"control",header:{msg_id:`ipyray-${Math.random()}`,msg_type:"comm_msg",session:o.clientId,username:o.username,date:new Date().toISOString(),version:"5.3"},parent_header:{},metadata:{ipyray:!0},content:{comm_id:e.model_id,data:{method:"custom",content:t}},buffers:[]};return o.sendControlMessage(s,!1).dispose(),!0}catch{return!1}}var mn=class{constructor(t,o){this.model=t;this.changed=o;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.onMessage),t.on("change:tape",this.onTape),this.sendLooking(!0),this.onTape()}model;changed;tables=new Xe;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}ask(t,o){return yr(this.model,t,o)}report=async()=>{let t=await this.ask({want:"report"});return{...t,page:t.buffers[0]}};close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.onMessage),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}onMessage=t=>{t.ask==="looking"&&this.sendLooking(!0)};onTape=async()=>{let{model:t}=this,o=t.get("tape");if(!o)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=co(String(o)).then(s=>new un(_r(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},o=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await xr(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=gr(this.patch,await xr(l));let a=s&&!i?this.tables:new Xe(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...o}])}},fn=ur(null);async function xr(e){return Ft(await co(e))}function wr(e,t){let o=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of o)a===`change:${r}`&&i()},on:(r,s)=>o.push([s,r]),off(r,s){o=o.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function vr(e){return wr({_kind:"dashboard"},wr({tape:e,heartbeat:'{"state":"replay"}'}))}var kr=`.scrubber {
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
`;var $r,pe,Tr,uo=Object.is,gn=0,Nr=[],hn=[],se=W,Sr=se.__r,Mr=se.diffed,Rr=se.__c,Ar=se.unmount;function Ut(e){var t=$r++;se.__h&&se.__h(pe,t,gn||e),gn=0;var o=pe.__H||(pe.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function R(e){return gn=1,El(Ir,e)}function El(e,t,o){var r,s=Ut(2);return s.t=e,s.__c||(s.__=[o?o(t):Ir(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);uo(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=pe,pe.__f||(pe.__f=!0,pe.shouldComponentUpdate=(r=pe.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=i;if(c.__.some(function(m){m.__N&&(p=!0,uo(m.__[0],m.__N[0])||(u=!0))}),r){var f=r.call(this,i,a,l);return p?f||u:f}return!p||u}))),s.__}function ue(e,t){var o=Ut(3);!se.__s&&fo(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,pe.__H.__h.push(o))}function De(e,t){var o=Ut(4);!se.__s&&fo(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,pe.__h.push(o))}function Z(e){return gn=5,Q(function(){return{current:e}},[])}function Q(e,t){var o=Ut(7);return fo(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Lr(e){var t=pe.context[e.__c],o=Ut(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(pe)),t.props.value):e.__}function Or(e){for(var t,o=[],r=function(){try{Dt(t)}catch(s){e?se.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=hn.shift();)r();hn=o}function Bl(){var e;do for(Or(1);e=Nr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Dt),t.__h.some(mo),t.__h=[]}catch(o){t.__h=[],se.__e(o,e.__v)}}while(hn.length)}se.__k=Or,se.__r=function(e){Sr&&Sr(e);var t=e.__c,o=t.__H;o&&(pe==t?t.__h=[]:(o.__h.some(Dt),o.__h.some(mo)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),pe=t,$r=0},se.diffed=function(e){Mr&&Mr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Pr(Nr.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),pe=null},se.__c=function(e,t){t.some(function(o){try{o.__h.some(Dt),o.__h=o.__h.filter(function(r){return!r.__||mo(r)})}catch(r){o.__h=[function(){throw r}]}}),Rr&&Rr(e,t)},se.unmount=function(e){Ar&&Ar(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Pr(hn.push(s))}else Dt(s)}catch(i){t=i}}),r.__H=void 0,t&&se.__e(t,r.__v))};var Cr=typeof requestAnimationFrame=="function";function jl(e){var t=function(){clearTimeout(o),Cr&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=Cr&&requestAnimationFrame(t)}function Pr(e){e!=1&&Tr==se.requestAnimationFrame||((Tr=se.requestAnimationFrame)||jl)(Bl)}function Dt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function mo(e){e.__c=e.__()}function fo(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!uo(o,e[r])})}function Ir(e,t){return typeof t=="function"?t(e):t}var go="accelerator_type:",Er=["role","name"],Br=["memory","object_store_memory"],me={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4},sweeps:{finished:0,failed:1,running:2,queued:3},spilling:{bytes_per_second:0}},jr="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",Fr="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",Dr=["pool","name"],Ur="node:__internal_head__",Wr="node:__internal_implicit_resource_",Hr={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},Gr="<locals>.",Ue="mine",Ee=8,zr=["waiting","starting","running","stopping","failed","other","redone","stalled"];var Fl={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},Jr=new Map(Object.entries(Fl)),We=[...Jr.keys()],Dl=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function xe(e){return Jr.get(e)??e}var Ul=new Map(Object.entries(Hr));function He(e){return e?Ul.get(e)??e:null}function k(e,t=Math.abs(e)<1?4:2){return(Dl[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function ie(e){return e.charAt(0).toUpperCase()+e.slice(1)}function P(e,t,o=`${t}s`){return`${k(e)} ${e===1?t:o}`}function we(e,t){if(!Br.some(i=>i===e))return{name:"",size:1,text:i=>k(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":k(a,Math.abs(a)<10?1:0)}}}function J(e){let t=we("memory",e);return`${t.text(e)} ${t.name}`}function ho(e){return T(e,({resource:o})=>We.includes(o)?We.indexOf(o):null,o=>o.resource)}function K(e){let t=({resource:o,amount:r})=>o==="memory"?J(r):o==="object_store_memory"?`${J(r)} object store`:o.startsWith(go)?o.slice(go.length):o===Ur?"on the head node":o.startsWith(Wr)?`at most ${k(1/r,0)} per node`:`${k(r)} ${o}`;return ho(e).map(t).join(" \xB7 ")}function bn(e){return K(Object.entries(e).map(([t,o])=>({resource:t,amount:o})))}function xt(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function L(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function Ce(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:L(e)}function _n(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${L(t*Math.round(e/t))}`}function bo(e){return e.replaceAll(" ","\xA0")}function yn(e){let t=e.filter(r=>r!==!1),o=t.pop();return o===void 0?"":ie(`${t.length?`${t.join(", ")}, and `:""}${o}.`)}function te(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Kr(e){let t=Math.round(100*e);return`${te(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function fe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function qr(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(o=>o.type==="timeZoneName")?.value??""}function F(e,t){return fe(e)===fe(t)?te(e):`${fe(e)}, ${te(e,!1)}`}function U(e){return`${(100*e).toFixed(3)}%`}var Wl=Symbol.for("pv"),Hl=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Wl,__v:--Hl,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),W.vnode&&W.vnode(p),p}var _o="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Gl={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${_o}M6 3.5V6l1.8 1.2`,info:`${_o}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${_o}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function E({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:Gl[e]})})}function B(e){return n("span",{class:`tag t-${e.tone}`,children:[n(E,{name:e.icon}),e.children]})}function Pe({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function Be({parts:e}){let t=e.filter(([,r])=>r>0),o=O(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function xn({parts:e}){return n(Be,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function $e({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:U(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function wn(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function vn(){return n("i",{class:"failure-dot",children:n(E,{name:"cross"})})}function ve({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function X({text:e,children:t}){let[o,r]=R(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[n(E,{name:"copy"}),o??t]})}function Wt({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(X,{text:e,children:"Copy"})]})}function V({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function q({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function I(e,t){let[o,r]=R(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",k(e.length-o)," left)"]});return[e.slice(0,o),s]}function de(e,t){let[o,r]=R(!1),s=e.length>t&&n("button",{type:"button",class:"link","aria-expanded":o,onClick:()=>r(!o),children:o?"show fewer":`and ${k(e.length-t)} more`});return[o?e:e.slice(0,t),s]}function kn(){let[,e]=R(0);ue(()=>{let t=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(t)},[])}function ke(e){let t=Z(null);return ue(()=>{let o=t.current?.closest(".body");if(!e||!t.current||!o)return;let[r,s]=[t.current.getBoundingClientRect(),o.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(o.scrollTop+=r.top-s.top-10)},[e]),t}function ge(){let e=Z(null),[t,o]=R(0);return De(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Ht(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function he(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),Ht(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function wt({children:e,code:t}){let o=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return n(A,{children:o.flatMap((r,s)=>s?[n("wbr",{},s),r]:[r])})}function Ge(e,t,o,r){return T(e.where("chart_steps",{table:t,name:o}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function Vr(e,t){return O(t,([,o])=>Math.max(0,e.values[o]??0))}function Te(e,t){return Y(e,o=>Vr(o,t))}function Ne({steps:e,layers:t,window:o,top:r,pixelsHigh:s}){let[i,a]=ge(),l=f=>(o.at(f)*a).toFixed(1),c=(f,m)=>(s*(1-Vr(f,t.slice(0,m))/(r||1))).toFixed(1),p=(f,m)=>{let d=[];for(let g of e.filter(y=>(y.values[m]??0)>0)){let y=d.at(-1);y?.at(-1)?.end===g.start?y.push(g):d.push([g])}return d.map(g=>{let y=b=>g.flatMap(_=>[`${l(_.start)},${c(_,b)}`,`${l(_.end)},${c(_,b)}`]);return`M${[...y(f+1),...y(f).reverse()].join(" ")}z`})},u=t.map(([f,m],d)=>n("path",{class:`area-${f}`,d:p(d,m).join("")},f));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:u.reverse()})})}function Xr(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var Yr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Zr=30,yo=.05;function zl(e,t,o,r=Zr){let{from:s,to:i}=o?{from:Math.max(e.from,t-o),to:t}:e;return{from:Math.min(s,i-r),to:i}}function Jl(e,t,o){let r=Math.min(Math.max(yo,o),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function Kl({from:e,to:t},o){return{from:e,to:t,now:o,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function Se(e,t,o,r,s=Zr){let[i,a]=R(o),[l,c]=R(null),p=i===r?.[0]?r[1]:t,u=zl(p,e,Yr.get(i),s),f=l??u,m=f.to-f.from,d={from:Math.min(t.from,u.from),to:Math.max(t.to,u.to)},g=h=>{a(h),c(null)},y=(h,w)=>{let x=Jl(d,h,w);Math.abs(x.from-f.from)+Math.abs(x.to-f.to)>m/1e4&&c(x)},b=(h,w=.5)=>{let x=Math.max(yo,m*h);x>=d.to-d.from?g("All"):y(f.from+w*(m-x),x)},_=n(ve,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Yr.keys(),"All"],value:l?null:i,choose:g});return{...Kl(f,e),zoom:c,scale:b,pan:h=>y(f.from+h*m,m),preset:l?null:i,unzoomed:u,choose:g,picker:_}}function Qr({window:e}){return n("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([o,r,s])=>n("button",{type:"button","aria-label":o,title:o,onClick:s,children:n(E,{name:r})},o))})}function dt(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${U(s)}, 100% - 6px)`,width:U(i-s)}}function pt(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function ql(e,t){let{deltaX:o,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),pt(t))}else if(a||Math.abs(o)>2*Math.abs(r))e.pan((o||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function Me({window:e,hover:t,children:o,class:r}){let[s,i]=R(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>yo&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([pt(p),pt(p)]),onPointerMove:p=>{t?.(pt(p)),s&&i([s[0],pt(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>ql(e,p),children:[o,l-a>.01&&n("div",{class:"dragged",style:{left:U(a),width:U(l-a)}})]})}var Gt=86400,Vl=[.01,.02,.05,.1,.2,.5],Xl=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,Gt];function xo(e,t,o){let r=(e.to-e.from)*62/Math.max(62,t),s=Vl.find(p=>p>=1.4*r)??Xl.find(p=>p>=r)??Math.ceil(r/Gt)*Gt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let u=e.at(p)*t;!(o!==void 0&&Math.abs(u-e.at(o)*t)<62)&&u>12+i&&u<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function Re({window:e,clear:t}){let[o,r]=ge(),{ticks:s,step:i,zone:a,live:l}=xo(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return n("div",{class:"axis",ref:o,children:[c&&n("span",{class:"start",children:e.to-e.from<Gt?te(e.from,p):fe(e.from)}),s.map(u=>n("span",{style:{left:U(e.at(u))},children:i<1?Kr(u):(u-a)%Gt?te(u,i<60):fe(u)},u)),l&&n("span",{class:"end",children:"now"})]})}var es=[["used",me.resources.used],["idle",me.resources.reserved_idle],["free",me.resources.free]],ts={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Yl=24;function Zl({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),o=t("GPU").length?"GPU":"CPU";return[o,T(t(o),r=>r.start)]}function ns({player:e}){let{tape:t,start:o,end:r,time:s}=e,[i,a]=ge(),l=h=>r>o?(h-o)/(r-o):1,c={from:o,to:r,now:1/0,at:l},[p,u]=Q(()=>{let[h,w]=Zl(t),x=n(Ne,{steps:w,layers:es,window:c,top:Te(w,es),pixelsHigh:26});return[h,x]},[t]),f=Q(()=>{let h=Math.max(1,Math.floor(a/Yl));return[...H(t.marks,([x])=>Math.min(h-1,Math.floor(l(x)*h)))].map(([x,v])=>n(Ql,{marks:v,left:(x+.5)/h,player:e},x))},[t,a]),m=e.heartbeat.now,d=t.marks.findLast(([h])=>h<m)?.[0]??o,g=t.marks.find(([h])=>h>m)?.[0]??r,y=h=>e.move(o+pt(h)*(r-o)),b=h=>{let w=(r-o)/10,x={Home:o,End:r,PageUp:s+w,PageDown:s-w},[v,S]=[x[h.key],Ht(h,-1)];if(v!==void 0)e.seek(v);else if(S)e.stepBy(S*(h.shiftKey?10:1));else if(h.key===" ")_();else return;h.preventDefault()},_=()=>e.playing?e.pause():e.play();return n("div",{class:"scrubber","data-panel":"scrubber",children:[n("div",{class:"row keys",children:[n("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(d),children:n(E,{name:"previous"})}),n("button",{type:"button",class:"button play",onClick:_,children:[n(E,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),n("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(g),children:n(E,{name:"next"})})]}),n("div",{class:"strip",ref:i,children:[n("div",{class:"marks",children:f}),n("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-o),"aria-valuenow":Math.round(s-o),"aria-valuetext":F(m,r),title:`${p} use`,onKeyDown:b,onPointerDown:h=>{h.currentTarget.setPointerCapture(h.pointerId),y(h),e.pause()},onPointerMove:h=>h.currentTarget.hasPointerCapture(h.pointerId)&&y(h),onPointerUp:()=>e.pause(),children:[u,n("div",{class:"ahead",style:{left:U(l(s))}}),n(Re,{window:c,clear:s}),n("b",{class:"cursor",style:{left:`clamp(14px, ${U(l(s))}, 100% - 14px)`},children:te(m)})]})]}),n(ve,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-o>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:h=>e.setSpeed(Number.parseInt(h,10))}),t.step>0&&n("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",L(t.step),". To see every reading, open a part with ",n("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Ql({marks:e,left:t,player:o}){let[r,s]=T(e,([,p])=>Object.keys(ts).indexOf(p))[0],[i,a]=ts[s],c=[...e.slice(0,8).map(([p,,u])=>`${te(p)} ${u}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return n("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:U(t)},title:c,"aria-label":c,onClick:()=>o.seek(r),children:n(E,{name:i})})}function ec(e,t){return t===null?null:t===Ue?e.cluster?.own_job?[e.cluster.own_job]:[]:[t,...e.where("jobs",{submission_id:t}).map(o=>o.job_id)]}function os(e,t){let o=ec(e,t);return Q(()=>o&&new Set(o),[JSON.stringify(o)])}function G({jobs:e},t){return e===null||t===null||e.has(t)}function ne(e,t){if(t===e.cluster?.own_job)return"This notebook";let o=e.get("jobs",t);return o?.name?e.where("jobs",{name:o.name}).length>1?`${o.name} (${t})`:o.name:o?.submission_id??t}function ze(e,t){return`${t===e.cluster?.own_job?"":"job "}${ne(e,t)}`}function Ze(e){let t=o=>T(o.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function Tn(e){return e.filter(t=>t.state!=="DEAD")}function ut(e,t){let o=e.get("actors",t);return o?.state==="DEAD"?void 0:o}var wo=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function Sn({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[o,r,s]=wo.get(t)??["info","mute","Ended"];return n("span",{title:wo.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:n(B,{icon:o,tone:r,children:n("span",{children:[s,!wo.has(t)&&n("span",{class:"not-tiny",children:", outcome unknown"})]})})})}function Mn({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([o,r])=>({resource:o,amount:r}));return K(t).replaceAll(/(?<=\d) (?=[^·])/g,"\xA0")||"nothing"}var rs=8;function tc(e){return T(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function ss({tables:e,now:t,jobs:o,choose:r}){let[s,i]=R(""),a=e.derived("jobs","of users",tc),l=s.trim().toLowerCase(),c=y=>[ne(e,y.job_id),y.job_id,y.submission_id,y.user,y.entrypoint].some(b=>b?.toLowerCase().includes(l)),p=l?a.filter(c):a,[u,f]=I(p,rs),m=a.filter(y=>y.state==="RUNNING").length,d=a.some(y=>y.user),g=e.get("sources","jobs")?.problem;return n("div",{class:"job-list","data-panel":"jobs",children:[n("div",{class:"row tools",children:[n("h3",{children:a.length?`${P(a.length,"job")}, ${m} running`:"No jobs yet"}),n("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>rs&&n("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:y=>i(y.currentTarget.value)})]}),g&&n("p",{class:"mute",children:g}),l&&!p.length&&n("p",{class:"mute",children:"No job matches."}),p.length>0&&n("table",{onKeyDown:y=>he(y,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{children:"Job"}),d&&n("th",{class:"user",children:"User"}),n("th",{class:"outcome",children:"Outcome"}),n("th",{children:"Holds"}),n("th",{class:"wide-only id",children:"Id"}),n("th",{class:"wide-only when",children:"Started"}),n("th",{class:"not-tiny when",children:"Ran for"})]})}),n("tbody",{children:u.map(y=>{let{job_id:b,start_time:_,end_time:h,user:w}=y,[x,v]=[ne(e,b),Mn(y)],S=y.state==="RUNNING"?t:h;return n("tr",{class:o?.has(b)?"chosen":"","data-job":b,children:[n("td",{children:n("button",{type:"button",class:"clip",title:[x,y.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(b),children:n("b",{children:x})})}),d&&n("td",{class:w?"clip":"clip mute",title:w??void 0,children:w??"unknown"}),n("td",{children:n(Sn,{job:y})}),n("td",{class:Object.keys(y.resources??{}).length?"held":"mute",children:v}),n("td",{class:"wide-only mute clip",title:y.submission_id??b,children:b}),n("td",{class:"wide-only",children:_&&F(_,t)}),n("td",{class:"not-tiny",children:_&&S&&L(S-_)})]},b)})})]}),f]})}var is="This notebook has no job on this cluster. It gets one with ray.init().",nc="A recording belongs to no notebook. Choose its job under One job.";function as({scene:e,job:t,chooseJob:o,isReplay:r,unfiltered:s,children:i}){let[a,l]=R(!1),c=Z(null),p=e.tables.cluster?.own_job,u=d=>{l(!1),o(d)};return n("div",{onKeyDown:d=>{d.key!=="Escape"||!a||(d.stopPropagation(),l(!1),c.current?.focus())},children:[n("div",{class:"tab-row",children:[i,n("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[n("button",{type:"button","aria-pressed":t===null,onClick:()=>u(null),children:"All jobs"}),n("button",{type:"button","aria-pressed":t===Ue,disabled:!p&&t!==Ue,title:p?void 0:r?nc:is,onClick:()=>u(Ue),children:"This notebook"}),n("button",{ref:c,type:"button","aria-pressed":t!==null&&t!==Ue,"aria-expanded":a,onClick:()=>l(!a),children:["One job ",n(E,{name:"down"})]})]})]}),a&&n(ss,{...e,choose:d=>{u(d===p?Ue:d),c.current?.focus()}}),!a&&t!==null&&n(oc,{...e,job:t,unfiltered:s})]})}function oc(e){let{tables:t,jobs:o,job:r,unfiltered:s}=e,i=[...o??[]].flatMap(l=>t.get("jobs",l)??[]),a=T(i,l=>l.start_time??0).at(-1);return n("div",{class:"chosen-job","data-panel":"job",role:"status",children:[a?n(A,{children:[n("b",{class:"clip",children:ne(t,a.job_id)}),n(Sn,{job:a}),a.user&&n("span",{class:"clip",children:["User ",a.user]}),a.resources&&n("span",{children:["Holds ",Mn(a)]})]}):r===Ue?n("span",{children:is}):n("span",{children:["No job has the id or submission id ",n("b",{children:r}),". Its work appears here if it starts."]}),s&&n("span",{class:"mute small unfiltered",children:s})]})}function D({text:e}){let t=(e??"").split(new RegExp(jr));return n(A,{children:t.map((o,r)=>r%2?n("code",{children:o},r):o)})}function ls({pieces:e,back:t,search:o,label:r}){let s=Z(null),i=Z(!0),a=t===null?-1:e.length-2-2*t,l=({scrollHeight:c,scrollTop:p,clientHeight:u})=>{i.current=c-p-u<8};return De(()=>{s.current&&i.current&&(s.current.scrollTop=s.current.scrollHeight)},[e]),De(()=>{let c=s.current;if(!c)return;let p=c.querySelector("mark.current");p?c.scrollTop=p.offsetTop-c.clientHeight/2:o||(c.scrollTop=c.scrollHeight),l(c)},[t,o]),n("pre",{ref:s,class:"log-text",role:"log","aria-live":"off","aria-label":r,tabIndex:0,onScroll:c=>l(c.currentTarget),children:e.map((c,p)=>p%2?n("mark",{class:p===a?"current":void 0,children:c},p):c)})}function cs(e,t){if(!t)return{pieces:[e],total:0};let o=e.split(new RegExp(`(${t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")})`,"i")),r=(o.length-1)/2,s=2*Math.max(0,r-1e3)+1;return{pieces:[o.slice(0,s).join(""),...o.slice(s)],total:r}}function ps(e){return"task_id"in e?{kind:"task",name:e.task_id,attempt:e.attempt}:"actor_id"in e?{kind:"actor",name:e.actor_id}:"job_id"in e?{kind:"job",name:e.job_id}:{kind:"node",name:e.node_id}}function vo(e,t){return"task_id"in t?e.task_id===t.task_id&&e.attempt===t.attempt:"actor_id"in t?e.actor_id===t.actor_id:"job_id"in t&&e.job_id===t.job_id}function ds(e,t,o){let r=e.all("failure_logs").filter(s=>t&&vo(s,t));return e.get("failure_logs",o)??r.sort((s,i)=>i.time-s.time)[0]}var us=1500,rc=4,sc=15e3,ic=["log_of_plain_driver","request_unknown","closed"];function ms(e){let[t,o]=R(!1),[r,s]=R(!document.hidden);return ue(()=>{let i=new IntersectionObserver(l=>o(!!l.at(-1)?.isIntersecting)),a=()=>s(!document.hidden);return e.current&&i.observe(e.current),document.addEventListener("visibilitychange",a),()=>{i.disconnect(),document.removeEventListener("visibilitychange",a)}},[e]),t&&r}function fs(e,t,o,r){let s=JSON.stringify(t),[i,a]=R({}),l=Z(i),c=Z(Promise.resolve()),p=Z(!1);return ue(()=>{if(!e||s==="null"||!o)return;let u=!0,f,m=()=>l.current.key===s?l.current:{},d=_=>{l.current={..._,key:s},a(l.current)},g=()=>{p.current=!0,a({...l.current})},y=async()=>{let{log:_,isFinal:h}=m();if(!u||h||r&&_)return;let w=Date.now(),x={...JSON.parse(s),want:"log",digest:_?.digest},{problem:v,problem_codes:S=[],...N}=await e.ask(x,g),M=p.current?0:Date.now()-w;if(p.current=!1,!u)return a({...l.current});let C=S.some(ee=>ic.includes(ee)),z={...N,text:N.text??_?.text??""};d(v?{log:_,problem:v,isFinal:C}:{log:z,isFinal:z.has_ended});let re=Math.max(v?2*us:us,rc*M);f=setTimeout(b,Math.min(re,sc))},b=()=>{c.current=c.current.then(y,y)};return b(),()=>{u=!1,clearTimeout(f)}},[e,s,o,r]),{...i.key===s?i:{},isWaiting:p.current}}var lc=["stdout","stderr"],cc=["At the failure","Now"],pc="The kernel is not answering. In this host, a log cannot be fetched while a cell is running. It will be fetched when the cell ends.",dc="A recording has only the last lines of each failure's log, and none of this one.",uc="The kernel that watched this cluster is gone. Run the cell again.",mc="This is the log of the actor's new process, not of the one that failed.";function vt(e){return n(fc,{...e},JSON.stringify(e.of))}function fc({tables:e,of:t,failureId:o}){let r=Lr(fn),s=Z(null),[i,a]=R("stdout"),[l,c]=R({text:"",back:0}),[p,u]=R(!1),[f,m]=R(null),d=ds(e,t,o),g=!!(r?.connected&&r.heartbeat.state!=="replay"),y=t&&"actor_id"in t?e.get("actors",t.actor_id):void 0,b=g&&!!y&&d?.actor_id===y.actor_id&&d.pid!==y.pid,_=f??(o?"At the failure":"Now"),h=g&&t&&!(b&&_==="At the failure"),w=h?{...ps(t),stream:i}:null,x=fs(r,w,ms(s),p),S=(!h||!!(x.problem||x.isWaiting))&&!x.log?d:void 0,N=S?.[i]??x.log?.text,{pieces:M,total:C}=Q(()=>cs(N??"",l.text),[N,l.text]),z=Math.min(C,1e3),re=x.isWaiting?pc:x.problem,ee=S?hc(S,t,e):[...x.log?.notes??[]];o&&y?.num_restarts&&y.state!=="DEAD"&&!b&&x.log&&ee.push(mc);let oe=!!(x.log&&!x.isFinal),_e=re??"Reading the log\u2026";return N===""?_e=`Nothing was written to ${i}${oe?" yet":""}.`:t?g||(_e=r?.heartbeat.state==="replay"?dc:uc):_e="This failure has no log of its own.",n("section",{ref:s,class:"log","aria-label":"Log",children:[n("div",{class:"row log-head",children:[n("h3",{children:"Log"}),(N!==void 0||h)&&n(ve,{label:"Stream",options:lc,value:i,choose:a}),n("span",{class:"right log-status",children:n(gc,{state:x,isKept:!!S,isPaused:p})})]}),b&&n("div",{class:"log-time",children:n(ve,{label:"Process",options:cc,value:_,choose:m})}),N!==void 0&&n("label",{class:"row log-search",children:[n("input",{type:"search",placeholder:"Search the log","aria-label":"Search the log",title:"Enter goes to the match before, and Shift+Enter to the next one",value:l.text,onInput:rt=>c({text:rt.currentTarget.value,back:0}),onKeyDown:({key:rt,shiftKey:qe})=>{rt!=="Enter"||!z||c({...l,back:(l.back+(qe?z-1:1))%z})}}),l.text&&n("output",{class:"mute nowrap",children:l.back&&l.back<C?`${k(C-l.back)} of ${k(C)}`:P(C,"match","matches")})]}),N?n(ls,{pieces:M,back:C?Math.min(l.back,z-1):null,search:l.text,label:`The end of ${i}`},i):n("p",{class:"log-blank mute",children:_e}),N!==void 0&&n("div",{class:"row log-foot",children:[oe&&n("button",{type:"button",class:"button",onClick:()=>u(!p),children:[n(E,{name:p?"play":"pause"}),p?"Follow":"Pause"]}),N&&n(X,{text:N,children:"Copy log"}),x.log?.is_tail&&n("span",{class:"mute right",children:["Last ",k(N.split(`
`).length-1)," lines"]})]}),N!==void 0&&(re||ee.length>0)&&n("p",{class:"log-notes mute",children:[re&&n("span",{class:"t-wait",children:[re," "]}),ee.join(" ")]})]})}function gc(e){let{state:t,isKept:o,isPaused:r}=e;if(o)return n("span",{class:"mute",children:"Kept lines"});if(!t.log)return null;if(t.log.has_ended)return n("span",{class:"mute",children:"Ended"});let[s,i,a]=r?["pause","mute","Paused"]:t.problem||t.isWaiting?["clock","wait","Not current"]:["play","used","Following"];return n(B,{icon:s,tone:i,children:a})}function hc(e,t,o){let r=o.get("nodes",e.node_id)?.name,s=`${r?` on ${r}`:""}${e.pid?`, in process ${e.pid}`:""}`;return[`The last lines of ${!t||vo(e,t)?"the failure":"another failure of the same kind,"} at ${te(e.time)}${s}.`,...e.notes]}function bc(e){let t=r=>[...r.toLowerCase()],o=new Map;for(let[r="",s]of H(e,i=>t(i)[0])){let i=p=>s.map(u=>t(u)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,u)=>i(u)).find(p=>new Set(p).size===s.length);s.forEach((p,u)=>{o.set(p,ie(r)+(s.length>1?c?.[u]??u+1:""))})}return o}function gs(e,t){let o=e.derived("actors","roles",s=>H(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...o.keys(),...t.keys()])){if(s===null)continue;let i=H(o.get(s)??[],u=>u.role??""),a=t.get(s)??[],l=[...i.keys()].every(u=>a.includes(u))?a:[],c=T(new Set([...i.keys(),...l]),String),p=bc(c.length>1?c:[]);r.set(s,c.map(u=>({name:u,label:p.get(u)??"",actors:i.get(u)?.length??0})))}return r}var bs="not in a placement group";function zt({name:e}){return e===bs?"no group":e}var _c=[1,2,3,4,5,6];function Le(e){return Dr.map(o=>e[o]).find(Boolean)??e.placement_group_id.slice(0,Ee)}function Qe(e){return Er.map(t=>e[t]).find(Boolean)??ae(e)}function ae(e){return e.class_name.split(Gr).at(-1)??""}function kt(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Jt(e,t,o){let r=Tn(e.where("actors",{placement_group_id:t,bundle_index:o}));return T(r.filter(s=>s.node_id),s=>s.class_name)}function ko(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let o=H(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=T(_c,i=>o.get(i)?.length??0)[0]??1;o.set(s,[...o.get(s)??[],s]),e.set(r,s)}}function yc(e,t){let o=T(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let p=l===null&&e.get("actors",c);p&&r.add(p)}let s=H([...o.map(a=>[Le(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);ko(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,p]of l)i.set(p,c)}return i}function xc(e,t,o){let r=new Map(Object.entries(o).map(([i,a])=>[t.get(i)?.name??"",a])),s=gs(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===ae(c));i.listsRoles=i.roles.length>1||p}}function hs(e,t){let o=new Map;for(let r of e){let s=o.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),o.set(r.placement_group_id,s)}return o}function wc(e){return T(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Qe(t.holder),t=>t.holder?.world_rank)}function _s(e,t,o,r){let s=yc(e,t);xc(e,s,r);let i=e.derived("bundles","ranks",d=>hs(d,g=>g.pool_rank)),a=e.derived("bundle_resources","GPU",d=>hs(d.filter(g=>g.resource==="GPU"),()=>!0)),l={name:bs,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:d,amount:g,group:y,bundle:b,actor:_})=>({kind:d,amount:g,group:y,bundle:b,actor:_,pool:s.get(y??_)??l,rank:i.get(y)?.[b??-1]??null,holder:e.get("actors",_)}),p=(d,{shares:g,index:y,floating:b,unsure:_},h)=>{let w=g.length>1?wc(g.map(c)):g.map(c);for(let{pool:x,amount:v}of w)x.gpus+=v;return{node:d,cell:h,index:y,pieces:w,floating:b,unsure:_}},u=(d,{placement_group_id:g,bundle_index:y})=>{let b=e.where("bundle_resources",{placement_group_id:g,bundle_index:y}),_=Jt(e,g,y)[0]?.actor_id??null,h=_?"actor":O(b,x=>x.used??0)>0?"task":"idle",w=[{...c({kind:h,amount:1,group:g,bundle:y,actor:_}),pill:!0}];return{node:d,index:null,pieces:w}},f=Ze(e).map(d=>{let g=T(e.where("bundles",{node_id:d.node_id}).filter(b=>!a.get(b.placement_group_id)?.[b.bundle_index]),b=>b.placement_group_id,b=>b.bundle_index),y=T(e.where("gpu_cells",{node_id:d.node_id}),b=>b.position).map((b,_)=>p(d,b,_));return{node:d,gpus:y.filter(b=>!b.floating),floating:y.filter(b=>b.floating),pills:g.map(b=>u(d,b))}});if(o.length){let d=new Set(o.flatMap(y=>s.get(y)??[])),g=y=>Rn(y).some(b=>b.pieces.some(_=>d.has(_.pool)));return{pools:[...d],cards:f.filter(g),emptyNodes:[]}}let m=d=>d.gpus.length+d.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:T(f.filter(m),d=>!d.gpus.length),emptyNodes:f.filter(d=>!m(d)).map(d=>d.node)}}function Tt(e){return 1-O(e.pieces,t=>t.amount)}function Rn(e){return[...e.gpus,...e.floating,...e.pills]}function An({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function ys(e,t,o){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=o;if(!Object.keys(o).length)return;let p=t.filter(d=>!r||d.node.node_id===r).flatMap(Rn);if(s!=null)return p.find(d=>d.index===s);if(i!==void 0)return p.find(d=>d.cell===i);let u=({group:d,bundle:g,actor:y})=>a?d===a&&(l??g)===g:y!==null&&c?.includes(y),f=ut(e,a?null:c?.[0]),m=({group:d,bundle:g})=>d!==null&&d===f?.placement_group_id&&g===f.bundle_index;return p.find(d=>d.pieces.some(u))??p.find(d=>d.pieces.some(m))}var xs=new Map([["exception","Its constructor raised"],["out_of_memory","Killed for memory"],["worker_crashed","Its process crashed"],["node_lost","Lost with its node"],["runtime_env","Its runtime environment failed"],["unschedulable","Could not be placed"],["owner_died","Died with its owner"]]),vc=new Map([["killed","Ended by ray.kill"],["exited","Exited"],["out_of_scope","Ended when no handle was left"],["group_removed","Ended with its placement group"],["job_ended","Ended with its job"],["unknown","Ended for an unknown reason"]]);function St({death_cause:e}){return xs.has(e??"")}function Cn({name:e,world_rank:t,actor_id:o,replica_of:r}){return e&&r.length?`replica ${e.split("#").at(-1)}`:e??(t===null?o.slice(0,Ee):`rank ${t}`)}function Pn(e,{replica_of:t}){let[o,r]=t;return r?e.where("deployments",{application:o,deployment:r})[0]:void 0}function $n(e){return e.replica_of[1]??e.trainable??ae(e)}function Mt(e){return e===1?"once":`${k(e)} times`}function Nn({death_cause:e,end_time:t},o){let r=e??"unknown",s=xs.get(r)??vc.get(r)??ie(r.replaceAll("_"," "));return t===null?s:`${s} at ${F(t,o)}`}function Ln({actor:e}){let[t,o,r]=kc(e);return n(B,{icon:t,tone:o,children:r})}function kc(e){return e.state==="ALIVE"?["play","used","Alive"]:e.state==="RESTARTING"?["again","fail","Restarting"]:e.state!=="DEAD"?["clock","wait","Pending"]:St(e)?["cross","fail","Dead"]:["stop","mute","Dead"]}function mt(e,t){return e.get("traced_classes",t.class_name)!==void 0}function On(e,{function:t,running:o}){let r=`${ae(e)}.`,s=t?.startsWith(r)?t.slice(r.length):t??"";return o>1?`${s} and ${k(o-1)} more`:s}function ws(e,{actor_id:t,failure_id:o}){return e.get("failures",o)??e.get("failures",e.get("failure_links",o)?.entry_id)??e.where("failures",{actor_id:t})[0]}function Tc(e,t){return e.state==="DEAD"?`${Nn(e,t)}.`:e.num_restarts?`Restarted ${Mt(e.num_restarts)}.`:null}function Sc({tables:e,now:t},o){let r=e.get("actor_calls",o.actor_id);if(!r)return o.state!=="ALIVE"?null:mt(e,o)?"none":"unknown";let s=r.start_time===null?"":`, for ${L(t-r.start_time)}`,i=`${r.is_lower_bound?"at least ":""}${k(r.queued)} queued`;return[r.running&&On(o,r)+s,r.queued&&i].filter(Boolean).join(" \xB7 ")}function vs({actor:e,...t}){let{tables:o,now:r,select:s,open:i}=t,{actor_id:a,pid:l,gpu_ids:c,memory_used:p,cpu_percent:u,job_id:f,since:m}=e,[d,g]=[ws(o,e),o.get("waits",a)],y=o.get("placement_groups",e.placement_group_id),b=[o.get("nodes",e.node_id)?.name,c.length&&`GPU ${c.join(", ")}`,l&&`process ${l}`],_=[p!==null&&J(p),u!==null&&`${k(u,0)}% CPU`],h=K(o.where("actor_resources",{actor_id:a}))||"no resources",w=Tc(e,r),x=()=>{s({failure_id:d?.failure_id}),i?.("Failures")};return n("div",{class:"panel actor-detail","data-panel":"actor",children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e.name??a,children:Cn(e)}),n("span",{class:"mute clip",title:e.class_name,children:ae(e)}),n("span",{class:"right",children:n(Ln,{actor:e})})]}),w&&n("b",{class:"headline-text",children:w}),d&&n("p",{children:[n(D,{text:d.title}),"."," ",i&&n("button",{type:"button",class:"link",onClick:x,children:"See failure"})]}),g&&n("p",{children:n(D,{text:g.message})}),n(q,{rows:[["Calls",Sc(t,e)],["Where",b.filter(Boolean).join(" \xB7 ")],[e.node_id?"Holds":"Asks for",e.state!=="DEAD"&&h],["Uses",e.state==="ALIVE"&&(_.filter(Boolean).join(" \xB7 ")||"unknown")],["Job",f&&ne(o,f)+(e.is_detached?" \xB7 detached":"")],["Group",y&&Le(y)],["Managed by",He(e.managed_by)],["Started",l&&m&&F(m,r)],["Id",n(X,{text:a,children:`${a.slice(0,12)}\u2026`},"id")]]}),n(vt,{tables:o,of:{actor_id:a},failureId:e.state!=="ALIVE"&&d?.actor_id===a?d.failure_id:null})]})}var Ts=["All","Busy","Pending","Restarted","Dead"];function Mo(e){let t={alive:0,pending:0,restarting:0,dead:0,failed:0},[o,r,s,i]=[0,0,0,0];for(let a of e)a.state==="ALIVE"?t.alive++:a.state==="RESTARTING"?t.restarting++:a.state==="DEAD"?t.dead++:t.pending++,a.state==="DEAD"&&St(a)&&t.failed++,a.num_restarts&&o++,a.memory_used!==null&&i++,r+=a.num_restarts??0,s+=a.memory_used??0;return{...t,restarted:o,restarts:r,memory:s,measured:i}}function Ss(e,t){return t==="Busy"?o=>e.get("actor_calls",o.actor_id)!==void 0:t==="Restarted"?o=>!!o.num_restarts:t==="Dead"?o=>o.state==="DEAD":t==="All"?()=>!0:o=>o.state!=="ALIVE"&&o.state!=="DEAD"}function Ms(e,t){let o=t.toLowerCase().split(/\s+/).filter(Boolean).map(r=>{let s=c=>c?.toLowerCase().includes(r)===!0,i=To(s),a=To(c=>s(e.get("nodes",c)?.name??null)),l=To(c=>c!==null&&s(ne(e,c)));return c=>i(c.class_name)||i(c.trainable)||a(c.node_id)||l(c.job_id)||s(c.name)||r.length>=4&&c.actor_id.startsWith(r)||c.pid===Number(r)});return r=>o.every(s=>s(r))}function To(e){let t=new Map;return o=>t.get(o)??t.set(o,e(o)).get(o)}function Rs({class_name:e,trainable:t,replica_of:o}){return o.length?JSON.stringify(o):t===null?e:`trial ${t}`}function Rt(e){return`${e.job_id} ${Rs(e)}`}function Kt({job_id:e,replica_of:t}){return t.length?`application ${e} ${t[0]}`:null}function As(e,t){let o=new Map;for(let i of t){let a=o.get(i.job_id)??new Map,l=Rs(i),c=a.get(l);c?c.push(i):o.set(i.job_id,a.set(l,[i]))}let r=[...o.values()].flatMap(i=>[...i.values()]).map(i=>{let a=i[0];return{...Mo(i),key:Rt(a),first:a,actors:i}}),s=T(r,i=>i.first.is_internal,i=>!Pn(e,i.first)?.is_down,i=>i.dead===i.actors.length,i=>!(i.restarts||i.restarting||i.failed),i=>$n(i.first),i=>i.first.job_id);return[...H(s,i=>Kt(i.first)??i.key).values()].flat()}function ks(e){return e.state==="DEAD"?St(e)?2:5:e.state==="RESTARTING"?0:e.num_restarts?1:e.state==="ALIVE"?4:3}var Mc=new Intl.Collator("en",{numeric:!0}).compare;function So(e,t){return ks(e)-ks(t)||(t.end_time??0)-(e.end_time??0)||(e.world_rank??0)-(t.world_rank??0)||(e.name===t.name?0:e.name&&t.name?Mc(e.name,t.name):e.name?-1:1)||(e.actor_id<t.actor_id?-1:1)}function Cs(e,t){let[o,r]=[[],void 0];for(let s of e)r&&So(s,r)>0||o.push(s)<2*t||(o=o.sort(So).slice(0,t),r=o.at(-1));return o.sort(So).slice(0,t)}var Ps=10,Rc=10,Vt=n("span",{class:"mute",children:"?"}),qt=n("span",{class:"mute",children:"\u2013"});function $s({count:e,isExact:t}){if(!e)return t?n("span",{class:"mute",children:"0"}):Vt;let o=`${t?"":"\u2265 "}${k(e)}`;return e<Rc?n(A,{children:o}):n(B,{icon:"clock",tone:"wait",children:o})}function Ro({count:e}){return e?n(B,{icon:"again",tone:"fail",children:k(e)}):e===null?Vt:n("span",{class:"mute",children:"0"})}function Ac({size:e,layout:t}){return e===null?Vt:t.isWide?n($e,{share:e/t.topMemory,text:J(e)}):J(e)}var Cc=["running","starting","waiting"];function Ns(e){return Cc.map(r=>[O(e,s=>s[r]),r]).flatMap(([r,s])=>r?[`${k(r)} ${s}`]:[]).join(", ")||"no replicas"}function Ls(e){return e.some(t=>t.is_down)?"t-fail":e.some(t=>t.waiting)?"t-wait":""}function Os({name:e,title:t,isOpen:o,toggle:r}){return n("td",{children:n("button",{type:"button",class:"row","aria-expanded":o,onClick:r,children:[n(E,{name:o?"down":"right"}),n("b",{class:"clip",title:t,children:e})]})})}function Is(e){let t=e.tables.where("deployments",{application:e.name}),o=O(t,r=>r.restarts);return n("tbody",{"data-application":e.name,children:n("tr",{class:"group",children:[n(Os,{...e,title:e.name}),n("td",{colSpan:e.layout.isWide?8:4,class:"clip small",children:[n("span",{class:`states ${Ls(t)}`,children:Ns(t)}),n("span",{class:"mute",children:["Serve application",!e.isOpen&&o>0&&` \xB7 ${P(o,"restart")}`]})]})]})})}function Pc({restarts:e,resources:t},o){let r=bn(t);return[!o&&e&&P(e,"restart"),r&&`${r} each`]}function Es(e){let{tables:t,group:o,calls:r,layout:s,isOpen:i,toggle:a,chosen:l,detail:c}=e,{first:p,actors:u}=o,[f,m]=R(Ps),d=Q(()=>i?Cs(u,f):[],[u,f,i]),g=i&&l&&!d.includes(l)?[l,...d]:d,y=["alive","pending","restarting","dead"].filter(C=>o[C]).map(C=>`${k(o[C])} ${C}`),b=r.filter(C=>C.running).length,_=Pn(t,p),h=p.trainable===null?He(p.managed_by):"Tune trials",w=(_?Pc(_,s.isWide&&!i):[p.is_internal?"Ray's own":h,p.job_id&&ze(t,p.job_id),!i&&b&&`${k(b)} busy`]).filter(Boolean),x=!i&&(o.failed||o.restarting),v=_?Ls([_]):x?"t-fail":"",S=_?.restarts??(p.num_restarts===null?null:o.restarts),N=!i&&o.dead<u.length,M=s.isWide?9:5;return n("tbody",{"data-class":p.class_name,class:p.replica_of.length?"nested":void 0,children:[n("tr",{class:"group",children:[n(Os,{name:$n(p),title:p.class_name,isOpen:i,toggle:a}),n("td",{colSpan:M-(i?1:s.isWide?4:3),class:"clip small",children:[n("span",{class:`states ${v}`,children:_?Ns([_]):y.join(", ")}),n("span",{class:"mute",title:w.join(" \xB7 "),children:w.join(" \xB7 ")})]}),!i&&n(A,{children:[n("td",{class:"figure",children:N?n($s,{count:O(r,C=>C.queued),isExact:mt(t,p)}):qt}),s.isWide&&n("td",{class:"figure",children:n(Ro,{count:S})}),n("td",{class:"figure",children:o.alive?o.measured?`${o.measured<o.alive?"\u2265 ":""}${J(o.memory)}`:Vt:qt})]})]}),g.map(C=>n(A,{children:[n($c,{...e,actor:C}),C===l&&c&&n("tr",{class:"beneath",children:n("td",{colSpan:M,children:c})})]},C.actor_id)),i&&u.length>f&&n("tr",{class:"member",children:n("td",{colSpan:M,children:n("button",{type:"button",class:"link small",onClick:()=>m(f+10*Ps),children:["Show more (",k(u.length-f)," left)"]})})})]})}function $c({tables:e,now:t,select:o,layout:r,chosen:s,actor:i}){let{actor_id:a,state:l,gpu_ids:c,num_gpus:p}=i,[u,f]=[i===s,l==="DEAD"],m=ke(u),d=e.get("actor_calls",a),g=mt(e,i),y=e.get("nodes",i.node_id)?.name,b=l!=="ALIVE"?"\u2013":g?d?"none":"idle":"unknown",_=f?Nn(i,t):d?.running?On(i,d):null,h=c.join(", ");return n("tr",{ref:m,class:`member ${u?"chosen":""}`,"data-actor":a,onClick:()=>o(u?{}:{actor_ids:[a]}),children:[n("td",{children:n("button",{type:"button",class:"clip","aria-pressed":u,title:i.name??a,children:Cn(i)})}),n("td",{children:[n(Ln,{actor:i}),!r.isWide&&l==="ALIVE"&&!!i.num_restarts&&n("span",{class:"beside",title:"Restarts",children:n(Ro,{count:i.num_restarts})})]}),r.isWide&&n(A,{children:[n("td",{class:"clip",title:y,children:y??qt}),n("td",{class:"clip",title:h,children:h||(l!=="ALIVE"?qt:p||i.borrows_device?Vt:n("span",{class:"mute",children:"none"}))})]}),n("td",{class:`clip ${_===null||f&&!St(i)?"mute":""}`,colSpan:f?3:1,title:_??void 0,"data-cell":"call",children:_??b}),r.isWide&&!f&&n("td",{class:"figure",children:d?.start_time?L(t-d.start_time):""}),!f&&n("td",{class:"figure","data-cell":"queued",children:n($s,{count:d?.queued??0,isExact:g})}),r.isWide&&n("td",{class:"figure","data-cell":"restarts",children:n(Ro,{count:i.num_restarts})}),(r.isWide||!f)&&n("td",{class:"figure","data-cell":"memory",children:l==="ALIVE"?n(Ac,{size:i.memory_used,layout:r}):qt})]})}function Nc(e){let o=["alive","pending","restarting","dead"].filter(s=>e[s]).map((s,i)=>{let a=e[s];return`${i?k(a):P(a,"actor")} ${a===1?"is":"are"} ${s}`}),r=o.pop();return`${o.length?`${o.join(", ")} and `:""}${r}.`}function Lc(e){let t;for(let o of e)o.state!=="DEAD"&&(o.num_restarts??0)>(t?.num_restarts??0)&&(t=o);return t}function Bs({queued:e,is_lower_bound:t}){return`${t?"at least ":""}${P(e,"call waits","calls wait")}`}function js(e){let t=e.name??ae(e);return t.length>40?`${t.slice(0,40)}\u2026`:t}function Oc({tables:e,actors:t,counts:o,calls:r}){let s=o.restarted?Lc(t):void 0;if(s){let l=e.get("actor_calls",s.actor_id),c=Mt(s.num_restarts??0);return`${js(s)} has restarted ${c}${l?.queued?`, and ${Bs(l)} for it`:""}.`}let[i]=T(r.filter(l=>l.queued>1),l=>-l.queued),a=e.get("actors",i?.actor_id);return i&&a?`${ie(Bs(i))} for ${js(a)}.`:null}function Fs(e){return n("p",{class:"lead",children:[n("b",{children:Nc(e.counts)})," ",Oc(e)]})}var Ic=8,[Ec,Bc]=[800,700],jc=304;function Ds(e){let{tables:t,jobs:o,selection:r}=e,[s,i]=ge(),[a,l]=R(""),[c,p]=R("All"),[u,f]=R(!1),[m,d]=R(new Map),g=t.derived("actors","all",$=>$),y=t.derived("actor_calls","all",$=>$),b=t.derived("deployments","all",$=>$),_=t.get("actors",r.actor_ids?.[0]),h=_&&G(e,_.job_id)?_:void 0,w=$=>G(e,$.job_id)&&(u||!$.is_internal),{actors:x,counts:v,internal:S,topMemory:N}=Q(()=>{let $=g.filter(w),ye=g.filter(le=>le.is_internal&&G(e,le.job_id)).length,Ae=Y($,le=>le.memory_used??0,2**30);return{actors:$,counts:Mo($),internal:ye,topMemory:Ae}},[g,o,u]),[M,C]=Q(()=>{let[$,ye]=[Ss(t,c),Ms(t,a)],Ae=le=>$(le)&&ye(le);return[As(t,x.filter(Ae)),Ae]},[x,b,c,a,c==="Busy"&&y]),[z,re]=I(M,25);ue(()=>{if(!h)return;h.is_internal&&f(!0);let $=[Rt(h),Kt(h)??Rt(h)];d(ye=>new Map([...ye,...$.map(Ae=>[Ae,!0])]))},[h?.actor_id]);let ee=y.flatMap($=>{let ye=t.get("actors",$.actor_id);return ye&&w(ye)?[{actor:ye,calls:$}]:[]}),oe=H(ee.filter(({actor:$})=>C($)),({actor:$})=>Rt($)),_e={All:x.length,Busy:ee.length,Pending:v.pending+v.restarting,Restarted:v.restarted,Dead:v.dead},rt=c!=="All"||a.trim()!=="",qe=({key:$,first:ye,actors:Ae,dead:le,failed:nn})=>m.get($)??(rt||M.length===1||Ae.length<=Ic&&!ye.managed_by&&(le<Ae.length||nn>0)),Et=$=>{d(new Map),$()},yt=h&&w(h)&&C(h)?M.find(({key:$})=>$===Rt(h)):void 0,st=h&&n(vs,{...e,actor:h}),Ie=!!st&&i>=Ec,it=(Ie?i-jc:i||1/0)>=Bc,Bt=S>0&&n("button",{type:"button",class:"link",onClick:()=>f(!u),children:[u?"Hide":"Show"," Ray's own actors (",k(S),")"]}),j=($,ye,Ae)=>{let[le,nn]=[Kt($.first),Ae[ye-1]],eo=le===null||(m.get(le)??!0),Qo={...e,layout:{isWide:it,topMemory:N}};return n(A,{children:[le&&(!nn||Kt(nn.first)!==le)&&n(Is,{...Qo,name:$.first.replica_of[0]??"",isOpen:eo,toggle:()=>d(new Map(m).set(le,!eo))}),eo&&n(Es,{...Qo,group:$,calls:oe.get($.key)?.map(({calls:wl})=>wl)??[],isOpen:qe($),toggle:()=>d(new Map(m).set($.key,!qe($))),chosen:$===yt?h:void 0,detail:!Ie&&st})]},$.key)};return n("div",{ref:s,class:"column",children:x.length?n(A,{children:[n("div",{class:"row tools",children:[n(Fs,{tables:t,actors:x,counts:v,calls:ee.map(({calls:$})=>$)}),n("input",{class:"search actor-search",type:"search",placeholder:"Find class, name, node","aria-label":"Find class, name, node",value:a,onInput:$=>Et(()=>l($.currentTarget.value))}),n("fieldset",{class:"segmented","aria-label":"Actors shown",children:Ts.filter($=>$!=="Pending"||_e[$]||$===c).map($=>n("button",{type:"button","aria-pressed":$===c,onClick:()=>Et(()=>p($)),children:_e[$]?`${$} ${k(_e[$])}`:$},$))})]}),n("div",{class:Ie?"actor-split":"",children:[n("div",{children:[n("table",{class:`actors ${it?"":"compact"}`,onKeyDown:$=>he($,":is(.group, .member) button"),children:[n(Fc,{isWide:it}),(yt&&!z.includes(yt)?[yt,...z]:z).map(j)]}),!M.length&&n("p",{class:"no-match mute",children:c==="Busy"?"No actor is known to be busy.":"No actor matches."}),re,n("p",{class:"actor-notes mute small",children:[n(Uc,{...e,groups:z})," ",Bt]})]}),Ie&&n("aside",{"aria-label":"The selected actor",children:st})]})]}):n(Dc,{...e,children:Bt})})}function Fc({isWide:e}){return n("thead",{children:n("tr",{children:[n("th",{class:"name",children:"Class and actor"}),n("th",{class:"state",children:"State"}),e&&n("th",{class:"node",children:"Node"}),e&&n("th",{class:"gpu",children:"GPU"}),n("th",{children:"Current call"}),e&&n("th",{class:"figure running",children:"Running for"}),n("th",{class:"figure queued",children:"Queued"}),e&&n("th",{class:"figure restarts",children:"Restarts"}),n("th",{class:"figure memory",children:"Memory"})]})})}function Dc({tables:e,jobs:t,children:o}){return e.get("sources","actors")?.problem_codes.includes("still_reading")?n(V,{title:"Reading\u2026",children:"The cluster's actors follow in a moment."}):n(V,{title:t?"No actors in this job":"No actors on this cluster",children:["An actor appears here when ",n("code",{children:".remote()"})," is called on its class. ",o]})}function Uc({tables:e,groups:t}){let o=t.filter(p=>p.alive),r=o.filter(p=>!mt(e,p.first)),s=({first:p})=>p.managed_by!==null||p.is_internal,[i,a]=[e.get("sources","tasks"),e.get("sources","processes")],l=!r.every(s),c=["Closed classes show totals.",r.some(s)&&"Ray's libraries do work that is not reported as calls.",l&&"Calls are unknown where their task records are missing.",(l||i?.problem_codes.includes("tasks_late"))&&i?.problem,t.some(({first:p})=>p.replica_of.length)&&e.get("sources","deployments")?.problem,o.some(p=>p.measured<p.alive)&&a?.problem];return n(A,{children:c.filter(Boolean).join(" ")})}var Us=`.actor-search {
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
`;var Ws={title:"Actors",widget:"Actors",View:Ds,tables:["actors"],styles:Us};var Hs=[["used",me.node_types.running],["gone",me.node_types.terminating],["wait",me.node_types.pending]],In=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Gs=8;function Oe(e){return e??"no type"}function At(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function Ao(e){let t=e.where("nodes",{is_head:!0})[0];return T(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function Hc(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:O(i,a=>a.total)}});return K(r.filter(s=>s.amount))}function Gc(e,t){let r=At(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return K(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function zs({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,ce(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),In.map(([c,p,u])=>n("th",{class:`count ${c}`,title:p,"aria-label":p,children:[u?n("i",{class:`swatch ${u}`}):n("span",{class:"t-fail",children:n(E,{name:"cross"})})," ",n("span",{class:"not-tiny",children:p})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:Ao(e).map(c=>{let{node_type:p}=c,u=o.node_type===p&&!o.instance_id,f=Ge(e,"node_types",p,l),m=K(At(e,p));return n("tr",{class:u?"chosen":"","data-type":Oe(p),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":u,title:Oe(p),onClick:()=>r(u?{}:{node_type:p}),children:n("b",{children:Oe(p)})}),n("div",{class:"mute small",children:n(zc,{text:m})})]}),n("td",{children:n(Jc,{type:c})}),In.map(([d])=>{let g=c[d];return n("td",{class:`count ${d} ${g?"some":"mute"}`,children:g===null?"?":k(g)},d)}),n("td",{class:"wide-only small",children:[n("div",{children:Hc(e,p)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait",children:["+ ",Gc(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(Ne,{steps:f,layers:Hs,window:l,top:Math.max(2,Te(f,Hs)),pixelsHigh:20})})]},p)})})]})}function zc({text:e}){return n(A,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function Jc({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Gs+1)).fill(l));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:a.length>Gs?n(Be,{parts:i}):a.map((l,c)=>n("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${o===null?"?":k(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}var En=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Bn(e,{instance_id:t}){return T(e.where("instance_phases",{instance_id:t}),o=>o.step)}function Co({instance_id:e,node_type:t,node_id:o}){return{instance_id:e,node_type:t,node_id:o}}function Kc({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return Ao(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",a=e.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=o.from),l=T(a.filter(u=>u.state==="failed"),u=>u.since),c=a.filter(u=>u.state!=="failed").map(u=>({name:u.name??Oe(s),instances:[u]})),p={name:`${Oe(s)}, failed`,instances:l,failed:!0};return[...T(c,u=>u.name),...l.length?[p]:[]]})}function Js(e){let{window:t,selection:o,select:r}=e,[s,i]=I(Kc(e),60),a=p=>p.instances.some(u=>u.instance_id===o.instance_id||u.node_id&&u.node_id===o.node_id),l=p=>p&&r(Co(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(p=>n("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),n(Me,{window:t,class:"tracks",children:s.map(p=>n("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(u=>n(qc,{...e,instance:u,choose:()=>l(u)},u.instance_id))},c(p)))}),n("div",{}),n(Re,{window:t})]}),i]})}function qc({tables:e,window:t,now:o,instance:r,choose:s}){let i=Bn(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,u,f,m)=>{let d=dt(t,u,f);return d&&n("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:d,title:r.launched_for?`${m}. Launched for ${r.launched_for}`:m,onClick:s,children:p==="failure"&&n(E,{name:"cross"})},c)};return n(A,{children:[i.map(({state:c,start_time:p,end_time:u})=>c==="failed"||c==="terminated"?l(c,En.get(c)??"failure",p,p,`${c} at ${te(p)}`):l(c,En.get(c)??"free",p,u,`${c} for ${L((u??o)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${L(o-a)}`)]})}var Ks="Ray gives no reason";function qs(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>o.instance_id||(o.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:T(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(Yc,{...e,instance:r}),i&&n(Zc,{...e,failure:i,last:i!==r}),!r&&n(Vc,{...e}),!r&&n(Xc,{...e}),!r&&n("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function Vs({selection:e},t){return e.node_type===void 0||e.node_type===t}function Vc(e){let t=Ze(e.tables).filter(s=>s.state==="DRAINING"&&Vs(e,s.node_type)),[o,r]=de(t,3);return o.length?n("div",{class:"panel","data-panel":"draining",children:[n("div",{class:"row",children:[n("i",{class:"swatch ending"}),n("h3",{children:"Draining"}),n("span",{class:"right mute small",children:"takes no new work"})]}),n(q,{rows:o.map(s=>[s.name,s.drain_reason??Ks])}),r&&n("p",{class:"small",children:r})]}):null}function Xc(e){let{tables:t,now:o,select:r}=e,s=c=>Bn(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&Vs(e,c.node_type)),[a,l]=de(T(i,c=>-s(c)),3);return a.length?n("div",{class:"panel launches","data-panel":"launches",children:[n("h3",{children:"Why nodes were launched"}),a.map(c=>n("p",{class:"small",children:[n("button",{type:"button",class:"link",onClick:()=>r(Co(c)),children:c.name??Oe(c.node_type)})," ",n("span",{class:"mute",children:["at ",F(s(c),o)]})," for ",c.launched_for]},c.instance_id)),l&&n("p",{class:"small",children:l})]}):null}function Yc({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=Bn(e,o),l=a.map(({state:p,start_time:u,end_time:f})=>[ie(p),F(u,t)+(p==="terminated"?"":`, for ${L((f??t)-u)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${En.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(q,{rows:[["Size",K(At(e,o.node_type))],["Launched for",o.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??Ks)],["Idle",i?.idle_since!=null&&`for ${L(t-i.idle_since)}`],["Cause",o.detail]]}),n(X,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Zc({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(E,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[Oe(o.node_type)," \xB7 ",F(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),o.launched_for&&n("p",{class:"small",children:["The launch was for ",o.launched_for,"."]}),s&&n("p",{class:"mute small",children:[P(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Xs(e){let{tables:t,now:o,selection:r,select:s}=e,i=ce(t.all("instance_phases"),c=>c.start_time,o),a=Se(o,{from:i,to:o},"1 h"),l=r.instance_id?void 0:r.node_type;return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(Pe,{entries:In.flatMap(([,c,p])=>p?[[p,c]]:[])})}),n(zs,{...e,window:a}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${Oe(l)}`]}),l!==void 0&&n("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),n(Pe,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),n(Js,{...e,window:a})]}),n(qs,{...e})]})]})}var Ys=`.type-table .limits {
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
`;var Zs={title:"Nodes",widget:"NodeTypes",View:Xs,tables:["node_types","demands"],showsWholeCluster:!0,styles:Ys};var ti=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["trial","Trials"],["actor","Actors"],["task","Tasks"]]),ni="Other",ep=5,tp=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*np(e,t){let o=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!G(e,r))continue;let[c,p]=["Jobs",ne(e.tables,r)],[u,f]=tp.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!o.has(r)&&(yield{lane:c,times:[i],icon:u,text:`${p} ${f}`})}}function*op({tables:e},t){let o="Nodes",r=T(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of H(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:o,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:o,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:o,times:[l],icon:"stop",text:`${a} ended`}))}}function*rp({tables:e},t){for(let{kind:o,name:r,title:s,node_id:i,count_text:a,times:l,last_time:c,failure_id:p}of t){if(c===null||o==="node"&&e.get("lost_nodes",i))continue;let u={lane:ti.get(o)??ni,icon:null,failureId:p};if(l.length>ep)yield{...u,times:l,text:[r,a].filter(Boolean).join(": ")};else for(let f of l.length?l:[c])yield{...u,times:[f],text:o==="node"?s:`${r??o} failed`}}}function oi(e,t,{from:o,to:r}){let s=[np,op,rp].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=o&&l<=r)})).filter(a=>a.times.length),i=H(s,a=>a.lane);return[...ti.values(),ni].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var Po=8,sp=6.6,ip=40,ap=70,Qs=12,lp=30;function ei({xs:e}){let t=e.length>1?3:Po;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function ri(e,t,o){let r=T(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(d=>Math.round(t.at(d)*o)))],u=p.at(-1)??0,f=u-(p[0]??0)>Po&&i.length<lp,m=s.find(d=>Math.abs((d.xs[0]??0)-u)<2*Po-2);f?i.push({happening:c,xs:p,others:0}):m?m.others++:s.push({happening:c,xs:[u],others:0})}let a=[...i,...s],l=a.map(ei);for(let c of a){let[p,u]=ei(c),f=Math.min(ip,c.happening.text.length)+(c.others?4:0),m=sp*f+6,d=Math.min(o,...l.filter(([,_])=>_>u).map(([_])=>_))-u,g=p-Math.max(0,...l.filter(([_])=>_<p).map(([,_])=>_)),y=d>=m+Qs||d>=g?"right":"left",b=Math.min(m,(y==="right"?d:g)-Qs);b<Math.min(m,ap)||(c.label={side:y,width:b},l.push(y==="right"?[u,u+b]:[p-b,p]))}return a}function si(e){let{failures:t,window:o}=e,[r,s]=ge(),i=oi(e,t,o);return n("div",{class:"event-lanes","data-panel":"events",children:[n("h3",{children:"Events"}),n("div",{ref:r,children:n(Re,{window:o})}),n("div",{class:"mute small",children:i.map(([a])=>n("div",{class:"event-lane",children:a},a))}),n(Me,{window:o,class:"event-tracks small",children:[xo(o,s).ticks.map(a=>n("i",{class:"event-rule",style:{left:U(o.at(a))}},a)),i.map(([a,l])=>n("div",{class:"event-lane","data-events":a,children:s>0&&ri(l,o,s).map((c,p)=>n(cp,{...e,placed:c},p))},a)),!i.length&&n("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function cp({placed:e,now:t,select:o,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:u,failureId:f}=s,[m=0,d=0]=[i[0],i.at(-1)],g=a?`, and ${k(a)} more at about that time`:"",y=`${u.length>1?"last ":""}at ${F(u.at(-1)??t,t)}`,b={class:`event ${i.length>1?"series":""}`,style:{left:`${m}px`,width:`${d-m}px`},title:`${c}, ${y}${g}`},_=n(A,{children:[i.length>1?n("svg",{"aria-hidden":"true",children:n("path",{d:i.map(h=>`M${h-m} 0v12`).join("")})}):n("span",{class:"sign",children:p?n(E,{name:p}):n(vn,{})}),l&&n("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[n("span",{class:"clip",children:c}),a>0&&n("span",{class:"mute nowrap",children:["+",k(a)]})]})]});return f?n("button",{type:"button",...b,tabIndex:-1,"aria-pressed":r.failure_id===f,onClick:()=>o({failure_id:f}),children:_}):n("span",{...b,children:_})}var pp=60;function dp({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"?"running":e==="cancelled"?"cancelled":"finished"}function Xt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let o=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:o,look:dp(e),isSlow:e.is_slow}}function ii(e){return e.derived("tasks","blocks",t=>t.map(Xt).filter(o=>o!==null).sort((o,r)=>o.start-r.start))}function et(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,Ee)}`}function ai(e,t){let o=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=o.get(s)??new Map;a.size||o.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return T(o,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function li(e){let t=[],o;for(let{start:r,end:s}of e)o&&r<=o.to+pp?o.to=Math.max(o.to,s):(o={from:r,to:s},t.push(o));return t}function Yt(e,t){let[o,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[o,r]=[s,i];else if(s.start>t)break}return o}function ci(e,t,o,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(f=>f.nodeId===s&&f.pid===i),p=e[c+r];if(!p)return;if(r)return Yt(p,t.end<1/0?(t.start+t.end)/2:t.start);let u=p.blocks.findIndex(({task:f})=>f.task_id===a&&f.attempt===l);return p.blocks[u+o]}function pi({failure:{frames:e,error:t}}){let[o,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>n(up,{frame:a},l));return n("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&n("div",{class:"stack",tabIndex:0,children:n("div",{children:Ye(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[P(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),!e.length&&n("p",{class:"mute small report-title",children:"Ray's report"}),o&&n("pre",{class:e.length?"raised":"rays-report",tabIndex:0,children:[e.length?n("b",{class:"t-fail",children:o}):o,r.map(i=>`
${i}`).join("")]})]})}function up({frame:e}){let{function:t,file:o,line:r,code:s,is_rays:i}=e;return n("div",{class:`stack-frame ${i?"mute":"own"}`,children:[n("div",{class:"row",children:[n("code",{class:"clip",children:n("b",{children:t})}),n("code",{class:"right mute clip",title:o,children:[o.split("/").at(-1),", line ",r]})]}),s&&n("code",{class:"source",children:s})]})}function mp({kind:e,task_id:t,attempt:o,actor_id:r,job_id:s}){return e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:o??0}:r===null?null:{actor_id:r}}function fp(e){let{kind:t,name:o,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],p=t==="task"&&o!==null?{job_id:r,function:o}:{};return s!==null&&c.push(["Tasks",{...p,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function di({tables:e,now:t,select:o,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:u,fix:f,pid:m}=s,{first_time:d,last_time:g,count:y}=s,b=s.last_node_id??s.node_id,_=b&&et(e,b)+(m===null?"":` \xB7 process ${m}`),[h,w]=de(s.affected,5),x=u.length>0||!!p,v=h.map((S,N)=>n("div",{children:n(D,{text:S})},N));return n("div",{class:`failure-detail ${x?"":"brief"}`,"data-panel":"failure",children:[x&&n(pi,{failure:s}),n("div",{class:"column",children:[f&&n("p",{class:"failure-fix",children:[n("b",{children:"What to do."})," ",n(D,{text:f})]}),n(q,{rows:[["First",y>1&&d!==null&&F(d,t)],[y>1?`Latest of ${k(y)}`:"Time",g===null?"unknown":F(g,t)],["Node",_&&n("div",{class:"clip",title:_,children:_})],["Also hit",v.length>0&&[v,w]]]}),n("div",{class:"row tools",children:[n(X,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&fp(s).map(([S,N])=>n("button",{type:"button",class:"button",onClick:()=>{o({...N,failure_id:i}),r(S)},children:["Show in ",S]},S))]})]}),s.kind!=="node"&&n("div",{class:"failure-log",children:n(vt,{tables:e,of:mp(s),failureId:i})})]})}var gp=60;function $o({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function jn(e){return e.tables.all("failures").filter(t=>{let o=$o(t);return!o.length||o.some(r=>G(e,r))})}function ui(e,t){return T(e,({last_time:o})=>o===null?null:-Math.min(o,t-gp),({first_time:o})=>o===null?null:-o,({failure_id:o})=>o)}function Fn({first_time:e,last_time:t,times:o},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=o[0]??1/0;return i<a&&r<a||o.some(l=>l>=r&&l<=s)}function mi(e,t,o){let r=new Array(o).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(o-1,Math.floor(t.at(s)*o));r[i]=(r[i]??0)+1}return r}function fi(e,t){let o=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${o}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:P(l,i,a))};return[`${P(e.length,"cause")} of failure${o}.`,yn([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var gi=26,hp={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function bi(e){let{tables:t,now:o,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:u}=i,f=r.failure_id===l,m=ke(f),[d,g,y]=hp[i.recovery],b=$o(i),_=b.length>2?[P(b.length,"job")]:b.map(w=>ze(t,w)),h=ie([..._,p].filter(Boolean).join(" \xB7 "));return n("div",{ref:m,class:`failure ${f?"chosen":""}`,"data-failure":i.name??"",children:[n("button",{type:"button",class:"failure-line","aria-expanded":f,onClick:()=>s(f?{}:{failure_id:l}),children:[n(E,{name:f?"down":"right"}),n("span",{class:"cause",children:[n("b",{title:c,children:c}),n("span",{class:"mute small clip",title:h,children:h})]}),n("span",{class:"figure not-tiny",children:i.count_text}),n("span",{class:"figure wide-only",children:n(hi,{time:i.first_time,now:o})}),n("span",{class:"figure",children:n(hi,{time:i.last_time,now:o})}),n(bp,{failure:i,window:a}),n("span",{class:"recovery","data-recovery":i.recovery,children:[n(B,{icon:d,tone:g,children:y}),n("span",{class:"mute small clip",title:u??void 0,children:n(D,{text:u})})]})]}),f&&n(di,{...e})]})}function hi({time:e,now:t}){return e===null?n("span",{class:"mute",children:"unknown"}):n(A,{children:[fe(e)!==fe(t)&&n("span",{class:"mute small date",children:[fe(e)," "]}),te(e)]})}function bp({failure:e,window:t}){let{times:o,first_time:r}=e,s=mi(o,t,gi),i=Y(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(o[0]??-1/0)],c=o.length>0&&e.count>o.length;return n("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${o.length}.`:void 0,children:[c&&l>a&&n("u",{style:{left:U(a),width:U(l-a)}}),s.map((p,u)=>p>0&&n("i",{style:{left:U(u/gi),height:U(p/i)}},u))]})}var _p=6,yp=86400;function _i(e){let{tables:t,selection:o}=e,r=jn(e),s=Y(r,b=>b.last_time??0,e.now),i=ce(r,b=>b.first_time??b.last_time??s,s),a=Se(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=ui(r.filter(b=>Fn(b,a)),s),[c,p]=I(l,_p),u=t.get("failures",o.failure_id);if(!r.length&&!u)return n(xp,{...e});let f=u&&!c.includes(u)?[...c,u]:c,[m,d]=fi(l,a.preset),g=r.length-l.length,y=b=>s-b<yp?te(b,a.to-a.from<600):fe(b);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:m})," ",d," ",g>0&&n("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",k(g)," from other times"]})]}),a.picker]}),f.length>0&&n("div",{class:"failure-list",onKeyDown:b=>he(b,".failure-line"),children:[n("div",{class:"failure-heads mute small",children:[n("span",{}),n("span",{children:"Cause, newest first"}),n("span",{class:"figure not-tiny",children:"Count"}),n("span",{class:"figure wide-only",children:"First"}),n("span",{class:"figure",children:"Last"}),n("span",{class:"row wide-only",children:[y(a.from),n("span",{class:"right",children:a.to>=s?"now":y(a.to)})]}),n("span",{children:"Recovered?"})]}),f.map(b=>n(bi,{...e,failure:b,window:a},b.failure_id)),p]}),n(si,{...e,failures:r,window:a})]})}function xp({tables:e}){return e.all("failures").length?n(V,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):n(V,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var yi=`.failure-line,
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
`;var xi={title:"Failures",widget:"Failures",View:_i,tables:["failures"],styles:yi,badge(e){let o=e.tables.where("alerts",{tab:"Failures"}).some(r=>G(e,r.job_id));return{count:jn(e).length,urgent:o}}};var wi=`.processor {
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
`;function be({old:e}){return e&&n(kp,{age:e.age})}function kp({age:e}){return kn(),n("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:n(B,{icon:"clock",tone:"ink",children:["Old: as of ",L(Math.max(1,e()))," ago"]})})}var vi=48;function No({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?k(e*o):`${k(e*o)}\u2013${k(t*o)}`}function ki(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function Ti({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(o*a,l,Math.min(c,2*Math.max(o*a,l))),u=Math.min(r??0,a),f=[["used",o*u],["wait",o*(i-u)],["wait optional",o*(a-Math.max(i,u))]],m=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],d=t.limit===null?0:o*i-t.limit,g=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],y=([b,_],h,w)=>n("span",{style:{width:U(_/p)},children:n("i",{class:b,children:_/p>.04&&w})},h);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:ki(f,o,a<=vi).map((b,_)=>y(b,_,k(b[1])))}),n("b",{children:No(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[ki(m,1,p<=vi).map((b,_)=>y(b,_)),d>0&&y(["short",d],-1,d/p>.2?`${k(d)} short`:"")]}),n("b",{children:k(t.total)}),n("p",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var Tp=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function Si(e){let{tables:t}=e,o=T(t.all("llm_processors"),i=>-i.processor_id),[r,s]=I(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[P(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(Pe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),n("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(Sp,{...e,row:i}),n(Ti,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),n(Mp,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?n(V,{title:"Batch LLM processors are unknown",children:"The note above says why."}):n(V,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function Sp({tables:e,row:t,selection:o,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${k(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],u=t.accelerator_type?`${i} ${t.accelerator_type}`:P(i??0,"GPU"),f=t.architecture??l??`Processor ${s}`,m=o.processor_id===s;return n("button",{type:"button","aria-pressed":m,onClick:()=>r(m?{}:{processor_id:s}),children:[n("b",{children:n(wt,{children:f})}),n("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[No(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${u}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),n("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function Mp({fit:e,old:t}){if(!e)return n("div",{});let[o,r]=Tp.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(B,{icon:o,tone:r,children:e.title}),t&&n("p",{children:n(be,{old:t})}),e.message&&n("p",{children:n(D,{text:e.message})})]})}var Mi={title:"Batch LLM",widget:"LLMProcessors",View:Si,tables:["llm_processors"],showsWholeCluster:!0,styles:wi};var Rp="job unknown";function Ap(e,{node:t,gpus:o,floating:r}){let s=[...o,...r].flatMap(p=>p.pieces),i=O(s,({kind:p,group:u,amount:f})=>p==="task"&&!u?f:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(p=>p.resources.GPU&&!p.actor_id&&!p.placement_group_id),l=[...H(a,p=>p.job_id).keys()];return Math.abs(O(a,p=>p.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function Ri(e,t,o){if(!t.jobs&&!o)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=p=>{let u=p===null?Rp:ne(r,p),f=s.get(p)??{name:u,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(p,f),f},l=e.cards.map(p=>{let u=Ap(r,p),f=_=>{let h=_.holder??r.get("placement_groups",_.group),w=h?h.job_id:_.kind==="task"?u:null,[x,v]=[o?a(w):_.pool,!G(t,w)];return o&&!_.pill&&(x.gpus+=_.amount),v||i.add(x),{..._,pool:x,faded:v}},m=_=>_.map(h=>({...h,pieces:h.pieces.map(f)})),{node:d,gpus:g,floating:y,pills:b}=p;return{node:d,gpus:m(g),floating:m(y),pills:m(b)}});if(o){ko(o,new Set([...s.keys()].flatMap(p=>p??[])));for(let[p,u]of s)u.color=o.get(p??"")??0}let c=o?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(p=>i.has(p))}}var Lo=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),Cp=["node","pool","group","role","actor","class"],Pp=new RegExp([`(?<unit>${[...Lo.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${Cp.join("|")})[\\s:=]+(?!(?:${[...Lo.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function Ci(e,t,o,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(Pp)].map(({0:l,groups:{unit:c,digits:p,field:u,name:f}={}})=>{if(c&&p){let m=Oo(e,d=>d.split(/[^a-z0-9_]+/).includes(l));return Zt($p(e,Lo.get(c),Number(p)),m)}if(u&&f){let[m,d]=[Oo(e,g=>g===u,!1),Ai(e,f)];return Zt(Pi(e,u,f),g=>m(g)&&d(g))}return Ai(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),o&&i.push(l=>l.pieces.some(c=>Io(e,c,o))),l=>i.every(c=>c(l))}function Io(e,t,{pool:o,role:r}){return t.pool.name!==o?!1:r===void 0?!0:t.kind!=="idle"&&Eo(e,t).some(s=>s.role===r)}function Zt(e,t){return o=>e(o)||t(o)}function Eo(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:Jt(e,t.group,t.bundle)}function ft(e,t){return o=>o.pieces.some(r=>Eo(e,r).some(t))}function $p(e,t,o){return t==="gpu"?r=>r.index===o:t==="bundle"?r=>r.pieces.some(s=>s.bundle===o):t==="pid"?ft(e,r=>r.pid===o):Zt(r=>r.pieces.some(s=>!s.holder&&s.rank===o),ft(e,r=>r.world_rank===o))}function Pi(e,t,o){let r=i=>!!i?.toLowerCase().includes(o),s=i=>o.length>=6&&!!i?.startsWith(o);if(t==="node"){let i=l=>l?.toLowerCase()===o,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?ft(e,i=>r(i.role)):t==="class"?ft(e,i=>r(i.class_name)):t==="actor"?ft(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(zt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function Oo(e,t,o=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[zt(i.pool),a?.name,a?.framework].some(r)||Eo(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>o&&r(i.node.name)||i.pieces.some(s)}function Ai(e,t){let o=l=>t.length>=6&&!!l?.startsWith(t),r=Zt(({node:l,pieces:c})=>o(l.node_id)||c.some(p=>o(p.group)),ft(e,l=>o(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=ft(e,p=>p.world_rank===l||p.pid===l);return Zt(c,r)}let s=Pi(e,"node",t),i=Oo(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var Dn=8;function Ni(e){return e>Dn/2?"broad":""}function jo(e){return e.kind==="actor"?e.holder?Qe(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function Np(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?n("span",{class:"bundle",children:[n("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":jo(e)}function Lp({pool:e,holder:t},o){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:o)%2===1]}function Op({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function Fo(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Bo({tables:e,slot:t,matches:o,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=Tt(t),c=a.map(Lp),p=g=>r?.role!==void 0&&o(t)&&!Io(e,g,r),u=a.map(g=>`${g.pool.name}${g.bundle===null?"":` bundle ${g.bundle}`}: ${jo(g)}${Op(g)}${g.faded?", of another job":""}`),f=`${t.node.name}, ${Fo(t)}. ${u.join("; ")||(t.unsure?"May be free":"Free")}`,m=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!o(t)&&"dim",a.length>1&&"split-cell"],d=g=>{let y=[...g.currentTarget.children],b=a[y.findIndex(_=>_.contains(g.target))];i(t===s&&a.length<2?{}:An(t,b))};return n("button",{type:"button",class:m.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":f,title:f,onClick:d,children:[a.map((g,y)=>n("i",{class:`pool-${g.pool.color} ${g.kind==="idle"?"idle":c[y]?.[1]?"used second":"used"} ${p(g)?"dim":""} ${g.faded?"faded":""}`,style:{flexGrow:100*g.amount},children:[t.floating&&n("span",{class:"clip",children:k(g.amount)}),!t.floating&&g.amount>.2&&c[y]?.[0]&&n("small",{children:c[y][0]}),!t.floating&&g.amount>.2&&(g.kind!=="idle"||y===0)&&n("span",{class:`clip ${g.bundle===null?"word":""} ${g.holder?.rank_source??""}`,children:Np(g)})]},y)),l>.001&&!t.floating&&n("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function $i(e){let t=e.flatMap(l=>l.pieces),o=l=>l.holder?.role===l.pool.name?ae(l.holder):jo(l),r=new Set(t.filter(l=>l.kind!=="idle").map(o)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(o).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Li({slots:e,style:t}){let o=[...new Set(e.flatMap(s=>s.pieces.map(i=>zt(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return n("div",{class:`caption clip ${r?"mute":""}`,style:t,title:o&&`${o} \xB7 ${$i(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${$i(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function Ip({slots:e,across:t,...o}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ye(e,r).map(i=>n(Li,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(Bo,{...o,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&n("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function Do({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=I(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=H(r,c=>Math.floor((c.cell??0)/Dn));return n("div",{class:`card ${Ni(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),o.state==="DRAINING"&&n("span",{class:"t-wait small nowrap",title:o.drain_reason??"",children:"draining"}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...l].map(([c,p])=>n(Ip,{...t,slots:p,across:Math.min(Dn,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),n("div",{class:"pills",children:e.floating.map(c=>n(Bo,{...t,slot:c},c.cell))})]}),[...H(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>n("div",{class:"pill-group",children:[n(Li,{slots:p}),n("div",{class:"pills",children:p.map((u,f)=>n(Bo,{...t,slot:u},f))})]},c)),i]})}function Oi({tables:e,now:t,instance:o}){let r=At(e,o.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(Dn,Math.ceil(s));return n("div",{class:`card coming ${Ni(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",title:o.launched_for?`Launched for ${o.launched_for}`:"",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",L(t-o.since)]}),Array.from({length:i},(a,l)=>n("i",{class:"cell wait"},l)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?P(s,"GPU"):K(r)||"1 node"," incoming"]})]})]})}function Ii({pools:e,filter:t,choose:o}){let[r,s]=I(e,12),i=t?.role===void 0?t?.pool:void 0;return n("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>o(a===i?null:{pool:a}),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:a}),n("span",{class:"mute",children:c?k(c):"no GPU"})]},a)),s,t&&n("button",{type:"button",class:"link small",onClick:()=>o(null),children:"Show all"})]})}function Ei({pools:e,filter:t,choose:o}){let[r,s]=I(e.filter(i=>i.listsRoles),4);return r.length?n("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>n("div",{class:`pool-${a}`,children:[n("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:u},f)=>{let m=t?.pool===i&&t.role===c;return n("button",{type:"button","aria-pressed":m,title:`Show only the role ${c} of this pool`,onClick:()=>o(m?null:{pool:i,role:c}),children:[n("i",{class:`role-key used ${f%2?"second":""}`,children:p}),n("span",{class:"clip",children:c}),n("span",{class:"mute",children:u?k(u):"no actor yet"})]},c)})]},i)),s]}):null}var je=3,Bi=10,ji=7;function Ep(e){let t=new Map;for(let o of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of o.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return T(t,([,o])=>-o)[0]?.[0]}function Bp(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-je)),s=Math.max(1,Math.floor((o+je)/(r+je))),i=H(e,Ep),a=y=>i.get(y)?.length??0,l=new Set(T(t.filter(y=>t.length<=Bi||a(y)>=e.length/100),y=>-a(y)).slice(0,Bi)),c=y=>ce(y.gpus,b=>ce(b.pieces,_=>_.holder?.world_rank??_.rank??_.bundle??1/0,1/0),1/0),p=y=>T(i.get(y)??[],c),u=new Set(t),f=[...t.filter(y=>l.has(y)).map(y=>[y.name,p(y)]),[l.size?"others":"all pools",t.filter(y=>!l.has(y)).flatMap(p)],["other jobs",[...i.keys()].filter(y=>y&&!u.has(y)).flatMap(p)],["free",p(void 0)]],m=[],d=[],g=2;for(let[y,b]of f.filter(([,_])=>_.length)){b.forEach((h,w)=>{m.push({card:h,x:w%s*(r+je),y:g+Math.floor(w/s)*(r+je)})});let _=Math.ceil(b.length/s)*(r+je)-je;d.push({name:y,top:g,height:_,nodes:b.length}),g+=_+2*je}return{tiles:m,bands:d,size:r,across:s,height:g}}function jp(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`));r[ji]=o.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function Fp(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=jp(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=u=>{u!==c&&(s.fillStyle=c=u)};for(let{card:u,x:f,y:m}of t){let d=u.gpus.length?u.gpus:u.pills.slice(0,16),g=d.length>16?4:d.length>2?2:1,y=Math.ceil(d.length/g),[b,_]=[(o+.6)/y,(o+.6)/g];d.forEach((h,w)=>{let[x,v]=[f+w%y*b,_-.6],S=m+Math.floor(w/y)*_;s.globalAlpha=r(h)?1:.16,Tt(h)>.001&&s.strokeRect(x+.4,S+.4,b-1.4,v-.8),h.unsure&&(p(l),s.fillRect(x+b/2-1,S+v-3,1.5,1.5));for(let{kind:N,pool:M,amount:C,faded:z}of h.pieces)p((N==="idle"?a:i)[z?ji:M.color]??l),h.cell===void 0?(s.beginPath(),s.roundRect(x,S,b-.6,v*C,o),s.fill()):s.fillRect(x,S,b-.6,v*C),S+=v*C})}}function Fi({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:a}){let[l,c]=ge(),p=Z(null),{tiles:u,bands:f,size:m,across:d,height:g}=Q(()=>Bp(c?e:[],t,c),[e,t,c]);De(()=>{p.current&&c&&Fp(p.current,u,m,r)},[u,m,r,c,o]);let y=u.find(({card:w})=>w.node.node_id===(s?.node.node_id??i.node_id)),b=({offsetX:w,offsetY:x})=>u.find(({x:v,y:S})=>w>=v&&w<v+m+je&&x>=S&&x<S+m+je),_=w=>a(w?{node_id:w.card.node.node_id}:{}),h=w=>{let x=Ht(w,d);x&&(w.preventDefault(),_(u[y?Math.max(0,Math.min(u.length-1,u.indexOf(y)+x)):0]))};return n("div",{class:"dense",children:[f.map((w,x)=>n("div",{class:"band",style:{top:`${w.top}px`,height:`${w.height}px`},title:w.name,children:[n("div",{class:"clip",children:w.name}),w.height>=28&&n("div",{class:"mute",children:P(w.nodes,"node")})]},x)),n("div",{ref:l,class:"tiles",children:[n("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(g*devicePixelRatio),style:{height:`${g}px`},tabIndex:0,"aria-label":`${P(u.length,"node")}. The arrow keys select one.`,onClick:w=>_(b(w)),onMouseMove:w=>{w.currentTarget.title=b(w)?.card.node.name??""},onKeyDown:h}),y&&n("div",{class:"ring",style:{left:`${y.x}px`,top:`${y.y}px`,width:`${m}px`,height:`${m}px`}})]})]})}function Dp({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,ae(t)].filter(i=>i&&i!==Qe(t)),s=[t.role!==null&&t.role!==ae(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:Qe(t)})," ",n("span",{class:"mute",children:n(wt,{children:r.join(" \xB7 ")})}),n("div",{class:"mute",children:K(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function Uo({tables:e,selection:t,slot:o}){let{pieces:r,node:s,index:i}=o,a=new Set(r.flatMap(_=>_.holder??[])),l=[],c=new Set;for(let{group:_,bundle:h,rank:w}of new Map(r.map(x=>[`${x.group} ${x.bundle}`,x])).values()){let x=e.get("placement_groups",_);if(!x||!_||h===null)continue;let v=[x.name??_.slice(0,Ee),x.strategy,x.is_detached&&"detached"];c.has(_)||l.push(["Made by",x.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(_),l.push([`Bundle ${h}`,K(kt(e,_,h))]);let S=Jt(e,_,h);l.push(["Rank",!S.length&&w!==null&&`${w}, inferred from the order`]);for(let N of S)a.add(N)}let[p,u]=de(T(a,_=>!t.actor_ids?.includes(_.actor_id)),12),f=ke(!t.node_id),m=p.map(_=>n(Dp,{tables:e,actor:_},_.actor_id));l.push(["Actors",m.length?m:"none"],[" ",u]);let d=_=>O(r,h=>h.kind===_?h.amount:0);if(o.cell===void 0)l.push(["Tasks",d("task")>0&&"hold part of this bundle"]);else{let _=Tt(o),h=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[w,x]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",d("task")>0&&`${k(d("task"))} GPU`],["Idle",d("idle")>0&&`${k(d("idle"))} GPU, reserved`],[o.unsure?"May be free":"Free",!o.floating&&_>.001&&`${k(_)} GPU`],["GPU",h?.name],["GPU load",n($e,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU memory",w!==null&&x&&n($e,{share:w/x,text:J(w)},"memory")])}let g=r[0]?.pool,{_cell:y,...b}=An(o);return n("div",{ref:f,class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${g?.color}`,children:[n("i",{class:`swatch ${g?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(r.map(_=>_.pool.name))].join(", ")||(o.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[s.name," \xB7 ",Fo(o)]})]}),n(q,{rows:l}),n(X,{text:JSON.stringify(b),children:"Copy ids"})]})}function Di({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Le(i)} ${a}`,{pool:Le(i),text:a}]]:[]))),[r,s]=I([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>n("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[n("span",{class:"t-wait",children:n(E,{name:"warning"})}),n("span",{children:[n("b",{children:a})," ",n(D,{text:l})]})]},i)),s]}):null}function Ui(e,{actor_ids:t,placement_group_id:o}){if(o)return e.where("bundles",{placement_group_id:o}).some(s=>s.node_id);let r=ut(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function Un({tables:e,selection:t}){let o=ut(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!o&&!r?n("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):n("div",{class:"panel","data-panel":"holder",children:o?n(Up,{tables:e,actor:o}):r&&n(Wp,{tables:e,group:r})})}function Up({tables:e,actor:t}){let{actor_id:o,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=K(e.where("actor_resources",{actor_id:o}));return n(A,{children:[n("h3",{class:"clip",children:t.name??Qe(t)}),n(q,{rows:[["Class",ae(t)],["Role",t.role!==ae(t)&&t.role],["Managed by",He(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Le(s)],["Job",t.job_id],["Process id",t.pid]]}),n(X,{text:o,children:"Copy actor id"})]})}function Wp({tables:e,group:t}){let{placement_group_id:o}=t,r=e.where("bundles",{placement_group_id:o}),s=H(r,l=>K(kt(e,o,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=Tn(e.where("actors",{placement_group_id:o}));return n(A,{children:[n("h3",{class:"clip",children:Le(t)}),n(q,{rows:[["Managed by",He(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?k(a.length):"none"],["Job",t.job_id]]}),n(X,{text:o,children:"Copy group id"})]})}var Hp=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["deadlock",["Deadlock","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["runtime_env",["Setting up","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function Ct({wait:e}){let[t,o,r]=Hp.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return n(B,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return n(B,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?n(B,{icon:"cross",tone:"fail",children:"Launch failing"}):n(B,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var Wi=16;function Hi(e){let{tables:t,only:o}=e,i=[...H(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>G(e,c.job_id)),[a,l]=I(T(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("div",{class:"row",children:[n("h3",{children:"Not placed"}),n("span",{class:"right",children:n(be,{old:e.old})})]}),a.map(c=>n(Gp,{...e,group:c},c.placement_group_id)),l]}):null}function Gp({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(d=>!d.node_id).map(d=>kt(e,i,d.bundle_index)),c=[...H(l,K)].map(([d,g])=>`${k(g.length)} \xD7 ${d}`),p=l.map(d=>Math.min(Wi,d.find(g=>g.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(Wi/Y(p,d=>d,1))),f=o.placement_group_id===i&&!o.node_id,m=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":f,onClick:()=>r(f?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:Le(s)}),n("span",{class:"right",children:m&&n(Ct,{wait:m})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,u).map((d,g)=>n("i",{class:d?"wait":"wait round",style:{width:`${12*(d||1)}px`}},g)),l.length>u&&n("span",{class:"mute small",children:["+",k(l.length-u)]})]}),n("span",{class:"mute small",children:[(f?c:c.slice(0,3)).join(", "),!f&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,m?.since!=null&&` \xB7 waited ${L(t-m.since)}`]}),n("span",{class:"small",children:n(D,{text:m?.message})})]})}var Gi=24;function zi(e){let{tables:t,selection:o,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,p]=R("By pool"),[u]=R(()=>new Map),{pools:f,cards:m,emptyNodes:d}=Q(()=>Ri(_s(t,a,s,i),{tables:t,jobs:l},c==="By job"?u:null),[t,a,s,i,l,c]),[g,y]=R(""),[b,_]=R(null),[h,w]=R(null),x=f.some(({name:j})=>j===b?.pool)?b:null,v=Q(()=>Ci(t,g,x,s),[t,g,x,s]),S=h?h==="Dense":m.length>Gi,N=ys(t,m,o),M=!N&&ut(t,o.actor_ids?.[0])&&n(Un,{tables:t,selection:o}),C={...e,matches:v,chosen:N,filter:x},z=j=>Rn(j).filter(v).length,re=g.trim()!=="",ee=m.length>Gi&&!S?T(m,j=>!z(j)):m,[oe,_e]=I(ee,48),rt=s.length?[]:t.where("instances",{state:"pending"}),qe=T(rt,j=>j.name),Et=s.length?s.flatMap(j=>t.get("placement_groups",j)??[]):t.all("placement_groups").filter(j=>G(e,j.job_id)),yt=!S&&t.where("actors",{rank_source:"inferred"}).length>0,st=S&&m.find(j=>j.node.node_id===(N?.node.node_id??o.node_id)),Ie=o.placement_group_id??"",it=s.includes(Ie)?!!t.get("placement_groups",Ie):null,Bt=Z("");return ue(()=>{it?Bt.current=Ie:it===!1&&Bt.current===Ie&&r({})},[it,Ie]),s.length&&!Et.length?n(V,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!m.length&&!t.all("bundles").length?M||n(V,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Ii,{pools:f,filter:x,choose:_}),re&&n("span",{class:"mute small nowrap",role:"status",children:P(O(m,z),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:g,onInput:j=>y(j.currentTarget.value)}),!s.length&&n(ve,{label:"Colours",options:["By pool","By job"],value:c,choose:j=>p(j)}),n(ve,{label:"Map style",options:["Cards","Dense"],value:S?"Dense":"Cards",choose:j=>w(j)})]}),n(Ei,{pools:f,filter:x,choose:_}),n(Di,{groups:Et,choose:j=>{p("By pool"),_(j===x?.pool?null:{pool:j})}}),M&&n("div",{class:"narrow-only",children:M}),n("div",{class:"split",children:[n("div",{class:"column",children:[S?n(Fi,{...C,cards:m,pools:f}):n("div",{class:`cards ${m.length<=6?"roomy":""}`,onKeyDown:j=>he(j,"button.cell"),children:[oe.flatMap(j=>[n(Do,{...C,card:j},j.node.node_id),N?.node===j.node&&n("div",{class:"narrow-only",children:n(Uo,{...e,slot:N})},"detail")]),qe.slice(0,8).map(j=>n(Oi,{...e,instance:j},j.instance_id))]}),!S&&_e,n("p",{class:"mute small",children:[S?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",yt&&n(A,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),d.length>0&&` No GPU or bundle on ${d.length>3?P(d.length,"node"):d.map(j=>j.name).join(", ")}.`,qe.length>(S?0:8)&&` ${P(qe.length,"node")} launching.`]}),n("div",{class:"plain",children:n(Pe,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),n("aside",{class:"column",children:[st&&n(Do,{...C,card:st}),N?n("div",{class:S?"":"wide-only",children:n(Uo,{...e,slot:N})}):M?n("div",{class:"wide-only",children:M}):n("p",{class:"mute small",children:["Select a ",S&&!st?"node":"cell"," for its bundle and actors."]}),n(Hi,{...e})]})]})]})}var Ji=`.pool-0 {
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
`;var Ki={title:"Bundles",widget:"BundleMap",View:zi,tables:["bundles","actors","resources","bundle_resources"],styles:Ji};var qi=`.memory-lists {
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
`;var Kp=new Map([["idle","idle worker"],["ray","Ray's own"]]);function Vi(e){return T(e,t=>-t.memory_used,t=>t.pid)}function qp({process:e,select:t,open:o}){let{name:r,kind:s,actor_id:i,pid:a}=e,l=n(A,{children:[r??`process ${a}`," ",n("span",{class:"mute small",children:Kp.get(s??"")??s})]});return!i||!o?l:n("button",{type:"button",class:"clip",onClick:()=>{t({actor_ids:[i]}),o("Actors")},children:l})}function Wn({node_id:e,...t}){let{tables:o}=t,r=e?Vi(o.where("processes",{node_id:e})):o.derived("processes","largest first",Vi),[s,i]=I(r,5),a=o.get("sources","processes"),l=a?.problem_codes.includes("physical_use_unknown")?null:a?.problem,c=l&&(!e||!r.length)&&n("p",{class:"mute small",children:l});return r.length?n("div",{class:"memory-list","data-panel":e?"node-processes":"processes",children:[n("div",{class:"row",children:[n("h3",{children:"Largest processes"}),!e&&n("span",{class:"mute small",children:"in the whole cluster"})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"process",children:"Process"}),n("th",{children:e?"Process id":"Node"}),n("th",{class:"not-tiny",children:"Job"}),n("th",{class:"share",children:"Memory"})]})}),n("tbody",{children:s.map(p=>{let{pid:u,job_id:f,memory_used:m,name:d}=p,g=o.get("nodes",p.node_id),y=m/(g?.memory_total??1/0);return n("tr",{children:[n("td",{class:"clip",title:[d,`process ${u}`].filter(Boolean).join(", "),children:n(qp,{...t,process:p})}),n("td",{class:"clip",children:e?u:g?.name}),n("td",{class:"not-tiny clip mute",children:f&&ne(o,f)}),n("td",{children:n($e,{share:y,text:J(m)})})]},`${p.node_id} ${u}`)})})]}),i,c]}):c||null}function gt({window:e,pointer:t}){return t===null?null:e.from+t*(e.to-e.from)}function Pt(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function Vp({window:e,pointer:t,point:o,levels:r,children:s}){return n(Me,{window:e,class:"plot",hover:o,children:[r.map((i,a)=>n("div",{class:"level",style:{bottom:U(a/(r.length-1))},children:n("span",{children:i})},a)),s,t!==null&&n("div",{class:"crosshair",style:{left:U(t)}})]})}function $t(e){let{name:t,title:o,unit:r,tooltip:s,reading:i,hasReadingLine:a,window:l}=e,c=gt(e);return n("figure",{class:"chart","data-chart":t,title:s,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:s??t,children:o}),n("span",{class:"mute small",children:r}),c!==null&&n("b",{class:"right small",children:te(c)})]}),i&&n("div",{class:`reading mute small ${a?"":"over"}`,children:i})]}),n(Vp,{...e}),n(Re,{window:l})]})}var Xi=me.spilling.bytes_per_second,Qt=[["used",Xi]],Yi="Each rate is the mean of the 30 s before it.";function Hn(e){return`${J(e)}/s`}function Zi({tables:e,...t}){let{window:o}=t,r=Ge(e,"spilling",null,o);if(!r.length)return null;let s=we("memory",Te(r,Qt)),i=Pt(Te(r,Qt)/s.size),a=gt(t),l=a===null?void 0:r.find(c=>c.start<=a&&a<=c.end);return n($t,{...t,name:"spilling",title:"Spilling",unit:`${s.name}/s`,tooltip:Yi,reading:a===null?"":l?Hn(l.values[Xi]??0):"none seen",levels:[0,.5,1].map(c=>k(c*i)),children:n(Ne,{steps:r,layers:Qt,window:o,top:i*s.size,pixelsHigh:104})})}function Xp({node:{object_store_spill_rate:e}}){return e?n("b",{class:"t-wait",children:Hn(e)}):n("span",{class:"mute",children:e===0?"stopped":"unknown"})}function Qi({tables:e,window:t}){let o=T(Ze(e).filter(l=>l.object_store_spilled),l=>-(l.object_store_spill_rate??0),l=>-(l.object_store_spilled??0)),[r,s]=I(o,5);if(!o.length)return null;let i=r.map(l=>Ge(e,"spilling",l.node_id,t)),a=Y(i,l=>Te(l,Qt));return n("div",{class:"memory-list","data-panel":"spills",children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[J(O(o,l=>l.object_store_spilled??0))," since these nodes started"]})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"node",children:"Node"}),n("th",{children:"Over time"}),n("th",{class:"figure",title:Yi,children:"Now"}),n("th",{class:"figure",children:"So far"})]})}),n("tbody",{children:r.map((l,c)=>n("tr",{children:[n("td",{class:"clip",title:l.name,children:l.name}),n("td",{children:n(Ne,{steps:i[c]??[],layers:Qt,window:t,top:a,pixelsHigh:14})}),n("td",{class:"figure",children:n(Xp,{node:l})}),n("td",{class:"figure",children:J(l.object_store_spilled??0)})]},l.node_id))})]}),s]})}var Fe=me.resources,ea=[["used",Fe.used],["idle",Fe.reserved_idle],["free",Fe.free],["wait",Fe.incoming]];function ta({values:e}){return{total:e[Fe.total]??0,used:e[Fe.used]??0,reserved_idle:e[Fe.reserved_idle]??0,free:e[Fe.free]??0,incoming:e[Fe.incoming]}}function Wo({name:e,tables:t,pixelsHigh:o,showsAmounts:r,...s}){let{window:i}=s,a=Ge(t,"resources",e,i),l=Te(a,ea),c=we(e,l),p=Pt(l/c.size),u=t.get("resources",e),f=r?u?xt(u,c):"none now":"",m=gt(s);if(m!==null){let d=a.find(y=>y.start<=m&&m<=y.end);f=d?xt(ta(d),c):"no reading";let g=d?.values[Fe.used_max]??0;d&&g>ta(d).used&&(f+=` \xB7 peak ${c.text(g)}`)}return n($t,{...s,name:e,title:xe(e),unit:c.name+(e==="memory"?" requested":""),reading:f,hasReadingLine:r,levels:(r?[0,1]:[0,.5,1]).map(d=>k(d*p)),children:n(Ne,{steps:a,layers:ea,window:i,top:p*c.size,pixelsHigh:o})})}function Yp(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:O(o,r=>r.utilization??0)/o.length/100}function oa(e,t,o){return o==="GPU"?Yp(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function ra(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function Zp(e){return We.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=we(t,Y(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function na({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function sa(e){let{tables:t,selection:o,select:r}=e,[s,i]=R({by:"",reversed:!1}),a=Zp(t),l=h=>`${xe(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),p=(h,{resource:w,measured:x})=>{let v=ra(t,h,w);return x?oa(t,h,w):v?.total?v.used/v.total:null},u=s.reversed?1:-1,f=Ze(t),m=c?T(f,h=>{let w=p(h,c);return w===null?null:u*w}):s.reversed?f.reverse():f,[d,g]=I(m,25),y=m.find(h=>h.node_id===o.node_id),b=y&&!d.includes(y)?[y,...d]:d,_=(h,w)=>n("button",{type:"button","aria-label":`${w}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[w," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:_("","Node")}),n("th",{class:"wide-only address",children:"Address"}),a.map(h=>n("th",{class:na(h),children:[!h.measured&&n("b",{children:[xe(h.resource),h.unit.name].filter(Boolean).join(", ")}),_(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),n("tbody",{children:b.map(h=>{let w=o.node_id===h.node_id;return n(A,{children:[n("tr",{class:w?"chosen":"","data-node":h.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":w,title:h.name,onClick:()=>r(w?{}:{node_id:h.node_id}),children:n("b",{children:h.name})})}),n("td",{class:"wide-only mute clip",children:h.ip}),a.map(x=>n("td",{class:na(x),children:n(Qp,{tables:t,node:h,column:x})},l(x)))]}),w&&n(td,{...e,node:h})]},h.node_id)})})]}),g]})}function Qp({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,a=ra(e,t,r);return i?a||r!=="GPU"?n("div",{class:r==="memory"&&e.get("memory_pressure",t.node_id)?"pressed":"",children:n($e,{share:oa(e,t,r)})}):null:a?.total?n("div",{class:"inline ratio",title:xt(a,s),children:[n(xn,{parts:a}),n("span",{class:wn(a)?"t-fail":"",children:[s.text(a.used),n("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):n("span",{class:"mute small",children:["no ",xe(r)]})}function ed({memory_threshold:e,memory_total:t,has_memory_monitor:o}){return t?e?`${J(e)} (${Math.round(100*e/t)}%)`:o===!1?"none: Ray's memory monitor is off":"unknown":null}function td({node:e,...t}){let{tables:o,now:r}=t,s=ke(!0),a=ho(o.where("node_resources",{node_id:e.node_id})).map(u=>{let f=we(u.resource,u.total);return[[u.resource==="memory"?"Memory requested":xe(u.resource),f.name].filter(Boolean).join(", "),xt(u,f)]}),l=e.idle_since===null?"":` \xB7 idle for ${L(r-e.idle_since)}`,c=e.memory_used!==null&&e.memory_total&&`${J(e.memory_used)} of ${J(e.memory_total)}`,p=Object.entries(e.labels).filter(([u])=>u!=="ray.io/node-id");return n("tr",{ref:s,class:"chosen opened",children:n("td",{colSpan:2,children:n("div",{class:"halves",children:[n("div",{children:[n(q,{rows:a}),n(Wn,{...t,node_id:e.node_id})]}),n(q,{rows:[["State",e.state+l],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",c],["Kill threshold",ed(e)],["Spilling",e.object_store_spill_rate?Hn(e.object_store_spill_rate):null],["Spilled so far",e.object_store_spilled?J(e.object_store_spilled):null],["Labels",p.map(([u,f])=>`${u}=${f}`).join(", ")],["Node id",n(X,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function ia(e){let{tables:t,now:o}=e,r=t.where("chart_steps",{table:"resources"}),s=Se(o,{from:ce(r,d=>d.start,o),to:o},"1 h"),[i,a]=R(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(d=>String(d.name)),...t.all("resources").map(d=>d.resource)]),p=We.filter(d=>c.has(d)),u=[...c].filter(d=>!We.includes(d)),[f,m]=I(T(u,d=>d.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Pe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:[p.map(d=>n(Wo,{name:d,pixelsHigh:104,...l},d)),n(Zi,{...l})]}),n(sa,{...e}),n("div",{class:"memory-lists",children:[n(Wn,{...e}),n(Qi,{...e,window:s})]}),f.length>0&&n("div",{class:"charts custom",children:f.map(d=>n(Wo,{name:d,pixelsHigh:36,showsAmounts:!0,...l},d))}),m]})}var aa=`.charts {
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
`;var la={title:"Usage",widget:"ResourceUsage",View:ia,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:aa+qi};var Gn=5,ca=[1,2,4,6,5,3];function Nt(e){return e.waiting+e.running}function ht(e){return Nt(e)+e.finished+e.failed+e.cancelled}function pa(e){return e.derived("task_groups","by submit time",t=>T(t,o=>o.is_internal,o=>o.submit_time,o=>o.function))}function da(e){return pa(e.tables).filter(t=>G(e,t.job_id))}function ua(e){return e.length<=Gn?e:T(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>Nt(t)?0:-(t.end_time??0))}function Lt(e,{job_id:t,function:o}){return e.where("task_groups",{job_id:t,function:o})[0]}function Je(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Ke(e){return e.derived("task_groups","colors",()=>{let t=new Set(pa(e).map(o=>o.function));return new Map([...t].map((o,r)=>[o,ca[r%ca.length]??0]))})}function od(e,t){let o=new Set(t.filter(Nt).map(s=>s.job_id)),r=[...o].map(s=>e.get("task_totals",s)?.seconds_left??null);return!o.size||r.includes(null)?null:Y(r,s=>s??0)}function ma(e,t){let o=t.filter(m=>!m.is_internal);if(!o.length)return["Only Ray's own calls have been made.",""];let r=O(o,ht),s=m=>O(o,d=>d[m]),i=new Set(o.map(m=>m.job_id)),a=O(i,m=>e.get("task_totals",m)?.num_slow??0),l=od(e,o),c=o.some(m=>m.is_lower_bound),p=s("finished"),u=`${k(p)} of ${P(r,"task")} finished`;c?u=`At least ${P(p,"task")} finished, of ${k(r)} or more`:p===r&&(u=`${r>1?"All ":""}${P(r,"task")} finished`);let f=(m,d,g=d)=>m>0&&`${c?"at least ":""}${P(m,d,g)}`;return[`${u}${l===null?"":`, ${_n(l)} left`}.`,yn([f(s("failed"),"failed"),f(s("retried"),"was retried","were retried"),f(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${P(a,"is","are")} unusually slow`])]}var rd=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function fa({task:e}){let[t,o]=rd.get(e.status)??["info","mute"];return n(B,{icon:t,tone:o,children:ie(e.status)})}function tt({job_id:e,function:t,task_id:o,attempt:r}){return{job_id:e,function:t,task_id:o,attempt:r}}function ga(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function ha({status:e,start_time:t,end_time:o},r){let s=e==="running"?r:o;return t===null||s===null?null:Math.max(0,s-t)}function bt(e,t){let{status:o,submit_time:r}=e;if(o==="waiting")return r===null?"Waiting":`Waiting for ${Ce(t-r)}`;let s=ha(e,t),i=e.cause==="node_lost"?"Lost with its node":ie(o);return s===null?i:`${i} ${o==="running"?"for":o==="finished"?"in":"after"} ${Ce(s)}`}function zn(e,t,o){if(!t.is_slow)return null;let[r,s]=[ha(t,o),Lt(e,t)?.median_seconds];return r&&s?`${k(r/s,0)} times the median`:"unusually slow"}var sd=3;function id(e){return e.derived("tasks","notable",t=>{let o=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=o(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",o(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",o(s=>s.submit_time,"waiting")]]})}function ba({tables:e,now:t,until:o,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Je(i,p)),c=id(e).map(([p,u])=>[p,u.filter(l).slice(0,sd)]).filter(([,p])=>p.length).slice(0,r?2:3);return n("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&n("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&n(ad,{tables:e,now:t,group:r}),c.map(([p,u])=>n("div",{class:"task-list small",children:[n("h3",{children:p}),u.map(f=>n("button",{type:"button",class:`row pool-${Ke(e).get(f.function)??0}`,"data-task":f.task_id,onClick:()=>a(tt(f)),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:f.function}),n("span",{class:"right mute",children:bt(f,o)})]},`${f.task_id} ${f.attempt}`))]},p)),n("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function ad({tables:e,now:t,group:o}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=o,l=p=>p>0&&`${o.is_lower_bound?"at least ":""}${k(p)}`,c=r?`, ${k(r)} for their inputs`:"";return n(A,{children:[n("div",{class:`row pool-${Ke(e).get(o.function)}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:o.function,children:o.function})]}),n(q,{rows:[["Job",ne(e,o.job_id)],["Running",l(o.running)],["Waiting",o.waiting>0&&l(o.waiting)+c],["Retried",l(o.retried)],["Cancelled",l(o.cancelled)],["Per minute",a!==null&&k(a,a<10?1:0)],["Median",s!==null&&Ce(s)],["95% within",i!==null&&Ce(i)],["First submitted",o.submit_time!==null&&F(o.submit_time,t)],["Last ended",o.end_time!==null&&F(o.end_time,t)]]})]})}var _a=n("span",{class:"mute",children:"\u2013"});function ya(e){let{groups:t,selection:o}=e,[r,s]=R(""),i=t.length>Gn,a=i?r.trim().toLowerCase():"",l=ua(t.filter(g=>g.function.toLowerCase().includes(a))),[c,p]=I(l,Gn),u=l.find(g=>Je(o,g)),f=u&&!c.includes(u)?[...c,u]:c,m=t.some(g=>g.job_id!==t[0]?.job_id),d=(g,y,b="")=>n("th",{class:b,children:[n("i",{class:`swatch ${g}`})," ",y]});return n("div",{"data-panel":"progress",children:[n("table",{class:"task-progress",onKeyDown:g=>he(g,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{class:"function",children:"Function"}),n("th",{class:"progress",children:"Progress"}),d("used","Finished","finished"),d("broken","Failed"),d("under-way","Running","not-tiny"),d("wait","Waiting","not-tiny"),n("th",{class:"wide-only",children:"Per minute"}),n("th",{class:"time-left",children:"Time left"}),n("th",{class:"wide-only",children:"Median"}),n("th",{class:"wide-only",children:"95% within"})]})}),n("tbody",{children:f.map(g=>n(ld,{...e,group:g,namesJob:m},`${g.job_id} ${g.function}`))})]}),i&&n("div",{class:"row tools function-search",children:[p,n("span",{class:"mute small",role:"status",children:[a&&`${k(l.length)} of `,P(t.length,"function")]}),n("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:g=>s(g.currentTarget.value)})]})]})}function ld(e){let{tables:t,selection:o,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:u,waiting:f,cancelled:m}=s,d=Je(o,s),g=d&&!o.task_id,y=s.is_lower_bound?"\u2265\u2009":"",b=w=>w?k(w):n("span",{class:"mute",children:"0"}),_=w=>w===null?_a:Ce(w),h=s.tasks_per_minute;return n("tr",{class:`pool-${Ke(t).get(l)} ${d?"chosen":""}`,"data-function":l,children:[n("td",{class:"function",children:n("button",{type:"button",class:"row","aria-pressed":g,title:`${l}, ${ze(t,a)}`,onClick:()=>r(g?{}:{job_id:a,function:l}),children:[n("i",{class:"swatch used"}),n("b",{class:"clip",children:l}),i&&n("span",{class:"mute small clip of-job",children:ze(t,a)})]})}),n("td",{class:"progress",title:m?`${k(m)} cancelled`:void 0,children:n(Be,{parts:[["used",c],["broken",p],["ending",m],["under-way",u],["wait",f]]})}),n("td",{"data-count":"finished",title:y?"Some tasks may be missing from these counts.":void 0,children:[n("b",{class:"nowrap",children:y+k(c)})," ",n("span",{class:"mute nowrap",children:["of ",y+k(ht(s))]})]}),n("td",{"data-count":"failed",children:p?n(B,{icon:"cross",tone:"fail",children:y+k(p)}):n("span",{class:"mute",children:[y,"0"]})}),n("td",{class:"not-tiny",children:b(u)}),n("td",{class:"not-tiny",children:b(f)}),n("td",{class:"wide-only",children:h===null?_a:k(h,h<10?1:0)}),n("td",{children:n(cd,{group:s})}),n("td",{class:"wide-only",children:_(s.median_seconds)}),n("td",{class:"wide-only",children:_(s.p95_seconds)})]})}function cd({group:e}){if(!Nt(e)&&!e.is_lower_bound){let o=e.finished===ht(e);return n(B,{icon:o?"check":"stop",tone:"mute",children:o?"Done":"Ended"})}if(e.seconds_left!==null)return n(A,{children:_n(e.seconds_left)});if(e.waiting&&e.waiting_for_inputs===Nt(e))return n("span",{class:"mute",children:"awaits inputs"});let t=e.waiting===ht(e)&&!e.retried&&!e.is_lower_bound;return n("span",{class:"mute",children:t?"not started":"unknown"})}function xa(e){let{tables:t,now:o,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:u,pid:f,submit_time:m,start_time:d,end_time:g,actor_id:y}=s,b=Lt(t,s)?.median_seconds??null,_=t.get("failures",s.failure_id),h=zn(t,s,r),w=Object.entries(s.resources).map(([M,C])=>({resource:M,amount:C})),x=m===null||d===null?"":`, after waiting ${bo(Ce(d-m))}`,[v,S]=de(i.filter(M=>M!==s).reverse(),3),N=ke(!0);return n("div",{class:"panel task-panel","data-panel":"task",children:[n("div",{ref:N,class:"column task-summary","aria-live":g===null?"off":"polite",children:[n("div",{class:`row pool-${Ke(t).get(s.function)??0}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:s.function,children:s.function}),n("span",{class:"right",children:n(fa,{task:s})})]}),n("p",{children:[n("b",{class:"outcome",children:[bt(s,r),"."]}),h&&`That is ${h}. `,b!==null&&`Half of these tasks finish within ${bo(Ce(b))}.`]})]}),_&&n("p",{class:"t-fail small its-failure",title:_.title,children:_.title}),n(q,{rows:[["Job",ne(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",u&&`${et(t,u)}${f===null?"":` \xB7 process ${f}`}`],["Asks for",K(w)],["Submitted",m!==null&&F(m,o)],["Started",d!==null&&F(d,o)+x],["Ended",g!==null&&F(g,o)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&n("div",{class:"task-list small","data-panel":"attempts",children:[n("h3",{children:"Other attempts"}),v.map(M=>n("button",{type:"button",class:"row",onClick:()=>a(tt(M)),children:[n("b",{class:"nowrap",children:M.attempt===0?"First":`Retry ${M.attempt}`}),n("span",{class:`clip ${M.status==="failed"?"t-fail":"mute"}`,children:[bt(M,r),M.node_id&&` on ${et(t,M.node_id)}`]})]},M.attempt)),S]}),n("div",{class:"row tools",children:[_&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({...tt(s),failure_id:_.failure_id}),l("Failures")},children:"Show in Failures"}),y&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[y]}),l("Actors")},children:"Show in Actors"}),n(X,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&n(vt,{tables:t,of:{task_id:c,attempt:p},failureId:s.failure_id})]})}var wa=270,pd=10,dd=32,va=3,ud=16,Jn=3;function ka(e,t=1){let o=Math.max(t,Math.ceil(e.length/pd)),r=Math.ceil(e.length/o);return Array.from({length:r},(s,i)=>e.slice(i*o,(i+1)*o))}function Ta(e){let t=Ye(e,p=>p.nodeId),o=t.length===1&&e.length*Jn>wa,r=o?ka(e,30):ka(t).map(p=>p.flat()),s=(wa-2*va*r.length)/e.length,i=s<Jn?s:Math.min(ud,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let u=Math.ceil(p.length*i),f=Math.max(dd,u+2*va),m=l+Math.ceil((f-u)/2);p.forEach((g,y)=>{a.set(g,m+y*i)});let d=[...new Set(p.map(g=>g.nodeId))];return l+=f,{lanes:p,nodeIds:d,isPart:o,top:l-f,height:f}}),tops:a,pitch:i,height:l}}function Ho(e,t){let[o,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>o.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}function Go(e,t,o){e.fillStyle=t;let r=String(e.fillStyle),s=[1,3,5].map(i=>Number.parseInt(r.slice(i,i+2),16));return new Int32Array(Uint8ClampedArray.of(...s,255*o).buffer)[0]??0}var Kn=class{constructor(t,o){this.width=t;this.image=new ImageData(t,o),this.cells=new Int32Array(this.image.data.buffer)}width;image;cells;fill(t,o,r,s,i){let{cells:a,width:l}=this,c=Math.min(s,l);for(let p=r*l;p<i*l;p+=l)for(let u=p+o;u<p+c;u++)a[u]=t}};var Ot=5.5,Sa=13,md=60,fd=13,gd=.15,hd={failed:"fail",lost:"gone",cancelled:"gone"};function It({window:e,width:t,until:o},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,o):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function bd(e,t,o){let[r,s]=[new Map,new Map];return({look:i,task:a},l)=>{let[c,p]=[l?r:s,hd[i]??o.get(a.function)??0],u=c.get(p);if(!u){let f=t(typeof p=="string"?p:`pool-${p}`),m=l?1:gd;u={solid:Go(e,f,m),tint:Go(e,f,.3*m)},c.set(p,u)}return u}}function _d(e,t,o){let{layout:r,window:s,isLit:i}=t,a=e.canvas.width/t.width,l=Math.max(1,Math.round((r.pitch-(r.pitch>=3?1:0))*a)),c=Math.max(1,Math.round(a)),p=new Kn(e.canvas.width,e.canvas.height),u=bd(e,o,t.colors),f={paint:void 0,look:"",y:-1,right:0},m=(y,b,_)=>{let{look:h}=y,w=It(t,y),x=Math.round(w[0]*a),v=w[1]-w[0]>3?c:0,S=Math.max(x+1,Math.round(w[1]*a)-v);if(f.y===b&&f.paint===_&&f.look===h){if(S<=f.right)return;x=Math.max(x,f.right)}f={paint:_,look:h,y:b,right:S};let N=Math.round(b*a),M=h==="running"||h==="cancelled",C=l>2*c;if(p.fill(M&&!C?_.tint:_.solid,x,N,S,N+l),!M||!C)return;let z=h==="cancelled"?x+S>>1:x+c;p.fill(_.tint,z,N+c,S-c,N+l-c)},[d,g]=[[],[]];for(let[y,b]of r.tops)for(let _ of y.blocks){if(_.start>s.to)break;if(_.end<s.from)continue;let h=i?.(_.task)??!0,w=_.look==="failed"||_.look==="lost";h&&(w||i)?d.push([_,b]):m(_,b,u(_,h)),h&&(w||_.look==="running"||_.isSlow)&&g.push([_,b])}for(let[y,b]of d)m(y,b,u(y,!0));return e.putImageData(p.image,0,0),g}function yd(e,t){let o=new Map;for(let[r,s]of t){let i=r.look==="failed";if(i?r.end>e.window.to:!r.isSlow)continue;let[,a]=It(e,r),l=Math.max(Ot,Math.min(e.width-Ot,a)),c=Math.max(Ot,s+e.layout.pitch/2-.5),p=Math.floor(c/Sa)*1e4+Math.floor(l/Sa);(i||!o.has(p))&&o.set(p,{block:r,x:l,y:c})}return[...o.values()]}function Ma(e,t,o,r){let s=2*Math.ceil((Ot+1)*r),i=new OffscreenCanvas(s,s),a=i.getContext("2d");return a&&(Object.assign(a,{fillStyle:e,strokeStyle:t,lineWidth:1.2,lineCap:"round"}),a.setTransform(r,0,0,r,s/2,s/2),a.arc(0,0,Ot,0,2*Math.PI),a.fill(),a.stroke(),a.stroke(new Path2D(o))),i}function Ra(e,t){let o=e.getContext("2d");if(!o||!e.width||!e.height)return[];let r=getComputedStyle(e),s=d=>r.getPropertyValue(`--${d}`),[i,{pitch:a}]=[e.width/t.width,t.layout],l=_d(o,t,s),c=`${10*i}px ${r.fontFamily}`;Object.assign(o,{font:c,fillStyle:s("ink"),textBaseline:"middle"});let p=-1;for(let[d,g]of a>=fd?l:[]){let[[y,b],_]=[It(t,d),d.task.function];d.look!=="running"||b-y<md||g===p||(p=g,o.measureText(_).width<(b-y-16)*i&&o.fillText(_,(y+4)*i,(g+a/2)*i))}let u=Ma(s("fail"),s("ground"),"M-2-2l4 4m0-4l-4 4",i),f=Ma(s("ink"),s("ground"),"M0-3v3l2 1.5",i),m=yd(t,l);for(let{block:d,x:g,y}of m){let[b,_]=[g,y].map(h=>Math.round(h*i)-u.width/2);o.drawImage(d.look==="failed"?u:f,b??0,_??0)}return m}function zo(e,t,o,r){let s=t.filter(f=>Math.hypot(f.x-o,f.y-r)<=Ot).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+o/l*(a.to-a.from),[p,u]=[void 0,4];for(let[f,m]of i.tops){if(r<m-.5||r>m+Math.max(1,i.pitch)-.5)continue;let d=Yt(f,c);if(!d||d.start>a.to||d.end<a.from)continue;let[g,y]=It(e,d),b=Math.max(0,g-o,o-y);b<u&&([p,u]=[d,b])}return p}var xd=4,wd=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function Aa(e){let{tables:t,layout:o,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,u]=ge(),f=Z(null),m=Z([]),d=Z(0),[g,y]=R(null),b={layout:o,window:r,width:u,until:s,colors:Ke(t)};a.function!==void 0&&!i&&(b.isLit=x=>Je(a,x)),De(()=>{f.current&&u&&(m.current=Ra(f.current,b))},[o,u,c]);let _=i&&Xt(i),h=g&&zo(b,m.current,...g),w=x=>{let v=wd.get(x.key);if(!(x.ctrlKey||x.metaKey||x.altKey)){if(v&&x.shiftKey)r.pan(v[0]/4);else if(v){let S=[...o.tops.keys()],N=S[0]&&Yt(S[0],r.from),M=_?ci(S,_,...v):N;M&&l(tt(M.task))}else if(["+","=","-"].includes(x.key))r.scale(x.key==="-"?2:.5,_?r.at(_.start):.5);else return;x.preventDefault()}};return n("div",{ref:p,class:"task-canvas",children:[n("canvas",{ref:f,width:Math.round(u*devicePixelRatio),height:Math.round(o.height*devicePixelRatio),style:{cursor:h?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${P(o.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:x=>{d.current=x.clientX},onPointerMove:x=>y(x.buttons?null:[x.offsetX,x.offsetY]),onPointerLeave:()=>y(null),onClick:x=>{if(Math.abs(x.clientX-d.current)>xd)return;let v=zo(b,m.current,x.offsetX,x.offsetY);l(v?tt(v.task):{})},onKeyDown:w}),_&&n(vd,{picture:b,block:_}),g&&h&&n("div",{class:"task-tip small",style:{top:`${g[1]-12}px`,left:`${g[0]}px`,translate:`${-100*g[0]/u}% -100%`},children:[n("b",{class:"clip",children:h.task.function}),n("span",{class:"clip",children:[bt(h.task,s),zn(t,h.task,s)].filter(Boolean).join(", ")})]})]})}function vd({picture:e,block:t}){let{layout:o,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...o.tops].find(([m])=>m.nodeId===s&&m.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=It(e,t),[p,u]=[Math.max(2,c-l-1),Math.max(2,o.pitch-1)],f={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${u}px`};return n("div",{class:"task-ring",style:f})}var Ca=.5;function Jo({from:e,to:t},o){let r=(Math.min(t,o)-e)/80;return{from:e-r,to:Math.min(o,t+r)}}function kd(e){let t=new Set;for(let{look:o,isSlow:r}of e)t.add(o),r&&t.add("slow");return t}function Pa(e){let{tables:t,blocks:o,chosen:r}=e,s=t.derived("nodes","names",x=>x.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=Q(()=>({lanes:ai(o,x=>et(t,x)),stretches:li(o),looks:kd(o),latest:Y(o,({start:x,end:v})=>v<1/0?v:x)}),[o,s]),p=Math.max(e.now,c),u=a.at(-1)??{from:p,to:p},f=Jo({from:a[0]?.from??p,to:u.to},p),m=Se(p,f,"Latest",["Latest",Jo(u,p)],Ca),[d,g]=R(null),y=Math.min(m.from,m.unzoomed.from),b=Math.max(m.to,m.unzoomed.to),_=i.filter(x=>x.to>=y&&x.from<=b),h=Ta(d?Ho(d,_):_),w=r&&Xt(r);return ue(()=>{if(!w)return;let{node_id:x,pid:v}=w.task;if(d&&!Ho(d,i).some(C=>C.nodeId===x&&C.pid===v)&&g(null),w.end>=m.from&&w.start<=m.to)return;let S=a.find(C=>C.to>=w.start),[N,M]=[m.to-m.from,w.start];S&&(S.to<m.from||S.from>m.to)?m.zoom(Jo({...S,to:Math.max(S.to,S.from+Ca)},p)):m.pan((M-m.from)/N-.5)},[r?.task_id,r?.attempt]),n("div",{class:"task-timeline","data-panel":"timeline",children:[n("div",{class:"row tools",children:[n("h3",{children:"Timeline"}),d?n("button",{type:"button",class:"button",onClick:()=>g(null),children:[n(E,{name:"left"}),"Show all workers"]}):n("span",{class:"mute small",children:"One lane per worker process"}),n("span",{class:"right row",children:[n(Qr,{window:m}),m.picker]})]}),n("div",{class:"task-lanes",children:[n(Re,{window:m}),n("div",{class:"task-bands",children:h.bands.map((x,v)=>n(Td,{...e,band:x,open:h.bands.length>1?()=>g(x):void 0},v))}),n(Me,{window:m,class:"task-plot",children:[h.bands.map((x,v)=>n("div",{class:"task-band",style:{height:`${x.height}px`},children:n(Sd,{...e,band:x,window:m})},v)),_.length?n(Aa,{...e,layout:h,window:m}):n("p",{class:"mute no-tasks",children:o.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),n(Md,{looks:l,isCrowded:h.pitch<Jn})]})}function Td({tables:e,band:t,open:o}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(m=>et(e,m??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=e.get("lost_nodes",r[0])?"now lost":"now gone",p=n(A,{children:[n("span",{class:"row",children:[n("b",{class:"clip",children:i}),r.length>1&&n("span",{class:"mute nowrap",children:["+",r.length-1]})]}),n("span",{class:"mute clip",children:P(s.length,"worker")}),l&&t.height>=46&&n("span",{class:"mute",children:c})]}),u=r.length>1?`${P(r.length,"node")}, ${i} to ${a}`:i,f={style:{height:`${t.height}px`},"data-band":i};return o?n("button",{type:"button",...f,title:`Show only these workers: ${u}`,onClick:o,children:p}):n("div",{...f,title:u,children:p})}function Sd({tables:e,band:t,window:o}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return n(A,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>o.to||!s&&c<o.from)return null;let p=`${a} ${l} at ${F(c,o.now)}`,[u]=e.where("failures",{kind:"node",node_id:i}),f=o.at(c),m=s&&f<.7;return n("div",{class:`node-loss ${s?"alone":""} ${m?"":"terse"}`,style:{left:U(f)},"data-lost":a,children:n("p",{class:"small",title:p,children:[n("b",{class:"row",children:[n(E,{name:"warning"}),m&&n("span",{class:t.height<60?"clip":"",children:p})]}),m&&t.height>=46&&u?.affected[0]&&n("span",{class:"mute clip",children:n(D,{text:u.affected.join("; ")})})]})},i)})})}function Md({looks:e,isCrowded:t}){return n("div",{class:"legend",children:[[["running","Still running",n("i",{class:"swatch under-way"},"")],["failed","Failed",n(vn,{},"")],["slow","Unusually slow",n("i",{class:"slow-dot"},"")],["lost","Lost with its node",n("i",{class:"swatch gone"},"")],["cancelled","Cancelled",n("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&n("span",{children:[i,s]},r)),t&&n("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function $a(e){let{tables:t,now:o,jobs:r,selection:s,select:i}=e,[a,l]=R(!1),c=ga(t,s),p=c.find(C=>C.attempt===s.attempt)??c.at(-1),u=da(e),f=p?Lt(t,p):u.find(C=>Je(s,C)),m=a||!!f?.is_internal,d=u.filter(C=>C.is_internal),g=m?u:u.filter(C=>!C.is_internal),y=new Set(m?[]:d.map(C=>C.function)),b=C=>G(e,C.job_id)&&!y.has(C.function),_=ii(t),h=Q(()=>_.filter(C=>b(C.task)),[_,JSON.stringify([r&&[...r],[...y]])]),w=t.get("sources","tasks"),x=w?.stale||w?.problem_codes.includes("tasks_late")?w:void 0,v=Math.min(o,x?.as_of??o),S=d.length>0&&n("label",{class:"row mute small nowrap",children:[n("input",{type:"checkbox",checked:m,onChange:()=>{l(!m),f?.is_internal&&i({})}}),"Ray's own calls (",k(O(d,ht)),")"]});if(!g.length)return n("div",{class:"column",children:[S&&n("div",{class:"right",children:S}),n(Rd,{...e})]});let[N,M]=ma(t,g);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:N})," ",M]}),x&&n(B,{icon:"clock",tone:"wait",children:["Task records ",x.as_of===null?"are late":`read ${L(o-v)} ago`]}),S]}),n(ya,{...e,groups:g}),n("div",{class:"split task-stream",children:[n(Pa,{...e,blocks:h,until:v,chosen:p}),n("aside",{"aria-label":"Details of tasks",children:p?n(xa,{...e,task:p,attempts:c,until:v}):n(ba,{...e,group:f,isShown:b,until:v})})]})]})}function Rd({tables:e,jobs:t}){return e.get("sources","task_groups")?n(V,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(o=>!o.is_internal)?n(V,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):n(V,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",n("code",{children:".remote()"}),". No setting is needed."]})}var Na=`.under-way {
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
`;var La={title:"Tasks",widget:"Tasks",View:$a,tables:["task_groups","tasks"],styles:Na};var Cd=60;function Ko({name:e,ending:t,time:o},r){return`Node ${e} ${t}${o===null?"":` at ${F(o,r)}`}`}function Oa({time:e},{from:t,to:o,now:r}){return e!==null&&e>=t&&(e<=o||o>=r)}function qo({node:e,window:t,named:o}){if(!Oa(e,t))return null;let r=t.at(e.time??0);return n("span",{class:`loss ${r>.85?"last":""}`,style:{left:U(r)},title:Ko(e,t.now),children:o&&n("span",{children:e.name})})}function Ia({tables:e,window:t}){let r=T(e.all("lost_nodes"),a=>a.time).filter(a=>Oa(a,t));if(!r.length)return null;let s=r.slice(-Cd),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[P(r.length,"node")," lost"]}),n(Me,{window:t,class:"track middle",children:s.map((a,l)=>n(qo,{node:a,window:t,named:i(l)},a.node_id))})]})}var Pd=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),en=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),$d=new Map([...en,["failed","broken"]]);function qn(e,{run_id:t}){return zr.flatMap(o=>e.where("train_costs",{run_id:t,spent_on:o}).map(r=>({...r,mark:$d.get(o)??"room",title:o==="failed"?"Attempts that failed":ie(o)})))}function Vn({status:e}){let[t,o]=Pd.get(e)??["info","mute"];return n(B,{icon:t,tone:o,children:e??"unknown"})}function _t(e){return e.name??`run ${e.run_id.slice(0,Ee)}`}function Ea(e){return _t(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function nt(e,{run_id:t}){return T(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function Ba(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ye(t,r=>o(r)||r)}function Xn(e,{run_id:t,attempt:o}){return T(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function Nd(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function ja({tables:e,run:t}){let o=qn(e,t),r=O(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("table",{class:"costs","data-panel":"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:n("h3",{children:"How the run spent its time"})}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${a}`})," ",i]}),n("td",{children:L(l)}),n("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&n("td",{children:Nd(c)})]},i))})]}):n("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function Fa({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(q,{rows:[["Entry point",n(Wt,{text:e.entrypoint},"entry")],["Controller's log",n(Wt,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var Ld=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function Od(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function Id({tables:e,run:t,attempt:o,select:r}){let s=nt(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-o.attempt)<=2);return n(A,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(ve,{label:"Attempt",options:i,value:o.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function Ed({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[O(e,s=>s.memory_used??0),O(e,s=>s.memory_total??0)];return n($e,{share:t?o/r:null,text:J(o)})}function Da({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${J(t)}`}function Bd({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${J(a)} of ${J(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(q,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",K(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Da(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(Wt,{text:e.log_path},"log")]]})})}function Ua(e){let{tables:t,attempt:o}=e,[r,s]=R(null),i=new Set(Od(o)),a={run_id:o.run_id,attempt:o.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,u]=I(T(l,m=>l.length>16&&!i.has(m.world_rank),m=>m.world_rank),16),f=m=>{let{world_rank:d}=m,g=T(t.where("train_gpus",{...a,world_rank:d}),_=>_.device_index),y=o.lost_node_ids.includes(m.node_id??""),b=()=>s(r===d?null:d);return[n("tr",{class:y||i.has(d)?"failed":"",onClick:b,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===d,"aria-label":`Rank ${d}`,children:n("b",{children:d})})}),n("td",{class:"clip",children:t.get("nodes",m.node_id)?.name??m.node_ip}),n("td",{children:m.gpu_ids?m.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:m.pid}),n("td",{class:"not-tiny mute",children:c?n(Ed,{gpus:g}):Da(m)}),n("td",{class:"mute",children:y||i.has(d)?n(B,{icon:"cross",tone:"fail",children:y?"Node lost":"Failed"}):Ld.get(m.status)??m.status})]},d),r===d&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(Bd,{worker:m,gpus:g})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(Id,{...e})]}),l.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(m=>n("th",{children:m},m)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:p.flatMap(f)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),u]})}var Yn=4,Vo=240,jd="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Wa({attempt:e,...t}){let{run:o}=t;return n(A,{children:[o.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:n(D,{text:o.diagnosis})}),e?n("div",{class:"attempt-detail halves",children:[n(Fd,{...t,attempt:e}),n(Ua,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(Ha,{text:o.detail}):n("p",{class:"mute",children:[_t(o)," has not tried to start workers."]})}),n("div",{class:"run-detail halves",children:[n(ja,{...t}),n(Fa,{run:o})]})]})}function Fd({tables:e,now:t,run:o,attempt:r,old:s,selection:i,select:a,open:l}){let c=Xn(e,r),p=r.attempt===nt(e,o).length,u=r.detail??(p?o.detail:null),{run_id:f}=o,m=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:f}):[],d=e.get("waits",m[0]?.placement_group_id),[g,y]=de(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),b=v=>e.where("train_workers",{run_id:f,attempt:r.attempt,node_id:v}).length,_=c.find(v=>v.phase==="running")?.end_time,h=e.where("train_phases",{run_id:f,phase:"running"}).filter(v=>v.attempt>r.attempt),w=_?T(h,v=>v.attempt)[0]:void 0,x=c.map(v=>`${v.phase} ${L((v.end_time??t)-v.start_time)}`);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{class:"row",children:[n("h3",{class:"clip",children:[_t(o),", attempt ",r.attempt]}),n(Vn,{status:r.status}),u&&n("span",{class:"right",children:n(X,{text:u,children:"Copy error"})})]}),n(q,{rows:[["When",`${F(r.start_time,t)} to ${r.end_time===null?"now":F(r.end_time,t)}`],["Phases",x.join(" \xB7 ")],["Then",w&&`running again ${L(w.start_time-(_??t))} later, as attempt ${w.attempt}`]]}),d&&n("p",{"data-panel":"wait",children:[n(Ct,{wait:d})," ",n(be,{old:s})," ",n(D,{text:`${d.message} ${d.note}`})," ",l&&n("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:d.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),g.map(v=>n("p",{class:"t-fail",children:[n("b",{children:Ko(v,t)}),", with ",P(b(v.node_id),"worker")," of this attempt."]},v.node_id)),y&&n("p",{class:"t-fail",children:y}),u&&n(Ha,{text:u},`${o.run_id} ${r.attempt}`),p&&o.inferred&&n("p",{class:"mute small",children:jd})]})}function Ha({text:e}){let[t,o]=R(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>Vo?`${p.slice(0,Vo)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(Fr).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-Yn),a+Yn+1];return n(A,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),n("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>Vo)||a>Yn||s.length>a+Yn+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function Ga(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=nt(t,r),p=qn(t,r),u=O(p,h=>h.spent_on==="failed"?h.seconds:0),f=O(p,h=>h.spent_on==="running"?h.seconds:0),m=c.flatMap(h=>h.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),d=r.start_time===null?0:(r.end_time??o)-r.start_time,g=O(p,h=>h.seconds),y=r.status!==null&&g>0,b=u?`${Math.round(100*u/g)}% failed`:f?`trained ${L(f)}`:"has not trained",_=r.start_time!==null&&dt(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":_t(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:_t(r),children:Ea(r)}),n("span",{class:"right",children:n(Vn,{status:r.status})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[P(c.length,"attempt"),d>0&&` \xB7 ${L(d)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(Me,{window:s,class:"track middle",children:[_&&n("i",{class:"block room",style:_,title:"Before the first attempt"}),Ba(t,c).map(([h,...w])=>h?w.length?n(Dd,{...e,attempts:[h,...w]},h.attempt):n(Ud,{...e,attempt:h,next:c[h.attempt]},h.attempt):null),[...new Set(m)].map(h=>n(qo,{node:h,window:s},h.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:y?`${Math.round(100*f/g)}%`:"unknown"}),n("span",{class:"right mute",children:y&&b})]}),n(Be,{parts:p.map(({mark:h,seconds:w})=>[h,w/g>.002?w:0])})]})]})}function Dd({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&dt(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${P(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===o),onClick:l,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:n("span",{class:"clip",children:c})})})]})}function Ud({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:u,num_workers:f}=i,m=dt(o,p,u);if(!m)return null;let d=()=>r({run_id:l,attempt:c}),g=Xn(e,i),y=i.status==="FINISHED"&&a&&`${f??"?"}\u2192${a.num_workers??"?"}`,b=(u??t)<=o.to;return n("div",{class:"attempt",style:m,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:d,children:[n("span",{children:"attempt "}),c]}),n("div",{class:"phases",children:[g.map(({phase:_,start_time:h,end_time:w},x)=>{let v=o.at(h),S=v-o.at(g[x-1]?.end_time??p);return dt(o,h,w)&&[S>.001&&n("i",{class:"room",style:{flexGrow:1e3*S}},"gap"),n("button",{type:"button",tabIndex:-1,class:en.get(_),style:{flexGrow:1e3*(o.at(w??t)-v)+.01},title:`${_} for ${L((w??t)-h)}`,onClick:d,children:_==="running"&&f!==null&&n("span",{children:P(f,"worker")})},_)]}),g.at(-1)?.end_time!==null&&g.at(-1)?.end_time!==u&&n("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(o.at(u??t)-o.at(g.at(-1)?.end_time??p))+.01}})]}),b&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:d,children:n(E,{name:"cross"})}),b&&y&&n("span",{class:"resized",title:"Resized",children:y})]})}var Wd=4;function za(e,t){let o=ce(e,s=>s.start_time??t,t),r=Y(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function Ja(e){let{tables:t,now:o,selection:r}=e,s=T(t.all("train_runs").filter(d=>G(e,d.job_id)),d=>d.end_time!==null,d=>-(d.start_time??o)),[i,a]=I(s,20),l=s.find(d=>d.run_id===r.run_id)??s[0],c=Se(o,za(i,o),"All",["This run",za(l?[l]:[],o)]);if(!l)return n(V,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=nt(t,l),u=r.run_id===l.run_id?r.attempt:void 0,f=p.find(d=>d.attempt===u)??p.at(-1),m=[...en].map(([d,g])=>[g,ie(d)]);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Pe,{entries:[...m,["room","Other"],["failure-key","Failure"]]}),c.picker]}),n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[P(s.length,"run"),s.length>Wd&&"; scroll for more"]}),n("div",{class:"middle",children:n(Re,{window:c})}),n("span",{class:"wide-only",children:"Training time"})]}),n(Ia,{...e,window:c}),i.map(d=>n(Ga,{...e,run:d,window:c,shown:d===l?f:void 0,chosen:d===l},d.run_id)),a]}),n(Wa,{...e,run:l,attempt:f})]})}var Ka=`.starting {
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
`;var qa={title:"Train",widget:"TrainTimeline",View:Ja,tables:["train_runs"],styles:Ka};var Xo={finished:"gone",failed:"failed-trials",unknown:"room",running:"used",queued:"wait"},Va=me.sweeps,Gd=[["Running and queued",["running","queued"]],["Finished and failed",["finished","failed"]]],Xa=5;function Ya({tables:e,now:t,sweep:o}){let{sweep_id:r,end_time:s,max_concurrent:i}=o,a=e.where("chart_steps",{table:"sweeps",name:r}),l=ce(a,b=>b.start,t),c=Math.min(t,(s??t)+Xa),p=Se(t,{from:l,to:c},"All",void 0,Xa),[u,f]=R(null);if(s!==null&&s<l)return n("p",{class:"mute",children:"It ended before the history that is kept, so it has no chart."});let m=Ge(e,"sweeps",r,p),d={window:p,pointer:u,point:f},g=gt(d),y=m.find(b=>g!==null&&b.start<=g&&g<=b.end);return n("div",{class:"halves",children:Gd.map(([b,_],h)=>{let w=_.map(M=>[Xo[M],Va[M]]),x=Math.max(1,Te(m,w)),v=!h&&i&&i<=4*x&&i,S=2*Math.ceil(Pt(Math.max(x,v||0))/2),N=_.map(M=>{let C=y?.values[Va[M]];return`${C==null?"?":k(C,1)} ${M}`});return n($t,{...d,name:_[0],title:b,unit:"trials",reading:g===null?"":N.join(" \xB7 "),levels:[0,.5,1].map(M=>k(M*S)),children:[n(Ne,{steps:m,layers:w,window:p,top:S,pixelsHigh:96}),v?n("div",{class:"fitting small",style:{bottom:U(v/S)},children:n("b",{children:["Room for ",k(v)]})}):null]},b)})})}function Za(e){let t=T(e.tables.all("sweeps").filter(a=>G(e,a.job_id)),a=>a.end_time!==null,a=>-(a.start_time??e.now)),[o,r]=I(t,10),[s,i]=R(new Map);return t.length?n("div",{onKeyDown:a=>he(a,".sweep-name"),children:[o.map((a,l)=>{let c=a.sweep_id,p=s.get(c)??(!l||a.end_time===null);return n("section",{class:"sweep column","data-sweep":c,children:[n(Jd,{...e,sweep:a,isOpen:p,toggle:()=>i(new Map(s).set(c,!p))}),p&&n(Kd,{...e,sweep:a}),p&&n(Ya,{...e,sweep:a}),p&&n("p",{class:"mute small",children:qd(a)})]},c)}),r]}):n(V,{title:`No Tune sweeps ${e.jobs?"in this job":"on this cluster"}`,children:["A sweep appears here when ",n("code",{children:"Tuner.fit()"})," starts it. No setting is needed."]})}var zd=["finished","failed","unknown","running","queued"];function Jd(e){let{tables:t,now:o,sweep:r,isOpen:s,toggle:i}=e,{name:a,job_id:l,start_time:c,end_time:p,running:u,queued:f}=r,m=p===null?c!==null&&`started ${L(o-c)} ago`:`ended at ${F(p,o)}`,[d,g,y]=p!==null?["stop","mute","Ended"]:!u&&f!==0?["clock","wait","Waiting"]:["play","used","Running"],b=zd.filter(h=>r[h]!==0||h==="finished"),_=h=>h==="queued"||r.is_lower_bound&&(h==="finished"||h==="failed");return n("div",{class:"row tools",children:[n("button",{type:"button",class:"row sweep-name","aria-expanded":s,onClick:i,children:[n(E,{name:s?"down":"right"}),n("b",{class:"clip",title:a??void 0,children:a??"Tune sweep"})]}),n(B,{icon:d,tone:g,children:y}),n("span",{class:"mute clip about",children:[l&&ze(t,l),m].filter(Boolean).join(" \xB7 ")}),n("div",{class:"legend",children:b.map(h=>n("span",{"data-count":h,children:[n("i",{class:`swatch ${Xo[h]}`}),n("b",{children:r[h]===null?"?":`${_(h)?"\u2265 ":""}${k(r[h])}`})," ",h]},h))})]})}function Kd({tables:e,select:t,open:o,sweep:r}){let{sweep_id:s,job_id:i,name:a,resources:l,limited_by:c,end_time:p,peak_running:u}=r,f=e.get("sweep_limits",s),m=T(e.where("failures",{kind:"trial",job_id:i,name:a}),y=>-(y.last_time??0)).find(y=>Fn(y,{from:r.start_time??0,to:p??1/0})),d=(y,b,_={})=>o&&n("button",{type:"button",class:"link",onClick:()=>{t(_),o(y)},children:b}),g=c==="other_work"||r.max_concurrent===0&&p===null;return n("div",{class:"panel","data-panel":"sweep",children:[f?.message&&n("p",{children:[n("b",{children:f.message})," ",n(D,{text:f.detail})," ",g&&d("Waiting","See why trials wait")]}),n(q,{rows:[["One trial",l?bn(l):"The trials differ, or Ray does not tell their size."],["Most at once",u>0&&P(u,"trial")],["Latest error",r.failed>0&&m&&n(A,{children:[n(D,{text:m.title})," ",d("Failures","See failure",{failure_id:m.failure_id})]})]]})]})}function qd({end_time:e,queued:t,failed:o,resumed:r,unknown:s}){return[e===null&&"Tune queues only some trials at a time, so the total is unknown.",t===null&&"Its queue cannot be told from that of another sweep of its job.","A trial that is stopped early counts as finished.",o&&"A retried trial counts once for each attempt.",r&&`Trials went on from a checkpoint ${Mt(r)}, and are counted again.`,s&&"Unknown trials ended with their job, or Ray does not tell how."].filter(Boolean).join(" ")}var Qa=`.sweep + .sweep {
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
`;var el={title:"Tune",widget:"Sweeps",View:Za,tables:["sweeps"],styles:Qa};var Xd=5;function Yd({wait_id:e,kind:t,name:o,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,o,r,s,i,a,l])}function Zn({tables:e,now:t,jobs:o}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=T(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...H(l,Yd).values()]}),s=i=>t-(i.since??t)>Xd;return r.map(i=>i.filter(a=>G({jobs:o},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function Qn(e,{placement_group_id:t,actor_ids:o}){return e.some(({wait_id:r})=>r===t||o?.includes(r))}var Zd=3;function Yo({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function tl({blockers:e,...t}){let{tables:o,now:r,select:s,open:i}=t,[a,l]=de(e,Zd),[c,p]=R(null),u=a.find(({id:b})=>b===c),f=b=>!i||!Ui(o,Yo(b)),m=b=>{s(b===u?{}:Yo(b)),f(b)?p(b===u?null:b.id):i?.("Bundles")},d=({id:b,name:_})=>{s({job_id:b,function:_}),i?.("Tasks")},g=b=>b&&`${k(b)} running task${b>1?"s":""}`,y=({idle:b,owner:_,since:h,num_tasks:w})=>[b&&"empty",g(w),_,h&&`${L(r-h)} old`].filter(Boolean).join(", ");return n(A,{children:[n("p",{class:"small",children:["In the way:"," ",a.map((b,_)=>n("span",{children:[_>0&&", ",b.num_tasks&&!i?n("b",{children:b.name}):n("button",{type:"button",class:"link","aria-expanded":!b.num_tasks&&f(b)?b===u:void 0,onClick:()=>(b.num_tasks?d:m)(b),children:b.name}),n("span",{class:"mute",children:[" (",y(b),")"]})]},b.id+b.name)),l&&n(A,{children:[", ",l]}),"."]}),u&&n(Un,{tables:o,selection:Yo(u)})]})}function nl({alike:e,...t}){let{now:o,selection:r,old:s}=t,[i]=e,a=Qn(e,r),l=ke(a),c=i.since===null?null:o-i.since,p=o>(i.overdue_from??o),u=i.scaling==="launching"||i.scaling==="can_launch"&&!p,f=He(i.managed_by);return n("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&n("b",{class:"nowrap",children:["\xD7 ",k(e.length)]}),f&&n("span",{class:"library",children:f}),n(Ct,{wait:i}),n(be,{old:s}),c!==null&&n("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",L(c)]})]}),n("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:n(D,{text:i.message})}),n("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&n(tl,{...t,blockers:i.blockers}),i.note&&n("p",{class:"small",children:[n(D,{text:i.note}),i.launched!==null&&` The launch began ${L(o-i.launched)} ago.`,p&&n("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),n(tu,{wait:i}),n("div",{class:"remedy small",children:[!s&&(i.expected||u&&!i.fix)&&n("b",{children:"No action needed."}),i.fix&&n(Qd,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:m})=>m?.code!==i.fix?.code)&&n("p",{class:"mute",children:["This code is for the first of the ",k(e.length),". ",n("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Qd({fix:e,optional:t,copyable:o}){return n(A,{children:[n("div",{class:"row",children:[n("p",{children:[!t&&n("b",{children:"Fix "}),n(D,{text:e.title})]}),e.code&&o&&n("span",{class:"right",children:n(X,{text:e.code,children:"Copy"})})]}),e.code&&n(eu,{text:e.code})]})}function eu({text:e}){let[t,o]=R(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return n("pre",{class:"fix",children:r.map((i,a)=>s(a)?n("button",{type:"button",class:"clip mute",title:i,onClick:()=>o(!0),children:i},a):n("span",{children:n(wt,{code:!0,children:i})},a))})}function tu({wait:e}){let{resource:t,needed:o,bars:r,reason:s}=e;if(t===null||o===null||!r.length)return n("div",{});let i=Y(r,u=>u.free+u.reserved_idle+u.used,o),a=we(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=u=>!l&&u<o,p=u=>n("div",{class:"boxes",children:[u.map(([f,m])=>m>0&&n("span",{style:{width:U(m/i)},children:n("i",{class:f})},f)),n("u",{style:{left:U(o/i)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),p([["wait",o]]),n("b",{class:"clip",children:[a.text(o)," ",a.name||xe(t)]}),r.flatMap(({label:u,free:f,reserved_idle:m,used:d})=>[n("span",{class:"mute clip",children:u},u),p([["free",f],["idle",m],["used",d]]),n("span",{class:c(f)?"t-fail":"mute",children:c(f)?`${a.text(o-f)} short`:`${a.text(f)} free`},`${u} rest`)])]})}function ol({tables:e,now:t,old:o,jobs:r}){let s=T(e.all("idles").filter(l=>G({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=I(s,10);return s.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"}),n(be,{old:o})]}),i.map(({idle_id:l,name:c,amounts:p,since:u,message:f,fix:m})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:c}),n("span",{children:K(Object.entries(p).map(([d,g])=>({resource:d,amount:g})))}),n("span",{children:u===null?"unknown":L(t-u)}),n("div",{children:[n("p",{class:"mute",children:n(D,{text:f})}),m&&n("p",{class:"small",children:[n("b",{children:"Fix"})," ",n(D,{text:m.title})]})]}),m?.code&&!o&&n(X,{text:m.code,children:"Copy fix"})]},l)),a]}):null}var rl=20;function sl(e){let{selection:t,old:o}=e,r=Zn(e),[s,i]=I(r.length>rl?T(r,l=>!Qn(l,t)):r,rl),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?n(V,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):n("div",{class:"column",children:[!r.length&&(o?n(V,{title:"Nothing was waiting at the last reading",children:n(be,{old:o})}):n(V,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",n("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>n(nl,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&n("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),n(ol,{...e})]})}var il=`.reason {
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
`;var al={title:"Waiting",widget:"Waiting",View:sl,tables:["placement_groups"],styles:il,badge(e){let t=Zn(e);return{count:t.length,urgent:t.some(([o])=>o.is_held_up)}}};var tn=[qa,Mi,el],ot=[la,Zs,Ki,La,Ws,al,xi,...tn];var ou=4,ru=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function ll(e){let t=e.tables.derived("alerts","sorted",a=>T(a,l=>l.priority,l=>l.since,l=>l.alert_id)),o=t.filter(a=>G(e,a.job_id)),r=t.length-o.length,[s,i]=de(o,ou);return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),n(be,{old:e.old}),s.map(a=>n(su,{...e,alert:a},a.alert_id)),i&&n("span",{class:"small",children:i}),r>0&&n("span",{class:"mute small",children:[P(r,"alert")," of other jobs"]})]}):null}function su({alert:e,now:t,select:o,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[u,f]=ru.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),m=n(A,{children:[n("span",{class:`t-${f} nowrap`,children:n(E,{name:u})}),n("b",{class:"clip",children:a}),n("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${L(t-c)}`]})]}),d={class:"row",title:e.message,"data-alert":s};return p===null?n("span",{...d,children:m}):n("button",{type:"button",...d,onClick:()=>{o(e.selection),r?.(p)},children:m})}var iu="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",au=.8,lu=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function cl({tables:e}){return n("div",{class:"headline",children:[We.map(t=>n(cu,{name:t,tables:e},t)),n(du,{tables:e})]})}function Zo({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:lu.get(e)??iu,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function cu({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(Zo,{name:xe(e),value:r?"\u2013":"?",unit:"",bar:n(Be,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=we(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return n(Zo,{name:xe(e),value:s.text(o.used),unit:i,bar:n(xn,{parts:o}),children:[wn(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(A,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]}),e==="object_store_memory"&&n(pu,{tables:t,full:o.used>au*o.total})]})}function pu({tables:e,full:t}){let[o]=e.all("spilled");return o?.size?n(A,{children:[" \xB7 ",n("span",{class:t?"t-wait nowrap":"nowrap",children:[o.is_lower_bound&&"at least ",J(o.size)," spilled so far"]})]}):null}function du({tables:e}){let t=e.all("node_types"),o=O(t,p=>p.running),r=O(t,p=>p.pending),s=O(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",o],["wait",r],["ending",s]],l=a.flatMap(([p,u])=>Array(Math.min(u,17)).fill([p,1])),c=n(Be,{parts:l.length<=16?l:a});return n(Zo,{name:"Nodes",value:k(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&n("span",{class:s?"":"dispensable",children:[" \xB7 ",n("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function pl(e,t){let o=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${L(t-r)} old.`],p=i[0]??"other",u=`${c} ${p==="other"?s:p}`,f=o.get(u)?.sentences??[],m=a.length?a:[s];o.set(u,{sentences:new Set([...f,...c,...m]),stale:l})}return[...o.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var uu="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function dl({tables:e,of:t,heartbeat:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(uu,["clock","wait"]);else if(i&&["paused","closed"].includes(o.state))s.set(i,["info","mute"]);else if(i){let a=o.as_of===null?"":` Shown as of ${F(o.as_of,o.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:u}of pl(c,o.now))s.set(p,u?["clock","wait"]:["info","mute"])}return n("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(E,{name:l})}),n("span",{children:n(D,{text:a})})]},a))})}function ul({report:e}){let[t,o]=R({}),r=async()=>{if(t.busy)return o({});o({busy:!0});let{name:s,page:i,problem:a}=await e();if(o(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return n("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function ml(e){let{kind:t,job:o,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[p,u]=R("Usage"),f=ot.find(M=>M.widget===t),m=f?[f]:ot,d=f??ot.find(M=>M.title===p),g=c.tables.cluster,y=[g?.ray_version&&`Ray ${g.ray_version}`,g?.address,g?.origin&&`from ${g.origin}`],[b,_]=R(!1),h=!!g?.problem||b,w=c.tables.all("old_reasons")[0]?.as_of??(h?s.as_of:null),x=s.state==="replay"?()=>s.now:a,v={...c,jobs:os(c.tables,o),now:s.as_of??a(),old:w===null?null:{age:()=>x()-w},...f?{}:{open:u}},S=m[0]?.title==="Usage",N=d?.showsWholeCluster?`The figures ${S?"above and below":"below"} are the whole cluster's.`:S?"The figures above are the whole cluster's.":null;return n("section",{class:`widget${v.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${f?.title??"dashboard"}`,onKeyDown:M=>M.key==="Escape"&&v.select({}),children:[n(Xr,{}),n("header",{class:"top row",children:[n("div",{class:"identity",children:[n("h2",{children:g?.name??"Ray cluster"}),n("span",{class:"mute",children:y.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?n(bu,{heartbeat:s}):n(yu,{heartbeat:s,clock:a,failing:!!g?.problem,onSilence:_}),l&&!f&&g?.session&&n(ul,{report:l})]}),g?.session?n(A,{children:[S&&n(cl,{tables:v.tables}),i?n(ns,{player:i}):s.state==="replay"&&n("p",{class:"scrubber unready mute",children:n(D,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!f&&n(ll,{...v}),!v.only.length&&n(as,{scene:v,job:o,chooseJob:r,isReplay:s.state==="replay",unfiltered:N,children:f?n("h3",{class:"only-tab",children:f.title}):n(fu,{active:d,choose:u,scene:v})}),n(dl,{tables:v.tables,of:d?.tables??[],heartbeat:s,silent:b}),m.map(M=>n(hu,{tab:M,shown:M===d,scene:v},M.title))]}):n("div",{class:"body",children:n(V,{title:g?.problem?"No cluster to show":"Connecting\u2026",children:[n(D,{text:g?.problem??s.problem}),g?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function mu({tables:e},t){let[o]=R(()=>new Set(ot.filter(r=>!tn.includes(r))));for(let r of tn.filter(s=>!o.has(s)))(r===t||e.all(r.tables[0]).length)&&o.add(r);return ot.filter(r=>o.has(r))}function fu({active:e,choose:t,scene:o}){let r=mu(o,e);return n("div",{class:"tabs",role:"tablist",onKeyDown:s=>he(s,"[role=tab]")?.click(),children:r.map(s=>n("button",{class:tn.includes(s)?"library-tab":void 0,type:"button",role:"tab","aria-selected":s===e,tabIndex:s===e?0:-1,onClick:()=>t(s.title),children:[s.title,n(gu,{tab:s,scene:o})]},s.title))})}function gu({tab:e,scene:t}){let o=e.badge?.(t);if(!o?.count)return null;let r=o.urgent?e.title==="Waiting"?"":"alarm":"calm";return n("span",{class:`badge ${r}`,children:k(o.count)})}function hu({tab:e,shown:t,scene:o}){let[r]=R({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function bu({heartbeat:{now:e,file:t}}){return n("span",{class:"age row",children:[n(B,{icon:"back",tone:"ink",children:"Replay"}),e>0&&n("time",{class:"mute",children:[fe(e),", ",te(e)," ",qr(e)]}),t&&n("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function _u(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function yu({heartbeat:e,clock:t,failing:o,onSilence:r}){kn();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;ue(()=>r(i),[i,r]);let a=_u(e,i,o);return n("span",{class:"age row",children:[a?n(B,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[L(Math.max(1,s-e.as_of))," ago"]})]})}var fl=`.top {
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
`;var gl=`.job-filter {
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
`;var hl=`/* The log panel. It is one column in a side panel, and has its controls in one row if it is wide. */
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
`;var bl=`.brush {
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
`;var _l=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var Su=[_l,fl,bl,gl,hl,...ot.map(e=>e.styles??""),kr].join(""),Mu=[],Ru={},yl=["change:selection","change:job","change:_only","change:_roles"],Au='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function Cu(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function xl({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Au;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new mn(await e.widget_manager.get_model(i),p);await a.ready;function l(d){e.set("selection",d),e.save_changes()}function c(d){e.set("job",d),e.save_changes()}function p(){if(document.hidden)return;let d=e.get("selection")??{},[g,y]=[String(e.get("_kind")),e.get("_only")??Mu],b=e.get("_roles")??Ru,_=e.get("job")??null,h={kind:g,only:y,roles:b,dark:Cu(o),selection:d,select:l,job:_,chooseJob:c};lo(n(fn.Provider,{value:a,children:[n("style",{children:Su}),n(ml,{...h,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let u=new MutationObserver(p);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let f=new IntersectionObserver(p);f.observe(o),document.addEventListener("visibilitychange",p);let m=matchMedia("(prefers-color-scheme: dark)");m.addEventListener("change",p);for(let d of yl)e.on(d,p);return p(),()=>{a.close(),u.disconnect(),f.disconnect(),document.removeEventListener("visibilitychange",p),m.removeEventListener("change",p);for(let d of yl)e.off(d,p);lo(null,s),o.remove(),r.remove()}}function f1(e,t){return xl({model:vr(t),el:e})}var g1={render:xl};export{g1 as default,f1 as page};
