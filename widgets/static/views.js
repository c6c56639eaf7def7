/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var j,So,_a,Fe,Pn,Dt,To,Bt,Mo,Nn,Rn,Po,xt=Symbol.for("pv"),Ut={},Wt=[],ya=/^m(i|n|o|s|text|space)$/,Ro=Array.isArray,Co=Wt.slice,Xe=Object.assign;function Ve(e){e&&e.parentNode&&e.remove()}function Et(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:xt,__v:s||++So,__i:-1,__u:0};return!s&&j.vnode&&j.vnode(i),i}function R(e){return e.children}function jt(e,t){this.props=e,this.context=t,this.__g=0}function qe(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&qe(e.__,e.__i+1)}function Cn(e){(8&e.__g||(e.__g|=8,Fe.push(e),Dt++))&&Pn==j.debounceRendering||((Pn=j.debounceRendering)||queueMicrotask)(No)}function No(){try{for(var e,t,o,r,s,i,a,l=1;Fe.length;)if(j.__k&&j.__k(),Fe.length>l&&Fe.sort(To),e=Fe.shift(),l=Fe.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=Xe({constructor:xt},t)).__v=t.__v+1,j.vnode&&j.vnode(o),$n(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||qe(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Oo(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(Dt=Fe.length)&&(Pn||queueMicrotask)(No)}}function $o(e,t,o,r,s,i,a,l,c,p,d){var g,f,u,m,b,y,_,h=r.__k||Wt;for(Ro(t)||(t=[t]),c=xa(o,t,h,c,y=t.length),g=0;g<y;g++)(u=o.__k[g])!=null&&(f=~u.__i&&h[u.__i]||Ut,u.__i=g,_=$n(e,u,f,s,i,a,l,c,p,d),m=u.__e,(f.ref!=u.ref||8&f.__u)&&(f.ref&&An(f.ref,null,u,f),u.ref&&d.push(u.ref,u.__c||m,u)),b=b||m,!(4&u.__u)||u.__v&&c&&c==f.__e&&typeof u.type=="function"?typeof u.type=="function"&&_!==void 0?c=_:m&&(c=m.nextSibling):c=Ao(u,c,e,!f.__v),f.__&&(f.__=f.__e=null),u.__u&=-21);return o.__e=b,c}function xa(e,t,o,r,s){var i,a,l,c,p,d,g,f,u,m=o.length,b=m,y=0,_=0,h=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[i]=Et(null,a):Ro(a)?a=h[i]=Et(R,{children:a}):a.constructor===xt&&a.__b?a=h[i]=Et(a.type,a.props,a.key,a.ref,a.__v):h[i]=a,c=i+y,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=wa(a,o,c,b))&&(b--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?y--:p==c+1?y++:p!=c&&(p>c?y--:y++,_=1)):(~p||(s>m?y--:s<m&&y++),typeof a.type!="function"&&(a.__u|=4))):h[i]=null;if(_){for(d=[],g=[],i=0;i<s;i++)if((a=h[i])&&16&a.__u){for(y=0,f=d.length;y<f;)d[u=y+f>>1]<a.__i?y=u+1:f=u;d[y]=a.__i,g[i]=y+1}for(y=d.length;i--;)g[i]&&(g[i]==y?y--:h[i].__u|=4)}if(b)for(i=0;i<m;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=qe(l)),Ln(l,l));return r}function Ao(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Ao(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=qe(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function wa(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function ko(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function It(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||ko(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||ko(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=Rn[t]||(Rn[t]=va(t)),(e.__a||(e.__a={}))[t]=Nn,i=t!=(t=t.replace(Mo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function va(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Bt]==null)t[Bt]=Nn++;else if(t[Bt]<this.__a[e])return;return o(j.event?j.event(t):t)}}}function $n(e,t,o,r,s,i,a,l,c,p){var d,g,f,u,m,b,y,_,h,w,x,v,T,N,M,F,G,oe,ee=t.type;if(t.constructor!==xt)return null;128&o.__u&&(c=32&o.__u,d=o.__c.__z)&&(t.__u|=c,g=i=[],d.nodeType==8?l=Ft(d,i):i.push(d),l=i[0]||l),(d=j.__b)&&d(t);e:if(typeof ee=="function"){f=a.length;try{if(_=t.props,h=(d=ee.prototype)&&d.render,w=(d=ee.contextType)&&r[d.__c],x=d?w?w.props.value:d.__:r,(u=o.__c)?(t.__c=u,2&u.__g&&(u.__g|=1)):(h?t.__c=u=new ee(_,x):(t.__c=u=new jt(_,x),u.constructor=ee,u.render=Sa),w&&w.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),h&&(u.__s||(u.__s=u.state),ee.getDerivedStateFromProps&&(u.__s==u.state&&(u.__s=Xe({},u.__s)),Xe(u.__s,ee.getDerivedStateFromProps(_,u.__s)))),m=u.props,b=u.state,u.__v=t,o.__c){if(_!==m&&h&&!ee.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(_,x),t.__v==o.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(_,u.__s,x)===!1){t.__v!=o.__v&&(u.props=_,u.state=u.__s,u.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(te){te&&(te.__=t)}),Wt.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&a.push(u),l=qe(o);break e}u.componentWillUpdate&&u.componentWillUpdate(_,u.__s,x),h&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(m,b,y)})}else h&&!ee.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),h&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=x,u.props=_,u.__P=e,u.__g&=-5,v=j.__r,T=h?1:25;do u.__g&=-9,v&&v(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--T);h&&(Wt.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=Xe({},r,u.getChildContext())),h&&o.__c&&u.getSnapshotBeforeUpdate&&(y=u.getSnapshotBeforeUpdate(m,b)),N=d&&d.type===R&&d.key==null?d.props.children:d,_.__P&&(d=l,s=(e=_.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(te){te&&Ln(te,te)}),o.__k=null),l=o.__k&&qe(o,0)),l=$o(e,N,t,o,r,s,i,a,l,c,p),_.__P&&(t.__e=null,l=d),t.__u&=-161,g&&g.some(Ve),u.__h.length&&a.push(u),1&u.__g&&(u.__g&=-4)}catch(te){if(a.length=f,t.__v=null,c||i)if(te&&te.then){if(t.__u|=128|c,i){for(~(G=i.indexOf(l||void 0))||(G=i.length);(oe=i[G-1])&&oe.nodeType==8;)G--;for(;G<i.length;G++)if(oe=i[G])if(i[G]=null,M){if(oe==F)break}else{if(oe.nodeType!=8)break;oe.data.startsWith("$s")&&(F=Ft(M=oe))}}if(!M){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;M=l}(d=Ft(M=t.__c.__z||(t.__c.__z=M)))?(t.__e=M,l=d):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Ve);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(Ne){Ne&&(Ne.__=t)}),te&&te.then||Lo(t),(d=o.__c)&&d.__v!=t&&((t.__c=d).__v=t),j.__e(te,t,o)}}else l=t.__e=ka(o.__e,t,o,r,s,i,a,c,p,e);return(d=j.diffed)&&d(t),l}function Ft(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Lo(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Lo))}function Oo(e,t,o){for(var r=0;r<o.length;)An(o[r++],o[r++],o[r++]);j.__c&&j.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){j.__e(i,s.__v)}})}function ka(e,t,o,r,s,i,a,l,c,p){var d,g,f,u,m,b,y,_,h=o.props||Ut,w=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((m=i[d])&&(x?m.localName==x:m.nodeType==3)){e=m,i[d]=null;break}}if(!e){if(_=p.ownerDocument||document,!x)return _.createTextNode(w);e=_.createElementNS(s,x,w.is?w:p),l&&(j.__m&&j.__m(t,i),l=!1),i=null}if(x){if(p=x=="template"&&e.content||e,i=x=="textarea"&&w.defaultValue!=null?null:i&&Co.call(p.childNodes),!l&&i)for(h={},d=0;d<e.attributes.length;d++)h[(m=e.attributes[d]).name]=m.value;for(d in h)m=h[d],d=="dangerouslySetInnerHTML"?f=m:d=="children"||d in w||d=="value"&&"defaultValue"in w||d=="checked"&&"defaultChecked"in w||It(e,d,null,m,s);for(d in w)m=w[d],d=="children"?u=m:d=="dangerouslySetInnerHTML"?g=m:d=="value"?b=m:d=="checked"?y=m:l&&typeof m!="function"||h[d]===m||It(e,d,m,h[d],s);g?(l||f&&(g.__html==f.__html||g.__html==e.innerHTML)||(e.innerHTML=g.__html),t.__k=[]):(f&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&ya.test(x))&&(s="http://www.w3.org/1999/xhtml"),$o(p,u,t,o,r,s,i,a,i?i[0]:o.__k&&qe(o,0),l,c),i&&i.some(Ve)),l&&x!="textarea"||(d="value",x=="progress"&&b==null?e.removeAttribute(d):b==null||b===e[d]&&(x!="progress"||b)||It(e,d,b,h[d],s),d="checked",y!=null&&y!=e[d]&&It(e,d,y,h[d],s))}else h===w||l&&e.data==w||(e.data=w);return e}function An(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){j.__e(s,o)}}function Ln(e,t,o){var r,s,i,a;if(j.unmount&&j.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||An(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){j.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Ln(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=Ft(r,i=[]))&&(r==e.__e&&i.some(Ve),Ve(s),Ve(r)),Ve(e.__e)),e.__e=e.__c=e.__=null}function Sa(e,t,o){return this.constructor(e,o)}function On(e,t){var o,r,s,i;j.__&&j.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Et(R,{children:[e]}),s=[],i=[],$n(t,t.__k,r||Ut,Ut,t.namespaceURI,r?null:t.firstChild?Co.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),Oo(s,t.__k,i),t.__k.props.children=null}function Io(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,Cn(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Po++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}j={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw Dt=0,e}},So=0,_a=function(e){return e!=null&&e.constructor===xt},jt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Xe({},this.state)),typeof e=="function"&&(e=e(Xe({},o),this.props)),e&&(Xe(o,e),this.__v&&(t&&this.__k.push(t),Cn(this)))},jt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Cn(this))},jt.prototype.render=R,Fe=[],Dt=0,To=function(e,t){return e.__v.__b-t.__v.__b},Bt=Symbol(),Mo=/(PointerCapture)$|Capture$/i,Nn=0,Rn={},Po=0;var Bo={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],llm_processors:["processor_id"],llm_fits:["processor_id"],processes:["node_id","pid"],spilling:["node_id"],memory_pressure:["node_id"],failures:["failure_id"],failure_logs:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function In(e){if(!e)return[];let t=atob(e),o=new Uint8Array(t.length);for(let i=0;i<t.length;i++)o[i]=t.charCodeAt(i);let r=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function Eo(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function Ta(e){let t=Bo[e]??[];return o=>Eo(t.map(r=>o[r]))}function wt(e){let t=new Map,o=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=o(i);for(let c of a)l?.set(Eo(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[o(i),Ta(i)];for(let p of a)l?.set(c(p),p)}}return t}function jo(e,t){let o=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});o.set(r,i)}return o}function Fo(e,t){let o=new Map;for(let r of t)for(let[s,i]of r){let a=o.get(s)??new Map(e.get(s));o.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...o])}var Bn=new Map,Do=new WeakMap,De=class{constructor(t=new Map,o=new Map){this.base=t;this.patch=o}base;patch;caches=new Map;cacheOf(t){let[o,r]=[this.base.get(t)??new Map,this.patch.get(t)??Bn],s=Do.get(o),i=s?.patch===r?s.cache:new Map;return Do.set(o,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,o,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(o)||s.set(o,r()),s.get(o)}table(t){return this.once(t,"",()=>{let o=this.base.get(t)??Bn,r=new Map;for(let[s,i]of this.patch.get(t)??Bn)r.set(s,i&&{...o.get(s),...i});return{base:o,altered:r}})}derived(t,o,r){return this.once(t,o,()=>r(this.all(t)))}all(t){let{base:o,altered:r}=this.table(t);if(!r.size)return[...o.values()];let s=[];o.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!o.has(i)&&s.push(a);return s}get(t,o){if(o==null)return;let{base:r,altered:s}=this.table(t),i=s.get(o);return i===null?void 0:i??r.get(o)}where(t,o){let r=this.derived(t,"index",s=>({rows:s}));for(let s in o){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of W(r.rows,p=>p[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(o[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function W(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function Ue(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var Ma=new Intl.Collator("en",{numeric:!0});function S(e,...t){let o=[...e];if(o.length<2)return o;let r=o.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?Ma.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function A(e,t){let o=0;for(let r of e)o+=t(r);return o}function Y(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function ue(e,t,o){return-Y(e,r=>-t(r),-o)}function Uo([e,...t]){let o=[],r=[];for(let s of t)r.push(s),!s.more&&(o.push({now:s.time,as_of:r[0]?.as_of??null,patch:wt(r)}),r=[]);return{...e,moments:o}}var Pa=100,Ht=class{constructor(t,o,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>wt([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(o??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new De;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:o=null}=this.tape.moments[this.index]??{};return{now:t,as_of:o,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:o,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=o.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=o.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=Fo(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new De(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let o=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(o,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let o=performance.now();this.move(this.time+this.speed*(o-t)/1e3),t=o,(this.time>=this.end||!this.listeners.size)&&this.pause()},Pa),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};function Wo(e,t,o){let r={...t,ticket:String(Math.random())};return new Promise(s=>{let i=Na(e,r);i||e.send(r,{});let a=setTimeout(()=>{if(!i)return o?.();e.send(r,{}),a=setTimeout(()=>o?.(),2500/5)},2500),l=(c,p=[])=>{if(c.ticket===r.ticket){if(clearTimeout(a),c.received){i&&(e.controlRouteFailures=Ca(e,c.received));return}e.off("msg:custom",l),s({...c,buffers:p})}};e.on("msg:custom",l)})}var Ra=2;function Ca(e,t){return t==="control"?0:(e.controlRouteFailures??0)+1}function Na(e,t){if(!e.get("has_control_route")||(e.controlRouteFailures??0)>=Ra)return!1;try{let{kernel:o}=e.widget_manager;if(!o?.sendControlMessage)return!1;let s={channel:"control",header:{msg_id:`ipyray-${Math.random()}`,msg_type:"comm_msg",session:o.clientId,username:o.username,date:new Date().toISOString(),version:"5.3"},parent_header:{},metadata:{ipyray:!0},content:{comm_id:e.model_id,data:{method:"custom",content:t}},buffers:[]};return o.sendControlMessage(s,!1).dispose(),!0}catch{return!1}}var zt=class{constructor(t,o){this.model=t;this.changed=o;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.onMessage),t.on("change:tape",this.onTape),this.sendLooking(!0),this.onTape()}model;changed;tables=new De;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}ask(t,o){return Wo(this.model,t,o)}report=async()=>{let t=await this.ask({want:"report"});return{...t,page:t.buffers[0]}};close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.onMessage),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}onMessage=t=>{t.ask==="looking"&&this.sendLooking(!0)};onTape=async()=>{let{model:t}=this,o=t.get("tape");if(!o)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=In(String(o)).then(s=>new Ht(Uo(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},o=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await Ho(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=jo(this.patch,await Ho(l));let a=s&&!i?this.tables:new De(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...o}])}},Gt=Io(null);async function Ho(e){return wt(await In(e))}function zo(e,t){let o=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of o)a===`change:${r}`&&i()},on:(r,s)=>o.push([s,r]),off(r,s){o=o.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function Go(e){return zo({_kind:"dashboard"},zo({tape:e,heartbeat:'{"state":"replay"}'}))}var Jo=`.scrubber {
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
`;var er,re,Ko,En=Object.is,Jt=0,tr=[],Kt=[],Q=j,Vo=Q.__r,Xo=Q.diffed,qo=Q.__c,Yo=Q.unmount;function kt(e){var t=er++;Q.__h&&Q.__h(re,t,Jt||e),Jt=0;var o=re.__H||(re.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function P(e){return Jt=1,Aa(rr,e)}function Aa(e,t,o){var r,s=kt(2);return s.t=e,s.__c||(s.__=[o?o(t):rr(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);En(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=re,re.__f||(re.__f=!0,re.shouldComponentUpdate=(r=re.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,En(f.__[0],f.__N[0])||(d=!0))}),r){var g=r.call(this,i,a,l);return p?g||d:g}return!p||d}))),s.__}function me(e,t){var o=kt(3);!Q.__s&&Fn(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,re.__H.__h.push(o))}function $e(e,t){var o=kt(4);!Q.__s&&Fn(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,re.__h.push(o))}function V(e){return Jt=5,ne(function(){return{current:e}},[])}function ne(e,t){var o=kt(7);return Fn(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function nr(e){var t=re.context[e.__c],o=kt(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(re)),t.props.value):e.__}function or(e){for(var t,o=[],r=function(){try{vt(t)}catch(s){e?Q.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=Kt.shift();)r();Kt=o}function La(){var e;do for(or(1);e=tr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(vt),t.__h.some(jn),t.__h=[]}catch(o){t.__h=[],Q.__e(o,e.__v)}}while(Kt.length)}Q.__k=or,Q.__r=function(e){Vo&&Vo(e);var t=e.__c,o=t.__H;o&&(re==t?t.__h=[]:(o.__h.some(vt),o.__h.some(jn)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),re=t,er=0},Q.diffed=function(e){Xo&&Xo(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Qo(tr.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),re=null},Q.__c=function(e,t){t.some(function(o){try{o.__h.some(vt),o.__h=o.__h.filter(function(r){return!r.__||jn(r)})}catch(r){o.__h=[function(){throw r}]}}),qo&&qo(e,t)},Q.unmount=function(e){Yo&&Yo(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Qo(Kt.push(s))}else vt(s)}catch(i){t=i}}),r.__H=void 0,t&&Q.__e(t,r.__v))};var Zo=typeof requestAnimationFrame=="function";function Oa(e){var t=function(){clearTimeout(o),Zo&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=Zo&&requestAnimationFrame(t)}function Qo(e){e!=1&&Ko==Q.requestAnimationFrame||((Ko=Q.requestAnimationFrame)||Oa)(La)}function vt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function jn(e){e.__c=e.__()}function Fn(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!En(o,e[r])})}function rr(e,t){return typeof t=="function"?t(e):t}var Dn="accelerator_type:",sr=["role","name"],ir=["memory","object_store_memory"],fe={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4},spilling:{bytes_per_second:0}},ar="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",lr="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",cr=["pool","name"],pr="node:__internal_head__",dr="node:__internal_implicit_resource_",ur={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},mr="<locals>.",Ae="mine",We=8,fr=["waiting","starting","running","stopping","failed","other"];var Ia={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},gr=new Map(Object.entries(Ia)),Le=[...gr.keys()],Ba=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function ge(e){return gr.get(e)??e}var Ea=new Map(Object.entries(ur));function St(e){return e?Ea.get(e)??e:null}function k(e,t=Math.abs(e)<1?4:2){return(Ba[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function ae(e){return e.charAt(0).toUpperCase()+e.slice(1)}function C(e,t,o=`${t}s`){return`${k(e)} ${e===1?t:o}`}function he(e,t){if(!ir.some(i=>i===e))return{name:"",size:1,text:i=>k(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":k(a,Math.abs(a)<10?1:0)}}}function X(e){let t=he("memory",e);return`${t.text(e)} ${t.name}`}function Un(e){return S(e,({resource:o})=>Le.includes(o)?Le.indexOf(o):null,o=>o.resource)}function H(e){let t=({resource:o,amount:r})=>o==="memory"?X(r):o==="object_store_memory"?`${X(r)} object store`:o.startsWith(Dn)?o.slice(Dn.length):o===pr?"on the head node":o.startsWith(dr)?`at most ${k(1/r,0)} per node`:`${k(r)} ${o}`;return Un(e).map(t).join(" \xB7 ")}function at(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function $(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function ye(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:$(e)}function Vt(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${$(t*Math.round(e/t))}`}function Wn(e){return e.replaceAll(" ","\xA0")}function Xt(e){let t=e.filter(r=>r!==!1),o=t.pop();return o===void 0?"":ae(`${t.length?`${t.join(", ")}, and `:""}${o}.`)}function J(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function hr(e){let t=Math.round(100*e);return`${J(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function ie(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function br(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(o=>o.type==="timeZoneName")?.value??""}function D(e,t){return ie(e)===ie(t)?J(e):`${ie(e)}, ${J(e,!1)}`}function I(e){return`${(100*e).toFixed(3)}%`}var ja=Symbol.for("pv"),Fa=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ja,__v:--Fa,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),j.vnode&&j.vnode(p),p}var Hn="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",Da={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${Hn}M6 3.5V6l1.8 1.2`,info:`${Hn}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${Hn}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function O({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:Da[e]})})}function U(e){return n("span",{class:`tag t-${e.tone}`,children:[n(O,{name:e.icon}),e.children]})}function xe({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function ve({parts:e}){let t=e.filter(([,r])=>r>0),o=A(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function qt({parts:e}){return n(ve,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Oe({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:I(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function Yt(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function Zt(){return n("i",{class:"failure-dot",children:n(O,{name:"cross"})})}function be({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function q({text:e,children:t}){let[o,r]=P(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[n(O,{name:"copy"}),o??t]})}function Tt({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(q,{text:e,children:"Copy"})]})}function Z({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function K({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function L(e,t){let[o,r]=P(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",k(e.length-o)," left)"]});return[e.slice(0,o),s]}function se(e,t){let[o,r]=P(!1),s=e.length>t&&n("button",{type:"button",class:"link","aria-expanded":o,onClick:()=>r(!o),children:o?"show fewer":`and ${k(e.length-t)} more`});return[o?e:e.slice(0,t),s]}function Qt(){let[,e]=P(0);me(()=>{let t=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(t)},[])}function ke(e){let t=V(null);return me(()=>{let o=t.current?.closest(".body");if(!e||!t.current||!o)return;let[r,s]=[t.current.getBoundingClientRect(),o.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(o.scrollTop+=r.top-s.top-10)},[e]),t}function _e(){let e=V(null),[t,o]=P(0);return $e(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Mt(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function Se(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),Mt(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function lt({children:e,code:t}){let o=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return n(R,{children:o.flatMap((r,s)=>s?[n("wbr",{},s),r]:[r])})}function Ye(e,t,o,r){return S(e.where("chart_steps",{table:t,name:o}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function _r(e,t){return A(t,([,o])=>Math.max(0,e.values[o]??0))}function Te(e,t){return Y(e,o=>_r(o,t))}function Ie({steps:e,layers:t,window:o,top:r,pixelsHigh:s}){let[i,a]=_e(),l=g=>(o.at(g)*a).toFixed(1),c=(g,f)=>(s*(1-_r(g,t.slice(0,f))/(r||1))).toFixed(1),p=(g,f)=>{let u=[];for(let m of e.filter(b=>(b.values[f]??0)>0)){let b=u.at(-1);b?.at(-1)?.end===m.start?b.push(m):u.push([m])}return u.map(m=>{let b=y=>m.flatMap(_=>[`${l(_.start)},${c(_,y)}`,`${l(_.end)},${c(_,y)}`]);return`M${[...b(g+1),...b(g).reverse()].join(" ")}z`})},d=t.map(([g,f],u)=>n("path",{class:`area-${g}`,d:p(u,f).join("")},g));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:d.reverse()})})}function yr(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var xr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),wr=30,zn=.05;function Ua(e,t,o,r=wr){let{from:s,to:i}=o?{from:Math.max(e.from,t-o),to:t}:e;return{from:Math.min(s,i-r),to:i}}function Wa(e,t,o){let r=Math.min(Math.max(zn,o),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function Ha({from:e,to:t},o){return{from:e,to:t,now:o,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function Me(e,t,o,r,s=wr){let[i,a]=P(o),[l,c]=P(null),p=i===r?.[0]?r[1]:t,d=Ua(p,e,xr.get(i),s),g=l??d,f=g.to-g.from,u={from:Math.min(t.from,d.from),to:Math.max(t.to,d.to)},m=h=>{a(h),c(null)},b=(h,w)=>{let x=Wa(u,h,w);Math.abs(x.from-g.from)+Math.abs(x.to-g.to)>f/1e4&&c(x)},y=(h,w=.5)=>{let x=Math.max(zn,f*h);x>=u.to-u.from?m("All"):b(g.from+w*(f-x),x)},_=n(be,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...xr.keys(),"All"],value:l?null:i,choose:m});return{...Ha(g,e),zoom:c,scale:y,pan:h=>b(g.from+h*f,f),preset:l?null:i,unzoomed:d,choose:m,picker:_}}function vr({window:e}){return n("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([o,r,s])=>n("button",{type:"button","aria-label":o,title:o,onClick:s,children:n(O,{name:r})},o))})}function Qe(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${I(s)}, 100% - 6px)`,width:I(i-s)}}function Ze(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function za(e,t){let{deltaX:o,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let p=Math.max(-50,Math.min(50,r*c));e.scale(2**(p/100),Ze(t))}else if(a||Math.abs(o)>2*Math.abs(r))e.pan((o||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function le({window:e,hover:t,children:o,class:r}){let[s,i]=P(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let p=e.to-e.from;l-a>.02&&(l-a)*p>zn&&e.zoom({from:e.from+a*p,to:e.from+l*p}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:p=>p.button===0&&i([Ze(p),Ze(p)]),onPointerMove:p=>{t?.(Ze(p)),s&&i([s[0],Ze(p)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:p=>za(e,p),children:[o,l-a>.01&&n("div",{class:"dragged",style:{left:I(a),width:I(l-a)}})]})}var Pt=86400,Ga=[.01,.02,.05,.1,.2,.5],Ja=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,Pt];function Gn(e,t,o){let r=(e.to-e.from)*62/Math.max(62,t),s=Ga.find(p=>p>=1.4*r)??Ja.find(p=>p>=r)??Math.ceil(r/Pt)*Pt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let p=Math.ceil((e.from-a)/s)*s+a;p<e.to;p+=s){let d=e.at(p)*t;!(o!==void 0&&Math.abs(d-e.at(o)*t)<62)&&d>12+i&&d<t-i-(l?48:22)&&c.push(p)}return{ticks:c,step:s,zone:a,live:l}}function ce({window:e,clear:t}){let[o,r]=_e(),{ticks:s,step:i,zone:a,live:l}=Gn(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),p=e.to-e.from<600;return n("div",{class:"axis",ref:o,children:[c&&n("span",{class:"start",children:e.to-e.from<Pt?J(e.from,p):ie(e.from)}),s.map(d=>n("span",{style:{left:I(e.at(d))},children:i<1?hr(d):(d-a)%Pt?J(d,i<60):ie(d)},d)),l&&n("span",{class:"end",children:"now"})]})}var kr=[["used",fe.resources.used],["idle",fe.resources.reserved_idle],["free",fe.resources.free]],Sr={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Ka=24;function Va({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),o=t("GPU").length?"GPU":"CPU";return[o,S(t(o),r=>r.start)]}function Tr({player:e}){let{tape:t,start:o,end:r,time:s}=e,[i,a]=_e(),l=h=>r>o?(h-o)/(r-o):1,c={from:o,to:r,now:1/0,at:l},[p,d]=ne(()=>{let[h,w]=Va(t),x=n(Ie,{steps:w,layers:kr,window:c,top:Te(w,kr),pixelsHigh:26});return[h,x]},[t]),g=ne(()=>{let h=Math.max(1,Math.floor(a/Ka));return[...W(t.marks,([x])=>Math.min(h-1,Math.floor(l(x)*h)))].map(([x,v])=>n(Xa,{marks:v,left:(x+.5)/h,player:e},x))},[t,a]),f=e.heartbeat.now,u=t.marks.findLast(([h])=>h<f)?.[0]??o,m=t.marks.find(([h])=>h>f)?.[0]??r,b=h=>e.move(o+Ze(h)*(r-o)),y=h=>{let w=(r-o)/10,x={Home:o,End:r,PageUp:s+w,PageDown:s-w},[v,T]=[x[h.key],Mt(h,-1)];if(v!==void 0)e.seek(v);else if(T)e.stepBy(T*(h.shiftKey?10:1));else if(h.key===" ")_();else return;h.preventDefault()},_=()=>e.playing?e.pause():e.play();return n("div",{class:"scrubber","data-panel":"scrubber",children:[n("div",{class:"row keys",children:[n("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(u),children:n(O,{name:"previous"})}),n("button",{type:"button",class:"button play",onClick:_,children:[n(O,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),n("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(m),children:n(O,{name:"next"})})]}),n("div",{class:"strip",ref:i,children:[n("div",{class:"marks",children:g}),n("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-o),"aria-valuenow":Math.round(s-o),"aria-valuetext":D(f,r),title:`${p} use`,onKeyDown:y,onPointerDown:h=>{h.currentTarget.setPointerCapture(h.pointerId),b(h),e.pause()},onPointerMove:h=>h.currentTarget.hasPointerCapture(h.pointerId)&&b(h),onPointerUp:()=>e.pause(),children:[d,n("div",{class:"ahead",style:{left:I(l(s))}}),n(ce,{window:c,clear:s}),n("b",{class:"cursor",style:{left:`clamp(14px, ${I(l(s))}, 100% - 14px)`},children:J(f)})]})]}),n(be,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-o>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:h=>e.setSpeed(Number.parseInt(h,10))}),t.step>0&&n("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",$(t.step),". To see every reading, open a part with ",n("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Xa({marks:e,left:t,player:o}){let[r,s]=S(e,([,p])=>Object.keys(Sr).indexOf(p))[0],[i,a]=Sr[s],c=[...e.slice(0,8).map(([p,,d])=>`${J(p)} ${d}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return n("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:I(t)},title:c,"aria-label":c,onClick:()=>o.seek(r),children:n(O,{name:i})})}function qa(e,t){return t===null?null:t===Ae?e.cluster?.own_job?[e.cluster.own_job]:[]:[t,...e.where("jobs",{submission_id:t}).map(o=>o.job_id)]}function Mr(e,t){let o=qa(e,t);return ne(()=>o&&new Set(o),[JSON.stringify(o)])}function z({jobs:e},t){return e===null||t===null||e.has(t)}function pe(e,t){if(t===e.cluster?.own_job)return"This notebook";let o=e.get("jobs",t);return o?.name?e.where("jobs",{name:o.name}).length>1?`${o.name} (${t})`:o.name:o?.submission_id??t}function et(e,t){return`${t===e.cluster?.own_job?"":"job "}${pe(e,t)}`}function He(e){let t=o=>S(o.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function en(e){return e.filter(t=>t.state!=="DEAD")}function tt(e,t){let o=e.get("actors",t);return o?.state==="DEAD"?void 0:o}var Jn=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function tn({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[o,r,s]=Jn.get(t)??["info","mute","Ended"];return n("span",{title:Jn.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:[n(U,{icon:o,tone:r,children:s}),!Jn.has(t)&&n("span",{class:"mute small not-tiny",children:", outcome unknown"})]})}function nn({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([o,r])=>({resource:o,amount:r}));return H(t)||"nothing"}var Pr=8;function Ya(e){return S(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function Rr({tables:e,now:t,jobs:o,choose:r}){let[s,i]=P(""),a=e.derived("jobs","of users",Ya),l=s.trim().toLowerCase(),c=b=>[pe(e,b.job_id),b.job_id,b.submission_id,b.user,b.entrypoint].some(y=>y?.toLowerCase().includes(l)),p=l?a.filter(c):a,[d,g]=L(p,Pr),f=a.filter(b=>b.state==="RUNNING").length,u=a.some(b=>b.user),m=e.get("sources","jobs")?.problem;return n("div",{class:"job-list","data-panel":"jobs",children:[n("div",{class:"row tools",children:[n("h3",{children:a.length?`${C(a.length,"job")}, ${f} running`:"No jobs yet"}),n("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>Pr&&n("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:b=>i(b.currentTarget.value)})]}),m&&n("p",{class:"mute",children:m}),l&&!p.length&&n("p",{class:"mute",children:"No job matches."}),p.length>0&&n("table",{onKeyDown:b=>Se(b,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{children:"Job"}),u&&n("th",{class:"user",children:"User"}),n("th",{class:"outcome",children:"Outcome"}),n("th",{children:"Holds"}),n("th",{class:"wide-only id",children:"Id"}),n("th",{class:"wide-only when",children:"Started"}),n("th",{class:"not-tiny when",children:"Ran for"})]})}),n("tbody",{children:d.map(b=>{let{job_id:y,start_time:_,end_time:h,user:w}=b,[x,v]=[pe(e,y),nn(b)],T=b.state==="RUNNING"?t:h;return n("tr",{class:o?.has(y)?"chosen":"","data-job":y,children:[n("td",{children:n("button",{type:"button",class:"clip",title:[x,b.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(y),children:n("b",{children:x})})}),u&&n("td",{class:w?"clip":"clip mute",title:w??void 0,children:w??"unknown"}),n("td",{children:n(tn,{job:b})}),n("td",{class:Object.keys(b.resources??{}).length?"held":"mute",children:v}),n("td",{class:"wide-only mute clip",title:b.submission_id??y,children:y}),n("td",{class:"wide-only",children:_&&D(_,t)}),n("td",{class:"not-tiny",children:_&&T&&$(T-_)})]},y)})})]}),g]})}var Cr="This notebook has no job on this cluster. It gets one with ray.init().";function Nr({scene:e,job:t,chooseJob:o,unfiltered:r,children:s}){let[i,a]=P(!1),l=V(null),c=e.tables.cluster?.own_job,p=f=>{a(!1),o(f)};return n("div",{onKeyDown:f=>{f.key!=="Escape"||!i||(f.stopPropagation(),a(!1),l.current?.focus())},children:[n("div",{class:"tab-row",children:[s,n("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[n("button",{type:"button","aria-pressed":t===null,onClick:()=>p(null),children:"All jobs"}),n("button",{type:"button","aria-pressed":t===Ae,disabled:!c&&t!==Ae,title:c?void 0:Cr,onClick:()=>p(Ae),children:"This notebook"}),n("button",{ref:l,type:"button","aria-pressed":t!==null&&t!==Ae,"aria-expanded":i,onClick:()=>a(!i),children:["One job ",n(O,{name:"down"})]})]})]}),i&&n(Rr,{...e,choose:f=>{p(f===c?Ae:f),l.current?.focus()}}),!i&&t!==null&&n(Za,{...e,job:t,unfiltered:r})]})}function Za(e){let{tables:t,jobs:o,job:r,unfiltered:s}=e,i=[...o??[]].flatMap(l=>t.get("jobs",l)??[]),a=S(i,l=>l.start_time??0).at(-1);return n("div",{class:"chosen-job","data-panel":"job",role:"status",children:[a?n(R,{children:[n("b",{class:"clip",children:pe(t,a.job_id)}),n(tn,{job:a}),a.user&&n("span",{class:"clip",children:["User ",a.user]}),a.resources&&n("span",{children:["Holds ",nn(a)]})]}):r===Ae?n("span",{children:Cr}):n("span",{children:["No job has the id or submission id ",n("b",{children:r}),". Its work appears here if it starts."]}),s&&n("span",{class:"mute small unfiltered",children:s})]})}var $r={title:"Actors",widget:"Actors",View:()=>null,tables:["actors"]};var Ar=[["used",fe.node_types.running],["gone",fe.node_types.terminating],["wait",fe.node_types.pending]],on=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Lr=8;function we(e){return e??"no type"}function ct(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function Kn(e){let t=e.where("nodes",{is_head:!0})[0];return S(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function Qa(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:A(i,a=>a.total)}});return H(r.filter(s=>s.amount))}function el(e,t){let r=ct(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return H(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Or({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,ue(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),on.map(([c,p,d])=>n("th",{class:`count ${c}`,title:p,"aria-label":p,children:[d?n("i",{class:`swatch ${d}`}):n("span",{class:"t-fail",children:n(O,{name:"cross"})})," ",n("span",{class:"not-tiny",children:p})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:Kn(e).map(c=>{let{node_type:p}=c,d=o.node_type===p&&!o.instance_id,g=Ye(e,"node_types",p,l),f=H(ct(e,p));return n("tr",{class:d?"chosen":"","data-type":we(p),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":d,title:we(p),onClick:()=>r(d?{}:{node_type:p}),children:n("b",{children:we(p)})}),n("div",{class:"mute small",children:n(tl,{text:f})})]}),n("td",{children:n(nl,{type:c})}),on.map(([u])=>{let m=c[u];return n("td",{class:`count ${u} ${m?"some":"mute"}`,children:m===null?"?":k(m)},u)}),n("td",{class:"wide-only small",children:[n("div",{children:Qa(e,p)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait",children:["+ ",el(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(Ie,{steps:g,layers:Ar,window:l,top:Math.max(2,Te(g,Ar)),pixelsHigh:20})})]},p)})})]})}function tl({text:e}){return n(R,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function nl({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Lr+1)).fill(l));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:a.length>Lr?n(ve,{parts:i}):a.map((l,c)=>n("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${o===null?"?":k(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}var rn=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function sn(e,{instance_id:t}){return S(e.where("instance_phases",{instance_id:t}),o=>o.step)}function Vn({instance_id:e,node_type:t,node_id:o}){return{instance_id:e,node_type:t,node_id:o}}function ol({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return Kn(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=d=>d.state==="terminated"||d.state==="failed",a=e.where("instances",{node_type:s}).filter(d=>!i(d)||d.since>=o.from),l=S(a.filter(d=>d.state==="failed"),d=>d.since),c=a.filter(d=>d.state!=="failed").map(d=>({name:d.name??we(s),instances:[d]})),p={name:`${we(s)}, failed`,instances:l,failed:!0};return[...S(c,d=>d.name),...l.length?[p]:[]]})}function Ir(e){let{window:t,selection:o,select:r}=e,[s,i]=L(ol(e),60),a=p=>p.instances.some(d=>d.instance_id===o.instance_id||d.node_id&&d.node_id===o.node_id),l=p=>p&&r(Vn(p)),c=p=>p.failed?p.name:p.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(p=>n("button",{type:"button",class:`lane clip ${p.failed?"mute":""}`,"aria-pressed":a(p),title:p.name,onClick:()=>a(p)?r({}):l(p.instances.at(-1)),children:p.name},c(p)))}),n(le,{window:t,class:"tracks",children:s.map(p=>n("div",{class:`lane track ${a(p)?"chosen":""}`,"data-lane":p.name,children:p.instances.map(d=>n(rl,{...e,instance:d,choose:()=>l(d)},d.instance_id))},c(p)))}),n("div",{}),n(ce,{window:t})]}),i]})}function rl({tables:e,window:t,now:o,instance:r,choose:s}){let i=sn(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,p,d,g,f)=>{let u=Qe(t,d,g);return u&&n("button",{type:"button",tabIndex:-1,class:`block ${p}`,style:u,title:r.launched_for?`${f}. Launched for ${r.launched_for}`:f,onClick:s,children:p==="failure"&&n(O,{name:"cross"})},c)};return n(R,{children:[i.map(({state:c,start_time:p,end_time:d})=>c==="failed"||c==="terminated"?l(c,rn.get(c)??"failure",p,p,`${c} at ${J(p)}`):l(c,rn.get(c)??"free",p,d,`${c} for ${$((d??o)-p)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${$(o-a)}`)]})}var Br="Ray gives no reason";function Er(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>o.instance_id||(o.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:S(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(al,{...e,instance:r}),i&&n(ll,{...e,failure:i,last:i!==r}),!r&&n(sl,{...e}),!r&&n(il,{...e}),!r&&n("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function jr({selection:e},t){return e.node_type===void 0||e.node_type===t}function sl(e){let t=He(e.tables).filter(s=>s.state==="DRAINING"&&jr(e,s.node_type)),[o,r]=se(t,3);return o.length?n("div",{class:"panel","data-panel":"draining",children:[n("div",{class:"row",children:[n("i",{class:"swatch ending"}),n("h3",{children:"Draining"}),n("span",{class:"right mute small",children:"takes no new work"})]}),n(K,{rows:o.map(s=>[s.name,s.drain_reason??Br])}),r&&n("p",{class:"small",children:r})]}):null}function il(e){let{tables:t,now:o,select:r}=e,s=c=>sn(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&jr(e,c.node_type)),[a,l]=se(S(i,c=>-s(c)),3);return a.length?n("div",{class:"panel launches","data-panel":"launches",children:[n("h3",{children:"Why nodes were launched"}),a.map(c=>n("p",{class:"small",children:[n("button",{type:"button",class:"link",onClick:()=>r(Vn(c)),children:c.name??we(c.node_type)})," ",n("span",{class:"mute",children:["at ",D(s(c),o)]})," for ",c.launched_for]},c.instance_id)),l&&n("p",{class:"small",children:l})]}):null}function al({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=sn(e,o),l=a.map(({state:p,start_time:d,end_time:g})=>[ae(p),D(d,t)+(p==="terminated"?"":`, for ${$((g??t)-d)}`)]),c=!i?.is_head&&a.some(p=>p.state==="pending");return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${rn.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(K,{rows:[["Size",H(ct(e,o.node_type))],["Launched for",o.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??Br)],["Idle",i?.idle_since!=null&&`for ${$(t-i.idle_since)}`],["Cause",o.detail]]}),n(q,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function ll({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(O,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[we(o.node_type)," \xB7 ",D(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),o.launched_for&&n("p",{class:"small",children:["The launch was for ",o.launched_for,"."]}),s&&n("p",{class:"mute small",children:[C(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Fr(e){let{tables:t,now:o,selection:r,select:s}=e,i=ue(t.all("instance_phases"),c=>c.start_time,o),a=Me(o,{from:i,to:o},"1 h"),l=r.instance_id?void 0:r.node_type;return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(xe,{entries:on.flatMap(([,c,p])=>p?[[p,c]]:[])})}),n(Or,{...e,window:a}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${we(l)}`]}),l!==void 0&&n("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),n(xe,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),n(Ir,{...e,window:a})]}),n(Er,{...e})]})]})}var Dr=`.type-table .limits {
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
`;var Ur={title:"Nodes",widget:"NodeTypes",View:Fr,tables:["node_types","demands"],showsWholeCluster:!0,styles:Dr};var zr=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["actor","Actors"],["task","Tasks"]]),Gr="Other",pl=5,dl=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*ul(e,t){let o=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!z(e,r))continue;let[c,p]=["Jobs",pe(e.tables,r)],[d,g]=dl.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${p} started`}),i!==null&&!o.has(r)&&(yield{lane:c,times:[i],icon:d,text:`${p} ${g}`})}}function*ml({tables:e},t){let o="Nodes",r=S(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of W(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:o,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,p]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:o,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:p}:p||(yield{lane:o,times:[l],icon:"stop",text:`${a} ended`}))}}function*fl({tables:e},t){for(let{kind:o,name:r,node_id:s,count_text:i,times:a,last_time:l,failure_id:c}of t){if(l===null||o==="node"&&e.get("lost_nodes",s))continue;let p={lane:zr.get(o)??Gr,icon:null,failureId:c};if(a.length>pl)yield{...p,times:a,text:[r,i].filter(Boolean).join(": ")};else for(let d of a.length?a:[l])yield{...p,times:[d],text:`${r??o} failed`}}}function Jr(e,t,{from:o,to:r}){let s=[ul,ml,fl].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=o&&l<=r)})).filter(a=>a.times.length),i=W(s,a=>a.lane);return[...zr.values(),Gr].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var Xn=8,gl=6.6,hl=40,bl=70,Wr=12,_l=30;function Hr({xs:e}){let t=e.length>1?3:Xn;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function Kr(e,t,o){let r=S(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let p=[...new Set(c.times.map(u=>Math.round(t.at(u)*o)))],d=p.at(-1)??0,g=d-(p[0]??0)>Xn&&i.length<_l,f=s.find(u=>Math.abs((u.xs[0]??0)-d)<2*Xn-2);g?i.push({happening:c,xs:p,others:0}):f?f.others++:s.push({happening:c,xs:[d],others:0})}let a=[...i,...s],l=a.map(Hr);for(let c of a){let[p,d]=Hr(c),g=Math.min(hl,c.happening.text.length)+(c.others?4:0),f=gl*g+6,u=Math.min(o,...l.filter(([,_])=>_>d).map(([_])=>_))-d,m=p-Math.max(0,...l.filter(([_])=>_<p).map(([,_])=>_)),b=u>=f+Wr||u>=m?"right":"left",y=Math.min(f,(b==="right"?u:m)-Wr);y<Math.min(f,bl)||(c.label={side:b,width:y},l.push(b==="right"?[d,d+y]:[p-y,p]))}return a}function Vr(e){let{failures:t,window:o}=e,[r,s]=_e(),i=Jr(e,t,o);return n("div",{class:"event-lanes","data-panel":"events",children:[n("h3",{children:"Events"}),n("div",{ref:r,children:n(ce,{window:o})}),n("div",{class:"mute small",children:i.map(([a])=>n("div",{class:"event-lane",children:a},a))}),n(le,{window:o,class:"event-tracks small",children:[Gn(o,s).ticks.map(a=>n("i",{class:"event-rule",style:{left:I(o.at(a))}},a)),i.map(([a,l])=>n("div",{class:"event-lane","data-events":a,children:s>0&&Kr(l,o,s).map((c,p)=>n(yl,{...e,placed:c},p))},a)),!i.length&&n("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function yl({placed:e,now:t,select:o,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:p,times:d,failureId:g}=s,[f=0,u=0]=[i[0],i.at(-1)],m=a?`, and ${k(a)} more at about that time`:"",b=`${d.length>1?"last ":""}at ${D(d.at(-1)??t,t)}`,y={class:`event ${i.length>1?"series":""}`,style:{left:`${f}px`,width:`${u-f}px`},title:`${c}, ${b}${m}`},_=n(R,{children:[i.length>1?n("svg",{"aria-hidden":"true",children:n("path",{d:i.map(h=>`M${h-f} 0v12`).join("")})}):n("span",{class:"sign",children:p?n(O,{name:p}):n(Zt,{})}),l&&n("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[n("span",{class:"clip",children:c}),a>0&&n("span",{class:"mute nowrap",children:["+",k(a)]})]})]});return g?n("button",{type:"button",...y,tabIndex:-1,"aria-pressed":r.failure_id===g,onClick:()=>o({failure_id:g}),children:_}):n("span",{...y,children:_})}function E({text:e}){let t=(e??"").split(new RegExp(ar));return n(R,{children:t.map((o,r)=>r%2?n("code",{children:o},r):o)})}function Xr({pieces:e,back:t,search:o,label:r}){let s=V(null),i=V(!0),a=t===null?-1:e.length-2-2*t,l=({scrollHeight:c,scrollTop:p,clientHeight:d})=>{i.current=c-p-d<8};return $e(()=>{s.current&&i.current&&(s.current.scrollTop=s.current.scrollHeight)},[e]),$e(()=>{let c=s.current;if(!c)return;let p=c.querySelector("mark.current");p?c.scrollTop=p.offsetTop-c.clientHeight/2:o||(c.scrollTop=c.scrollHeight),l(c)},[t,o]),n("pre",{ref:s,class:"log-text",role:"log","aria-live":"off","aria-label":r,tabIndex:0,onScroll:c=>l(c.currentTarget),children:e.map((c,p)=>p%2?n("mark",{class:p===a?"current":void 0,children:c},p):c)})}function qr(e,t){if(!t)return{pieces:[e],total:0};let o=e.split(new RegExp(`(${t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")})`,"i")),r=(o.length-1)/2,s=2*Math.max(0,r-1e3)+1;return{pieces:[o.slice(0,s).join(""),...o.slice(s)],total:r}}function Yr(e){return"task_id"in e?{kind:"task",name:e.task_id,attempt:e.attempt}:"actor_id"in e?{kind:"actor",name:e.actor_id}:"job_id"in e?{kind:"job",name:e.job_id}:{kind:"node",name:e.node_id}}function qn(e,t){return"task_id"in t?e.task_id===t.task_id&&e.attempt===t.attempt:"actor_id"in t?e.actor_id===t.actor_id:"job_id"in t&&e.job_id===t.job_id}function Zr(e,t,o){let r=e.all("failure_logs").filter(s=>t&&qn(s,t));return e.get("failure_logs",o)??r.sort((s,i)=>i.time-s.time)[0]}var Qr=1500,xl=4,wl=15e3,vl=["log_of_plain_driver","request_unknown","closed"];function es(e){let[t,o]=P(!1),[r,s]=P(!document.hidden);return me(()=>{let i=new IntersectionObserver(l=>o(!!l.at(-1)?.isIntersecting)),a=()=>s(!document.hidden);return e.current&&i.observe(e.current),document.addEventListener("visibilitychange",a),()=>{i.disconnect(),document.removeEventListener("visibilitychange",a)}},[e]),t&&r}function ts(e,t,o,r){let s=JSON.stringify(t),[i,a]=P({}),l=V(i),c=V(Promise.resolve()),p=V(!1);return me(()=>{if(!e||s==="null"||!o)return;let d=!0,g,f=()=>l.current.key===s?l.current:{},u=_=>{l.current={..._,key:s},a(l.current)},m=()=>{p.current=!0,a({...l.current})},b=async()=>{let{log:_,isFinal:h}=f();if(!d||h||r&&_)return;let w=Date.now(),x={...JSON.parse(s),want:"log",digest:_?.digest},{problem:v,problem_codes:T=[],...N}=await e.ask(x,m),M=p.current?0:Date.now()-w;if(p.current=!1,!d)return a({...l.current});let F=T.some(ee=>vl.includes(ee)),G={...N,text:N.text??_?.text??""};u(v?{log:_,problem:v,isFinal:F}:{log:G,isFinal:G.has_ended});let oe=Math.max(v?2*Qr:Qr,xl*M);g=setTimeout(y,Math.min(oe,wl))},y=()=>{c.current=c.current.then(b,b)};return y(),()=>{d=!1,clearTimeout(g)}},[e,s,o,r]),{...i.key===s?i:{},isWaiting:p.current}}var Sl=["stdout","stderr"],Tl=["At the failure","Now"],Ml="The kernel is not answering. In this host, a log cannot be fetched while a cell is running. It will be fetched when the cell ends.",Pl="A recording has only the last lines of each failure's log, and none of this one.",Rl="The kernel that watched this cluster is gone. Run the cell again.",Cl="This is the log of the actor's new process, not of the one that failed.";function an(e){return n(Nl,{...e},JSON.stringify(e.of))}function Nl({tables:e,of:t,failureId:o}){let r=nr(Gt),s=V(null),[i,a]=P("stdout"),[l,c]=P({text:"",back:0}),[p,d]=P(!1),[g,f]=P(null),u=Zr(e,t,o),m=!!(r?.connected&&r.heartbeat.state!=="replay"),b=t&&"actor_id"in t?e.get("actors",t.actor_id):void 0,y=!!(m&&u&&b&&b.pid!==u.pid),_=g??(o?"At the failure":"Now"),h=m&&t&&!(y&&_==="At the failure"),w=h?{...Yr(t),stream:i}:null,x=ts(r,w,es(s),p),T=(!h||!!(x.problem||x.isWaiting))&&!x.log?u:void 0,N=T?.[i]??x.log?.text,{pieces:M,total:F}=ne(()=>qr(N??"",l.text),[N,l.text]),G=Math.min(F,1e3),oe=x.isWaiting?Ml:x.problem,ee=T?Al(T,t,e):[...x.log?.notes??[]];o&&b?.num_restarts&&b.state!=="DEAD"&&!u&&ee.push(Cl);let te=!!(x.log&&!x.isFinal),Ne=oe??"Reading the log\u2026";return N===""?Ne=`Nothing was written to ${i}${te?" yet":""}.`:t?m||(Ne=r?.heartbeat.state==="replay"?Pl:Rl):Ne="This failure has no log of its own.",n("section",{ref:s,class:"log","aria-label":"Log",children:[n("div",{class:"row log-head",children:[n("h3",{children:"Log"}),(N!==void 0||h)&&n(be,{label:"Stream",options:Sl,value:i,choose:a}),n("span",{class:"right log-status",children:n($l,{state:x,isKept:!!T,isPaused:p})})]}),y&&n("div",{class:"log-time",children:n(be,{label:"Process",options:Tl,value:_,choose:f})}),N!==void 0&&n("label",{class:"row log-search",children:[n("input",{type:"search",placeholder:"Search the log","aria-label":"Search the log",title:"Enter goes to the match before, and Shift+Enter to the next one",value:l.text,onInput:bt=>c({text:bt.currentTarget.value,back:0}),onKeyDown:({key:bt,shiftKey:_t})=>{bt!=="Enter"||!G||c({...l,back:(l.back+(_t?G-1:1))%G})}}),l.text&&n("output",{class:"mute nowrap",children:l.back&&l.back<F?`${k(F-l.back)} of ${k(F)}`:C(F,"match","matches")})]}),N?n(Xr,{pieces:M,back:F?Math.min(l.back,G-1):null,search:l.text,label:`The end of ${i}`},i):n("p",{class:"log-blank mute",children:Ne}),N!==void 0&&n("div",{class:"row log-foot",children:[te&&n("button",{type:"button",class:"button",onClick:()=>d(!p),children:[n(O,{name:p?"play":"pause"}),p?"Follow":"Pause"]}),N&&n(q,{text:N,children:"Copy log"}),x.log?.is_tail&&n("span",{class:"mute right",children:["Last ",k(N.split(`
`).length-1)," lines"]})]}),N!==void 0&&(oe||ee.length>0)&&n("p",{class:"log-notes mute",children:[oe&&n("span",{class:"t-wait",children:[oe," "]}),ee.join(" ")]})]})}function $l(e){let{state:t,isKept:o,isPaused:r}=e;if(o)return n("span",{class:"mute",children:"Kept lines"});if(!t.log)return null;if(t.log.has_ended)return n("span",{class:"mute",children:"Ended"});let[s,i,a]=r?["pause","mute","Paused"]:t.problem||t.isWaiting?["clock","wait","Not current"]:["play","used","Following"];return n(U,{icon:s,tone:i,children:a})}function Al(e,t,o){let r=o.get("nodes",e.node_id)?.name,s=`${r?` on ${r}`:""}${e.pid?`, in process ${e.pid}`:""}`;return[`The last lines of ${!t||qn(e,t)?"the failure":"another failure of the same kind,"} at ${J(e.time)}${s}.`,...e.notes]}var Ll=60;function Ol({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"?"running":e==="cancelled"?"cancelled":"finished"}function Rt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let o=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:o,look:Ol(e),isSlow:e.is_slow}}function ns(e){return e.derived("tasks","blocks",t=>t.map(Rt).filter(o=>o!==null).sort((o,r)=>o.start-r.start))}function ze(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,We)}`}function os(e,t){let o=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=o.get(s)??new Map;a.size||o.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return S(o,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function rs(e){let t=[],o;for(let{start:r,end:s}of e)o&&r<=o.to+Ll?o.to=Math.max(o.to,s):(o={from:r,to:s},t.push(o));return t}function Ct(e,t){let[o,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[o,r]=[s,i];else if(s.start>t)break}return o}function ss(e,t,o,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(g=>g.nodeId===s&&g.pid===i),p=e[c+r];if(!p)return;if(r)return Ct(p,t.end<1/0?(t.start+t.end)/2:t.start);let d=p.blocks.findIndex(({task:g})=>g.task_id===a&&g.attempt===l);return p.blocks[d+o]}function is({failure:{frames:e,error:t}}){let[o,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>n(Il,{frame:a},l));return n("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&n("div",{class:"stack",tabIndex:0,children:n("div",{children:Ue(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[C(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),o&&n("pre",{class:"raised",tabIndex:0,children:[n("b",{class:"t-fail",children:o}),r.map(i=>`
${i}`).join("")]})]})}function Il({frame:e}){let{function:t,file:o,line:r,code:s,is_rays:i}=e;return n("div",{class:`stack-frame ${i?"mute":"own"}`,children:[n("div",{class:"row",children:[n("code",{class:"clip",children:n("b",{children:t})}),n("code",{class:"right mute clip",title:o,children:[o.split("/").at(-1),", line ",r]})]}),s&&n("code",{class:"source",children:s})]})}function Bl({kind:e,task_id:t,attempt:o,actor_id:r,job_id:s}){return e==="node"?null:e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:o??0}:r===null?null:{actor_id:r}}function El(e){let{kind:t,name:o,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],p=t==="task"&&o!==null?{job_id:r,function:o}:{};return s!==null&&c.push(["Tasks",{...p,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function as({tables:e,now:t,select:o,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:p,frames:d,fix:g,pid:f}=s,{first_time:u,last_time:m,count:b}=s,y=s.last_node_id??s.node_id,[_,h]=se(s.affected,5),w=d.length>0||!!p,x=_.map((v,T)=>n("div",{children:n(E,{text:v})},T));return n("div",{class:"failure-detail","data-panel":"failure",children:[w?n(is,{failure:s}):n("p",{class:"traceback told",children:n(E,{text:l})}),n("div",{class:"column",children:[g&&n("p",{class:"failure-fix",children:[n("b",{children:"What to do."})," ",n(E,{text:g})]}),n(K,{rows:[["First",b>1&&u!==null&&D(u,t)],[b>1?`Latest of ${k(b)}`:"Time",m===null?"unknown":D(m,t)],["Node",y&&ze(e,y)+(f===null?"":` \xB7 process ${f}`)],["Also hit",x.length>0&&[x,h]]]}),n("div",{class:"row tools",children:[n(q,{text:`${a}

${c??p??l}`,children:"Copy"}),r&&El(s).map(([v,T])=>n("button",{type:"button",class:"button",onClick:()=>{o({...T,failure_id:i}),r(v)},children:["Show in ",v]},v))]})]}),n("div",{class:"failure-log",children:n(an,{tables:e,of:Bl(s),failureId:i})})]})}var jl=60;function Yn({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function ln(e){return e.tables.all("failures").filter(t=>{let o=Yn(t);return!o.length||o.some(r=>z(e,r))})}function ls(e,t){return S(e,({last_time:o})=>o===null?null:-Math.min(o,t-jl),({first_time:o})=>o===null?null:-o,({failure_id:o})=>o)}function cs({first_time:e,last_time:t,times:o},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=o[0]??1/0;return i<a&&r<a||o.some(l=>l>=r&&l<=s)}function ps(e,t,o){let r=new Array(o).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(o-1,Math.floor(t.at(s)*o));r[i]=(r[i]??0)+1}return r}function ds(e,t){let o=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${o}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:C(l,i,a))};return[`${C(e.length,"cause")} of failure${o}.`,Xt([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var us=26,Fl={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function fs(e){let{tables:t,now:o,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:p,recovery_note:d}=i,g=r.failure_id===l,f=ke(g),[u,m,b]=Fl[i.recovery],y=Yn(i),_=y.length>2?[C(y.length,"job")]:y.map(w=>et(t,w)),h=ae([..._,p].filter(Boolean).join(" \xB7 "));return n("div",{ref:f,class:`failure ${g?"chosen":""}`,"data-failure":i.name??"",children:[n("button",{type:"button",class:"failure-line","aria-expanded":g,onClick:()=>s(g?{}:{failure_id:l}),children:[n(O,{name:g?"down":"right"}),n("span",{class:"cause",children:[n("b",{title:c,children:n(E,{text:c})}),n("span",{class:"mute small clip",title:h,children:n(E,{text:h})})]}),n("span",{class:"figure not-tiny",children:i.count_text}),n("span",{class:"figure wide-only",children:n(ms,{time:i.first_time,now:o})}),n("span",{class:"figure",children:n(ms,{time:i.last_time,now:o})}),n(Dl,{failure:i,window:a}),n("span",{class:"recovery","data-recovery":i.recovery,children:[n(U,{icon:u,tone:m,children:b}),n("span",{class:"mute small clip",title:d??void 0,children:n(E,{text:d})})]})]}),g&&n(as,{...e})]})}function ms({time:e,now:t}){return e===null?n("span",{class:"mute",children:"unknown"}):n(R,{children:[ie(e)!==ie(t)&&n("span",{class:"mute small date",children:[ie(e)," "]}),J(e)]})}function Dl({failure:e,window:t}){let{times:o,first_time:r}=e,s=ps(o,t,us),i=Y(s,p=>p,3),[a,l]=[t.at(r??1/0),t.at(o[0]??-1/0)],c=o.length>0&&e.count>o.length;return n("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${o.length}.`:void 0,children:[c&&l>a&&n("u",{style:{left:I(a),width:I(l-a)}}),s.map((p,d)=>p>0&&n("i",{style:{left:I(d/us),height:I(p/i)}},d))]})}var Ul=6,Wl=86400;function gs(e){let{tables:t,selection:o}=e,r=ln(e),s=Y(r,y=>y.last_time??0,e.now),i=ue(r,y=>y.first_time??y.last_time??s,s),a=Me(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=ls(r.filter(y=>cs(y,a)),s),[c,p]=L(l,Ul),d=t.get("failures",o.failure_id);if(!r.length&&!d)return n(Hl,{...e});let g=d&&!c.includes(d)?[...c,d]:c,[f,u]=ds(l,a.preset),m=r.length-l.length,b=y=>s-y<Wl?J(y,a.to-a.from<600):ie(y);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:f})," ",u," ",m>0&&n("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",k(m)," from other times"]})]}),a.picker]}),g.length>0&&n("div",{class:"failure-list",onKeyDown:y=>Se(y,".failure-line"),children:[n("div",{class:"failure-heads mute small",children:[n("span",{}),n("span",{children:"Cause, newest first"}),n("span",{class:"figure not-tiny",children:"Count"}),n("span",{class:"figure wide-only",children:"First"}),n("span",{class:"figure",children:"Last"}),n("span",{class:"row wide-only",children:[b(a.from),n("span",{class:"right",children:a.to>=s?"now":b(a.to)})]}),n("span",{children:"Recovered?"})]}),g.map(y=>n(fs,{...e,failure:y,window:a},y.failure_id)),p]}),n(Vr,{...e,failures:r,window:a})]})}function Hl({tables:e}){return e.all("failures").length?n(Z,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):n(Z,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var hs=`.failure-line,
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
`;var bs={title:"Failures",widget:"Failures",View:gs,tables:["failures"],styles:hs,badge(e){let o=e.tables.where("alerts",{tab:"Failures"}).some(r=>z(e,r.job_id));return{count:ln(e).length,urgent:o}}};var _s=`.processor {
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
`;function de({old:e}){return e&&n(Jl,{age:e.age})}function Jl({age:e}){return Qt(),n("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:n(U,{icon:"clock",tone:"ink",children:["Old: as of ",$(Math.max(1,e()))," ago"]})})}var ys=48;function Zn({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?k(e*o):`${k(e*o)}\u2013${k(t*o)}`}function xs(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function ws({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,p=Math.max(o*a,l,Math.min(c,2*Math.max(o*a,l))),d=Math.min(r??0,a),g=[["used",o*d],["wait",o*(i-d)],["wait optional",o*(a-Math.max(i,d))]],f=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,p)-l]],u=t.limit===null?0:o*i-t.limit,m=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],b=([y,_],h,w)=>n("span",{style:{width:I(_/p)},children:n("i",{class:y,children:_/p>.04&&w})},h);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:xs(g,o,a<=ys).map((y,_)=>b(y,_,k(y[1])))}),n("b",{children:Zn(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[xs(f,1,p<=ys).map((y,_)=>b(y,_)),u>0&&b(["short",u],-1,u/p>.2?`${k(u)} short`:"")]}),n("b",{children:k(t.total)}),n("p",{class:"mute",children:m.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var Kl=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function vs(e){let{tables:t}=e,o=S(t.all("llm_processors"),i=>-i.processor_id),[r,s]=L(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[C(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(xe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),n("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(Vl,{...e,row:i}),n(ws,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),n(Xl,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?n(Z,{title:"Batch LLM processors are unknown",children:"The note above says why."}):n(Z,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function Vl({tables:e,row:t,selection:o,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${k(t.batch_size)}`],p=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],d=t.accelerator_type?`${i} ${t.accelerator_type}`:C(i??0,"GPU"),g=t.architecture??l??`Processor ${s}`,f=o.processor_id===s;return n("button",{type:"button","aria-pressed":f,onClick:()=>r(f?{}:{processor_id:s}),children:[n("b",{children:n(lt,{children:g})}),n("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[Zn(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${d}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),n("span",{class:"mute small",children:p.filter(Boolean).join(" \xD7 ")})]})}function Xl({fit:e,old:t}){if(!e)return n("div",{});let[o,r]=Kl.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(U,{icon:o,tone:r,children:e.title}),t&&n("p",{children:n(de,{old:t})}),e.message&&n("p",{children:n(E,{text:e.message})})]})}var ks={title:"Batch LLM",widget:"LLMProcessors",View:vs,tables:["llm_processors"],showsWholeCluster:!0,styles:_s};function ql(e){let t=r=>[...r.toLowerCase()],o=new Map;for(let[r="",s]of W(e,i=>t(i)[0])){let i=p=>s.map(d=>t(d)[p]??""),a=Math.max(...s.map(p=>p.length)),c=Array.from({length:a},(p,d)=>i(d)).find(p=>new Set(p).size===s.length);s.forEach((p,d)=>{o.set(p,ae(r)+(s.length>1?c?.[d]??d+1:""))})}return o}function Ss(e,t){let o=e.derived("actors","roles",s=>W(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...o.keys(),...t.keys()])){if(s===null)continue;let i=W(o.get(s)??[],d=>d.role??""),a=t.get(s)??[],l=[...i.keys()].every(d=>a.includes(d))?a:[],c=S(new Set([...i.keys(),...l]),String),p=ql(c.length>1?c:[]);r.set(s,c.map(d=>({name:d,label:p.get(d)??"",actors:i.get(d)?.length??0})))}return r}var Ms="not in a placement group";function Nt({name:e}){return e===Ms?"no group":e}var Yl=[1,2,3,4,5,6];function Be(e){return cr.map(o=>e[o]).find(Boolean)??e.placement_group_id.slice(0,We)}function Ge(e){return sr.map(t=>e[t]).find(Boolean)??Pe(e)}function Pe(e){return e.class_name.split(mr).at(-1)??""}function pt(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function $t(e,t,o){let r=en(e.where("actors",{placement_group_id:t,bundle_index:o}));return S(r.filter(s=>s.node_id),s=>s.class_name)}function Qn(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let o=W(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=S(Yl,i=>o.get(i)?.length??0)[0]??1;o.set(s,[...o.get(s)??[],s]),e.set(r,s)}}function Zl(e,t){let o=S(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let p=l===null&&e.get("actors",c);p&&r.add(p)}let s=W([...o.map(a=>[Be(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);Qn(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,p]of l)i.set(p,c)}return i}function Ql(e,t,o){let r=new Map(Object.entries(o).map(([i,a])=>[t.get(i)?.name??"",a])),s=Ss(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,p=l&&a!==i.name&&!(c&&a===Pe(c));i.listsRoles=i.roles.length>1||p}}function Ts(e,t){let o=new Map;for(let r of e){let s=o.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),o.set(r.placement_group_id,s)}return o}function ec(e){return S(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Ge(t.holder),t=>t.holder?.world_rank)}function Ps(e,t,o,r){let s=Zl(e,t);Ql(e,s,r);let i=e.derived("bundles","ranks",u=>Ts(u,m=>m.pool_rank)),a=e.derived("bundle_resources","GPU",u=>Ts(u.filter(m=>m.resource==="GPU"),()=>!0)),l={name:Ms,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:u,amount:m,group:b,bundle:y,actor:_})=>({kind:u,amount:m,group:b,bundle:y,actor:_,pool:s.get(b??_)??l,rank:i.get(b)?.[y??-1]??null,holder:e.get("actors",_)}),p=(u,{shares:m,index:b,floating:y,unsure:_},h)=>{let w=m.length>1?ec(m.map(c)):m.map(c);for(let{pool:x,amount:v}of w)x.gpus+=v;return{node:u,cell:h,index:b,pieces:w,floating:y,unsure:_}},d=(u,{placement_group_id:m,bundle_index:b})=>{let y=e.where("bundle_resources",{placement_group_id:m,bundle_index:b}),_=$t(e,m,b)[0]?.actor_id??null,h=_?"actor":A(y,x=>x.used??0)>0?"task":"idle",w=[{...c({kind:h,amount:1,group:m,bundle:b,actor:_}),pill:!0}];return{node:u,index:null,pieces:w}},g=He(e).map(u=>{let m=S(e.where("bundles",{node_id:u.node_id}).filter(y=>!a.get(y.placement_group_id)?.[y.bundle_index]),y=>y.placement_group_id,y=>y.bundle_index),b=S(e.where("gpu_cells",{node_id:u.node_id}),y=>y.position).map((y,_)=>p(u,y,_));return{node:u,gpus:b.filter(y=>!y.floating),floating:b.filter(y=>y.floating),pills:m.map(y=>d(u,y))}});if(o.length){let u=new Set(o.flatMap(b=>s.get(b)??[])),m=b=>cn(b).some(y=>y.pieces.some(_=>u.has(_.pool)));return{pools:[...u],cards:g.filter(m),emptyNodes:[]}}let f=u=>u.gpus.length+u.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:S(g.filter(f),u=>!u.gpus.length),emptyNodes:g.filter(u=>!f(u)).map(u=>u.node)}}function dt(e){return 1-A(e.pieces,t=>t.amount)}function cn(e){return[...e.gpus,...e.floating,...e.pills]}function pn({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function Rs(e,t,o){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=o;if(!Object.keys(o).length)return;let p=t.filter(u=>!r||u.node.node_id===r).flatMap(cn);if(s!=null)return p.find(u=>u.index===s);if(i!==void 0)return p.find(u=>u.cell===i);let d=({group:u,bundle:m,actor:b})=>a?u===a&&(l??m)===m:b!==null&&c?.includes(b),g=tt(e,a?null:c?.[0]),f=({group:u,bundle:m})=>u!==null&&u===g?.placement_group_id&&m===g.bundle_index;return p.find(u=>u.pieces.some(d))??p.find(u=>u.pieces.some(f))}var tc="job unknown";function nc(e,{node:t,gpus:o,floating:r}){let s=[...o,...r].flatMap(p=>p.pieces),i=A(s,({kind:p,group:d,amount:g})=>p==="task"&&!d?g:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(p=>p.resources.GPU&&!p.actor_id&&!p.placement_group_id),l=[...W(a,p=>p.job_id).keys()];return Math.abs(A(a,p=>p.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function Cs(e,t,o){if(!t.jobs&&!o)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=p=>{let d=p===null?tc:et(r,p),g=s.get(p)??{name:d,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(p,g),g},l=e.cards.map(p=>{let d=nc(r,p),g=_=>{let h=_.holder??r.get("placement_groups",_.group),w=h?h.job_id:_.kind==="task"?d:null,[x,v]=[o?a(w):_.pool,!z(t,w)];return o&&!_.pill&&(x.gpus+=_.amount),v||i.add(x),{..._,pool:x,faded:v}},f=_=>_.map(h=>({...h,pieces:h.pieces.map(g)})),{node:u,gpus:m,floating:b,pills:y}=p;return{node:u,gpus:f(m),floating:f(b),pills:f(y)}});if(o){Qn(o,new Set([...s.keys()].flatMap(p=>p??[])));for(let[p,d]of s)d.color=o.get(p??"")??0}let c=o?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(p=>i.has(p))}}var eo=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),oc=["node","pool","group","role","actor","class"],rc=new RegExp([`(?<unit>${[...eo.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${oc.join("|")})[\\s:=]+(?!(?:${[...eo.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function $s(e,t,o,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(rc)].map(({0:l,groups:{unit:c,digits:p,field:d,name:g}={}})=>{if(c&&p){let f=to(e,u=>u.split(/[^a-z0-9_]+/).includes(l));return At(sc(e,eo.get(c),Number(p)),f)}if(d&&g){let[f,u]=[to(e,m=>m===d,!1),Ns(e,g)];return At(As(e,d,g),m=>f(m)&&u(m))}return Ns(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),o&&i.push(l=>l.pieces.some(c=>no(e,c,o))),l=>i.every(c=>c(l))}function no(e,t,{pool:o,role:r}){return t.pool.name!==o?!1:r===void 0?!0:t.kind!=="idle"&&oo(e,t).some(s=>s.role===r)}function At(e,t){return o=>e(o)||t(o)}function oo(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:$t(e,t.group,t.bundle)}function nt(e,t){return o=>o.pieces.some(r=>oo(e,r).some(t))}function sc(e,t,o){return t==="gpu"?r=>r.index===o:t==="bundle"?r=>r.pieces.some(s=>s.bundle===o):t==="pid"?nt(e,r=>r.pid===o):At(r=>r.pieces.some(s=>!s.holder&&s.rank===o),nt(e,r=>r.world_rank===o))}function As(e,t,o){let r=i=>!!i?.toLowerCase().includes(o),s=i=>o.length>=6&&!!i?.startsWith(o);if(t==="node"){let i=l=>l?.toLowerCase()===o,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?nt(e,i=>r(i.role)):t==="class"?nt(e,i=>r(i.class_name)):t==="actor"?nt(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(Nt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function to(e,t,o=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[Nt(i.pool),a?.name,a?.framework].some(r)||oo(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>o&&r(i.node.name)||i.pieces.some(s)}function Ns(e,t){let o=l=>t.length>=6&&!!l?.startsWith(t),r=At(({node:l,pieces:c})=>o(l.node_id)||c.some(p=>o(p.group)),nt(e,l=>o(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=nt(e,p=>p.world_rank===l||p.pid===l);return At(c,r)}let s=As(e,"node",t),i=to(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:p})=>p.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var dn=8;function Os(e){return e>dn/2?"broad":""}function so(e){return e.kind==="actor"?e.holder?Ge(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function ic(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?n("span",{class:"bundle",children:[n("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":so(e)}function ac({pool:e,holder:t},o){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:o)%2===1]}function lc({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function io(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function ro({tables:e,slot:t,matches:o,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=dt(t),c=a.map(ac),p=m=>r?.role!==void 0&&o(t)&&!no(e,m,r),d=a.map(m=>`${m.pool.name}${m.bundle===null?"":` bundle ${m.bundle}`}: ${so(m)}${lc(m)}${m.faded?", of another job":""}`),g=`${t.node.name}, ${io(t)}. ${d.join("; ")||(t.unsure?"May be free":"Free")}`,f=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!o(t)&&"dim",a.length>1&&"split-cell"],u=m=>{let b=[...m.currentTarget.children],y=a[b.findIndex(_=>_.contains(m.target))];i(t===s&&a.length<2?{}:pn(t,y))};return n("button",{type:"button",class:f.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":g,title:g,onClick:u,children:[a.map((m,b)=>n("i",{class:`pool-${m.pool.color} ${m.kind==="idle"?"idle":c[b]?.[1]?"used second":"used"} ${p(m)?"dim":""} ${m.faded?"faded":""}`,style:{flexGrow:100*m.amount},children:[t.floating&&n("span",{class:"clip",children:k(m.amount)}),!t.floating&&m.amount>.2&&c[b]?.[0]&&n("small",{children:c[b][0]}),!t.floating&&m.amount>.2&&(m.kind!=="idle"||b===0)&&n("span",{class:`clip ${m.bundle===null?"word":""} ${m.holder?.rank_source??""}`,children:ic(m)})]},b)),l>.001&&!t.floating&&n("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function Ls(e){let t=e.flatMap(l=>l.pieces),o=l=>l.holder?.role===l.pool.name?Pe(l.holder):so(l),r=new Set(t.filter(l=>l.kind!=="idle").map(o)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(o).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function Is({slots:e,style:t}){let o=[...new Set(e.flatMap(s=>s.pieces.map(i=>Nt(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return n("div",{class:`caption clip ${r?"mute":""}`,style:t,title:o&&`${o} \xB7 ${Ls(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${Ls(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function cc({slots:e,across:t,...o}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[Ue(e,r).map(i=>n(Is,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(ro,{...o,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&n("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function ao({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=L(e.pills,32),a=r.some(c=>c.pieces.some(p=>p.amount<.4)),l=W(r,c=>Math.floor((c.cell??0)/dn));return n("div",{class:`card ${Os(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),o.state==="DRAINING"&&n("span",{class:"t-wait small nowrap",title:o.drain_reason??"",children:"draining"}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...l].map(([c,p])=>n(cc,{...t,slots:p,across:Math.min(dn,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),n("div",{class:"pills",children:e.floating.map(c=>n(ro,{...t,slot:c},c.cell))})]}),[...W(s,c=>c.pieces[0]?.pool.name)].map(([c,p])=>n("div",{class:"pill-group",children:[n(Is,{slots:p}),n("div",{class:"pills",children:p.map((d,g)=>n(ro,{...t,slot:d},g))})]},c)),i]})}function Bs({tables:e,now:t,instance:o}){let r=ct(e,o.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(dn,Math.ceil(s));return n("div",{class:`card coming ${Os(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",title:o.launched_for?`Launched for ${o.launched_for}`:"",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",$(t-o.since)]}),Array.from({length:i},(a,l)=>n("i",{class:"cell wait"},l)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?C(s,"GPU"):H(r)||"1 node"," incoming"]})]})]})}function Es({pools:e,filter:t,choose:o}){let[r,s]=L(e,12),i=t?.role===void 0?t?.pool:void 0;return n("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>o(a===i?null:{pool:a}),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:a}),n("span",{class:"mute",children:c?k(c):"no GPU"})]},a)),s,t&&n("button",{type:"button",class:"link small",onClick:()=>o(null),children:"Show all"})]})}function js({pools:e,filter:t,choose:o}){let[r,s]=L(e.filter(i=>i.listsRoles),4);return r.length?n("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>n("div",{class:`pool-${a}`,children:[n("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:p,actors:d},g)=>{let f=t?.pool===i&&t.role===c;return n("button",{type:"button","aria-pressed":f,title:`Show only the role ${c} of this pool`,onClick:()=>o(f?null:{pool:i,role:c}),children:[n("i",{class:`role-key used ${g%2?"second":""}`,children:p}),n("span",{class:"clip",children:c}),n("span",{class:"mute",children:d?k(d):"no actor yet"})]},c)})]},i)),s]}):null}var Re=3,Fs=10,Ds=7;function pc(e){let t=new Map;for(let o of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of o.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return S(t,([,o])=>-o)[0]?.[0]}function dc(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-Re)),s=Math.max(1,Math.floor((o+Re)/(r+Re))),i=W(e,pc),a=b=>i.get(b)?.length??0,l=new Set(S(t.filter(b=>t.length<=Fs||a(b)>=e.length/100),b=>-a(b)).slice(0,Fs)),c=b=>ue(b.gpus,y=>ue(y.pieces,_=>_.holder?.world_rank??_.rank??_.bundle??1/0,1/0),1/0),p=b=>S(i.get(b)??[],c),d=new Set(t),g=[...t.filter(b=>l.has(b)).map(b=>[b.name,p(b)]),[l.size?"others":"all pools",t.filter(b=>!l.has(b)).flatMap(p)],["other jobs",[...i.keys()].filter(b=>b&&!d.has(b)).flatMap(p)],["free",p(void 0)]],f=[],u=[],m=2;for(let[b,y]of g.filter(([,_])=>_.length)){y.forEach((h,w)=>{f.push({card:h,x:w%s*(r+Re),y:m+Math.floor(w/s)*(r+Re)})});let _=Math.ceil(y.length/s)*(r+Re)-Re;u.push({name:b,top:m,height:_,nodes:y.length}),m+=_+2*Re}return{tiles:f,bands:u,size:r,across:s,height:m}}function uc(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`));r[Ds]=o.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function mc(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=uc(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,p=d=>{d!==c&&(s.fillStyle=c=d)};for(let{card:d,x:g,y:f}of t){let u=d.gpus.length?d.gpus:d.pills.slice(0,16),m=u.length>16?4:u.length>2?2:1,b=Math.ceil(u.length/m),[y,_]=[(o+.6)/b,(o+.6)/m];u.forEach((h,w)=>{let[x,v]=[g+w%b*y,_-.6],T=f+Math.floor(w/b)*_;s.globalAlpha=r(h)?1:.16,dt(h)>.001&&s.strokeRect(x+.4,T+.4,y-1.4,v-.8),h.unsure&&(p(l),s.fillRect(x+y/2-1,T+v-3,1.5,1.5));for(let{kind:N,pool:M,amount:F,faded:G}of h.pieces)p((N==="idle"?a:i)[G?Ds:M.color]??l),h.cell===void 0?(s.beginPath(),s.roundRect(x,T,y-.6,v*F,o),s.fill()):s.fillRect(x,T,y-.6,v*F),T+=v*F})}}function Us({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:a}){let[l,c]=_e(),p=V(null),{tiles:d,bands:g,size:f,across:u,height:m}=ne(()=>dc(c?e:[],t,c),[e,t,c]);$e(()=>{p.current&&c&&mc(p.current,d,f,r)},[d,f,r,c,o]);let b=d.find(({card:w})=>w.node.node_id===(s?.node.node_id??i.node_id)),y=({offsetX:w,offsetY:x})=>d.find(({x:v,y:T})=>w>=v&&w<v+f+Re&&x>=T&&x<T+f+Re),_=w=>a(w?{node_id:w.card.node.node_id}:{}),h=w=>{let x=Mt(w,u);x&&(w.preventDefault(),_(d[b?Math.max(0,Math.min(d.length-1,d.indexOf(b)+x)):0]))};return n("div",{class:"dense",children:[g.map((w,x)=>n("div",{class:"band",style:{top:`${w.top}px`,height:`${w.height}px`},title:w.name,children:[n("div",{class:"clip",children:w.name}),w.height>=28&&n("div",{class:"mute",children:C(w.nodes,"node")})]},x)),n("div",{ref:l,class:"tiles",children:[n("canvas",{ref:p,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(m*devicePixelRatio),style:{height:`${m}px`},tabIndex:0,"aria-label":`${C(d.length,"node")}. The arrow keys select one.`,onClick:w=>_(y(w)),onMouseMove:w=>{w.currentTarget.title=y(w)?.card.node.name??""},onKeyDown:h}),b&&n("div",{class:"ring",style:{left:`${b.x}px`,top:`${b.y}px`,width:`${f}px`,height:`${f}px`}})]})]})}function fc({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,Pe(t)].filter(i=>i&&i!==Ge(t)),s=[t.role!==null&&t.role!==Pe(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:Ge(t)})," ",n("span",{class:"mute",children:n(lt,{children:r.join(" \xB7 ")})}),n("div",{class:"mute",children:H(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function lo({tables:e,selection:t,slot:o}){let{pieces:r,node:s,index:i}=o,a=new Set(r.flatMap(_=>_.holder??[])),l=[],c=new Set;for(let{group:_,bundle:h,rank:w}of new Map(r.map(x=>[`${x.group} ${x.bundle}`,x])).values()){let x=e.get("placement_groups",_);if(!x||!_||h===null)continue;let v=[x.name??_.slice(0,We),x.strategy,x.is_detached&&"detached"];c.has(_)||l.push(["Made by",x.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(_),l.push([`Bundle ${h}`,H(pt(e,_,h))]);let T=$t(e,_,h);l.push(["Rank",!T.length&&w!==null&&`${w}, inferred from the order`]);for(let N of T)a.add(N)}let[p,d]=se(S(a,_=>!t.actor_ids?.includes(_.actor_id)),12),g=ke(!t.node_id),f=p.map(_=>n(fc,{tables:e,actor:_},_.actor_id));l.push(["Actors",f.length?f:"none"],[" ",d]);let u=_=>A(r,h=>h.kind===_?h.amount:0);if(o.cell===void 0)l.push(["Tasks",u("task")>0&&"hold part of this bundle"]);else{let _=dt(o),h=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[w,x]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",u("task")>0&&`${k(u("task"))} GPU`],["Idle",u("idle")>0&&`${k(u("idle"))} GPU, reserved`],[o.unsure?"May be free":"Free",!o.floating&&_>.001&&`${k(_)} GPU`],["GPU",h?.name],["GPU load",n(Oe,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU memory",w!==null&&x&&n(Oe,{share:w/x,text:X(w)},"memory")])}let m=r[0]?.pool,{_cell:b,...y}=pn(o);return n("div",{ref:g,class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${m?.color}`,children:[n("i",{class:`swatch ${m?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(r.map(_=>_.pool.name))].join(", ")||(o.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[s.name," \xB7 ",io(o)]})]}),n(K,{rows:l}),n(q,{text:JSON.stringify(y),children:"Copy ids"})]})}function Ws({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Be(i)} ${a}`,{pool:Be(i),text:a}]]:[]))),[r,s]=L([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>n("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[n("span",{class:"t-wait",children:n(O,{name:"warning"})}),n("span",{children:[n("b",{children:a})," ",n(E,{text:l})]})]},i)),s]}):null}function Hs(e,{actor_ids:t,placement_group_id:o}){if(o)return e.where("bundles",{placement_group_id:o}).some(s=>s.node_id);let r=tt(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function un({tables:e,selection:t}){let o=tt(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!o&&!r?n("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):n("div",{class:"panel","data-panel":"holder",children:o?n(gc,{tables:e,actor:o}):r&&n(hc,{tables:e,group:r})})}function gc({tables:e,actor:t}){let{actor_id:o,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=H(e.where("actor_resources",{actor_id:o}));return n(R,{children:[n("h3",{class:"clip",children:t.name??Ge(t)}),n(K,{rows:[["Class",Pe(t)],["Role",t.role!==Pe(t)&&t.role],["Managed by",St(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Be(s)],["Job",t.job_id],["Process id",t.pid]]}),n(q,{text:o,children:"Copy actor id"})]})}function hc({tables:e,group:t}){let{placement_group_id:o}=t,r=e.where("bundles",{placement_group_id:o}),s=W(r,l=>H(pt(e,o,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=en(e.where("actors",{placement_group_id:o}));return n(R,{children:[n("h3",{class:"clip",children:Be(t)}),n(K,{rows:[["Managed by",St(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?k(a.length):"none"],["Job",t.job_id]]}),n(q,{text:o,children:"Copy group id"})]})}var bc=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function ut({wait:e}){let[t,o,r]=bc.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return n(U,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return n(U,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?n(U,{icon:"cross",tone:"fail",children:"Launch failing"}):n(U,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var zs=16;function Gs(e){let{tables:t,only:o}=e,i=[...W(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>z(e,c.job_id)),[a,l]=L(S(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("div",{class:"row",children:[n("h3",{children:"Not placed"}),n("span",{class:"right",children:n(de,{old:e.old})})]}),a.map(c=>n(_c,{...e,group:c},c.placement_group_id)),l]}):null}function _c({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(u=>!u.node_id).map(u=>pt(e,i,u.bundle_index)),c=[...W(l,H)].map(([u,m])=>`${k(m.length)} \xD7 ${u}`),p=l.map(u=>Math.min(zs,u.find(m=>m.resource==="GPU")?.amount??0)),d=Math.max(1,Math.floor(zs/Y(p,u=>u,1))),g=o.placement_group_id===i&&!o.node_id,f=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":g,onClick:()=>r(g?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:Be(s)}),n("span",{class:"right",children:f&&n(ut,{wait:f})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[p.slice(0,d).map((u,m)=>n("i",{class:u?"wait":"wait round",style:{width:`${12*(u||1)}px`}},m)),l.length>d&&n("span",{class:"mute small",children:["+",k(l.length-d)]})]}),n("span",{class:"mute small",children:[(g?c:c.slice(0,3)).join(", "),!g&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,f?.since!=null&&` \xB7 waited ${$(t-f.since)}`]}),n("span",{class:"small",children:n(E,{text:f?.message})})]})}var Js=24;function Ks(e){let{tables:t,selection:o,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,p]=P("By pool"),[d]=P(()=>new Map),{pools:g,cards:f,emptyNodes:u}=ne(()=>Cs(Ps(t,a,s,i),{tables:t,jobs:l},c==="By job"?d:null),[t,a,s,i,l,c]),[m,b]=P(""),[y,_]=P(null),[h,w]=P(null),x=g.some(({name:B})=>B===y?.pool)?y:null,v=ne(()=>$s(t,m,x,s),[t,m,x,s]),T=h?h==="Dense":f.length>Js,N=Rs(t,f,o),M=!N&&tt(t,o.actor_ids?.[0])&&n(un,{tables:t,selection:o}),F={...e,matches:v,chosen:N,filter:x},G=B=>cn(B).filter(v).length,oe=m.trim()!=="",ee=f.length>Js&&!T?S(f,B=>!G(B)):f,[te,Ne]=L(ee,48),bt=s.length?[]:t.where("instances",{state:"pending"}),_t=S(bt,B=>B.name),wo=s.length?s.flatMap(B=>t.get("placement_groups",B)??[]):t.all("placement_groups").filter(B=>z(e,B.job_id)),ba=!T&&t.where("actors",{rank_source:"inferred"}).length>0,Tn=T&&f.find(B=>B.node.node_id===(N?.node.node_id??o.node_id)),yt=o.placement_group_id??"",Mn=s.includes(yt)?!!t.get("placement_groups",yt):null,vo=V("");return me(()=>{Mn?vo.current=yt:Mn===!1&&vo.current===yt&&r({})},[Mn,yt]),s.length&&!wo.length?n(Z,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!f.length&&!t.all("bundles").length?M||n(Z,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Es,{pools:g,filter:x,choose:_}),oe&&n("span",{class:"mute small nowrap",role:"status",children:C(A(f,G),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:m,onInput:B=>b(B.currentTarget.value)}),!s.length&&n(be,{label:"Colours",options:["By pool","By job"],value:c,choose:B=>p(B)}),n(be,{label:"Map style",options:["Cards","Dense"],value:T?"Dense":"Cards",choose:B=>w(B)})]}),n(js,{pools:g,filter:x,choose:_}),n(Ws,{groups:wo,choose:B=>{p("By pool"),_(B===x?.pool?null:{pool:B})}}),M&&n("div",{class:"narrow-only",children:M}),n("div",{class:"split",children:[n("div",{class:"column",children:[T?n(Us,{...F,cards:f,pools:g}):n("div",{class:`cards ${f.length<=6?"roomy":""}`,onKeyDown:B=>Se(B,"button.cell"),children:[te.flatMap(B=>[n(ao,{...F,card:B},B.node.node_id),N?.node===B.node&&n("div",{class:"narrow-only",children:n(lo,{...e,slot:N})},"detail")]),_t.slice(0,8).map(B=>n(Bs,{...e,instance:B},B.instance_id))]}),!T&&Ne,n("p",{class:"mute small",children:[T?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",ba&&n(R,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),u.length>0&&` No GPU or bundle on ${u.length>3?C(u.length,"node"):u.map(B=>B.name).join(", ")}.`,_t.length>(T?0:8)&&` ${C(_t.length,"node")} launching.`]}),n("div",{class:"plain",children:n(xe,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),n("aside",{class:"column",children:[Tn&&n(ao,{...F,card:Tn}),N?n("div",{class:T?"":"wide-only",children:n(lo,{...e,slot:N})}):M?n("div",{class:"wide-only",children:M}):n("p",{class:"mute small",children:["Select a ",T&&!Tn?"node":"cell"," for its bundle and actors."]}),n(Gs,{...e})]})]})]})}var Vs=`.pool-0 {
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
`;var Xs={title:"Bundles",widget:"BundleMap",View:Ks,tables:["bundles","actors","resources","bundle_resources"],styles:Vs};var qs=`.memory-lists {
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
`;var wc=new Map([["idle","idle worker"],["ray","Ray's own"]]);function Ys(e){return S(e,t=>-t.memory_used,t=>t.pid)}function vc({process:e,select:t,open:o}){let{name:r,kind:s,actor_id:i,pid:a}=e,l=n(R,{children:[r??`process ${a}`," ",n("span",{class:"mute small",children:wc.get(s??"")??s})]});return!i||!o?l:n("button",{type:"button",class:"clip",onClick:()=>{t({actor_ids:[i]}),o("Actors")},children:l})}function mn({node_id:e,...t}){let{tables:o}=t,r=e?Ys(o.where("processes",{node_id:e})):o.derived("processes","largest first",Ys),[s,i]=L(r,5),a=o.get("sources","processes"),l=a?.problem_codes.includes("physical_use_unknown")?null:a?.problem,c=l&&(!e||!r.length)&&n("p",{class:"mute small",children:l});return r.length?n("div",{class:"memory-list","data-panel":e?"node-processes":"processes",children:[n("div",{class:"row",children:[n("h3",{children:"Largest processes"}),!e&&n("span",{class:"mute small",children:"Select a node for its own"})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"process",children:"Process"}),n("th",{children:e?"Process id":"Node"}),n("th",{class:"not-tiny",children:"Job"}),n("th",{class:"share",children:"Memory"})]})}),n("tbody",{children:s.map(p=>{let{pid:d,job_id:g,memory_used:f,name:u}=p,m=o.get("nodes",p.node_id),b=f/(m?.memory_total??1/0);return n("tr",{children:[n("td",{class:"clip",title:[u,`process ${d}`].filter(Boolean).join(", "),children:n(vc,{...t,process:p})}),n("td",{class:"clip",children:e?d:m?.name}),n("td",{class:"not-tiny clip mute",children:g&&pe(o,g)}),n("td",{children:n(Oe,{share:b,text:X(f)})})]},`${p.node_id} ${d}`)})})]}),i,c]}):c||null}var Ce=fe.resources,Zs=[["used",Ce.used],["idle",Ce.reserved_idle],["free",Ce.free],["wait",Ce.incoming]];function Qs({values:e}){return{total:e[Ce.total]??0,used:e[Ce.used]??0,reserved_idle:e[Ce.reserved_idle]??0,free:e[Ce.free]??0,incoming:e[Ce.incoming]}}function co(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function po({name:e,tables:t,window:o,pixelsHigh:r,showsAmounts:s,pointer:i,point:a}){let l=Ye(t,"resources",e,o),c=Te(l,Zs),p=he(e,c),d=co(c/p.size),g=t.get("resources",e),f=s?g?at(g,p):"none now":"",u=i===null?null:o.from+i*(o.to-o.from);if(u!==null){let m=l.find(y=>y.start<=u&&u<=y.end);f=m?at(Qs(m),p):"no reading";let b=m?.values[Ce.used_max]??0;m&&b>Qs(m).used&&(f+=` \xB7 peak ${p.text(b)}`)}return n("figure",{class:"chart","data-chart":e,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e,children:ge(e)}),n("span",{class:"mute small",children:[p.name,e==="memory"&&" requested"]}),u!==null&&n("b",{class:"right small",children:J(u)})]}),(s||f)&&n("div",{class:`reading mute small ${s?"":"over"}`,children:f})]}),n(le,{window:o,class:"plot",hover:a,children:[(s?[0,1]:[0,.5,1]).map(m=>n("div",{class:"level",style:{bottom:I(m)},children:n("span",{children:k(m*d)})},m)),n(Ie,{steps:l,layers:Zs,window:o,top:d*p.size,pixelsHigh:r}),i!==null&&n("div",{class:"crosshair",style:{left:I(i)}})]}),n(ce,{window:o})]})}var ei=fe.spilling.bytes_per_second,Lt=[["used",ei]],ti="Each rate is the mean of the 30 s before it.";function fn(e){return`${X(e)}/s`}function ni({tables:e,window:t,pointer:o,point:r}){let s=Ye(e,"spilling",null,t);if(!s.length)return null;let i=he("memory",Te(s,Lt)),a=co(Te(s,Lt)/i.size),l=o===null?null:t.from+o*(t.to-t.from),c=l===null?void 0:s.find(p=>p.start<=l&&l<=p.end);return n("figure",{class:"chart","data-chart":"spilling",title:ti,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[i.name,"/s"]}),l!==null&&n("b",{class:"right small",children:J(l)})]}),l!==null&&n("div",{class:"reading mute small over",children:c?fn(c.values[ei]??0):"none seen"})]}),n(le,{window:t,class:"plot",hover:r,children:[[0,.5,1].map(p=>n("div",{class:"level",style:{bottom:I(p)},children:n("span",{children:k(p*a)})},p)),n(Ie,{steps:s,layers:Lt,window:t,top:a*i.size,pixelsHigh:104}),o!==null&&n("div",{class:"crosshair",style:{left:I(o)}})]}),n(ce,{window:t})]})}function kc({node:{object_store_spill_rate:e}}){return e?n("b",{class:"t-wait",children:fn(e)}):n("span",{class:"mute",children:e===0?"stopped":"unknown"})}function oi({tables:e,window:t}){let o=S(He(e).filter(l=>l.object_store_spilled),l=>-(l.object_store_spill_rate??0),l=>-(l.object_store_spilled??0)),[r,s]=L(o,5);if(!o.length)return null;let i=r.map(l=>Ye(e,"spilling",l.node_id,t)),a=Y(i,l=>Te(l,Lt));return n("div",{class:"memory-list","data-panel":"spills",children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[X(A(o,l=>l.object_store_spilled??0))," since these nodes started"]})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node"}),n("th",{children:"Over time"}),n("th",{class:"figure",title:ti,children:"Now"}),n("th",{class:"figure",children:"So far"})]})}),n("tbody",{children:r.map((l,c)=>n("tr",{children:[n("td",{class:"clip",title:l.name,children:l.name}),n("td",{children:n(Ie,{steps:i[c]??[],layers:Lt,window:t,top:a,pixelsHigh:14})}),n("td",{class:"figure",children:n(kc,{node:l})}),n("td",{class:"figure",children:X(l.object_store_spilled??0)})]},l.node_id))})]}),s]})}function Sc(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:A(o,r=>r.utilization??0)/o.length/100}function si(e,t,o){return o==="GPU"?Sc(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function ii(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function Tc(e){return Le.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=he(t,Y(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function ri({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function ai(e){let{tables:t,selection:o,select:r}=e,[s,i]=P({by:"",reversed:!1}),a=Tc(t),l=h=>`${ge(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),p=(h,{resource:w,measured:x})=>{let v=ii(t,h,w);return x?si(t,h,w):v?.total?v.used/v.total:null},d=s.reversed?1:-1,g=He(t),f=c?S(g,h=>{let w=p(h,c);return w===null?null:d*w}):s.reversed?g.reverse():g,[u,m]=L(f,25),b=f.find(h=>h.node_id===o.node_id),y=b&&!u.includes(b)?[b,...u]:u,_=(h,w)=>n("button",{type:"button","aria-label":`${w}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[w," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:_("","Node")}),n("th",{class:"wide-only address",children:"Address"}),a.map(h=>n("th",{class:ri(h),children:[!h.measured&&n("b",{children:[ge(h.resource),h.unit.name].filter(Boolean).join(", ")}),_(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),n("tbody",{children:y.map(h=>{let w=o.node_id===h.node_id;return n(R,{children:[n("tr",{class:w?"chosen":"","data-node":h.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":w,title:h.name,onClick:()=>r(w?{}:{node_id:h.node_id}),children:n("b",{children:h.name})})}),n("td",{class:"wide-only mute clip",children:h.ip}),a.map(x=>n("td",{class:ri(x),children:n(Mc,{tables:t,node:h,column:x})},l(x)))]}),w&&n(Rc,{...e,node:h})]},h.node_id)})})]}),m]})}function Mc({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,a=ii(e,t,r);return i?a||r!=="GPU"?n("div",{class:r==="memory"&&e.get("memory_pressure",t.node_id)?"pressed":"",children:n(Oe,{share:si(e,t,r)})}):null:a?.total?n("div",{class:"inline ratio",title:at(a,s),children:[n(qt,{parts:a}),n("span",{class:Yt(a)?"t-fail":"",children:[s.text(a.used),n("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):n("span",{class:"mute small",children:["no ",ge(r)]})}function Pc({memory_threshold:e,memory_total:t,has_memory_monitor:o}){return t?e?`${X(e)} (${Math.round(100*e/t)}%)`:o===!1?"none: Ray's memory monitor is off":"unknown":null}function Rc({node:e,...t}){let{tables:o,now:r}=t,s=ke(!0),a=Un(o.where("node_resources",{node_id:e.node_id})).map(d=>{let g=he(d.resource,d.total);return[[d.resource==="memory"?"Memory requested":ge(d.resource),g.name].filter(Boolean).join(", "),at(d,g)]}),l=e.idle_since===null?"":` \xB7 idle for ${$(r-e.idle_since)}`,c=e.memory_used!==null&&e.memory_total&&`${X(e.memory_used)} of ${X(e.memory_total)}`,p=Object.entries(e.labels).filter(([d])=>d!=="ray.io/node-id");return n("tr",{ref:s,class:"chosen opened",children:n("td",{colSpan:2,children:[n("div",{class:"halves",children:[n(K,{rows:a}),n(K,{rows:[["State",e.state+l],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",c],["Kill threshold",Pc(e)],["Spilling",e.object_store_spill_rate?fn(e.object_store_spill_rate):null],["Spilled so far",e.object_store_spilled?X(e.object_store_spilled):null],["Labels",p.map(([d,g])=>`${d}=${g}`).join(", ")],["Node id",n(q,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]}),n(mn,{...t,node_id:e.node_id})]})})}function li(e){let{tables:t,now:o}=e,r=t.where("chart_steps",{table:"resources"}),s=Me(o,{from:ue(r,u=>u.start,o),to:o},"1 h"),[i,a]=P(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(u=>String(u.name)),...t.all("resources").map(u=>u.resource)]),p=Le.filter(u=>c.has(u)),d=[...c].filter(u=>!Le.includes(u)),[g,f]=L(S(d,u=>u.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(xe,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:[p.map(u=>n(po,{name:u,pixelsHigh:104,...l},u)),n(ni,{...l})]}),n(ai,{...e}),n("div",{class:"memory-lists",children:[n(mn,{...e}),n(oi,{...e,window:s})]}),g.length>0&&n("div",{class:"charts custom",children:g.map(u=>n(po,{name:u,pixelsHigh:36,showsAmounts:!0,...l},u))}),f]})}var ci=`.charts {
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
`;var pi={title:"Usage",widget:"ResourceUsage",View:li,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:ci+qs};var gn=5,di=[1,2,4,6,5,3];function mt(e){return e.waiting+e.running}function ot(e){return mt(e)+e.finished+e.failed+e.cancelled}function ui(e){return e.derived("task_groups","by submit time",t=>S(t,o=>o.is_internal,o=>o.submit_time,o=>o.function))}function mi(e){return ui(e.tables).filter(t=>z(e,t.job_id))}function fi(e){return e.length<=gn?e:S(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>mt(t)?0:-(t.end_time??0))}function ft(e,{job_id:t,function:o}){return e.where("task_groups",{job_id:t,function:o})[0]}function Ee(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function je(e){return e.derived("task_groups","colors",()=>{let t=new Set(ui(e).map(o=>o.function));return new Map([...t].map((o,r)=>[o,di[r%di.length]??0]))})}function Nc(e,t){let o=new Set(t.filter(mt).map(s=>s.job_id)),r=[...o].map(s=>e.get("task_totals",s)?.seconds_left??null);return!o.size||r.includes(null)?null:Y(r,s=>s??0)}function gi(e,t){let o=t.filter(f=>!f.is_internal);if(!o.length)return["Only Ray's own calls have been made.",""];let r=A(o,ot),s=f=>A(o,u=>u[f]),i=new Set(o.map(f=>f.job_id)),a=A(i,f=>e.get("task_totals",f)?.num_slow??0),l=Nc(e,o),c=o.some(f=>f.is_lower_bound),p=s("finished"),d=`${k(p)} of ${C(r,"task")} finished`;c?d=`At least ${C(p,"task")} finished, of ${k(r)} or more`:p===r&&(d=`${r>1?"All ":""}${C(r,"task")} finished`);let g=(f,u,m=u)=>f>0&&`${c?"at least ":""}${C(f,u,m)}`;return[`${d}${l===null?"":`, ${Vt(l)} left`}.`,Xt([g(s("failed"),"failed"),g(s("retried"),"was retried","were retried"),g(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${C(a,"is","are")} unusually slow`])]}var $c=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function hi({task:e}){let[t,o]=$c.get(e.status)??["info","mute"];return n(U,{icon:t,tone:o,children:ae(e.status)})}function Je({job_id:e,function:t,task_id:o,attempt:r}){return{job_id:e,function:t,task_id:o,attempt:r}}function bi(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function _i({status:e,start_time:t,end_time:o},r){let s=e==="running"?r:o;return t===null||s===null?null:Math.max(0,s-t)}function rt(e,t){let{status:o,submit_time:r}=e;if(o==="waiting")return r===null?"Waiting":`Waiting for ${ye(t-r)}`;let s=_i(e,t),i=e.cause==="node_lost"?"Lost with its node":ae(o);return s===null?i:`${i} ${o==="running"?"for":o==="finished"?"in":"after"} ${ye(s)}`}function hn(e,t,o){if(!t.is_slow)return null;let[r,s]=[_i(t,o),ft(e,t)?.median_seconds];return r&&s?`${k(r/s,0)} times the median`:"unusually slow"}var Ac=3;function Lc(e){return e.derived("tasks","notable",t=>{let o=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=o(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",o(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",o(s=>s.submit_time,"waiting")]]})}function yi({tables:e,now:t,until:o,group:r,isShown:s,selection:i,select:a}){let l=p=>s(p)&&(!r||Ee(i,p)),c=Lc(e).map(([p,d])=>[p,d.filter(l).slice(0,Ac)]).filter(([,p])=>p.length).slice(0,r?2:3);return n("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&n("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&n(Oc,{tables:e,now:t,group:r}),c.map(([p,d])=>n("div",{class:"task-list small",children:[n("h3",{children:p}),d.map(g=>n("button",{type:"button",class:`row pool-${je(e).get(g.function)??0}`,"data-task":g.task_id,onClick:()=>a(Je(g)),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:g.function}),n("span",{class:"right mute",children:rt(g,o)})]},`${g.task_id} ${g.attempt}`))]},p)),n("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function Oc({tables:e,now:t,group:o}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=o,l=p=>p>0&&`${o.is_lower_bound?"at least ":""}${k(p)}`,c=r?`, ${k(r)} for their inputs`:"";return n(R,{children:[n("div",{class:`row pool-${je(e).get(o.function)}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:o.function,children:o.function})]}),n(K,{rows:[["Job",pe(e,o.job_id)],["Running",l(o.running)],["Waiting",o.waiting>0&&l(o.waiting)+c],["Retried",l(o.retried)],["Cancelled",l(o.cancelled)],["Per minute",a!==null&&k(a,a<10?1:0)],["Median",s!==null&&ye(s)],["95% within",i!==null&&ye(i)],["First submitted",o.submit_time!==null&&D(o.submit_time,t)],["Last ended",o.end_time!==null&&D(o.end_time,t)]]})]})}var xi=n("span",{class:"mute",children:"\u2013"});function wi(e){let{groups:t,selection:o}=e,[r,s]=P(""),i=t.length>gn,a=i?r.trim().toLowerCase():"",l=fi(t.filter(m=>m.function.toLowerCase().includes(a))),[c,p]=L(l,gn),d=l.find(m=>Ee(o,m)),g=d&&!c.includes(d)?[...c,d]:c,f=t.some(m=>m.job_id!==t[0]?.job_id),u=(m,b,y="")=>n("th",{class:y,children:[n("i",{class:`swatch ${m}`})," ",b]});return n("div",{"data-panel":"progress",children:[n("table",{class:"task-progress",onKeyDown:m=>Se(m,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{class:"function",children:"Function"}),n("th",{class:"progress",children:"Progress"}),u("used","Finished","finished"),u("broken","Failed"),u("under-way","Running","not-tiny"),u("wait","Waiting","not-tiny"),n("th",{class:"wide-only",children:"Per minute"}),n("th",{class:"time-left",children:"Time left"}),n("th",{class:"wide-only",children:"Median"}),n("th",{class:"wide-only",children:"95% within"})]})}),n("tbody",{children:g.map(m=>n(Ic,{...e,group:m,namesJob:f},`${m.job_id} ${m.function}`))})]}),i&&n("div",{class:"row tools function-search",children:[p,n("span",{class:"mute small",role:"status",children:[a&&`${k(l.length)} of `,C(t.length,"function")]}),n("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:m=>s(m.currentTarget.value)})]})]})}function Ic(e){let{tables:t,selection:o,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:p,running:d,waiting:g,cancelled:f}=s,u=Ee(o,s),m=u&&!o.task_id,b=s.is_lower_bound?"\u2265\u2009":"",y=w=>w?k(w):n("span",{class:"mute",children:"0"}),_=w=>w===null?xi:ye(w),h=s.tasks_per_minute;return n("tr",{class:`pool-${je(t).get(l)} ${u?"chosen":""}`,"data-function":l,children:[n("td",{class:"function",children:n("button",{type:"button",class:"row","aria-pressed":m,title:`${l}, ${et(t,a)}`,onClick:()=>r(m?{}:{job_id:a,function:l}),children:[n("i",{class:"swatch used"}),n("b",{class:"clip",children:l}),i&&n("span",{class:"mute small clip of-job",children:et(t,a)})]})}),n("td",{class:"progress",title:f?`${k(f)} cancelled`:void 0,children:n(ve,{parts:[["used",c],["broken",p],["ending",f],["under-way",d],["wait",g]]})}),n("td",{"data-count":"finished",title:b?"Some tasks may be missing from these counts.":void 0,children:[n("b",{class:"nowrap",children:b+k(c)})," ",n("span",{class:"mute nowrap",children:["of ",b+k(ot(s))]})]}),n("td",{"data-count":"failed",children:p?n(U,{icon:"cross",tone:"fail",children:b+k(p)}):n("span",{class:"mute",children:[b,"0"]})}),n("td",{class:"not-tiny",children:y(d)}),n("td",{class:"not-tiny",children:y(g)}),n("td",{class:"wide-only",children:h===null?xi:k(h,h<10?1:0)}),n("td",{children:n(Bc,{group:s})}),n("td",{class:"wide-only",children:_(s.median_seconds)}),n("td",{class:"wide-only",children:_(s.p95_seconds)})]})}function Bc({group:e}){if(!mt(e)&&!e.is_lower_bound){let o=e.finished===ot(e);return n(U,{icon:o?"check":"stop",tone:"mute",children:o?"Done":"Ended"})}if(e.seconds_left!==null)return n(R,{children:Vt(e.seconds_left)});if(e.waiting&&e.waiting_for_inputs===mt(e))return n("span",{class:"mute",children:"awaits inputs"});let t=e.waiting===ot(e)&&!e.retried&&!e.is_lower_bound;return n("span",{class:"mute",children:t?"not started":"unknown"})}function vi(e){let{tables:t,now:o,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:p,node_id:d,pid:g,submit_time:f,start_time:u,end_time:m,actor_id:b}=s,y=ft(t,s)?.median_seconds??null,_=t.get("failures",s.failure_id),h=hn(t,s,r),w=Object.entries(s.resources).map(([M,F])=>({resource:M,amount:F})),x=f===null||u===null?"":`, after waiting ${Wn(ye(u-f))}`,[v,T]=se(i.filter(M=>M!==s).reverse(),3),N=ke(!0);return n("div",{class:"panel task-panel","data-panel":"task",children:[n("div",{ref:N,class:"column task-summary","aria-live":m===null?"off":"polite",children:[n("div",{class:`row pool-${je(t).get(s.function)??0}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:s.function,children:s.function}),n("span",{class:"right",children:n(hi,{task:s})})]}),n("p",{children:[n("b",{class:"outcome",children:[rt(s,r),"."]}),h&&`That is ${h}. `,y!==null&&`Half of these tasks finish within ${Wn(ye(y))}.`]})]}),_&&n("p",{class:"t-fail small its-failure",title:_.title,children:n(E,{text:_.title})}),n(K,{rows:[["Job",pe(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",d&&`${ze(t,d)}${g===null?"":` \xB7 process ${g}`}`],["Asks for",H(w)],["Submitted",f!==null&&D(f,o)],["Started",u!==null&&D(u,o)+x],["Ended",m!==null&&D(m,o)],["Attempt",p===0?"first":`retry ${p}`]]}),v.length>0&&n("div",{class:"task-list small","data-panel":"attempts",children:[n("h3",{children:"Other attempts"}),v.map(M=>n("button",{type:"button",class:"row",onClick:()=>a(Je(M)),children:[n("b",{class:"nowrap",children:M.attempt===0?"First":`Retry ${M.attempt}`}),n("span",{class:`clip ${M.status==="failed"?"t-fail":"mute"}`,children:[rt(M,r),M.node_id&&` on ${ze(t,M.node_id)}`]})]},M.attempt)),T]}),n("div",{class:"row tools",children:[_&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({...Je(s),failure_id:_.failure_id}),l("Failures")},children:"Show in Failures"}),b&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[b]}),l("Actors")},children:"Show in Actors"}),n(q,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&n(an,{tables:t,of:{task_id:c,attempt:p},failureId:s.failure_id})]})}var ki=270,Ec=10,jc=32,Si=3,Fc=16,bn=3;function Ti(e,t=1){let o=Math.max(t,Math.ceil(e.length/Ec)),r=Math.ceil(e.length/o);return Array.from({length:r},(s,i)=>e.slice(i*o,(i+1)*o))}function Mi(e){let t=Ue(e,p=>p.nodeId),o=t.length===1&&e.length*bn>ki,r=o?Ti(e,30):Ti(t).map(p=>p.flat()),s=(ki-2*Si*r.length)/e.length,i=s<bn?s:Math.min(Fc,Math.floor(s)),a=new Map,l=0;return{bands:r.map(p=>{let d=Math.ceil(p.length*i),g=Math.max(jc,d+2*Si),f=l+Math.ceil((g-d)/2);p.forEach((m,b)=>{a.set(m,f+b*i)});let u=[...new Set(p.map(m=>m.nodeId))];return l+=g,{lanes:p,nodeIds:u,isPart:o,top:l-g,height:g}}),tops:a,pitch:i,height:l}}function uo(e,t){let[o,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>o.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}function mo(e,t,o){e.fillStyle=t;let r=String(e.fillStyle),s=[1,3,5].map(i=>Number.parseInt(r.slice(i,i+2),16));return new Int32Array(Uint8ClampedArray.of(...s,255*o).buffer)[0]??0}var _n=class{constructor(t,o){this.width=t;this.image=new ImageData(t,o),this.cells=new Int32Array(this.image.data.buffer)}width;image;cells;fill(t,o,r,s,i){let{cells:a,width:l}=this,c=Math.min(s,l);for(let p=r*l;p<i*l;p+=l)for(let d=p+o;d<p+c;d++)a[d]=t}};var gt=5.5,Pi=13,Dc=60,Uc=13,Wc=.15,Hc={failed:"fail",lost:"gone",cancelled:"gone"};function ht({window:e,width:t,until:o},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,o):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function zc(e,t,o){let[r,s]=[new Map,new Map];return({look:i,task:a},l)=>{let[c,p]=[l?r:s,Hc[i]??o.get(a.function)??0],d=c.get(p);if(!d){let g=t(typeof p=="string"?p:`pool-${p}`),f=l?1:Wc;d={solid:mo(e,g,f),tint:mo(e,g,.3*f)},c.set(p,d)}return d}}function Gc(e,t,o){let{layout:r,window:s,isLit:i}=t,a=e.canvas.width/t.width,l=Math.max(1,Math.round((r.pitch-(r.pitch>=3?1:0))*a)),c=Math.max(1,Math.round(a)),p=new _n(e.canvas.width,e.canvas.height),d=zc(e,o,t.colors),g={paint:void 0,look:"",y:-1,right:0},f=(b,y,_)=>{let{look:h}=b,w=ht(t,b),x=Math.round(w[0]*a),v=w[1]-w[0]>3?c:0,T=Math.max(x+1,Math.round(w[1]*a)-v);if(g.y===y&&g.paint===_&&g.look===h){if(T<=g.right)return;x=Math.max(x,g.right)}g={paint:_,look:h,y,right:T};let N=Math.round(y*a),M=h==="running"||h==="cancelled",F=l>2*c;if(p.fill(M&&!F?_.tint:_.solid,x,N,T,N+l),!M||!F)return;let G=h==="cancelled"?x+T>>1:x+c;p.fill(_.tint,G,N+c,T-c,N+l-c)},[u,m]=[[],[]];for(let[b,y]of r.tops)for(let _ of b.blocks){if(_.start>s.to)break;if(_.end<s.from)continue;let h=i?.(_.task)??!0,w=_.look==="failed"||_.look==="lost";h&&(w||i)?u.push([_,y]):f(_,y,d(_,h)),h&&(w||_.look==="running"||_.isSlow)&&m.push([_,y])}for(let[b,y]of u)f(b,y,d(b,!0));return e.putImageData(p.image,0,0),m}function Jc(e,t){let o=new Map;for(let[r,s]of t){let i=r.look==="failed";if(!i&&!r.isSlow)continue;let[,a]=ht(e,r),l=Math.max(gt,Math.min(e.width-gt,a)),c=Math.max(gt,s+e.layout.pitch/2-.5),p=Math.floor(c/Pi)*1e4+Math.floor(l/Pi);(i||!o.has(p))&&o.set(p,{block:r,x:l,y:c})}return[...o.values()]}function Ri(e,t,o,r){let s=2*Math.ceil((gt+1)*r),i=new OffscreenCanvas(s,s),a=i.getContext("2d");return a&&(Object.assign(a,{fillStyle:e,strokeStyle:t,lineWidth:1.2,lineCap:"round"}),a.setTransform(r,0,0,r,s/2,s/2),a.arc(0,0,gt,0,2*Math.PI),a.fill(),a.stroke(),a.stroke(new Path2D(o))),i}function Ci(e,t){let o=e.getContext("2d");if(!o||!e.width||!e.height)return[];let r=getComputedStyle(e),s=u=>r.getPropertyValue(`--${u}`),[i,{pitch:a}]=[e.width/t.width,t.layout],l=Gc(o,t,s),c=`${10*i}px ${r.fontFamily}`;Object.assign(o,{font:c,fillStyle:s("ink"),textBaseline:"middle"});let p=-1;for(let[u,m]of a>=Uc?l:[]){let[[b,y],_]=[ht(t,u),u.task.function];u.look!=="running"||y-b<Dc||m===p||(p=m,o.measureText(_).width<(y-b-16)*i&&o.fillText(_,(b+4)*i,(m+a/2)*i))}let d=Ri(s("fail"),s("ground"),"M-2-2l4 4m0-4l-4 4",i),g=Ri(s("ink"),s("ground"),"M0-3v3l2 1.5",i),f=Jc(t,l);for(let{block:u,x:m,y:b}of f){let[y,_]=[m,b].map(h=>Math.round(h*i)-d.width/2);o.drawImage(u.look==="failed"?d:g,y??0,_??0)}return f}function fo(e,t,o,r){let s=t.filter(g=>Math.hypot(g.x-o,g.y-r)<=gt).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+o/l*(a.to-a.from),[p,d]=[void 0,4];for(let[g,f]of i.tops){if(r<f-.5||r>f+Math.max(1,i.pitch)-.5)continue;let u=Ct(g,c);if(!u||u.start>a.to||u.end<a.from)continue;let[m,b]=ht(e,u),y=Math.max(0,m-o,o-b);y<d&&([p,d]=[u,y])}return p}var Kc=4,Vc=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function Ni(e){let{tables:t,layout:o,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[p,d]=_e(),g=V(null),f=V([]),u=V(0),[m,b]=P(null),y={layout:o,window:r,width:d,until:s,colors:je(t)};a.function!==void 0&&!i&&(y.isLit=x=>Ee(a,x)),$e(()=>{g.current&&d&&(f.current=Ci(g.current,y))},[o,d,c]);let _=i&&Rt(i),h=m&&fo(y,f.current,...m),w=x=>{let v=Vc.get(x.key);if(!(x.ctrlKey||x.metaKey||x.altKey)){if(v&&x.shiftKey)r.pan(v[0]/4);else if(v){let T=[...o.tops.keys()],N=T[0]&&Ct(T[0],r.from),M=_?ss(T,_,...v):N;M&&l(Je(M.task))}else if(["+","=","-"].includes(x.key))r.scale(x.key==="-"?2:.5,_?r.at(_.start):.5);else return;x.preventDefault()}};return n("div",{ref:p,class:"task-canvas",children:[n("canvas",{ref:g,width:Math.round(d*devicePixelRatio),height:Math.round(o.height*devicePixelRatio),style:{cursor:h?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${C(o.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:x=>{u.current=x.clientX},onPointerMove:x=>b(x.buttons?null:[x.offsetX,x.offsetY]),onPointerLeave:()=>b(null),onClick:x=>{if(Math.abs(x.clientX-u.current)>Kc)return;let v=fo(y,f.current,x.offsetX,x.offsetY);l(v?Je(v.task):{})},onKeyDown:w}),_&&n(Xc,{picture:y,block:_}),m&&h&&n("div",{class:"task-tip small",style:{top:`${m[1]-12}px`,left:`${m[0]}px`,translate:`${-100*m[0]/d}% -100%`},children:[n("b",{class:"clip",children:h.task.function}),n("span",{class:"clip",children:[rt(h.task,s),hn(t,h.task,s)].filter(Boolean).join(", ")})]})]})}function Xc({picture:e,block:t}){let{layout:o,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...o.tops].find(([f])=>f.nodeId===s&&f.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=ht(e,t),[p,d]=[Math.max(2,c-l-1),Math.max(2,o.pitch-1)],g={left:`${l}px`,top:`${a}px`,width:`${p}px`,height:`${d}px`};return n("div",{class:"task-ring",style:g})}var $i=.5;function go({from:e,to:t},o){let r=(Math.min(t,o)-e)/80;return{from:e-r,to:Math.min(o,t+r)}}function qc(e){let t=new Set;for(let{look:o,isSlow:r}of e)t.add(o),r&&t.add("slow");return t}function Ai(e){let{tables:t,blocks:o,chosen:r}=e,s=t.derived("nodes","names",x=>x.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=ne(()=>({lanes:os(o,x=>ze(t,x)),stretches:rs(o),looks:qc(o),latest:Y(o,({start:x,end:v})=>v<1/0?v:x)}),[o,s]),p=Math.max(e.now,c),d=a.at(-1)??{from:p,to:p},g=go({from:a[0]?.from??p,to:d.to},p),f=Me(p,g,"Latest",["Latest",go(d,p)],$i),[u,m]=P(null),b=Math.min(f.from,f.unzoomed.from),y=Math.max(f.to,f.unzoomed.to),_=i.filter(x=>x.to>=b&&x.from<=y),h=Mi(u?uo(u,_):_),w=r&&Rt(r);return me(()=>{if(!w)return;let{node_id:x,pid:v}=w.task;if(u&&!uo(u,i).some(F=>F.nodeId===x&&F.pid===v)&&m(null),w.end>=f.from&&w.start<=f.to)return;let T=a.find(F=>F.to>=w.start),[N,M]=[f.to-f.from,w.start];T&&(T.to<f.from||T.from>f.to)?f.zoom(go({...T,to:Math.max(T.to,T.from+$i)},p)):f.pan((M-f.from)/N-.5)},[r?.task_id,r?.attempt]),n("div",{class:"task-timeline","data-panel":"timeline",children:[n("div",{class:"row tools",children:[n("h3",{children:"Timeline"}),u?n("button",{type:"button",class:"button",onClick:()=>m(null),children:[n(O,{name:"left"}),"Show all workers"]}):n("span",{class:"mute small",children:"One lane per worker process"}),n("span",{class:"right row",children:[n(vr,{window:f}),f.picker]})]}),n("div",{class:"task-lanes",children:[n(ce,{window:f}),n("div",{class:"task-bands",children:h.bands.map((x,v)=>n(Yc,{...e,band:x,open:h.bands.length>1?()=>m(x):void 0},v))}),n(le,{window:f,class:"task-plot",children:[h.bands.map((x,v)=>n("div",{class:"task-band",style:{height:`${x.height}px`},children:n(Zc,{...e,band:x,window:f})},v)),_.length?n(Ni,{...e,layout:h,window:f}):n("p",{class:"mute no-tasks",children:o.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),n(Qc,{looks:l,isCrowded:h.pitch<bn})]})}function Yc({tables:e,band:t,open:o}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(g=>ze(e,g??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=n(R,{children:[n("span",{class:"row",children:[n("b",{class:"clip",children:i}),r.length>1&&n("span",{class:"mute nowrap",children:["+",r.length-1]})]}),n("span",{class:"mute clip",children:C(s.length,"worker")}),l&&t.height>=46&&n("span",{class:"mute",children:"now gone"})]}),p=r.length>1?`${C(r.length,"node")}, ${i} to ${a}`:i,d={style:{height:`${t.height}px`},"data-band":i};return o?n("button",{type:"button",...d,title:`Show only these workers: ${p}`,onClick:o,children:c}):n("div",{...d,title:p,children:c})}function Zc({tables:e,band:t,window:o}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return n(R,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>o.to||!s&&c<o.from)return null;let p=`${a} ${l} at ${D(c,o.now)}`,[d]=e.where("failures",{kind:"node",node_id:i}),g=o.at(c);return n("div",{class:`node-loss ${s?"alone":""} ${g>.7?"late":""}`,style:{left:I(g)},"data-lost":a,children:n("p",{class:"small",title:p,children:[n("b",{class:"row",children:[n(O,{name:"warning"}),s&&n("span",{class:t.height<60?"clip":"",children:p})]}),s&&t.height>=46&&d?.affected[0]&&n("span",{class:"mute clip",children:n(E,{text:d.affected.join("; ")})})]})},i)})})}function Qc({looks:e,isCrowded:t}){return n("div",{class:"legend",children:[[["running","Still running",n("i",{class:"swatch under-way"},"")],["failed","Failed",n(Zt,{},"")],["slow","Unusually slow",n("i",{class:"slow-dot"},"")],["lost","Lost with its node",n("i",{class:"swatch gone"},"")],["cancelled","Cancelled",n("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&n("span",{children:[i,s]},r)),t&&n("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function Li(e){let{tables:t,now:o,jobs:r,selection:s,select:i}=e,[a,l]=P(!1),c=bi(t,s),p=c.find(M=>M.attempt===s.attempt)??c.at(-1),d=mi(e),g=p?ft(t,p):d.find(M=>Ee(s,M)),f=a||!!g?.is_internal,u=d.filter(M=>M.is_internal),m=f?d:d.filter(M=>!M.is_internal),b=new Set(f?[]:u.map(M=>M.function)),y=M=>z(e,M.job_id)&&!b.has(M.function),_=ns(t),h=ne(()=>_.filter(M=>y(M.task)),[_,JSON.stringify([r&&[...r],[...b]])]),w=t.all("sources").find(M=>M.problem_codes.includes("tasks_late")),x=Math.min(o,w?.as_of??o),v=u.length>0&&n("label",{class:"row mute small nowrap",children:[n("input",{type:"checkbox",checked:f,onChange:()=>{l(!f),g?.is_internal&&i({})}}),"Ray's own calls (",k(A(u,ot)),")"]});if(!m.length)return n("div",{class:"column",children:[v&&n("div",{class:"right",children:v}),n(ep,{...e})]});let[T,N]=gi(t,m);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:T})," ",N]}),w&&n(U,{icon:"clock",tone:"wait",children:["Task records ",w.as_of===null?"are late":`read ${$(o-x)} ago`]}),v]}),n(wi,{...e,groups:m}),n("div",{class:"split task-stream",children:[n(Ai,{...e,blocks:h,until:x,chosen:p}),n("aside",{"aria-label":"Details of tasks",children:p?n(vi,{...e,task:p,attempts:c,until:x}):n(yi,{...e,group:g,isShown:y,until:x})})]})]})}function ep({tables:e,jobs:t}){return e.get("sources","task_groups")?n(Z,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(o=>!o.is_internal)?n(Z,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):n(Z,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",n("code",{children:".remote()"}),". No setting is needed."]})}var Oi=`.under-way {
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
  width: 21%;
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
.node-loss b > span {
  max-height: 48px;
  overflow: hidden;
  overflow-wrap: anywhere;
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
`;var Ii={title:"Tasks",widget:"Tasks",View:Li,tables:["task_groups","tasks"],styles:Oi};var np=60;function ho({name:e,ending:t,time:o},r){return`Node ${e} ${t}${o===null?"":` at ${D(o,r)}`}`}function Bi({time:e},{from:t,to:o,now:r}){return e!==null&&e>=t&&(e<=o||o>=r)}function bo({node:e,window:t,named:o}){if(!Bi(e,t))return null;let r=t.at(e.time??0);return n("span",{class:`loss ${r>.85?"last":""}`,style:{left:I(r)},title:ho(e,t.now),children:o&&n("span",{children:e.name})})}function Ei({tables:e,window:t}){let r=S(e.all("lost_nodes"),a=>a.time).filter(a=>Bi(a,t));if(!r.length)return null;let s=r.slice(-np),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[C(r.length,"node")," lost"]}),n(le,{window:t,class:"track middle",children:s.map((a,l)=>n(bo,{node:a,window:t,named:i(l)},a.node_id))})]})}var op=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Ot=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),rp=new Map([...Ot,["failed","broken"]]);function yn(e,{run_id:t}){return fr.flatMap(o=>e.where("train_costs",{run_id:t,spent_on:o}).map(r=>({...r,mark:rp.get(o)??"room",title:o==="failed"?"Attempts that failed":ae(o)})))}function xn({status:e}){let[t,o]=op.get(e)??["info","mute"];return n(U,{icon:t,tone:o,children:e??"unknown"})}function st(e){return e.name??`run ${e.run_id.slice(0,We)}`}function ji(e){return st(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function Ke(e,{run_id:t}){return S(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function Fi(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return Ue(t,r=>o(r)||r)}function wn(e,{run_id:t,attempt:o}){return S(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function sp(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function Di({tables:e,run:t}){let o=yn(e,t),r=A(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("table",{class:"costs","data-panel":"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:n("h3",{children:"How the run spent its time"})}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${a}`})," ",i]}),n("td",{children:$(l)}),n("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&n("td",{children:sp(c)})]},i))})]}):n("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function Ui({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(K,{rows:[["Entry point",n(Tt,{text:e.entrypoint},"entry")],["Controller's log",n(Tt,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var ip=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function ap(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function lp({tables:e,run:t,attempt:o,select:r}){let s=Ke(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-o.attempt)<=2);return n(R,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(be,{label:"Attempt",options:i,value:o.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function cp({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[A(e,s=>s.memory_used??0),A(e,s=>s.memory_total??0)];return n(Oe,{share:t?o/r:null,text:X(o)})}function Wi({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${X(t)}`}function pp({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${X(a)} of ${X(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(K,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",H(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Wi(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(Tt,{text:e.log_path},"log")]]})})}function Hi(e){let{tables:t,attempt:o}=e,[r,s]=P(null),i=new Set(ap(o)),a={run_id:o.run_id,attempt:o.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[p,d]=L(S(l,f=>l.length>16&&!i.has(f.world_rank),f=>f.world_rank),16),g=f=>{let{world_rank:u}=f,m=S(t.where("train_gpus",{...a,world_rank:u}),_=>_.device_index),b=o.lost_node_ids.includes(f.node_id??""),y=()=>s(r===u?null:u);return[n("tr",{class:b||i.has(u)?"failed":"",onClick:y,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===u,"aria-label":`Rank ${u}`,children:n("b",{children:u})})}),n("td",{class:"clip",children:t.get("nodes",f.node_id)?.name??f.node_ip}),n("td",{children:f.gpu_ids?f.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:f.pid}),n("td",{class:"not-tiny mute",children:c?n(cp,{gpus:m}):Wi(f)}),n("td",{class:"mute",children:b||i.has(u)?n(U,{icon:"cross",tone:"fail",children:b?"Node lost":"Failed"}):ip.get(f.status)??f.status})]},u),r===u&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(pp,{worker:f,gpus:m})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(lp,{...e})]}),l.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(f=>n("th",{children:f},f)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:p.flatMap(g)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),d]})}var vn=4,_o=240,dp="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function zi({attempt:e,...t}){let{run:o}=t;return n(R,{children:[o.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:n(E,{text:o.diagnosis})}),e?n("div",{class:"attempt-detail halves",children:[n(up,{...t,attempt:e}),n(Hi,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(Gi,{text:o.detail}):n("p",{class:"mute",children:[st(o)," has not tried to start workers."]})}),n("div",{class:"run-detail halves",children:[n(Di,{...t}),n(Ui,{run:o})]})]})}function up({tables:e,now:t,run:o,attempt:r,old:s,selection:i,select:a,open:l}){let c=wn(e,r),p=r.attempt===Ke(e,o).length,d=r.detail??(p?o.detail:null),{run_id:g}=o,f=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:g}):[],u=e.get("waits",f[0]?.placement_group_id),[m,b]=se(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),y=v=>e.where("train_workers",{run_id:g,attempt:r.attempt,node_id:v}).length,_=c.find(v=>v.phase==="running")?.end_time,h=e.where("train_phases",{run_id:g,phase:"running"}).filter(v=>v.attempt>r.attempt),w=_?S(h,v=>v.attempt)[0]:void 0,x=c.map(v=>`${v.phase} ${$((v.end_time??t)-v.start_time)}`);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{class:"row",children:[n("h3",{class:"clip",children:[st(o),", attempt ",r.attempt]}),n(xn,{status:r.status}),d&&n("span",{class:"right",children:n(q,{text:d,children:"Copy error"})})]}),n(K,{rows:[["When",`${D(r.start_time,t)} to ${r.end_time===null?"now":D(r.end_time,t)}`],["Phases",x.join(" \xB7 ")],["Then",w&&`running again ${$(w.start_time-(_??t))} later, as attempt ${w.attempt}`]]}),u&&n("p",{"data-panel":"wait",children:[n(ut,{wait:u})," ",n(de,{old:s})," ",n(E,{text:`${u.message} ${u.note}`})," ",l&&n("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:u.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),m.map(v=>n("p",{class:"t-fail",children:[n("b",{children:ho(v,t)}),", with ",C(y(v.node_id),"worker")," of this attempt."]},v.node_id)),b&&n("p",{class:"t-fail",children:b}),d&&n(Gi,{text:d},`${o.run_id} ${r.attempt}`),p&&o.inferred&&n("p",{class:"mute small",children:dp})]})}function Gi({text:e}){let[t,o]=P(!1),r=e.trim().split(`
`),s=t?r:r.map(p=>p.length>_o?`${p.slice(0,_o)}\u2026`:p),i=s.findLastIndex(p=>new RegExp(lr).test(p)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-vn),a+vn+1];return n(R,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(l,a).map(p=>`${p}
`)}),n("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(p=>`
${p}`)]}),(r.some(p=>p.length>_o)||a>vn||s.length>a+vn+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function Ji(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=Ke(t,r),p=yn(t,r),d=A(p,h=>h.spent_on==="failed"?h.seconds:0),g=A(p,h=>h.spent_on==="running"?h.seconds:0),f=c.flatMap(h=>h.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),u=r.start_time===null?0:(r.end_time??o)-r.start_time,m=A(p,h=>h.seconds),b=r.status!==null&&m>0,y=d?`${Math.round(100*d/m)}% failed`:g?`trained ${$(g)}`:"has not trained",_=r.start_time!==null&&Qe(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":st(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:st(r),children:ji(r)}),n("span",{class:"right",children:n(xn,{status:r.status})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[C(c.length,"attempt"),u>0&&` \xB7 ${$(u)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(le,{window:s,class:"track middle",children:[_&&n("i",{class:"block room",style:_,title:"Before the first attempt"}),Fi(t,c).map(([h,...w])=>h?w.length?n(mp,{...e,attempts:[h,...w]},h.attempt):n(fp,{...e,attempt:h,next:c[h.attempt]},h.attempt):null),[...new Set(f)].map(h=>n(bo,{node:h,window:s},h.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:b?`${Math.round(100*g/m)}%`:"unknown"}),n("span",{class:"right mute",children:b&&y})]}),n(ve,{parts:p.map(({mark:h,seconds:w})=>[h,w/m>.002?w:0])})]})]})}function mp({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&Qe(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${C(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(p=>p===o),onClick:l,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:n("span",{class:"clip",children:c})})})]})}function fp({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:p,end_time:d,num_workers:g}=i,f=Qe(o,p,d);if(!f)return null;let u=()=>r({run_id:l,attempt:c}),m=wn(e,i),b=i.status==="FINISHED"&&a&&`${g??"?"}\u2192${a.num_workers??"?"}`,y=(d??t)<=o.to;return n("div",{class:"attempt",style:f,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:u,children:[n("span",{children:"attempt "}),c]}),n("div",{class:"phases",children:[m.map(({phase:_,start_time:h,end_time:w},x)=>{let v=o.at(h),T=v-o.at(m[x-1]?.end_time??p);return Qe(o,h,w)&&[T>.001&&n("i",{class:"room",style:{flexGrow:1e3*T}},"gap"),n("button",{type:"button",tabIndex:-1,class:Ot.get(_),style:{flexGrow:1e3*(o.at(w??t)-v)+.01},title:`${_} for ${$((w??t)-h)}`,onClick:u,children:_==="running"&&g!==null&&n("span",{children:C(g,"worker")})},_)]}),m.at(-1)?.end_time!==null&&m.at(-1)?.end_time!==d&&n("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(o.at(d??t)-o.at(m.at(-1)?.end_time??p))+.01}})]}),y&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:u,children:n(O,{name:"cross"})}),y&&b&&n("span",{class:"resized",title:"Resized",children:b})]})}var gp=4;function Ki(e,t){let o=ue(e,s=>s.start_time??t,t),r=Y(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function Vi(e){let{tables:t,now:o,selection:r}=e,s=S(t.all("train_runs").filter(u=>z(e,u.job_id)),u=>u.end_time!==null,u=>-(u.start_time??o)),[i,a]=L(s,20),l=s.find(u=>u.run_id===r.run_id)??s[0],c=Me(o,Ki(i,o),"All",["This run",Ki(l?[l]:[],o)]);if(!l)return n(Z,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let p=Ke(t,l),d=r.run_id===l.run_id?r.attempt:void 0,g=p.find(u=>u.attempt===d)??p.at(-1),f=[...Ot].map(([u,m])=>[m,ae(u)]);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(xe,{entries:[...f,["room","Other"],["failure-key","Failure"]]}),c.picker]}),n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[C(s.length,"run"),s.length>gp&&"; scroll for more"]}),n("div",{class:"middle",children:n(ce,{window:c})}),n("span",{class:"wide-only",children:"Training time"})]}),n(Ei,{...e,window:c}),i.map(u=>n(Ji,{...e,run:u,window:c,shown:u===l?g:void 0,chosen:u===l},u.run_id)),a]}),n(zi,{...e,run:l,attempt:g})]})}var Xi=`.starting {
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
`;var qi={title:"Train",widget:"TrainTimeline",View:Vi,tables:["train_runs"],styles:Xi};var bp=5;function _p({wait_id:e,kind:t,name:o,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,o,r,s,i,a,l])}function kn({tables:e,now:t,jobs:o}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=S(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...W(l,_p).values()]}),s=i=>t-(i.since??t)>bp;return r.map(i=>i.filter(a=>z({jobs:o},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function Sn(e,{placement_group_id:t,actor_ids:o}){return e.some(({wait_id:r})=>r===t||o?.includes(r))}var yp=3;function yo({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function Yi({blockers:e,...t}){let{tables:o,now:r,select:s,open:i}=t,[a,l]=se(e,yp),[c,p]=P(null),d=a.find(({id:m})=>m===c),g=m=>!i||!Hs(o,yo(m)),f=m=>{s(m===d?{}:yo(m)),g(m)?p(m===d?null:m.id):i?.("Bundles")},u=({idle:m,owner:b,since:y})=>[m&&"empty",b,y&&`${$(r-y)} old`].filter(Boolean).join(", ");return n(R,{children:[n("p",{class:"small",children:["In the way:"," ",a.map((m,b)=>n("span",{children:[b>0&&", ",n("button",{type:"button",class:"link","aria-expanded":g(m)?m===d:void 0,onClick:()=>f(m),children:m.name}),n("span",{class:"mute",children:[" (",u(m),")"]})]},m.id)),l&&n(R,{children:[", ",l]}),"."]}),d&&n(un,{tables:o,selection:yo(d)})]})}function Zi({alike:e,...t}){let{now:o,selection:r,old:s}=t,[i]=e,a=Sn(e,r),l=ke(a),c=i.since===null?null:o-i.since,p=o>(i.overdue_from??o),d=i.scaling==="launching"||i.scaling==="can_launch"&&!p,g=St(i.managed_by);return n("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&n("b",{class:"nowrap",children:["\xD7 ",k(e.length)]}),g&&n("span",{class:"library",children:g}),n(ut,{wait:i}),n(de,{old:s}),c!==null&&n("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",$(c)]})]}),n("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:n(E,{text:i.message})}),n("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&n(Yi,{...t,blockers:i.blockers}),i.note&&n("p",{class:"small",children:[n(E,{text:i.note}),i.launched!==null&&` The launch began ${$(o-i.launched)} ago.`,p&&n("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),n(vp,{wait:i}),n("div",{class:"remedy small",children:[!s&&(i.expected||d&&!i.fix)&&n("b",{children:"No action needed."}),i.fix&&n(xp,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:f})=>f?.code!==i.fix?.code)&&n("p",{class:"mute",children:["This code is for the first of the ",k(e.length),". ",n("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function xp({fix:e,optional:t,copyable:o}){return n(R,{children:[n("div",{class:"row",children:[n("p",{children:[!t&&n("b",{children:"Fix "}),n(E,{text:e.title})]}),e.code&&o&&n("span",{class:"right",children:n(q,{text:e.code,children:"Copy"})})]}),e.code&&n(wp,{text:e.code})]})}function wp({text:e}){let[t,o]=P(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return n("pre",{class:"fix",children:r.map((i,a)=>s(a)?n("button",{type:"button",class:"clip mute",title:i,onClick:()=>o(!0),children:i},a):n("span",{children:n(lt,{code:!0,children:i})},a))})}function vp({wait:e}){let{resource:t,needed:o,bars:r,reason:s}=e;if(t===null||o===null||!r.length)return n("div",{});let i=Y(r,d=>d.free+d.reserved_idle+d.used,o),a=he(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=d=>!l&&d<o,p=d=>n("div",{class:"boxes",children:[d.map(([g,f])=>f>0&&n("span",{style:{width:I(f/i)},children:n("i",{class:g})},g)),n("u",{style:{left:I(o/i)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),p([["wait",o]]),n("b",{class:"clip",children:[a.text(o)," ",a.name||ge(t)]}),r.flatMap(({label:d,free:g,reserved_idle:f,used:u})=>[n("span",{class:"mute clip",children:d},d),p([["free",g],["idle",f],["used",u]]),n("span",{class:c(g)?"t-fail":"mute",children:c(g)?`${a.text(o-g)} short`:`${a.text(g)} free`},`${d} rest`)])]})}function Qi({tables:e,now:t,old:o,jobs:r}){let s=S(e.all("idles").filter(l=>z({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=L(s,10);return s.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"}),n(de,{old:o})]}),i.map(({idle_id:l,name:c,amounts:p,since:d,message:g,fix:f})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:c}),n("span",{children:H(Object.entries(p).map(([u,m])=>({resource:u,amount:m})))}),n("span",{children:d===null?"unknown":$(t-d)}),n("div",{children:[n("p",{class:"mute",children:n(E,{text:g})}),f&&n("p",{class:"small",children:[n("b",{children:"Fix"})," ",n(E,{text:f.title})]})]}),f?.code&&!o&&n(q,{text:f.code,children:"Copy fix"})]},l)),a]}):null}var ea=20;function ta(e){let{selection:t,old:o}=e,r=kn(e),[s,i]=L(r.length>ea?S(r,l=>!Sn(l,t)):r,ea),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?n(Z,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):n("div",{class:"column",children:[!r.length&&(o?n(Z,{title:"Nothing was waiting at the last reading",children:n(de,{old:o})}):n(Z,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",n("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>n(Zi,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&n("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),n(Qi,{...e})]})}var na=`.reason {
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
`;var oa={title:"Waiting",widget:"Waiting",View:ta,tables:["placement_groups"],styles:na,badge(e){let t=kn(e);return{count:t.length,urgent:t.some(([o])=>o.is_held_up)}}};var it=[pi,Ur,Xs,Ii,$r,oa,bs,qi,ks];var Sp=4,Tp=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function ra(e){let t=e.tables.derived("alerts","sorted",a=>S(a,l=>l.priority,l=>l.since,l=>l.alert_id)),o=t.filter(a=>z(e,a.job_id)),r=t.length-o.length,[s,i]=se(o,Sp);return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),n(de,{old:e.old}),s.map(a=>n(Mp,{...e,alert:a},a.alert_id)),i&&n("span",{class:"small",children:i}),r>0&&n("span",{class:"mute small",children:[C(r,"alert")," of other jobs"]})]}):null}function Mp({alert:e,now:t,select:o,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:p}=e,[d,g]=Tp.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),f=n(R,{children:[n("span",{class:`t-${g} nowrap`,children:n(O,{name:d})}),n("b",{class:"clip",children:a}),n("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${$(t-c)}`]})]}),u={class:"row",title:e.message,"data-alert":s};return p===null?n("span",{...u,children:f}):n("button",{type:"button",...u,onClick:()=>{o(e.selection),r?.(p)},children:f})}var Pp="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Rp=.8,Cp=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function sa({tables:e}){return n("div",{class:"headline",children:[Le.map(t=>n(Np,{name:t,tables:e},t)),n(Ap,{tables:e})]})}function xo({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:Cp.get(e)??Pp,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function Np({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(xo,{name:ge(e),value:r?"\u2013":"?",unit:"",bar:n(ve,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=he(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return n(xo,{name:ge(e),value:s.text(o.used),unit:i,bar:n(qt,{parts:o}),children:[Yt(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(R,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]}),e==="object_store_memory"&&n($p,{tables:t,full:o.used>Rp*o.total})]})}function $p({tables:e,full:t}){let[o]=e.all("spilled");return o?.size?n(R,{children:[" \xB7 ",n("span",{class:t?"t-wait nowrap":"nowrap",children:[o.is_lower_bound&&"at least ",X(o.size)," spilled so far"]})]}):null}function Ap({tables:e}){let t=e.all("node_types"),o=A(t,p=>p.running),r=A(t,p=>p.pending),s=A(t,p=>p.terminating??0),i=t.some(p=>p.terminating===null),a=[["used",o],["wait",r],["ending",s]],l=a.flatMap(([p,d])=>Array(Math.min(d,17)).fill([p,1])),c=n(ve,{parts:l.length<=16?l:a});return n(xo,{name:"Nodes",value:k(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&n("span",{class:s?"":"dispensable",children:[" \xB7 ",n("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function ia(e,t){let o=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${$(t-r)} old.`],p=i[0]??"other",d=`${c} ${p==="other"?s:p}`,g=o.get(d)?.sentences??[],f=a.length?a:[s];o.set(d,{sentences:new Set([...g,...c,...f]),stale:l})}return[...o.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var Lp="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function aa({tables:e,of:t,heartbeat:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Lp,["clock","wait"]);else if(i&&["paused","closed"].includes(o.state))s.set(i,["info","mute"]);else if(i){let a=o.as_of===null?"":` Shown as of ${D(o.as_of,o.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let p=a.scaling==="not_launching";s.set(a.message,p?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:p}of e.all("unneeded_launches"))s.set(p,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:p})=>l.includes(p));for(let{text:p,stale:d}of ia(c,o.now))s.set(p,d?["clock","wait"]:["info","mute"])}return n("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(O,{name:l})}),n("span",{children:n(E,{text:a})})]},a))})}function la({report:e}){let[t,o]=P({}),r=async()=>{if(t.busy)return o({});o({busy:!0});let{name:s,page:i,problem:a}=await e();if(o(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return n("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted. If a cell is running, saving waits until it ends.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function ca(e){let{kind:t,job:o,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[p,d]=P("Usage"),g=it.find(M=>M.widget===t),f=g?[g]:it,u=g??it.find(M=>M.title===p),m=c.tables.cluster,b=[m?.ray_version&&`Ray ${m.ray_version}`,m?.address,m?.origin&&`from ${m.origin}`],[y,_]=P(!1),h=!!m?.problem||y,w=c.tables.all("old_reasons")[0]?.as_of??(h?s.as_of:null),x=s.state==="replay"?()=>s.now:a,v={...c,jobs:Mr(c.tables,o),now:s.as_of??a(),old:w===null?null:{age:()=>x()-w},...g?{}:{open:d}},T=f[0]?.title==="Usage",N=u?.showsWholeCluster?`The figures ${T?"above and below":"below"} are the whole cluster's.`:T?"The figures above are the whole cluster's.":null;return n("section",{class:`widget${v.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${g?.title??"dashboard"}`,onKeyDown:M=>M.key==="Escape"&&v.select({}),children:[n(yr,{}),n("header",{class:"top row",children:[n("div",{class:"identity",children:[n("h2",{children:m?.name??"Ray cluster"}),n("span",{class:"mute",children:b.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?n(Ep,{heartbeat:s}):n(Fp,{heartbeat:s,clock:a,failing:!!m?.problem,onSilence:_}),l&&!g&&m?.session&&n(la,{report:l})]}),m?.session?n(R,{children:[T&&n(sa,{tables:v.tables}),i?n(Tr,{player:i}):s.state==="replay"&&n("p",{class:"scrubber unready mute",children:n(E,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!g&&n(ra,{...v}),!v.only.length&&n(Nr,{scene:v,job:o,chooseJob:r,unfiltered:N,children:g?n("h3",{class:"only-tab",children:g.title}):n(Op,{active:u,choose:d,scene:v})}),n(aa,{tables:v.tables,of:u?.tables??[],heartbeat:s,silent:y}),f.map(M=>n(Bp,{tab:M,shown:M===u,scene:v},M.title))]}):n("div",{class:"body",children:n(Z,{title:m?.problem?"No cluster to show":"Connecting\u2026",children:[n(E,{text:m?.problem??s.problem}),m?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function Op({active:e,choose:t,scene:o}){return n("div",{class:"tabs",role:"tablist",onKeyDown:r=>Se(r,"[role=tab]")?.click(),children:it.map(r=>n("button",{type:"button",role:"tab","aria-selected":r===e,tabIndex:r===e?0:-1,onClick:()=>t(r.title),children:[r.title,n(Ip,{tab:r,scene:o})]},r.title))})}function Ip({tab:e,scene:t}){let o=e.badge?.(t);return o?.count?n("span",{class:`badge ${o.urgent?"":"calm"}`,children:k(o.count)}):null}function Bp({tab:e,shown:t,scene:o}){let[r]=P({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Ep({heartbeat:{now:e,file:t}}){return n("span",{class:"age row",children:[n(U,{icon:"back",tone:"ink",children:"Replay"}),e>0&&n("time",{class:"mute",children:[ie(e),", ",J(e)," ",br(e)]}),t&&n("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function jp(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Fp({heartbeat:e,clock:t,failing:o,onSilence:r}){Qt();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;me(()=>r(i),[i,r]);let a=jp(e,i,o);return n("span",{class:"age row",children:[a?n(U,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[$(Math.max(1,s-e.as_of))," ago"]})]})}var pa=`.top {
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
`;var da=`.job-filter {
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
`;var ua=`/* The log panel. It is one column in a side panel, and has its controls in one row if it is wide. */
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
`;var ma=`.brush {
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
`;var fa=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var Gp=[fa,pa,ma,da,ua,...it.map(e=>e.styles??""),Jo].join(""),Jp=[],Kp={},ga=["change:selection","change:job","change:_only","change:_roles"],Vp='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function Xp(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function ha({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Vp;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new zt(await e.widget_manager.get_model(i),p);await a.ready;function l(u){e.set("selection",u),e.save_changes()}function c(u){e.set("job",u),e.save_changes()}function p(){if(document.hidden)return;let u=e.get("selection")??{},[m,b]=[String(e.get("_kind")),e.get("_only")??Jp],y=e.get("_roles")??Kp,_=e.get("job")??null,h={kind:m,only:b,roles:y,dark:Xp(o),selection:u,select:l,job:_,chooseJob:c};On(n(Gt.Provider,{value:a,children:[n("style",{children:Gp}),n(ca,{...h,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let d=new MutationObserver(p);d.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let g=new IntersectionObserver(p);g.observe(o),document.addEventListener("visibilitychange",p);let f=matchMedia("(prefers-color-scheme: dark)");f.addEventListener("change",p);for(let u of ga)e.on(u,p);return p(),()=>{a.close(),d.disconnect(),g.disconnect(),document.removeEventListener("visibilitychange",p),f.removeEventListener("change",p);for(let u of ga)e.off(u,p);On(null,s),o.remove(),r.remove()}}function lv(e,t){return ha({model:Go(t),el:e})}var cv={render:ha};export{cv as default,lv as page};
