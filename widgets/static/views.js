/* ipyray, with Preact (MIT, (c) Jason Miller). Built from widgets/frontend. */
var D,Ho,tl,Ke,Jn,tn,zo,Yt,Jo,qn,Kn,Ko,$t=Symbol.for("pv"),nn={},on=[],nl=/^m(i|n|o|s|text|space)$/,Vo=Array.isArray,qo=on.slice,st=Object.assign;function rt(e){e&&e.parentNode&&e.remove()}function Zt(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:$t,__v:s||++Ho,__i:-1,__u:0};return!s&&D.vnode&&D.vnode(i),i}function R(e){return e.children}function Qt(e,t){this.props=e,this.context=t,this.__g=0}function it(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&it(e.__,e.__i+1)}function Vn(e){(8&e.__g||(e.__g|=8,Ke.push(e),tn++))&&Jn==D.debounceRendering||((Jn=D.debounceRendering)||queueMicrotask)(Xo)}function Xo(){try{for(var e,t,o,r,s,i,a,l=1;Ke.length;)if(D.__k&&D.__k(),Ke.length>l&&Ke.sort(zo),e=Ke.shift(),l=Ke.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(o=st({constructor:$t},t)).__v=t.__v+1,D.vnode&&D.vnode(o),Xn(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||it(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,er(i,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(tn=Ke.length)&&(Jn||queueMicrotask)(Xo)}}function Yo(e,t,o,r,s,i,a,l,c,d,u){var m,f,p,g,y,b,_,h=r.__k||on;for(Vo(t)||(t=[t]),c=ol(o,t,h,c,b=t.length),m=0;m<b;m++)(p=o.__k[m])!=null&&(f=~p.__i&&h[p.__i]||nn,p.__i=m,_=Xn(e,p,f,s,i,a,l,c,d,u),g=p.__e,(f.ref!=p.ref||8&f.__u)&&(f.ref&&Yn(f.ref,null,p,f),p.ref&&u.push(p.ref,p.__c||g,p)),y=y||g,!(4&p.__u)||p.__v&&c&&c==f.__e&&typeof p.type=="function"?typeof p.type=="function"&&_!==void 0?c=_:g&&(c=g.nextSibling):c=Zo(p,c,e,!f.__v),f.__&&(f.__=f.__e=null),p.__u&=-21);return o.__e=y,c}function ol(e,t,o,r,s){var i,a,l,c,d,u,m,f,p,g=o.length,y=g,b=0,_=0,h=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=h[i]=Zt(null,a):Vo(a)?a=h[i]=Zt(R,{children:a}):a.constructor===$t&&a.__b?a=h[i]=Zt(a.type,a.props,a.key,a.ref,a.__v):h[i]=a,c=i+b,a.__=e,a.__b=e.__b+1,l=null,~(d=a.__i=rl(a,o,c,y))&&(y--,(l=o[d])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,d==c-1?b--:d==c+1?b++:d!=c&&(d>c?b--:b++,_=1)):(~d||(s>g?b--:s<g&&b++),typeof a.type!="function"&&(a.__u|=4))):h[i]=null;if(_){for(u=[],m=[],i=0;i<s;i++)if((a=h[i])&&16&a.__u){for(b=0,f=u.length;b<f;)u[p=b+f>>1]<a.__i?b=p+1:f=p;u[b]=a.__i,m[i]=b+1}for(b=u.length;i--;)m[i]&&(m[i]==b?b--:h[i].__u|=4)}if(y)for(i=0;i<g;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=it(l)),Zn(l,l));return r}function Zo(e,t,o,r){var s,i,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=Zo(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=it(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function rl(e,t,o,r){var s,i=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&a==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&a==l.type)return s}return-1}function Go(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function Xt(e,t,o,r,s){var i,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Go(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Go(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=Kn[t]||(Kn[t]=sl(t)),(e.__a||(e.__a={}))[t]=qn,i=t!=(t=t.replace(Jo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function sl(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[Yt]==null)t[Yt]=qn++;else if(t[Yt]<this.__a[e])return;return o(D.event?D.event(t):t)}}}function Xn(e,t,o,r,s,i,a,l,c,d){var u,m,f,p,g,y,b,_,h,w,x,v,S,A,P,N,K,ne,se=t.type;if(t.constructor!==$t)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,m=i=[],u.nodeType==8?l=en(u,i):i.push(u),l=i[0]||l),(u=D.__b)&&u(t);e:if(typeof se=="function"){f=a.length;try{if(_=t.props,h=(u=se.prototype)&&u.render,w=(u=se.contextType)&&r[u.__c],x=u?w?w.props.value:u.__:r,(p=o.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(h?t.__c=p=new se(_,x):(t.__c=p=new Qt(_,x),p.constructor=se,p.render=al),w&&w.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),h&&(p.__s||(p.__s=p.state),se.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=st({},p.__s)),st(p.__s,se.getDerivedStateFromProps(_,p.__s)))),g=p.props,y=p.state,p.__v=t,o.__c){if(_!==g&&h&&!se.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(_,x),t.__v==o.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(_,p.__s,x)===!1){t.__v!=o.__v&&(p.props=_,p.state=p.__s,p.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(ee){ee&&(ee.__=t)}),on.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&a.push(p),l=it(o);break e}p.componentWillUpdate&&p.componentWillUpdate(_,p.__s,x),h&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(g,y,b)})}else h&&!se.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),h&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=x,p.props=_,p.__P=e,p.__g&=-5,v=D.__r,S=h?1:25;do p.__g&=-9,v&&v(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--S);h&&(on.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=st({},r,p.getChildContext())),h&&o.__c&&p.getSnapshotBeforeUpdate&&(b=p.getSnapshotBeforeUpdate(g,y)),A=u&&u.type===R&&u.key==null?u.props.children:u,_.__P&&(u=l,s=(e=_.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(ee){ee&&Zn(ee,ee)}),o.__k=null),l=o.__k&&it(o,0)),l=Yo(e,A,t,o,r,s,i,a,l,c,d),_.__P&&(t.__e=null,l=u),t.__u&=-161,m&&m.some(rt),p.__h.length&&a.push(p),1&p.__g&&(p.__g&=-4)}catch(ee){if(a.length=f,t.__v=null,c||i)if(ee&&ee.then){if(t.__u|=128|c,i){for(~(K=i.indexOf(l||void 0))||(K=i.length);(ne=i[K-1])&&ne.nodeType==8;)K--;for(;K<i.length;K++)if(ne=i[K])if(i[K]=null,P){if(ne==N)break}else{if(ne.nodeType!=8)break;ne.data.startsWith("$s")&&(N=en(P=ne))}}if(!P){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;P=l}(u=en(P=t.__c.__z||(t.__c.__z=P)))?(t.__e=P,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(rt);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(ke){ke&&(ke.__=t)}),ee&&ee.then||Qo(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),D.__e(ee,t,o)}}else l=t.__e=il(o.__e,t,o,r,s,i,a,c,d,e);return(u=D.diffed)&&u(t),l}function en(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Qo(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Qo))}function er(e,t,o){for(var r=0;r<o.length;)Yn(o[r++],o[r++],o[r++]);D.__c&&D.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){D.__e(i,s.__v)}})}function il(e,t,o,r,s,i,a,l,c,d){var u,m,f,p,g,y,b,_,h=o.props||nn,w=t.props,x=t.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((g=i[u])&&(x?g.localName==x:g.nodeType==3)){e=g,i[u]=null;break}}if(!e){if(_=d.ownerDocument||document,!x)return _.createTextNode(w);e=_.createElementNS(s,x,w.is?w:d),l&&(D.__m&&D.__m(t,i),l=!1),i=null}if(x){if(d=x=="template"&&e.content||e,i=x=="textarea"&&w.defaultValue!=null?null:i&&qo.call(d.childNodes),!l&&i)for(h={},u=0;u<e.attributes.length;u++)h[(g=e.attributes[u]).name]=g.value;for(u in h)g=h[u],u=="dangerouslySetInnerHTML"?f=g:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||Xt(e,u,null,g,s);for(u in w)g=w[u],u=="children"?p=g:u=="dangerouslySetInnerHTML"?m=g:u=="value"?y=g:u=="checked"?b=g:l&&typeof g!="function"||h[u]===g||Xt(e,u,g,h[u],s);m?(l||f&&(m.__html==f.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(f&&(e.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&nl.test(x))&&(s="http://www.w3.org/1999/xhtml"),Yo(d,p,t,o,r,s,i,a,i?i[0]:o.__k&&it(o,0),l,c),i&&i.some(rt)),l&&x!="textarea"||(u="value",x=="progress"&&y==null?e.removeAttribute(u):y==null||y===e[u]&&(x!="progress"||y)||Xt(e,u,y,h[u],s),u="checked",b!=null&&b!=e[u]&&Xt(e,u,b,h[u],s))}else h===w||l&&e.data==w||(e.data=w);return e}function Yn(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){D.__e(s,o)}}function Zn(e,t,o){var r,s,i,a;if(D.unmount&&D.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Yn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){D.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Zn(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=en(r,i=[]))&&(r==e.__e&&i.some(rt),rt(s),rt(r)),rt(e.__e)),e.__e=e.__c=e.__=null}function al(e,t,o){return this.constructor(e,o)}function Qn(e,t){var o,r,s,i;D.__&&D.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=Zt(R,{children:[e]}),s=[],i=[],Xn(t,t.__k,r||nn,nn,t.namespaceURI,r?null:t.firstChild?qo.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),er(s,t.__k,i),t.__k.props.children=null}function tr(e){function t(o){var r,s;return this.getChildContext||(r=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,Vn(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),a&&a.call(i)}}),o.children}return t.__c="__cC"+Ko++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}D={__e:function(e,t,o,r){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw tn=0,e}},Ho=0,tl=function(e){return e!=null&&e.constructor===$t},Qt.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=st({},this.state)),typeof e=="function"&&(e=e(st({},o),this.props)),e&&(st(o,e),this.__v&&(t&&this.__k.push(t),Vn(this)))},Qt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Vn(this))},Qt.prototype.render=R,Ke=[],tn=0,zo=function(e,t){return e.__v.__b-t.__v.__b},Yt=Symbol(),Jo=/(PointerCapture)$|Capture$/i,qn=0,Kn={},Ko=0;var nr={resources:["resource"],node_resources:["node_id","resource"],nodes:["node_id"],devices:["node_id","kind","device_index"],lost_nodes:["node_id"],spilled:[],node_types:["node_type"],node_type_resources:["node_type","resource"],instances:["instance_id"],instance_phases:["instance_id","step"],jobs:["job_id"],placement_groups:["placement_group_id"],bundles:["placement_group_id","bundle_index"],bundle_resources:["placement_group_id","bundle_index","resource"],gpu_cells:["node_id","position"],actors:["actor_id"],actor_resources:["actor_id","resource"],actor_calls:["actor_id"],traced_classes:["class_name"],failure_links:["failure_id"],task_groups:["job_id","function"],tasks:["task_id","attempt"],task_totals:["job_id"],waits:["wait_id"],idles:["idle_id"],old_reasons:[],backlog:[],unneeded_launches:["node_type"],train_runs:["run_id"],train_attempts:["run_id","attempt"],train_workers:["run_id","attempt","world_rank"],train_phases:["run_id","attempt","phase"],train_gpus:["run_id","attempt","world_rank","device_index"],train_costs:["run_id","spent_on"],train_setbacks:["run_id","attempt","start_time","kind"],train_metrics:["run_id","attempt","report","metric"],train_checkpoints:["run_id","attempt","report"],llm_processors:["processor_id"],llm_fits:["processor_id"],processes:["node_id","pid"],spilling:["node_id"],memory_pressure:["node_id"],failures:["failure_id"],failure_logs:["failure_id"],cluster:[],alerts:["alert_id"],sources:["table"],chart_steps:["table","name","start"]};async function eo(e){if(!e)return[];let t=atob(e),o=new Uint8Array(t.length);for(let i=0;i<t.length;i++)o[i]=t.charCodeAt(i);let r=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return(await new Response(r).text()).split(`
`).filter(Boolean).map(i=>JSON.parse(i))}function or(e){return e.length===1&&e[0]!==null?String(e[0]):JSON.stringify(e)}function ll(e){let t=nr[e]??[];return o=>or(t.map(r=>o[r]))}function Nt(e){let t=new Map,o=r=>t.get(r)??t.set(r,new Map).get(r);for(let{put:r={},drop:s={}}of e){for(let[i,a]of Object.entries(s)){let l=o(i);for(let c of a)l?.set(or(c),null)}for(let[i,a]of Object.entries(r)){let[l,c]=[o(i),ll(i)];for(let d of a)l?.set(c(d),d)}}return t}function rr(e,t){let o=new Map(e);for(let[r,s]of t){let i=new Map(e.get(r));for(let[a,l]of s)i.set(a,l&&{...i.get(a),...l});o.set(r,i)}return o}function sr(e,t){let o=new Map;for(let r of t)for(let[s,i]of r){let a=o.get(s)??new Map(e.get(s));o.set(s,a);for(let[l,c]of i)c===null?a.delete(l):a.set(l,{...a.get(l),...c})}return new Map([...e,...o])}var to=new Map,ir=new WeakMap,Ve=class{constructor(t=new Map,o=new Map){this.base=t;this.patch=o}base;patch;caches=new Map;cacheOf(t){let[o,r]=[this.base.get(t)??new Map,this.patch.get(t)??to],s=ir.get(o),i=s?.patch===r?s.cache:new Map;return ir.set(o,{patch:r,cache:i}),this.caches.set(t,i),i}once(t,o,r){let s=this.caches.get(t)??this.cacheOf(t);return s.has(o)||s.set(o,r()),s.get(o)}table(t){return this.once(t,"",()=>{let o=this.base.get(t)??to,r=new Map;for(let[s,i]of this.patch.get(t)??to)r.set(s,i&&{...o.get(s),...i});return{base:o,altered:r}})}derived(t,o,r){return this.once(t,o,()=>r(this.all(t)))}all(t){let{base:o,altered:r}=this.table(t);if(!r.size)return[...o.values()];let s=[];o.forEach((i,a)=>{let l=r.get(a);l!==null&&s.push(l??i)});for(let[i,a]of r)a!==null&&!o.has(i)&&s.push(a);return s}get(t,o){if(o==null)return;let{base:r,altered:s}=this.table(t),i=s.get(o);return i===null?void 0:i??r.get(o)}where(t,o){let r=this.derived(t,"index",s=>({rows:s}));for(let s in o){r.by??=new Map;let i=r.by.get(s);if(!i){i=new Map;for(let[l,c]of G(r.rows,d=>d[s]))i.set(l,{rows:c});r.by.set(s,i)}let a=i.get(o[s]);if(!a)return[];r=a}return r.rows}get cluster(){return this.all("cluster")[0]}};function G(e,t){let o=new Map;for(let r of e){let s=t(r),i=o.get(s);i?i.push(r):o.set(s,[r])}return o}function qe(e,t){let o=[];return e.forEach((r,s)=>{s>0&&t(r)===t(e[s-1])?o.at(-1)?.push(r):o.push([r])}),o}var cl=new Intl.Collator("en",{numeric:!0});function T(e,...t){let o=[...e];if(o.length<2)return o;let r=o.map(s=>({item:s,values:t.map(i=>i(s))}));return r.sort((s,i)=>{for(let a=0;a<t.length;a++){let l=s.values[a],c=i.values[a];if(l!==c)return l==null||c==null?l==null?1:-1:typeof l=="string"?cl.compare(l,String(c)):Number(l)-Number(c)}return 0}),r.map(({item:s})=>s)}function I(e,t){let o=0;for(let r of e)o+=t(r);return o}function Y(e,t,o=0){let r=o;for(let s of e)r=Math.max(r,t(s));return r}function fe(e,t,o){return-Y(e,r=>-t(r),-o)}function ar([e,...t]){let o=[],r=[];for(let s of t)r.push(s),!s.more&&(o.push({now:s.time,as_of:r[0]?.as_of??null,patch:Nt(r)}),r=[]);return{...e,moments:o}}var dl=100,rn=class{constructor(t,o,r){this.tape=t;this.onPause=r;this.charts=t.sessions.map(({charts:s})=>Nt([{time:0,put:{chart_steps:s}}])),this.start=t.moments[0]?.now??0,this.time=this.end=t.moments.at(-1)?.now??0,this.move(o??this.end)}tape;onPause;listeners=new Set;start;end;time;speed=10;tables=new Ve;index=-1;rows=new Map;charts;timer;get playing(){return this.timer!==void 0}get heartbeat(){let{now:t=0,as_of:o=null}=this.tape.moments[this.index]??{};return{now:t,as_of:o,interval:1,state:"replay",file:this.tape.name}}move(t){let{moments:o,sessions:r}=this.tape;this.time=Math.min(this.end,Math.max(this.start,t));let s=o.findLastIndex(i=>i.now<=this.time);if(s!==this.index){let i=s>this.index,a=o.slice(i?this.index+1:0,s+1).map(c=>c.patch);this.rows=sr(i?this.rows:new Map,a);let l=this.charts[r.findLastIndex(c=>c.from<=this.time)];this.tables=new Ve(new Map([...this.rows,...l??[]])),this.index=s}this.notify()}seek(t){this.move(t),this.pause()}stepBy(t){let o=this.tape.moments.length-1;this.seek(this.tape.moments[Math.min(o,Math.max(0,this.index+t))]?.now??0)}play(){if(this.playing)return;let t=performance.now();this.timer=setInterval(()=>{let o=performance.now();this.move(this.time+this.speed*(o-t)/1e3),t=o,(this.time>=this.end||!this.listeners.size)&&this.pause()},dl),this.move(this.time>=this.end?this.start:this.time)}pause(){clearInterval(this.timer),this.timer=void 0,this.onPause(this.heartbeat.now),this.notify()}setSpeed(t){this.speed=t,this.notify()}notify(){for(let t of this.listeners)t()}};function lr(e,t,o){let r={...t,ticket:String(Math.random())};return new Promise(s=>{let i=ml(e,r);i||e.send(r,{});let a=setTimeout(()=>{if(!i)return o?.();e.send(r,{}),a=setTimeout(()=>o?.(),2500/5)},2500),l=(c,d=[])=>{if(c.ticket===r.ticket){if(clearTimeout(a),c.received){i&&(e.controlRouteFailures=ul(e,c.received));return}e.off("msg:custom",l),s({...c,buffers:d})}};e.on("msg:custom",l)})}var pl=2;function ul(e,t){return t==="control"?0:(e.controlRouteFailures??0)+1}function ml(e,t){if(!e.get("has_control_route")||(e.controlRouteFailures??0)>=pl)return!1;try{let{kernel:o}=e.widget_manager;if(!o?.sendControlMessage)return!1;let s={channel:"control",header:{msg_id:`ipyray-${Math.random()}`,msg_type:"comm_msg",session:o.clientId,username:o.username,date:new Date().toISOString(),version:"5.3"},parent_header:{},metadata:{ipyray:!0},content:{comm_id:e.model_id,data:{method:"custom",content:t}},buffers:[]};return o.sendControlMessage(s,!1).dispose(),!0}catch{return!1}}var sn=class{constructor(t,o){this.model=t;this.changed=o;this.ready=this.read(),t.on("change:heartbeat",this.onHeartbeat),t.on("msg:custom",this.onMessage),t.on("change:tape",this.onTape),this.sendLooking(!0),this.onTape()}model;changed;tables=new Ve;heartbeat={now:0,as_of:null,interval:1,state:"polling"};player;ready;closed=!1;skew=0;texts={base:"",patch:""};base=new Map;patch=new Map;get colors(){return this.model.poolColors??=new Map,this.model.poolColors}now(){return Date.now()/1e3+this.skew}get connected(){return this.model.comm_live!==!1}ask(t,o){return lr(this.model,t,o)}report=async()=>{let t=await this.ask({want:"report"});return{...t,page:t.buffers[0]}};close(){this.model.off("change:heartbeat",this.onHeartbeat),this.model.off("msg:custom",this.onMessage),this.model.off("change:tape",this.onTape),this.player?.listeners.delete(this.onMove),this.closed=!0,this.sendLooking(!1)}sendLooking(t){this.connected&&this.model.send({looking:t},{})}onMessage=t=>{t.ask==="looking"&&this.sendLooking(!0)};onTape=async()=>{let{model:t}=this,o=t.get("tape");if(!o)return;let r=s=>{t.set("at",s),this.connected&&t.save_changes()};t.player??=eo(String(o)).then(s=>new rn(ar(s),t.get("at")??null,r)),this.player=await t.player,!this.closed&&(this.player.listeners.add(this.onMove),this.onMove())};onMove=()=>{this.player&&([this.tables,this.heartbeat]=[this.player.tables,this.player.heartbeat]),this.changed()};onHeartbeat=()=>{this.skew=JSON.parse(this.text("heartbeat")).now-Date.now()/1e3;let t=()=>this.read().then(()=>this.closed?void 0:this.changed());this.ready=this.ready.then(t,t)};text(t){return String(this.model.get(t)??"")}async read(){let t={base:this.text("base"),patch:this.text("patch")},o=JSON.parse(this.text("heartbeat")),r=t.base!==this.texts.base;r&&(this.base=await cr(t.base));let s=!r&&t.patch.startsWith(this.texts.patch),i=t.patch.slice(s?this.texts.patch.length:0);s||(this.patch=new Map);for(let l of i.split(" "))this.patch=rr(this.patch,await cr(l));let a=s&&!i?this.tables:new Ve(this.base,this.patch);this.texts=t,this.player||([this.tables,this.heartbeat]=[a,{...this.heartbeat,...o}])}},an=tr(null);async function cr(e){return Nt(await eo(e))}function dr(e,t){let o=[];return{comm_live:!1,get:r=>e[r],set(r,s){e[r]=s;for(let[i,a]of o)a===`change:${r}`&&i()},on:(r,s)=>o.push([s,r]),off(r,s){o=o.filter(i=>i[0]!==s||i[1]!==r)},save_changes(){},send(){},widget_manager:{get_model:async()=>t}}}function pr(e){return dr({_kind:"dashboard"},dr({tape:e,heartbeat:'{"state":"replay"}'}))}var ur=`.scrubber {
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
`;var xr,le,mr,no=Object.is,ln=0,wr=[],cn=[],ie=D,fr=ie.__r,gr=ie.diffed,hr=ie.__c,br=ie.unmount;function Ot(e){var t=xr++;ie.__h&&ie.__h(le,t,ln||e),ln=0;var o=le.__H||(le.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function M(e){return ln=1,gl(Tr,e)}function gl(e,t,o){var r,s=Ot(2);return s.t=e,s.__c||(s.__=[o?o(t):Tr(void 0,t),function(i){var a=(s.__N||s.__)[0],l=s.t(a,i);no(a,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=le,le.__f||(le.__f=!0,le.shouldComponentUpdate=(r=le.shouldComponentUpdate,function(i,a,l){var c=this.__H;if(!c)return!0;var d=!1,u=this.props!=i;if(c.__.some(function(f){f.__N&&(d=!0,no(f.__[0],f.__N[0])||(u=!0))}),r){var m=r.call(this,i,a,l);return d?m||u:m}return!d||u}))),s.__}function de(e,t){var o=Ot(3);!ie.__s&&ro(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,le.__H.__h.push(o))}function Be(e,t){var o=Ot(4);!ie.__s&&ro(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,le.__h.push(o))}function Z(e){return ln=5,Q(function(){return{current:e}},[])}function Q(e,t){var o=Ot(7);return ro(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function vr(e){var t=le.context[e.__c],o=Ot(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(le)),t.props.value):e.__}function kr(e){for(var t,o=[],r=function(){try{Lt(t)}catch(s){e?ie.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=cn.shift();)r();cn=o}function hl(){var e;do for(kr(1);e=wr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Lt),t.__h.some(oo),t.__h=[]}catch(o){t.__h=[],ie.__e(o,e.__v)}}while(cn.length)}ie.__k=kr,ie.__r=function(e){fr&&fr(e);var t=e.__c,o=t.__H;o&&(le==t?t.__h=[]:(o.__h.some(Lt),o.__h.some(oo)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),le=t,xr=0},ie.diffed=function(e){gr&&gr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&yr(wr.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),le=null},ie.__c=function(e,t){t.some(function(o){try{o.__h.some(Lt),o.__h=o.__h.filter(function(r){return!r.__||oo(r)})}catch(r){o.__h=[function(){throw r}]}}),hr&&hr(e,t)},ie.unmount=function(e){br&&br(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,yr(cn.push(s))}else Lt(s)}catch(i){t=i}}),r.__H=void 0,t&&ie.__e(t,r.__v))};var _r=typeof requestAnimationFrame=="function";function bl(e){var t=function(){clearTimeout(o),_r&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=_r&&requestAnimationFrame(t)}function yr(e){e!=1&&mr==ie.requestAnimationFrame||((mr=ie.requestAnimationFrame)||bl)(hl)}function Lt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function oo(e){e.__c=e.__()}function ro(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!no(o,e[r])})}function Tr(e,t){return typeof t=="function"?t(e):t}var so="accelerator_type:",Sr=["role","name"],Mr=["memory","object_store_memory"],ge={resources:{total:0,used:1,reserved_idle:2,free:3,incoming:4,used_max:5},node_types:{pending:0,running:1,terminating:2,terminated:3,failed_launches:4},spilling:{bytes_per_second:0}},Rr="(?<![^\\s(])`([^`\\n]+)`(?![^\\s.,:;)])",Cr="^[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b.*",Pr=["pool","name"],Ar="node:__internal_head__",$r="node:__internal_implicit_resource_",Nr={serve:"Ray Serve",tune:"Ray Tune",data:"Ray Data",train:"Ray Train"},Lr="<locals>.",je="mine",Pe=8,Or=["waiting","starting","running","stopping","failed","other","redone","stalled"];var _l={GPU:"GPU",CPU:"CPU",memory:"Memory",object_store_memory:"Object store"},Ir=new Map(Object.entries(_l)),Fe=[...Ir.keys()],yl=[0,1,2,3,4].map(e=>new Intl.NumberFormat("en",{maximumFractionDigits:e}));function he(e){return Ir.get(e)??e}var xl=new Map(Object.entries(Nr));function De(e){return e?xl.get(e)??e:null}function k(e,t=Math.abs(e)<1?4:2){return(yl[t]?.format(e)??"").replace(/^-0$/,"0").replace("-","\u2212")}function ae(e){return e.charAt(0).toUpperCase()+e.slice(1)}function $(e,t,o=`${t}s`){return`${k(e)} ${e===1?t:o}`}function be(e,t){if(!Mr.some(i=>i===e))return{name:"",size:1,text:i=>k(i)};let[o,r]=t>=1e4*2**30?["TiB",2**40]:t>=2**30?["GiB",2**30]:["MiB",2**20];return{name:o,size:r,text:i=>{let a=i/r;return a>0&&a<.05?"<0.1":k(a,Math.abs(a)<10?1:0)}}}function H(e){let t=be("memory",e);return`${t.text(e)} ${t.name}`}function io(e){return T(e,({resource:o})=>Fe.includes(o)?Fe.indexOf(o):null,o=>o.resource)}function J(e){let t=({resource:o,amount:r})=>o==="memory"?H(r):o==="object_store_memory"?`${H(r)} object store`:o.startsWith(so)?o.slice(so.length):o===Ar?"on the head node":o.startsWith($r)?`at most ${k(1/r,0)} per node`:`${k(r)} ${o}`;return io(e).map(t).join(" \xB7 ")}function _t(e,t){let o=[`${t.text(e.used)} used`];return e.reserved_idle&&o.push(`${t.text(e.reserved_idle)} reserved`),o.push(`${t.text(e.free)} free`),e.incoming&&o.push(`${t.text(e.incoming)} incoming`),o.join(" \xB7 ")}function L(e){let t=Math.max(0,Math.round(e));if(t<1)return"<1 s";if(t<60)return`${t} s`;let o=Math.floor(t/60);if(o<10)return`${o} min${t%60?` ${t%60} s`:""}`;if(o<60)return`${o} min`;let r=Math.floor(o/60);return r<48?`${r} h${o%60?` ${o%60} min`:""}`:`${Math.floor(r/24)} days`}function Te(e){return e<.001?"<1 ms":e<.9995?`${Math.round(1e3*e)} ms`:e<9.95?`${e.toFixed(1)} s`:L(e)}function dn(e){if(e<5)return"a few seconds";let t=e<55?5:e<3600?60:600;return`about ${L(t*Math.round(e/t))}`}function ao(e){return e.replaceAll(" ","\xA0")}function pn(e){let t=e.filter(r=>r!==!1),o=t.pop();return o===void 0?"":ae(`${t.length?`${t.join(", ")}, and `:""}${o}.`)}function te(e,t=!0){let o=new Date(e*1e3);return[o.getHours(),o.getMinutes(),...t?[o.getSeconds()]:[]].map(s=>String(s).padStart(2,"0")).join(":")}function Er(e){let t=Math.round(100*e);return`${te(Math.floor(t/100))}.${String(t%100).padStart(2,"0")}`}function pe(e){return new Date(e*1e3).toLocaleDateString("en",{month:"short",day:"numeric"})}function Br(e){return new Intl.DateTimeFormat("en",{timeZoneName:"short"}).formatToParts(e*1e3).find(o=>o.type==="timeZoneName")?.value??""}function F(e,t){return pe(e)===pe(t)?te(e):`${pe(e)}, ${te(e,!1)}`}function U(e){return`${(100*e).toFixed(3)}%`}var wl=Symbol.for("pv"),vl=0;function n(e,t,o,r,s,i){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var d={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:wl,__v:--vl,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),D.vnode&&D.vnode(d),d}var lo="M1.2 6a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0-9.6 0",kl={cross:"M2.5 2.5l7 7M9.5 2.5l-7 7",check:"M2 6.5l2.8 2.8L10 3",clock:`${lo}M6 3.5V6l1.8 1.2`,info:`${lo}M6 5.6v2.9M6 3.6v.1`,play:"M3.5 2l6 4-6 4z",pause:"M4 2.5v7M8 2.5v7",previous:"M2.5 2.5v7M9.5 2.5L4.5 6l5 3.5z",next:"M9.5 2.5v7M2.5 2.5l5 3.5-5 3.5z",back:"M6 3L1.5 6 6 9zM10.5 3L6 6l4.5 3z",stop:"M2.5 2.5h7v7h-7z",again:"M10 6a4 4 0 1 1-1.3-3M9.3.8v2.6H6.7",resize:"M1 6h10M3.3 3.7L1 6l2.3 2.3M8.7 3.7L11 6 8.7 8.3",up:"M6 10.5v-9M2.3 5.2L6 1.5l3.7 3.7",never:`${lo}M2.6 9.4l6.8-6.8`,warning:"M6 1.4l5 9H1zM6 5v2.2M6 8.8v.1",left:"M7.5 2.5L4 6l3.5 3.5",right:"M4.5 2.5L8 6 4.5 9.5",down:"M2.5 4.5L6 8l3.5-3.5",minus:"M2.5 6h7",plus:"M2.5 6h7M6 2.5v7",copy:"M4.5 4.5h6v6h-6zM1.5 8V1.5H8"};function B({name:e}){return n("svg",{class:"icon",viewBox:"0 0 12 12","aria-hidden":"true",children:n("path",{d:kl[e]})})}function j(e){return n("span",{class:`tag t-${e.tone}`,children:[n(B,{name:e.icon}),e.children]})}function Se({entries:e}){return n("div",{class:"legend",children:e.map(([t,o])=>n("span",{children:[n("i",{class:`swatch ${t}`}),o]},o))})}function Ae({parts:e}){let t=e.filter(([,r])=>r>0),o=I(t,([,r])=>r);return n("div",{class:"bar",children:[t.map(([r,s],i)=>n("i",{class:r,style:{flexGrow:1e3*s/o}},i)),!t.length&&n("i",{class:"room",style:{flexGrow:1}})]})}function un({parts:e}){return n(Ae,{parts:[["used",e.used],["idle",e.reserved_idle],["free",e.free],["wait",e.incoming??0]]})}function Me({share:e,text:t}){return e===null?n("span",{class:"mute small",children:"unknown"}):n("div",{class:"inline",children:[n("div",{class:"thin",children:n("i",{style:{width:U(Math.min(1,e))}})}),n("span",{children:t??`${Math.round(100*e)}%`})]})}function mn(e){return Math.min(e.used,e.reserved_idle,e.free)<0}function fn(){return n("i",{class:"failure-dot",children:n(B,{name:"cross"})})}function _e({label:e,options:t,value:o,choose:r}){return n("fieldset",{class:"segmented","aria-label":e,children:t.map(s=>n("button",{type:"button","aria-pressed":s===o,onClick:()=>r(s),children:s},s))})}function q({text:e,children:t}){let[o,r]=M(null);return n("button",{type:"button",class:"button",onClick:async()=>{try{await navigator.clipboard.writeText(e),r("Copied")}catch{r("This page is not allowed to copy")}setTimeout(()=>r(null),1500)},children:[n(B,{name:"copy"}),o??t]})}function It({text:e}){return e===null?n("span",{class:"mute",children:"unknown"}):n("span",{class:"row path",children:[n("code",{class:"clip",title:e,children:n("bdi",{children:e})}),n(q,{text:e,children:"Copy"})]})}function X({title:e,children:t}){return n("div",{class:"blank",children:[n("h3",{children:e}),n("p",{class:"mute",children:t})]})}function V({rows:e}){return n("dl",{class:"facts",children:e.flatMap(([t,o],r)=>o?[n("dt",{children:t},`t${r}`),n("dd",{children:o},`d${r}`)]:[])})}function E(e,t){let[o,r]=M(t),s=e.length>o&&n("button",{type:"button",class:"button more",onClick:()=>r(o+4*t),children:["Show more (",k(e.length-o)," left)"]});return[e.slice(0,o),s]}function ce(e,t){let[o,r]=M(!1),s=e.length>t&&n("button",{type:"button",class:"link","aria-expanded":o,onClick:()=>r(!o),children:o?"show fewer":`and ${k(e.length-t)} more`});return[o?e:e.slice(0,t),s]}function gn(){let[,e]=M(0);de(()=>{let t=setInterval(()=>e(o=>o+1),1e3);return()=>clearInterval(t)},[])}function ye(e){let t=Z(null);return de(()=>{let o=t.current?.closest(".body");if(!e||!t.current||!o)return;let[r,s]=[t.current.getBoundingClientRect(),o.getBoundingClientRect()];r.height&&(r.top<s.top||r.bottom>s.bottom)&&(o.scrollTop+=r.top-s.top-10)},[e]),t}function ue(){let e=Z(null),[t,o]=M(0);return Be(()=>{let r=new ResizeObserver(([s])=>requestAnimationFrame(()=>s?.contentRect.width&&o(s.contentRect.width)));return e.current&&r.observe(e.current),()=>r.disconnect()},[]),[e,t]}function Et(e,t=1){return{ArrowLeft:-1,ArrowRight:1,ArrowUp:-t,ArrowDown:t}[e.key]??0}function xe(e,t){let o=[...e.currentTarget.querySelectorAll(t)],[r,s]=[o.indexOf(e.target),Et(e)];if(r<0||!s)return;e.preventDefault();let i=o[(r+s+o.length)%o.length];return i?.focus(),i}function yt({children:e,code:t}){let o=e.split(t?/(?<=\()/:/(?<=[a-z])(?=[A-Z])|(?<=\()/);return n(R,{children:o.flatMap((r,s)=>s?[n("wbr",{},s),r]:[r])})}function at(e,t,o,r){return T(e.where("chart_steps",{table:t,name:o}),s=>s.start).map(({start:s,end:i,values:a})=>({start:s,end:Math.min(i??1/0,Math.max(s,r.now)),values:a})).filter(s=>s.end>=r.from&&s.start<=Math.min(r.to,r.now))}function jr(e,t){return I(t,([,o])=>Math.max(0,e.values[o]??0))}function $e(e,t){return Y(e,o=>jr(o,t))}function Ue({steps:e,layers:t,window:o,top:r,pixelsHigh:s}){let[i,a]=ue(),l=m=>(o.at(m)*a).toFixed(1),c=(m,f)=>(s*(1-jr(m,t.slice(0,f))/(r||1))).toFixed(1),d=(m,f)=>{let p=[];for(let g of e.filter(y=>(y.values[f]??0)>0)){let y=p.at(-1);y?.at(-1)?.end===g.start?y.push(g):p.push([g])}return p.map(g=>{let y=b=>g.flatMap(_=>[`${l(_.start)},${c(_,b)}`,`${l(_.end)},${c(_,b)}`]);return`M${[...y(m+1),...y(m).reverse()].join(" ")}z`})},u=t.map(([m,f],p)=>n("path",{class:`area-${m}`,d:d(p,f).join("")},m));return n("div",{ref:i,class:"area",style:{height:`${s}px`},children:n("svg",{"aria-hidden":"true",children:u.reverse()})})}function Fr(){return n("svg",{class:"patterns","aria-hidden":"true",children:n("pattern",{id:"hatch",width:"4.24",height:"4.24",patternUnits:"userSpaceOnUse",patternTransform:"rotate(45)",children:[n("rect",{width:"4.24",height:"4.24"}),n("rect",{width:"1.2",height:"4.24"})]})})}var Dr=new Map([["5 min",300],["15 min",900],["1 h",3600]]),Ur=30,co=.05;function Tl(e,t,o,r=Ur){let{from:s,to:i}=o?{from:Math.max(e.from,t-o),to:t}:e;return{from:Math.min(s,i-r),to:i}}function Sl(e,t,o){let r=Math.min(Math.max(co,o),e.to-e.from),s=Math.max(e.from,Math.min(t,e.to-r));return{from:s,to:s+r}}function Ml({from:e,to:t},o){return{from:e,to:t,now:o,at:r=>Math.min(1,Math.max(0,(r-e)/(t-e)))}}function Ne(e,t,o,r,s=Ur){let[i,a]=M(o),[l,c]=M(null),d=i===r?.[0]?r[1]:t,u=Tl(d,e,Dr.get(i),s),m=l??u,f=m.to-m.from,p={from:Math.min(t.from,u.from),to:Math.max(t.to,u.to)},g=h=>{a(h),c(null)},y=(h,w)=>{let x=Sl(p,h,w);Math.abs(x.from-m.from)+Math.abs(x.to-m.to)>f/1e4&&c(x)},b=(h,w=.5)=>{let x=Math.max(co,f*h);x>=p.to-p.from?g("All"):y(m.from+w*(f-x),x)},_=n(_e,{label:"Time shown; drag over a chart to zoom",options:[...r?[r[0]]:[],...Dr.keys(),"All"],value:l?null:i,choose:g});return{...Ml(m,e),zoom:c,scale:b,pan:h=>y(m.from+h*f,f),preset:l?null:i,unzoomed:u,choose:g,picker:_}}function Wr({window:e}){return n("fieldset",{class:"segmented icons","aria-label":"Pan and zoom",children:[["Earlier","left",()=>e.pan(-.25)],["Zoom out","minus",()=>e.scale(2)],["Zoom in","plus",()=>e.scale(.5)],["Later","right",()=>e.pan(.25)]].map(([o,r,s])=>n("button",{type:"button","aria-label":o,title:o,onClick:s,children:n(B,{name:r})},o))})}function ct(e,t,o){let r=o??Math.max(t,e.now);if(r<e.from||t>e.to&&e.to<e.now)return null;let[s,i]=[e.at(t),e.at(r)];return{left:`min(${U(s)}, 100% - 6px)`,width:U(i-s)}}function lt(e){let t=e.currentTarget.getBoundingClientRect();return Math.min(1,Math.max(0,(e.clientX-t.left)/t.width))}function Rl(e,t){let{deltaX:o,deltaY:r,ctrlKey:s,metaKey:i,shiftKey:a,deltaMode:l}=t,c=l===WheelEvent.DOM_DELTA_PIXEL?1:32;if(s||i){let d=Math.max(-50,Math.min(50,r*c));e.scale(2**(d/100),lt(t))}else if(a||Math.abs(o)>2*Math.abs(r))e.pan((o||r)*c/t.currentTarget.clientWidth);else return;t.preventDefault()}function we({window:e,hover:t,children:o,class:r}){let[s,i]=M(null),[a,l]=s?[Math.min(...s),Math.max(...s)]:[0,0],c=()=>{let d=e.to-e.from;l-a>.02&&(l-a)*d>co&&e.zoom({from:e.from+a*d,to:e.from+l*d}),i(null)};return n("div",{class:`brush ${r}`,onPointerDown:d=>d.button===0&&i([lt(d),lt(d)]),onPointerMove:d=>{t?.(lt(d)),s&&i([s[0],lt(d)])},onPointerUp:c,onPointerLeave:()=>{t?.(null),c()},onDblClick:()=>e.zoom(null),onWheel:d=>Rl(e,d),children:[o,l-a>.01&&n("div",{class:"dragged",style:{left:U(a),width:U(l-a)}})]})}var Bt=86400,Cl=[.01,.02,.05,.1,.2,.5],Pl=[1,2,5,10,15,30,60,120,300,600,900,1800,3600,7200,21600,43200,Bt];function po(e,t,o){let r=(e.to-e.from)*62/Math.max(62,t),s=Cl.find(d=>d>=1.4*r)??Pl.find(d=>d>=r)??Math.ceil(r/Bt)*Bt,i=s<1?20:0,a=new Date(e.to*1e3).getTimezoneOffset()*60,l=e.to>=e.now,c=[];for(let d=Math.ceil((e.from-a)/s)*s+a;d<e.to;d+=s){let u=e.at(d)*t;!(o!==void 0&&Math.abs(u-e.at(o)*t)<62)&&u>12+i&&u<t-i-(l?48:22)&&c.push(d)}return{ticks:c,step:s,zone:a,live:l}}function ve({window:e,clear:t}){let[o,r]=ue(),{ticks:s,step:i,zone:a,live:l}=po(e,r,t),c=!s.length&&(t===void 0||e.at(t)*r>90),d=e.to-e.from<600;return n("div",{class:"axis",ref:o,children:[c&&n("span",{class:"start",children:e.to-e.from<Bt?te(e.from,d):pe(e.from)}),s.map(u=>n("span",{style:{left:U(e.at(u))},children:i<1?Er(u):(u-a)%Bt?te(u,i<60):pe(u)},u)),l&&n("span",{class:"end",children:"now"})]})}var Gr=[["used",ge.resources.used],["idle",ge.resources.reserved_idle],["free",ge.resources.free]],Hr={failure:["cross","fail"],wait:["clock","wait"],node:["up","mute"]},Al=24;function $l({sessions:e}){let t=r=>e.flatMap(({charts:s,to:i})=>s.filter(({table:a,name:l})=>a==="resources"&&l===r).map(({start:a,end:l,values:c})=>({start:a,end:l??i,values:c}))),o=t("GPU").length?"GPU":"CPU";return[o,T(t(o),r=>r.start)]}function zr({player:e}){let{tape:t,start:o,end:r,time:s}=e,[i,a]=ue(),l=h=>r>o?(h-o)/(r-o):1,c={from:o,to:r,now:1/0,at:l},[d,u]=Q(()=>{let[h,w]=$l(t),x=n(Ue,{steps:w,layers:Gr,window:c,top:$e(w,Gr),pixelsHigh:26});return[h,x]},[t]),m=Q(()=>{let h=Math.max(1,Math.floor(a/Al));return[...G(t.marks,([x])=>Math.min(h-1,Math.floor(l(x)*h)))].map(([x,v])=>n(Nl,{marks:v,left:(x+.5)/h,player:e},x))},[t,a]),f=e.heartbeat.now,p=t.marks.findLast(([h])=>h<f)?.[0]??o,g=t.marks.find(([h])=>h>f)?.[0]??r,y=h=>e.move(o+lt(h)*(r-o)),b=h=>{let w=(r-o)/10,x={Home:o,End:r,PageUp:s+w,PageDown:s-w},[v,S]=[x[h.key],Et(h,-1)];if(v!==void 0)e.seek(v);else if(S)e.stepBy(S*(h.shiftKey?10:1));else if(h.key===" ")_();else return;h.preventDefault()},_=()=>e.playing?e.pause():e.play();return n("div",{class:"scrubber","data-panel":"scrubber",children:[n("div",{class:"row keys",children:[n("button",{type:"button",class:"button","aria-label":"Previous event",title:"Previous event",onClick:()=>e.seek(p),children:n(B,{name:"previous"})}),n("button",{type:"button",class:"button play",onClick:_,children:[n(B,{name:e.playing?"pause":"play"}),e.playing?"Pause":"Play"]}),n("button",{type:"button",class:"button","aria-label":"Next event",title:"Next event",onClick:()=>e.seek(g),children:n(B,{name:"next"})})]}),n("div",{class:"strip",ref:i,children:[n("div",{class:"marks",children:m}),n("div",{class:"slider",role:"slider",tabIndex:0,"aria-label":"Time","aria-valuemin":0,"aria-valuemax":Math.round(r-o),"aria-valuenow":Math.round(s-o),"aria-valuetext":F(f,r),title:`${d} use`,onKeyDown:b,onPointerDown:h=>{h.currentTarget.setPointerCapture(h.pointerId),y(h),e.pause()},onPointerMove:h=>h.currentTarget.hasPointerCapture(h.pointerId)&&y(h),onPointerUp:()=>e.pause(),children:[u,n("div",{class:"ahead",style:{left:U(l(s))}}),n(ve,{window:c,clear:s}),n("b",{class:"cursor",style:{left:`clamp(14px, ${U(l(s))}, 100% - 14px)`},children:te(f)})]})]}),n(_e,{label:"Speed",options:["1\xD7","10\xD7","60\xD7",...r-o>7200?["600\xD7"]:[]],value:`${e.speed}\xD7`,choose:h=>e.setSpeed(Number.parseInt(h,10))}),t.step>0&&n("p",{class:"mute small thinned",children:["The views and charts show one reading in every ",L(t.step),". To see every reading, open a part with ",n("code",{children:"replay(path, start=\u2026, end=\u2026)"}),"."]})]})}function Nl({marks:e,left:t,player:o}){let[r,s]=T(e,([,d])=>Object.keys(Hr).indexOf(d))[0],[i,a]=Hr[s],c=[...e.slice(0,8).map(([d,,u])=>`${te(d)} ${u}`),...e.length>8?[`and ${e.length-8} more`]:[]].join(`
`);return n("button",{type:"button",tabIndex:-1,class:`t-${a}`,style:{left:U(t)},title:c,"aria-label":c,onClick:()=>o.seek(r),children:n(B,{name:i})})}function Ll(e,t){return t===null?null:t===je?e.cluster?.own_job?[e.cluster.own_job]:[]:[t,...e.where("jobs",{submission_id:t}).map(o=>o.job_id)]}function Jr(e,t){let o=Ll(e,t);return Q(()=>o&&new Set(o),[JSON.stringify(o)])}function z({jobs:e},t){return e===null||t===null||e.has(t)}function oe(e,t){if(t===e.cluster?.own_job)return"This notebook";let o=e.get("jobs",t);return o?.name?e.where("jobs",{name:o.name}).length>1?`${o.name} (${t})`:o.name:o?.submission_id??t}function dt(e,t){return`${t===e.cluster?.own_job?"":"job "}${oe(e,t)}`}function Xe(e){let t=o=>T(o.filter(r=>r.state!=="DEAD"),r=>r.is_head,r=>r.name);return[...e.derived("nodes","living",t)]}function hn(e){return e.filter(t=>t.state!=="DEAD")}function pt(e,t){let o=e.get("actors",t);return o?.state==="DEAD"?void 0:o}var uo=new Map([[null,["play","used","Running"]],["succeeded",["check","ink","Succeeded"]],["failed",["cross","fail","Failed"]],["stopped",["stop","mute","Stopped"]]]);function bn({job:e}){let t=e.outcome??(e.state==="RUNNING"?null:"unknown"),[o,r,s]=uo.get(t)??["info","mute","Ended"];return n("span",{title:uo.has(t)?void 0:"Ray does not tell whether this job succeeded.","data-outcome":t??"running",children:n(j,{icon:o,tone:r,children:n("span",{children:[s,!uo.has(t)&&n("span",{class:"not-tiny",children:", outcome unknown"})]})})})}function _n({resources:e}){if(!e)return"unknown";let t=Object.entries(e).map(([o,r])=>({resource:o,amount:r}));return J(t).replaceAll(/(?<=\d) (?=[^·])/g,"\xA0")||"nothing"}var Kr=8;function Ol(e){return T(e.filter(t=>!t.is_internal),t=>t.state!=="RUNNING",t=>t.start_time&&-t.start_time)}function Vr({tables:e,now:t,jobs:o,choose:r}){let[s,i]=M(""),a=e.derived("jobs","of users",Ol),l=s.trim().toLowerCase(),c=y=>[oe(e,y.job_id),y.job_id,y.submission_id,y.user,y.entrypoint].some(b=>b?.toLowerCase().includes(l)),d=l?a.filter(c):a,[u,m]=E(d,Kr),f=a.filter(y=>y.state==="RUNNING").length,p=a.some(y=>y.user),g=e.get("sources","jobs")?.problem;return n("div",{class:"job-list","data-panel":"jobs",children:[n("div",{class:"row tools",children:[n("h3",{children:a.length?`${$(a.length,"job")}, ${f} running`:"No jobs yet"}),n("span",{class:"mute",children:a.length?"Choose one to see only its work.":"A job starts with ray.init() or ray job submit."}),a.length>Kr&&n("input",{class:"search right",type:"search",placeholder:"Find name, user, id","aria-label":"Find name, user, id",value:s,onInput:y=>i(y.currentTarget.value)})]}),g&&n("p",{class:"mute",children:g}),l&&!d.length&&n("p",{class:"mute",children:"No job matches."}),d.length>0&&n("table",{onKeyDown:y=>xe(y,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{children:"Job"}),p&&n("th",{class:"user",children:"User"}),n("th",{class:"outcome",children:"Outcome"}),n("th",{children:"Holds"}),n("th",{class:"wide-only id",children:"Id"}),n("th",{class:"wide-only when",children:"Started"}),n("th",{class:"not-tiny when",children:"Ran for"})]})}),n("tbody",{children:u.map(y=>{let{job_id:b,start_time:_,end_time:h,user:w}=y,[x,v]=[oe(e,b),_n(y)],S=y.state==="RUNNING"?t:h;return n("tr",{class:o?.has(b)?"chosen":"","data-job":b,children:[n("td",{children:n("button",{type:"button",class:"clip",title:[x,y.entrypoint].filter(Boolean).join(`
`),onClick:()=>r(b),children:n("b",{children:x})})}),p&&n("td",{class:w?"clip":"clip mute",title:w??void 0,children:w??"unknown"}),n("td",{children:n(bn,{job:y})}),n("td",{class:Object.keys(y.resources??{}).length?"held":"mute",children:v}),n("td",{class:"wide-only mute clip",title:y.submission_id??b,children:b}),n("td",{class:"wide-only",children:_&&F(_,t)}),n("td",{class:"not-tiny",children:_&&S&&L(S-_)})]},b)})})]}),m]})}var qr="This notebook has no job on this cluster. It gets one with ray.init().",Il="A recording belongs to no notebook. Choose its job under One job.";function Xr({scene:e,job:t,chooseJob:o,isReplay:r,unfiltered:s,children:i}){let[a,l]=M(!1),c=Z(null),d=e.tables.cluster?.own_job,u=p=>{l(!1),o(p)};return n("div",{onKeyDown:p=>{p.key!=="Escape"||!a||(p.stopPropagation(),l(!1),c.current?.focus())},children:[n("div",{class:"tab-row",children:[i,n("fieldset",{class:"segmented job-filter","aria-label":"Jobs shown",children:[n("button",{type:"button","aria-pressed":t===null,onClick:()=>u(null),children:"All jobs"}),n("button",{type:"button","aria-pressed":t===je,disabled:!d&&t!==je,title:d?void 0:r?Il:qr,onClick:()=>u(je),children:"This notebook"}),n("button",{ref:c,type:"button","aria-pressed":t!==null&&t!==je,"aria-expanded":a,onClick:()=>l(!a),children:["One job ",n(B,{name:"down"})]})]})]}),a&&n(Vr,{...e,choose:p=>{u(p===d?je:p),c.current?.focus()}}),!a&&t!==null&&n(El,{...e,job:t,unfiltered:s})]})}function El(e){let{tables:t,jobs:o,job:r,unfiltered:s}=e,i=[...o??[]].flatMap(l=>t.get("jobs",l)??[]),a=T(i,l=>l.start_time??0).at(-1);return n("div",{class:"chosen-job","data-panel":"job",role:"status",children:[a?n(R,{children:[n("b",{class:"clip",children:oe(t,a.job_id)}),n(bn,{job:a}),a.user&&n("span",{class:"clip",children:["User ",a.user]}),a.resources&&n("span",{children:["Holds ",_n(a)]})]}):r===je?n("span",{children:qr}):n("span",{children:["No job has the id or submission id ",n("b",{children:r}),". Its work appears here if it starts."]}),s&&n("span",{class:"mute small unfiltered",children:s})]})}function W({text:e}){let t=(e??"").split(new RegExp(Rr));return n(R,{children:t.map((o,r)=>r%2?n("code",{children:o},r):o)})}function Yr({pieces:e,back:t,search:o,label:r}){let s=Z(null),i=Z(!0),a=t===null?-1:e.length-2-2*t,l=({scrollHeight:c,scrollTop:d,clientHeight:u})=>{i.current=c-d-u<8};return Be(()=>{s.current&&i.current&&(s.current.scrollTop=s.current.scrollHeight)},[e]),Be(()=>{let c=s.current;if(!c)return;let d=c.querySelector("mark.current");d?c.scrollTop=d.offsetTop-c.clientHeight/2:o||(c.scrollTop=c.scrollHeight),l(c)},[t,o]),n("pre",{ref:s,class:"log-text",role:"log","aria-live":"off","aria-label":r,tabIndex:0,onScroll:c=>l(c.currentTarget),children:e.map((c,d)=>d%2?n("mark",{class:d===a?"current":void 0,children:c},d):c)})}function Zr(e,t){if(!t)return{pieces:[e],total:0};let o=e.split(new RegExp(`(${t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")})`,"i")),r=(o.length-1)/2,s=2*Math.max(0,r-1e3)+1;return{pieces:[o.slice(0,s).join(""),...o.slice(s)],total:r}}function Qr(e){return"task_id"in e?{kind:"task",name:e.task_id,attempt:e.attempt}:"actor_id"in e?{kind:"actor",name:e.actor_id}:"job_id"in e?{kind:"job",name:e.job_id}:{kind:"node",name:e.node_id}}function mo(e,t){return"task_id"in t?e.task_id===t.task_id&&e.attempt===t.attempt:"actor_id"in t?e.actor_id===t.actor_id:"job_id"in t&&e.job_id===t.job_id}function es(e,t,o){let r=e.all("failure_logs").filter(s=>t&&mo(s,t));return e.get("failure_logs",o)??r.sort((s,i)=>i.time-s.time)[0]}var ts=1500,Bl=4,jl=15e3,Fl=["log_of_plain_driver","request_unknown","closed"];function ns(e){let[t,o]=M(!1),[r,s]=M(!document.hidden);return de(()=>{let i=new IntersectionObserver(l=>o(!!l.at(-1)?.isIntersecting)),a=()=>s(!document.hidden);return e.current&&i.observe(e.current),document.addEventListener("visibilitychange",a),()=>{i.disconnect(),document.removeEventListener("visibilitychange",a)}},[e]),t&&r}function os(e,t,o,r){let s=JSON.stringify(t),[i,a]=M({}),l=Z(i),c=Z(Promise.resolve()),d=Z(!1);return de(()=>{if(!e||s==="null"||!o)return;let u=!0,m,f=()=>l.current.key===s?l.current:{},p=_=>{l.current={..._,key:s},a(l.current)},g=()=>{d.current=!0,a({...l.current})},y=async()=>{let{log:_,isFinal:h}=f();if(!u||h||r&&_)return;let w=Date.now(),x={...JSON.parse(s),want:"log",digest:_?.digest},{problem:v,problem_codes:S=[],...A}=await e.ask(x,g),P=d.current?0:Date.now()-w;if(d.current=!1,!u)return a({...l.current});let N=S.some(se=>Fl.includes(se)),K={...A,text:A.text??_?.text??""};p(v?{log:_,problem:v,isFinal:N}:{log:K,isFinal:K.has_ended});let ne=Math.max(v?2*ts:ts,Bl*P);m=setTimeout(b,Math.min(ne,jl))},b=()=>{c.current=c.current.then(y,y)};return b(),()=>{u=!1,clearTimeout(m)}},[e,s,o,r]),{...i.key===s?i:{},isWaiting:d.current}}var Ul=["stdout","stderr"],Wl=["At the failure","Now"],Gl="The kernel is not answering. In this host, a log cannot be fetched while a cell is running. It will be fetched when the cell ends.",Hl="A recording has only the last lines of each failure's log, and none of this one.",zl="The kernel that watched this cluster is gone. Run the cell again.",Jl="This is the log of the actor's new process, not of the one that failed.";function xt(e){return n(Kl,{...e},JSON.stringify(e.of))}function Kl({tables:e,of:t,failureId:o}){let r=vr(an),s=Z(null),[i,a]=M("stdout"),[l,c]=M({text:"",back:0}),[d,u]=M(!1),[m,f]=M(null),p=es(e,t,o),g=!!(r?.connected&&r.heartbeat.state!=="replay"),y=t&&"actor_id"in t?e.get("actors",t.actor_id):void 0,b=g&&!!y&&p?.actor_id===y.actor_id&&p.pid!==y.pid,_=m??(o?"At the failure":"Now"),h=g&&t&&!(b&&_==="At the failure"),w=h?{...Qr(t),stream:i}:null,x=os(r,w,ns(s),d),S=(!h||!!(x.problem||x.isWaiting))&&!x.log?p:void 0,A=S?.[i]??x.log?.text,{pieces:P,total:N}=Q(()=>Zr(A??"",l.text),[A,l.text]),K=Math.min(N,1e3),ne=x.isWaiting?Gl:x.problem,se=S?ql(S,t,e):[...x.log?.notes??[]];o&&y?.num_restarts&&y.state!=="DEAD"&&!b&&x.log&&se.push(Jl);let ee=!!(x.log&&!x.isFinal),ke=ne??"Reading the log\u2026";return A===""?ke=`Nothing was written to ${i}${ee?" yet":""}.`:t?g||(ke=r?.heartbeat.state==="replay"?Hl:zl):ke="This failure has no log of its own.",n("section",{ref:s,class:"log","aria-label":"Log",children:[n("div",{class:"row log-head",children:[n("h3",{children:"Log"}),(A!==void 0||h)&&n(_e,{label:"Stream",options:Ul,value:i,choose:a}),n("span",{class:"right log-status",children:n(Vl,{state:x,isKept:!!S,isPaused:d})})]}),b&&n("div",{class:"log-time",children:n(_e,{label:"Process",options:Wl,value:_,choose:f})}),A!==void 0&&n("label",{class:"row log-search",children:[n("input",{type:"search",placeholder:"Search the log","aria-label":"Search the log",title:"Enter goes to the match before, and Shift+Enter to the next one",value:l.text,onInput:He=>c({text:He.currentTarget.value,back:0}),onKeyDown:({key:He,shiftKey:ze})=>{He!=="Enter"||!K||c({...l,back:(l.back+(ze?K-1:1))%K})}}),l.text&&n("output",{class:"mute nowrap",children:l.back&&l.back<N?`${k(N-l.back)} of ${k(N)}`:$(N,"match","matches")})]}),A?n(Yr,{pieces:P,back:N?Math.min(l.back,K-1):null,search:l.text,label:`The end of ${i}`},i):n("p",{class:"log-blank mute",children:ke}),A!==void 0&&n("div",{class:"row log-foot",children:[ee&&n("button",{type:"button",class:"button",onClick:()=>u(!d),children:[n(B,{name:d?"play":"pause"}),d?"Follow":"Pause"]}),A&&n(q,{text:A,children:"Copy log"}),x.log?.is_tail&&n("span",{class:"mute right",children:["Last ",k(A.split(`
`).length-1)," lines"]})]}),A!==void 0&&(ne||se.length>0)&&n("p",{class:"log-notes mute",children:[ne&&n("span",{class:"t-wait",children:[ne," "]}),se.join(" ")]})]})}function Vl(e){let{state:t,isKept:o,isPaused:r}=e;if(o)return n("span",{class:"mute",children:"Kept lines"});if(!t.log)return null;if(t.log.has_ended)return n("span",{class:"mute",children:"Ended"});let[s,i,a]=r?["pause","mute","Paused"]:t.problem||t.isWaiting?["clock","wait","Not current"]:["play","used","Following"];return n(j,{icon:s,tone:i,children:a})}function ql(e,t,o){let r=o.get("nodes",e.node_id)?.name,s=`${r?` on ${r}`:""}${e.pid?`, in process ${e.pid}`:""}`;return[`The last lines of ${!t||mo(e,t)?"the failure":"another failure of the same kind,"} at ${te(e.time)}${s}.`,...e.notes]}function Xl(e){let t=r=>[...r.toLowerCase()],o=new Map;for(let[r="",s]of G(e,i=>t(i)[0])){let i=d=>s.map(u=>t(u)[d]??""),a=Math.max(...s.map(d=>d.length)),c=Array.from({length:a},(d,u)=>i(u)).find(d=>new Set(d).size===s.length);s.forEach((d,u)=>{o.set(d,ae(r)+(s.length>1?c?.[u]??u+1:""))})}return o}function rs(e,t){let o=e.derived("actors","roles",s=>G(s.filter(i=>i.role&&i.node_id),i=>i.pool)),r=new Map;for(let s of new Set([...o.keys(),...t.keys()])){if(s===null)continue;let i=G(o.get(s)??[],u=>u.role??""),a=t.get(s)??[],l=[...i.keys()].every(u=>a.includes(u))?a:[],c=T(new Set([...i.keys(),...l]),String),d=Xl(c.length>1?c:[]);r.set(s,c.map(u=>({name:u,label:d.get(u)??"",actors:i.get(u)?.length??0})))}return r}var is="not in a placement group";function jt({name:e}){return e===is?"no group":e}var Yl=[1,2,3,4,5,6];function Re(e){return Pr.map(o=>e[o]).find(Boolean)??e.placement_group_id.slice(0,Pe)}function Ye(e){return Sr.map(t=>e[t]).find(Boolean)??re(e)}function re(e){return e.class_name.split(Lr).at(-1)??""}function wt(e,t,o){return e.where("bundle_resources",{placement_group_id:t,bundle_index:o}).map(({resource:s,total:i})=>({resource:s,amount:i}))}function Ft(e,t,o){let r=hn(e.where("actors",{placement_group_id:t,bundle_index:o}));return T(r.filter(s=>s.node_id),s=>s.class_name)}function fo(e,t){for(let r of e.keys())t.has(r)||e.delete(r);let o=G(e.values(),r=>r);for(let r of t){if(e.has(r))continue;let s=T(Yl,i=>o.get(i)?.length??0)[0]??1;o.set(s,[...o.get(s)??[],s]),e.set(r,s)}}function Zl(e,t){let o=T(e.all("placement_groups"),a=>a.created_time).filter(({placement_group_id:a})=>e.where("bundles",{placement_group_id:a}).some(l=>l.node_id)),r=new Set;for(let{shares:a}of e.all("gpu_cells"))for(let{group:l,actor:c}of a){let d=l===null&&e.get("actors",c);d&&r.add(d)}let s=G([...o.map(a=>[Re(a),a.placement_group_id]),...[...r].flatMap(({pool:a,actor_id:l})=>a===null?[]:[[a,l]])],([a])=>a);fo(t,new Set(s.keys()));let i=new Map;for(let[a,l]of s){let c={name:a,color:t.get(a)??1,gpus:0,roles:[],listsRoles:!1};for(let[,d]of l)i.set(d,c)}return i}function Ql(e,t,o){let r=new Map(Object.entries(o).map(([i,a])=>[t.get(i)?.name??"",a])),s=rs(e,r);for(let i of new Set(t.values())){i.roles=s.get(i.name)??[];let a=i.roles[0]?.name??i.name,l=e.where("placement_groups",{pool:i.name})[0]?.framework==="ipyray",c=l?e.where("actors",{pool:i.name})[0]:void 0,d=l&&a!==i.name&&!(c&&a===re(c));i.listsRoles=i.roles.length>1||d}}function ss(e,t){let o=new Map;for(let r of e){let s=o.get(r.placement_group_id)??[];s[r.bundle_index]=t(r),o.set(r.placement_group_id,s)}return o}function ec(e){return T(e,t=>t.kind==="idle",t=>t.bundle,t=>t.holder&&Ye(t.holder),t=>t.holder?.world_rank)}function as(e,t,o,r){let s=Zl(e,t);Ql(e,s,r);let i=e.derived("bundles","ranks",p=>ss(p,g=>g.pool_rank)),a=e.derived("bundle_resources","GPU",p=>ss(p.filter(g=>g.resource==="GPU"),()=>!0)),l={name:is,color:0,gpus:0,roles:[],listsRoles:!1},c=({kind:p,amount:g,group:y,bundle:b,actor:_})=>({kind:p,amount:g,group:y,bundle:b,actor:_,pool:s.get(y??_)??l,rank:i.get(y)?.[b??-1]??null,holder:e.get("actors",_)}),d=(p,{shares:g,index:y,floating:b,unsure:_},h)=>{let w=g.length>1?ec(g.map(c)):g.map(c);for(let{pool:x,amount:v}of w)x.gpus+=v;return{node:p,cell:h,index:y,pieces:w,floating:b,unsure:_}},u=(p,{placement_group_id:g,bundle_index:y})=>{let b=e.where("bundle_resources",{placement_group_id:g,bundle_index:y}),_=Ft(e,g,y)[0]?.actor_id??null,h=_?"actor":I(b,x=>x.used??0)>0?"task":"idle",w=[{...c({kind:h,amount:1,group:g,bundle:y,actor:_}),pill:!0}];return{node:p,index:null,pieces:w}},m=Xe(e).map(p=>{let g=T(e.where("bundles",{node_id:p.node_id}).filter(b=>!a.get(b.placement_group_id)?.[b.bundle_index]),b=>b.placement_group_id,b=>b.bundle_index),y=T(e.where("gpu_cells",{node_id:p.node_id}),b=>b.position).map((b,_)=>d(p,b,_));return{node:p,gpus:y.filter(b=>!b.floating),floating:y.filter(b=>b.floating),pills:g.map(b=>u(p,b))}});if(o.length){let p=new Set(o.flatMap(y=>s.get(y)??[])),g=y=>yn(y).some(b=>b.pieces.some(_=>p.has(_.pool)));return{pools:[...p],cards:m.filter(g),emptyNodes:[]}}let f=p=>p.gpus.length+p.pills.length>0;return{pools:[...new Set(s.values()),...l.gpus?[l]:[]],cards:T(m.filter(f),p=>!p.gpus.length),emptyNodes:m.filter(p=>!f(p)).map(p=>p.node)}}function vt(e){return 1-I(e.pieces,t=>t.amount)}function yn(e){return[...e.gpus,...e.floating,...e.pills]}function xn({node:e,cell:t,index:o,pieces:r},s=r[0]){return{node_id:e.node_id,placement_group_id:s?.group??null,bundle_index:s?.bundle??null,gpu_id:o,actor_ids:r.flatMap(i=>i.actor??[]),...t===void 0?{}:{_cell:t}}}function ls(e,t,o){let{node_id:r,gpu_id:s,_cell:i,placement_group_id:a,bundle_index:l,actor_ids:c}=o;if(!Object.keys(o).length)return;let d=t.filter(p=>!r||p.node.node_id===r).flatMap(yn);if(s!=null)return d.find(p=>p.index===s);if(i!==void 0)return d.find(p=>p.cell===i);let u=({group:p,bundle:g,actor:y})=>a?p===a&&(l??g)===g:y!==null&&c?.includes(y),m=pt(e,a?null:c?.[0]),f=({group:p,bundle:g})=>p!==null&&p===m?.placement_group_id&&g===m.bundle_index;return d.find(p=>p.pieces.some(u))??d.find(p=>p.pieces.some(f))}var cs=new Map([["exception","Its constructor raised"],["out_of_memory","Killed for memory"],["worker_crashed","Its process crashed"],["node_lost","Lost with its node"],["runtime_env","Its runtime environment failed"],["unschedulable","Could not be placed"],["owner_died","Died with its owner"]]),tc=new Map([["killed","Ended by ray.kill"],["exited","Exited"],["out_of_scope","Ended when no handle was left"],["group_removed","Ended with its placement group"],["job_ended","Ended with its job"],["unknown","Ended for an unknown reason"]]);function kt({death_cause:e}){return cs.has(e??"")}function wn({name:e,world_rank:t,actor_id:o}){return e??(t===null?o.slice(0,Pe):`rank ${t}`)}function vn(e){return e===1?"once":`${k(e)} times`}function kn({death_cause:e,end_time:t},o){let r=e??"unknown",s=cs.get(r)??tc.get(r)??ae(r.replaceAll("_"," "));return t===null?s:`${s} at ${F(t,o)}`}function Tn({actor:e}){let[t,o,r]=nc(e);return n(j,{icon:t,tone:o,children:r})}function nc(e){return e.state==="ALIVE"?["play","used","Alive"]:e.state==="RESTARTING"?["again","fail","Restarting"]:e.state!=="DEAD"?["clock","wait","Pending"]:kt(e)?["cross","fail","Dead"]:["stop","mute","Dead"]}function ut(e,t){return e.get("traced_classes",t.class_name)!==void 0}function Sn(e,{function:t,running:o}){let r=`${re(e)}.`,s=t?.startsWith(r)?t.slice(r.length):t??"";return o>1?`${s} and ${k(o-1)} more`:s}function ds(e,{actor_id:t,failure_id:o}){return e.get("failures",o)??e.get("failures",e.get("failure_links",o)?.entry_id)??e.where("failures",{actor_id:t})[0]}function oc(e,t){return e.state==="DEAD"?`${kn(e,t)}.`:e.num_restarts?`Restarted ${vn(e.num_restarts)}.`:null}function rc({tables:e,now:t},o){let r=e.get("actor_calls",o.actor_id);if(!r)return o.state!=="ALIVE"?null:ut(e,o)?"none":"unknown";let s=r.start_time===null?"":`, for ${L(t-r.start_time)}`,i=`${r.is_lower_bound?"at least ":""}${k(r.queued)} queued`;return[r.running&&Sn(o,r)+s,r.queued&&i].filter(Boolean).join(" \xB7 ")}function ps({actor:e,...t}){let{tables:o,now:r,select:s,open:i}=t,{actor_id:a,pid:l,gpu_ids:c,memory_used:d,cpu_percent:u,job_id:m,since:f}=e,[p,g]=[ds(o,e),o.get("waits",a)],y=o.get("placement_groups",e.placement_group_id),b=[o.get("nodes",e.node_id)?.name,c.length&&`GPU ${c.join(", ")}`,l&&`process ${l}`],_=[d!==null&&H(d),u!==null&&`${k(u,0)}% CPU`],h=J(o.where("actor_resources",{actor_id:a}))||"no resources",w=oc(e,r),x=()=>{s({failure_id:p?.failure_id}),i?.("Failures")};return n("div",{class:"panel actor-detail","data-panel":"actor",children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:e.name??a,children:wn(e)}),n("span",{class:"mute clip",title:e.class_name,children:re(e)}),n("span",{class:"right",children:n(Tn,{actor:e})})]}),w&&n("b",{class:"headline-text",children:w}),p&&n("p",{children:[n(W,{text:p.title}),"."," ",i&&n("button",{type:"button",class:"link",onClick:x,children:"See failure"})]}),g&&n("p",{children:n(W,{text:g.message})}),n(V,{rows:[["Calls",rc(t,e)],["Where",b.filter(Boolean).join(" \xB7 ")],[e.node_id?"Holds":"Asks for",e.state!=="DEAD"&&h],["Uses",e.state==="ALIVE"&&(_.filter(Boolean).join(" \xB7 ")||"unknown")],["Job",m&&oe(o,m)+(e.is_detached?" \xB7 detached":"")],["Group",y&&Re(y)],["Managed by",De(e.managed_by)],["Started",l&&f&&F(f,r)],["Id",n(q,{text:a,children:`${a.slice(0,12)}\u2026`},"id")]]}),n(xt,{tables:o,of:{actor_id:a},failureId:e.state!=="ALIVE"&&p?.actor_id===a?p.failure_id:null})]})}var ms=["All","Busy","Pending","Restarted","Dead"];function bo(e){let t={alive:0,pending:0,restarting:0,dead:0,failed:0},[o,r,s,i]=[0,0,0,0];for(let a of e)a.state==="ALIVE"?t.alive++:a.state==="RESTARTING"?t.restarting++:a.state==="DEAD"?t.dead++:t.pending++,a.state==="DEAD"&&kt(a)&&t.failed++,a.num_restarts&&o++,a.memory_used!==null&&i++,r+=a.num_restarts??0,s+=a.memory_used??0;return{...t,restarted:o,restarts:r,memory:s,measured:i}}function fs(e,t){return t==="Busy"?o=>e.get("actor_calls",o.actor_id)!==void 0:t==="Restarted"?o=>!!o.num_restarts:t==="Dead"?o=>o.state==="DEAD":t==="All"?()=>!0:o=>o.state!=="ALIVE"&&o.state!=="DEAD"}function gs(e,t){let o=t.toLowerCase().split(/\s+/).filter(Boolean).map(r=>{let s=c=>c?.toLowerCase().includes(r)===!0,i=go(s),a=go(c=>s(e.get("nodes",c)?.name??null)),l=go(c=>c!==null&&s(oe(e,c)));return c=>i(c.class_name)||a(c.node_id)||l(c.job_id)||s(c.name)||r.length>=4&&c.actor_id.startsWith(r)||c.pid===Number(r)});return r=>o.every(s=>s(r))}function go(e){let t=new Map;return o=>t.get(o)??t.set(o,e(o)).get(o)}function Dt({job_id:e,class_name:t}){return`${e} ${t}`}function hs(e){let t=new Map;for(let r of e){let s=t.get(r.job_id)??new Map,i=s.get(r.class_name);i?i.push(r):t.set(r.job_id,s.set(r.class_name,[r]))}let o=[...t.values()].flatMap(r=>[...r.values()]).map(r=>{let s=r[0];return{...bo(r),key:Dt(s),first:s,actors:r}});return T(o,r=>r.first.is_internal,r=>r.dead===r.actors.length,r=>!(r.restarts||r.restarting||r.failed),r=>re(r.first),r=>r.first.job_id)}function us(e){return e.state==="DEAD"?kt(e)?2:5:e.state==="RESTARTING"?0:e.num_restarts?1:e.state==="ALIVE"?4:3}var sc=new Intl.Collator("en",{numeric:!0}).compare;function ho(e,t){return us(e)-us(t)||(t.end_time??0)-(e.end_time??0)||(e.world_rank??0)-(t.world_rank??0)||(e.name===t.name?0:e.name&&t.name?sc(e.name,t.name):e.name?-1:1)||(e.actor_id<t.actor_id?-1:1)}function bs(e,t){let[o,r]=[[],void 0];for(let s of e)r&&ho(s,r)>0||o.push(s)<2*t||(o=o.sort(ho).slice(0,t),r=o.at(-1));return o.sort(ho).slice(0,t)}var _s=10,ic=10,Wt=n("span",{class:"mute",children:"?"}),Ut=n("span",{class:"mute",children:"\u2013"});function ys({count:e,isExact:t}){if(!e)return t?n("span",{class:"mute",children:"0"}):Wt;let o=`${t?"":"\u2265 "}${k(e)}`;return e<ic?n(R,{children:o}):n(j,{icon:"clock",tone:"wait",children:o})}function _o({count:e}){return e?n(j,{icon:"again",tone:"fail",children:k(e)}):e===null?Wt:n("span",{class:"mute",children:"0"})}function ac({size:e,layout:t}){return e===null?Wt:t.isWide?n(Me,{share:e/t.topMemory,text:H(e)}):H(e)}function xs(e){let{tables:t,group:o,calls:r,layout:s,isOpen:i,toggle:a,chosen:l,detail:c}=e,{first:d,actors:u}=o,[m,f]=M(_s),p=Q(()=>i?bs(u,m):[],[u,m,i]),g=i&&l&&!p.includes(l)?[l,...p]:p,y=["alive","pending","restarting","dead"].filter(x=>o[x]).map(x=>`${k(o[x])} ${x}`),b=r.filter(x=>x.running).length,_=[d.is_internal?"Ray's own":De(d.managed_by),d.job_id&&dt(t,d.job_id),!i&&b&&`${k(b)} busy`].filter(Boolean),h=!i&&o.dead<u.length,w=s.isWide?9:5;return n("tbody",{"data-class":d.class_name,children:[n("tr",{class:"group",children:[n("td",{children:n("button",{type:"button",class:"row","aria-expanded":i,onClick:a,children:[n(B,{name:i?"down":"right"}),n("b",{class:"clip",title:d.class_name,children:re(d)})]})}),n("td",{colSpan:w-(i?1:s.isWide?4:3),class:"clip small",children:[n("span",{class:`states ${!i&&(o.failed||o.restarting)?"t-fail":""}`,children:y.join(", ")}),n("span",{class:"mute",title:_.join(" \xB7 "),children:_.join(" \xB7 ")})]}),!i&&n(R,{children:[n("td",{class:"figure",children:h?n(ys,{count:I(r,x=>x.queued),isExact:ut(t,d)}):Ut}),s.isWide&&n("td",{class:"figure",children:n(_o,{count:d.num_restarts===null?null:o.restarts})}),n("td",{class:"figure",children:o.alive?o.measured?`${o.measured<o.alive?"\u2265 ":""}${H(o.memory)}`:Wt:Ut})]})]}),g.map(x=>n(R,{children:[n(lc,{...e,actor:x}),x===l&&c&&n("tr",{class:"beneath",children:n("td",{colSpan:w,children:c})})]},x.actor_id)),i&&u.length>m&&n("tr",{class:"member",children:n("td",{colSpan:w,children:n("button",{type:"button",class:"link small",onClick:()=>f(m+10*_s),children:["Show more (",k(u.length-m)," left)"]})})})]})}function lc({tables:e,now:t,select:o,layout:r,chosen:s,actor:i}){let{actor_id:a,state:l,gpu_ids:c,num_gpus:d}=i,[u,m]=[i===s,l==="DEAD"],f=ye(u),p=e.get("actor_calls",a),g=ut(e,i),y=e.get("nodes",i.node_id)?.name,b=l!=="ALIVE"?"\u2013":g?p?"none":"idle":"unknown",_=m?kn(i,t):p?.running?Sn(i,p):null,h=c.join(", ");return n("tr",{ref:f,class:`member ${u?"chosen":""}`,"data-actor":a,onClick:()=>o(u?{}:{actor_ids:[a]}),children:[n("td",{children:n("button",{type:"button",class:"clip","aria-pressed":u,title:i.name??a,children:wn(i)})}),n("td",{children:[n(Tn,{actor:i}),!r.isWide&&l==="ALIVE"&&!!i.num_restarts&&n("span",{class:"beside",title:"Restarts",children:n(_o,{count:i.num_restarts})})]}),r.isWide&&n(R,{children:[n("td",{class:"clip",title:y,children:y??Ut}),n("td",{class:"clip",title:h,children:h||(l!=="ALIVE"?Ut:d||i.borrows_device?Wt:n("span",{class:"mute",children:"none"}))})]}),n("td",{class:`clip ${_===null||m&&!kt(i)?"mute":""}`,colSpan:m?3:1,title:_??void 0,"data-cell":"call",children:_??b}),r.isWide&&!m&&n("td",{class:"figure",children:p?.start_time?L(t-p.start_time):""}),!m&&n("td",{class:"figure","data-cell":"queued",children:n(ys,{count:p?.queued??0,isExact:g})}),r.isWide&&n("td",{class:"figure","data-cell":"restarts",children:n(_o,{count:i.num_restarts})}),(r.isWide||!m)&&n("td",{class:"figure","data-cell":"memory",children:l==="ALIVE"?n(ac,{size:i.memory_used,layout:r}):Ut})]})}function cc(e){let o=["alive","pending","restarting","dead"].filter(s=>e[s]).map((s,i)=>{let a=e[s];return`${i?k(a):$(a,"actor")} ${a===1?"is":"are"} ${s}`}),r=o.pop();return`${o.length?`${o.join(", ")} and `:""}${r}.`}function dc(e){let t;for(let o of e)o.state!=="DEAD"&&(o.num_restarts??0)>(t?.num_restarts??0)&&(t=o);return t}function ws({queued:e,is_lower_bound:t}){return`${t?"at least ":""}${$(e,"call waits","calls wait")}`}function vs(e){let t=e.name??re(e);return t.length>40?`${t.slice(0,40)}\u2026`:t}function pc({tables:e,actors:t,counts:o,calls:r}){let s=o.restarted?dc(t):void 0;if(s){let l=e.get("actor_calls",s.actor_id),c=vn(s.num_restarts??0);return`${vs(s)} has restarted ${c}${l?.queued?`, and ${ws(l)} for it`:""}.`}let[i]=T(r.filter(l=>l.queued>1),l=>-l.queued),a=e.get("actors",i?.actor_id);return i&&a?`${ae(ws(i))} for ${vs(a)}.`:null}function ks(e){return n("p",{class:"lead",children:[n("b",{children:cc(e.counts)})," ",pc(e)]})}var uc=8,[mc,fc]=[800,700],gc=304;function Ts(e){let{tables:t,jobs:o,selection:r}=e,[s,i]=ue(),[a,l]=M(""),[c,d]=M("All"),[u,m]=M(!1),[f,p]=M(new Map),g=t.derived("actors","all",C=>C),y=t.derived("actor_calls","all",C=>C),b=t.get("actors",r.actor_ids?.[0]),_=b&&z(e,b.job_id)?b:void 0,h=C=>z(e,C.job_id)&&(u||!C.is_internal),{actors:w,counts:x,internal:v,topMemory:S}=Q(()=>{let C=g.filter(h),O=g.filter(Ee=>Ee.is_internal&&z(e,Ee.job_id)).length,ot=Y(C,Ee=>Ee.memory_used??0,2**30);return{actors:C,counts:bo(C),internal:O,topMemory:ot}},[g,o,u]),[A,P]=Q(()=>{let[C,O]=[fs(t,c),gs(t,a)],ot=Ee=>C(Ee)&&O(Ee);return[hs(w.filter(ot)),ot]},[w,c,a,c==="Busy"&&y]),[N,K]=E(A,25);de(()=>{_&&(_.is_internal&&m(!0),p(C=>new Map(C).set(Dt(_),!0)))},[_?.actor_id]);let ne=y.flatMap(C=>{let O=t.get("actors",C.actor_id);return O&&h(O)?[{actor:O,calls:C}]:[]}),se=G(ne.filter(({actor:C})=>P(C)),({actor:C})=>Dt(C)),ee={All:w.length,Busy:ne.length,Pending:x.pending+x.restarting,Restarted:x.restarted,Dead:x.dead},ke=c!=="All"||a.trim()!=="",He=({key:C,first:O,actors:ot,dead:Ee,failed:el})=>f.get(C)??(ke||A.length===1||ot.length<=uc&&!O.managed_by&&(Ee<ot.length||el>0)),ze=C=>{p(new Map),C()},nt=_&&h(_)&&P(_)?A.find(({key:C})=>C===Dt(_)):void 0,At=_&&n(ps,{...e,actor:_}),Je=!!At&&i>=mc,Ie=(Je?i-gc:i||1/0)>=fc,bt=v>0&&n("button",{type:"button",class:"link",onClick:()=>m(!u),children:[u?"Hide":"Show"," Ray's own actors (",k(v),")"]});return n("div",{ref:s,class:"column",children:w.length?n(R,{children:[n("div",{class:"row tools",children:[n(ks,{tables:t,actors:w,counts:x,calls:ne.map(({calls:C})=>C)}),n("input",{class:"search actor-search",type:"search",placeholder:"Find class, name, node","aria-label":"Find class, name, node",value:a,onInput:C=>ze(()=>l(C.currentTarget.value))}),n("fieldset",{class:"segmented","aria-label":"Actors shown",children:ms.filter(C=>C!=="Pending"||ee[C]||C===c).map(C=>n("button",{type:"button","aria-pressed":C===c,onClick:()=>ze(()=>d(C)),children:ee[C]?`${C} ${k(ee[C])}`:C},C))})]}),n("div",{class:Je?"actor-split":"",children:[n("div",{children:[n("table",{class:`actors ${Ie?"":"compact"}`,onKeyDown:C=>xe(C,":is(.group, .member) button"),children:[n(hc,{isWide:Ie}),(nt&&!N.includes(nt)?[nt,...N]:N).map(C=>n(xs,{...e,group:C,calls:se.get(C.key)?.map(({calls:O})=>O)??[],layout:{isWide:Ie,topMemory:S},isOpen:He(C),toggle:()=>p(new Map(f).set(C.key,!He(C))),chosen:C===nt?_:void 0,detail:!Je&&At},C.key))]}),!A.length&&n("p",{class:"no-match mute",children:c==="Busy"?"No actor is known to be busy.":"No actor matches."}),K,n("p",{class:"actor-notes mute small",children:[n(_c,{...e,groups:N})," ",bt]})]}),Je&&n("aside",{"aria-label":"The selected actor",children:At})]})]}):n(bc,{...e,children:bt})})}function hc({isWide:e}){return n("thead",{children:n("tr",{children:[n("th",{class:"name",children:"Class and actor"}),n("th",{class:"state",children:"State"}),e&&n("th",{class:"node",children:"Node"}),e&&n("th",{class:"gpu",children:"GPU"}),n("th",{children:"Current call"}),e&&n("th",{class:"figure running",children:"Running for"}),n("th",{class:"figure queued",children:"Queued"}),e&&n("th",{class:"figure restarts",children:"Restarts"}),n("th",{class:"figure memory",children:"Memory"})]})})}function bc({tables:e,jobs:t,children:o}){return e.get("sources","actors")?.problem_codes.includes("still_reading")?n(X,{title:"Reading\u2026",children:"The cluster's actors follow in a moment."}):n(X,{title:t?"No actors in this job":"No actors on this cluster",children:["An actor appears here when ",n("code",{children:".remote()"})," is called on its class. ",o]})}function _c({tables:e,groups:t}){let o=t.filter(d=>d.alive),r=o.filter(d=>!ut(e,d.first)),s=({first:d})=>d.managed_by!==null||d.is_internal,[i,a]=[e.get("sources","tasks"),e.get("sources","processes")],l=!r.every(s),c=["Closed classes show totals.",r.some(s)&&"Ray's libraries do work that is not reported as calls.",l&&"Calls are unknown where their task records are missing.",(l||i?.problem_codes.includes("tasks_late"))&&i?.problem,o.some(d=>d.measured<d.alive)&&a?.problem];return n(R,{children:c.filter(Boolean).join(" ")})}var Ss=`.actor-search {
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
`;var Ms={title:"Actors",widget:"Actors",View:Ts,tables:["actors"],styles:Ss};var Rs=[["used",ge.node_types.running],["gone",ge.node_types.terminating],["wait",ge.node_types.pending]],Mn=[["pending","Pending","wait"],["running","Running","used"],["terminating","Terminating","ending"],["terminated","Terminated","gone"],["failed_launches","Failed",""]],Cs=8;function Ce(e){return e??"no type"}function Tt(e,t){return(t===null?[]:e.where("node_type_resources",{node_type:t})).filter(r=>r.resource!=="object_store_memory")}function yo(e){let t=e.where("nodes",{is_head:!0})[0];return T(e.all("node_types"),o=>o.node_type===t?.node_type,o=>o.node_type)}function xc(e,t){let o=e.where("nodes",{node_type:t}),r=["GPU","CPU"].map(s=>{let i=o.flatMap(({node_id:a})=>e.where("node_resources",{node_id:a,resource:s}));return{resource:s,amount:I(i,a=>a.total)}});return J(r.filter(s=>s.amount))}function wc(e,t){let r=Tt(e,t.node_type).filter(s=>s.resource==="GPU"||s.resource==="CPU");return J(r.map(s=>({...s,amount:s.amount*t.pending})))||"unknown"}function Ps({tables:e,now:t,selection:o,select:r,window:s}){let i=Math.max(s.from,fe(e.where("chart_steps",{table:"node_types"}),c=>c.start,t)),a=Math.max(1,s.to-i),l={...s,from:i,at:c=>Math.min(1,Math.max(0,(c-i)/a))};return n("table",{class:"type-table",children:[n("thead",{children:n("tr",{children:[n("th",{children:"Node type"}),n("th",{class:"limits",children:["Min ",n("span",{class:"not-tiny",children:"(underlined)"})," to max"]}),Mn.map(([c,d,u])=>n("th",{class:`count ${c}`,title:d,"aria-label":d,children:[u?n("i",{class:`swatch ${u}`}):n("span",{class:"t-fail",children:n(B,{name:"cross"})})," ",n("span",{class:"not-tiny",children:d})]},c)),n("th",{class:"wide-only totals",children:"Resources"}),n("th",{class:"wide-only spark",children:"Over time"})]})}),n("tbody",{children:yo(e).map(c=>{let{node_type:d}=c,u=o.node_type===d&&!o.instance_id,m=at(e,"node_types",d,l),f=J(Tt(e,d));return n("tr",{class:u?"chosen":"","data-type":Ce(d),children:[n("td",{children:[n("button",{type:"button",class:"clip","aria-pressed":u,title:Ce(d),onClick:()=>r(u?{}:{node_type:d}),children:n("b",{children:Ce(d)})}),n("div",{class:"mute small",children:n(vc,{text:f})})]}),n("td",{children:n(kc,{type:c})}),Mn.map(([p])=>{let g=c[p];return n("td",{class:`count ${p} ${g?"some":"mute"}`,children:g===null?"?":k(g)},p)}),n("td",{class:"wide-only small",children:[n("div",{children:xc(e,d)||!c.pending&&n("span",{class:"mute",children:"none"})}),c.pending>0&&n("div",{class:"t-wait",children:["+ ",wc(e,c)," incoming"]})]}),n("td",{class:"wide-only spark",children:n(Ue,{steps:m,layers:Rs,window:l,top:Math.max(2,$e(m,Rs)),pixelsHigh:20})})]},d)})})]})}function vc({text:e}){return n(R,{children:e.replace(/(?<=\d) (?!·)/g,"\xA0")})}function kc({type:e}){let{min_nodes:t,max_nodes:o}=e,r=e.running+e.pending,s=e.terminating??0,i=[["used",e.running],["wait",e.pending],["ending",s],["room",Math.max(0,(o??0)-r-s)]],a=i.flatMap(([l,c])=>Array(Math.min(c,Cs+1)).fill(l));return n("div",{class:"row limit",children:[n("div",{class:"pips not-tiny",children:a.length>Cs?n(Ae,{parts:i}):a.map((l,c)=>n("i",{class:`${l} ${c<(t??0)?"least":""}`},c))}),n("span",{class:"mute small",children:[t===null&&o===null?e.node_type!==null&&"unknown":`${t===null?"?":k(t)} to ${o===null?"?":k(o)}`,o!==null&&r>=o&&o!==t&&n("b",{class:"t-wait",children:" at max"})]})]})}var Rn=new Map([["pending","wait"],["running","used"],["terminating","ending"],["terminated","gone"]]);function Cn(e,{instance_id:t}){return T(e.where("instance_phases",{instance_id:t}),o=>o.step)}function xo({instance_id:e,node_type:t,node_id:o}){return{instance_id:e,node_type:t,node_id:o}}function Tc({tables:e,selection:t,window:o}){let r=t.instance_id?void 0:t.node_type;return yo(e).flatMap(({node_type:s})=>{if(r!==void 0&&r!==s)return[];let i=u=>u.state==="terminated"||u.state==="failed",a=e.where("instances",{node_type:s}).filter(u=>!i(u)||u.since>=o.from),l=T(a.filter(u=>u.state==="failed"),u=>u.since),c=a.filter(u=>u.state!=="failed").map(u=>({name:u.name??Ce(s),instances:[u]})),d={name:`${Ce(s)}, failed`,instances:l,failed:!0};return[...T(c,u=>u.name),...l.length?[d]:[]]})}function As(e){let{window:t,selection:o,select:r}=e,[s,i]=E(Tc(e),60),a=d=>d.instances.some(u=>u.instance_id===o.instance_id||u.node_id&&u.node_id===o.node_id),l=d=>d&&r(xo(d)),c=d=>d.failed?d.name:d.instances[0]?.instance_id;return n("div",{children:[n("div",{class:"lanes",children:[n("div",{children:s.map(d=>n("button",{type:"button",class:`lane clip ${d.failed?"mute":""}`,"aria-pressed":a(d),title:d.name,onClick:()=>a(d)?r({}):l(d.instances.at(-1)),children:d.name},c(d)))}),n(we,{window:t,class:"tracks",children:s.map(d=>n("div",{class:`lane track ${a(d)?"chosen":""}`,"data-lane":d.name,children:d.instances.map(u=>n(Sc,{...e,instance:u,choose:()=>l(u)},u.instance_id))},c(d)))}),n("div",{}),n(ve,{window:t})]}),i]})}function Sc({tables:e,window:t,now:o,instance:r,choose:s}){let i=Cn(e,r),a=r.state==="running"?e.get("nodes",r.node_id)?.idle_since:null,l=(c,d,u,m,f)=>{let p=ct(t,u,m);return p&&n("button",{type:"button",tabIndex:-1,class:`block ${d}`,style:p,title:r.launched_for?`${f}. Launched for ${r.launched_for}`:f,onClick:s,children:d==="failure"&&n(B,{name:"cross"})},c)};return n(R,{children:[i.map(({state:c,start_time:d,end_time:u})=>c==="failed"||c==="terminated"?l(c,Rn.get(c)??"failure",d,d,`${c} at ${te(d)}`):l(c,Rn.get(c)??"free",d,u,`${c} for ${L((u??o)-d)}`)),a!=null&&l("idle","free",Math.max(a,r.since),null,`idle for ${L(o-a)}`)]})}var $s="Ray gives no reason";function Ns(e){let{tables:t,selection:o}=e,r=t.get("instances",o.instance_id)??(o.node_id?t.where("instances",{node_id:o.node_id})[0]:void 0),s=t.where("instances",{state:"failed"}).filter(l=>o.instance_id||(o.node_type??l.node_type)===l.node_type),i=r?.state==="failed"?r:T(s,l=>l.since).at(-1),a=t.cluster?.autoscaler;return n("aside",{class:"column",children:[r&&r!==i&&n(Cc,{...e,instance:r}),i&&n(Pc,{...e,failure:i,last:i!==r}),!r&&n(Mc,{...e}),!r&&n(Rc,{...e}),!r&&n("p",{class:"mute small",children:[a==="none"?"No autoscaler runs on this cluster, so no node is launched for waiting work.":`Autoscaler ${a}.`," ","Select an instance for its details."]})]})}function Ls({selection:e},t){return e.node_type===void 0||e.node_type===t}function Mc(e){let t=Xe(e.tables).filter(s=>s.state==="DRAINING"&&Ls(e,s.node_type)),[o,r]=ce(t,3);return o.length?n("div",{class:"panel","data-panel":"draining",children:[n("div",{class:"row",children:[n("i",{class:"swatch ending"}),n("h3",{children:"Draining"}),n("span",{class:"right mute small",children:"takes no new work"})]}),n(V,{rows:o.map(s=>[s.name,s.drain_reason??$s])}),r&&n("p",{class:"small",children:r})]}):null}function Rc(e){let{tables:t,now:o,select:r}=e,s=c=>Cn(t,c)[0]?.start_time??c.since,i=t.all("instances").filter(c=>c.launched_for&&c.state!=="failed"&&Ls(e,c.node_type)),[a,l]=ce(T(i,c=>-s(c)),3);return a.length?n("div",{class:"panel launches","data-panel":"launches",children:[n("h3",{children:"Why nodes were launched"}),a.map(c=>n("p",{class:"small",children:[n("button",{type:"button",class:"link",onClick:()=>r(xo(c)),children:c.name??Ce(c.node_type)})," ",n("span",{class:"mute",children:["at ",F(s(c),o)]})," for ",c.launched_for]},c.instance_id)),l&&n("p",{class:"small",children:l})]}):null}function Cc({tables:e,now:t,instance:o}){let{instance_id:r,node_id:s}=o,i=e.get("nodes",s),a=Cn(e,o),l=a.map(({state:d,start_time:u,end_time:m})=>[ae(d),F(u,t)+(d==="terminated"?"":`, for ${L((m??t)-u)}`)]),c=!i?.is_head&&a.some(d=>d.state==="pending");return n("div",{class:"panel",children:[n("div",{class:"row",children:[n("i",{class:`swatch ${Rn.get(o.state)}`}),n("h3",{class:"clip",children:o.name}),n("span",{class:"right mute small",children:i?.ip})]}),n(V,{rows:[["Size",J(Tt(e,o.node_type))],["Launched for",o.launched_for??(c&&"unknown")],...l,["Draining",i?.state==="DRAINING"&&(i.drain_reason??$s)],["Idle",i?.idle_since!=null&&`for ${L(t-i.idle_since)}`],["Cause",o.detail]]}),n(q,{text:JSON.stringify({instance_id:r,node_id:s}),children:"Copy ids"})]})}function Pc({tables:e,now:t,failure:o,last:r}){let s=e.where("node_types",{node_type:o.node_type})[0];return n("div",{class:"panel","data-panel":"failure",children:[n("div",{class:"row",children:[n("span",{class:"t-fail",children:n(B,{name:"cross"})}),n("h3",{class:"nowrap",children:r?"Last launch failure":"Launch failure"}),n("span",{class:"right mute small clip",children:[Ce(o.node_type)," \xB7 ",F(o.since,t)]})]}),n("pre",{children:o.detail??"Ray gives no reason. Look in monitor.log on the head."}),o.launched_for&&n("p",{class:"small",children:["The launch was for ",o.launched_for,"."]}),s&&n("p",{class:"mute small",children:[$(s.failed_launches,"launch","launches")," of this type failed."," ",s.pending?"Another launch is in progress.":"No launch is in progress."]})]})}function Os(e){let{tables:t,now:o,selection:r,select:s}=e,i=fe(t.all("instance_phases"),c=>c.start_time,o),a=Ne(o,{from:i,to:o},"1 h"),l=r.instance_id?void 0:r.node_type;return n("div",{class:"column",children:[n("div",{class:"tiny-only",children:n(Se,{entries:Mn.flatMap(([,c,d])=>d?[[d,c]]:[])})}),n(Ps,{...e,window:a}),n("div",{class:"split",children:[n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{class:"clip",children:["Instances",l!==void 0&&` of ${Ce(l)}`]}),l!==void 0&&n("button",{type:"button",class:"button",onClick:()=>s({}),children:"Show all"}),n(Se,{entries:[["wait","Pending"],["used","Running"],["free","Idle now"]]}),a.picker]}),n(As,{...e,window:a})]}),n(Ns,{...e})]})]})}var Is=`.type-table .limits {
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
`;var Es={title:"Nodes",widget:"NodeTypes",View:Os,tables:["node_types","demands"],showsWholeCluster:!0,styles:Is};var Fs=new Map([["job","Jobs"],["node","Nodes"],["train_run","Train"],["actor","Actors"],["task","Tasks"]]),Ds="Other",$c=5,Nc=new Map([["succeeded",["check","succeeded"]],["failed",[null,"failed"]],["stopped",["stop","was stopped"]]]);function*Lc(e,t){let o=new Set(t.flatMap(r=>r.kind==="job"?[r.job_id]:[]));for(let{job_id:r,start_time:s,end_time:i,outcome:a,is_internal:l}of e.tables.all("jobs")){if(l||!z(e,r))continue;let[c,d]=["Jobs",oe(e.tables,r)],[u,m]=Nc.get(a)??["stop","ended"];s!==null&&(yield{lane:c,times:[s],icon:"play",text:`${d} started`}),i!==null&&!o.has(r)&&(yield{lane:c,times:[i],icon:u,text:`${d} ${m}`})}}function*Oc({tables:e},t){let o="Nodes",r=T(e.where("instance_phases",{state:"running"}),i=>i.step);for(let[i,[a]]of G(r,l=>l.instance_id)){let l=e.get("instances",i)?.name;l&&a&&(yield{lane:o,times:[a.start_time],icon:"up",text:`${l} joined`})}let s=new Map(t.map(i=>[i.kind==="node"&&i.node_id,i]));for(let{node_id:i,name:a,end_time:l}of e.where("nodes",{state:"DEAD"})){let[c,d]=[e.get("lost_nodes",i),s.get(i)?.failure_id];l!==null&&(c?yield{lane:o,times:[l],icon:null,text:`${a} ${c.ending}`,failureId:d}:d||(yield{lane:o,times:[l],icon:"stop",text:`${a} ended`}))}}function*Ic({tables:e},t){for(let{kind:o,name:r,title:s,node_id:i,count_text:a,times:l,last_time:c,failure_id:d}of t){if(c===null||o==="node"&&e.get("lost_nodes",i))continue;let u={lane:Fs.get(o)??Ds,icon:null,failureId:d};if(l.length>$c)yield{...u,times:l,text:[r,a].filter(Boolean).join(": ")};else for(let m of l.length?l:[c])yield{...u,times:[m],text:o==="node"?s:`${r??o} failed`}}}function Us(e,t,{from:o,to:r}){let s=[Lc,Oc,Ic].flatMap(a=>[...a(e,t)]).map(a=>({...a,times:a.times.filter(l=>l>=o&&l<=r)})).filter(a=>a.times.length),i=G(s,a=>a.lane);return[...Fs.values(),Ds].flatMap(a=>{let l=i.get(a);return l?[[a,l]]:[]})}var wo=8,Ec=6.6,Bc=40,jc=70,Bs=12,Fc=30;function js({xs:e}){let t=e.length>1?3:wo;return[(e[0]??0)-t,(e.at(-1)??0)+t]}function Ws(e,t,o){let r=T(e,c=>c.icon!==null,c=>-(c.times.at(-1)??0)),[s,i]=[[],[]];for(let c of r){let d=[...new Set(c.times.map(p=>Math.round(t.at(p)*o)))],u=d.at(-1)??0,m=u-(d[0]??0)>wo&&i.length<Fc,f=s.find(p=>Math.abs((p.xs[0]??0)-u)<2*wo-2);m?i.push({happening:c,xs:d,others:0}):f?f.others++:s.push({happening:c,xs:[u],others:0})}let a=[...i,...s],l=a.map(js);for(let c of a){let[d,u]=js(c),m=Math.min(Bc,c.happening.text.length)+(c.others?4:0),f=Ec*m+6,p=Math.min(o,...l.filter(([,_])=>_>u).map(([_])=>_))-u,g=d-Math.max(0,...l.filter(([_])=>_<d).map(([,_])=>_)),y=p>=f+Bs||p>=g?"right":"left",b=Math.min(f,(y==="right"?p:g)-Bs);b<Math.min(f,jc)||(c.label={side:y,width:b},l.push(y==="right"?[u,u+b]:[d-b,d]))}return a}function Gs(e){let{failures:t,window:o}=e,[r,s]=ue(),i=Us(e,t,o);return n("div",{class:"event-lanes","data-panel":"events",children:[n("h3",{children:"Events"}),n("div",{ref:r,children:n(ve,{window:o})}),n("div",{class:"mute small",children:i.map(([a])=>n("div",{class:"event-lane",children:a},a))}),n(we,{window:o,class:"event-tracks small",children:[po(o,s).ticks.map(a=>n("i",{class:"event-rule",style:{left:U(o.at(a))}},a)),i.map(([a,l])=>n("div",{class:"event-lane","data-events":a,children:s>0&&Ws(l,o,s).map((c,d)=>n(Dc,{...e,placed:c},d))},a)),!i.length&&n("p",{class:"event-lane mute",children:"Nothing is known to have happened."})]})]})}function Dc({placed:e,now:t,select:o,selection:r}){let{happening:s,xs:i,others:a,label:l}=e,{text:c,icon:d,times:u,failureId:m}=s,[f=0,p=0]=[i[0],i.at(-1)],g=a?`, and ${k(a)} more at about that time`:"",y=`${u.length>1?"last ":""}at ${F(u.at(-1)??t,t)}`,b={class:`event ${i.length>1?"series":""}`,style:{left:`${f}px`,width:`${p-f}px`},title:`${c}, ${y}${g}`},_=n(R,{children:[i.length>1?n("svg",{"aria-hidden":"true",children:n("path",{d:i.map(h=>`M${h-f} 0v12`).join("")})}):n("span",{class:"sign",children:d?n(B,{name:d}):n(fn,{})}),l&&n("span",{class:`event-label to-${l.side}`,style:{maxWidth:`${l.width}px`},children:[n("span",{class:"clip",children:c}),a>0&&n("span",{class:"mute nowrap",children:["+",k(a)]})]})]});return m?n("button",{type:"button",...b,tabIndex:-1,"aria-pressed":r.failure_id===m,onClick:()=>o({failure_id:m}),children:_}):n("span",{...b,children:_})}var Uc=60;function Wc({status:e,cause:t}){return e==="failed"?t==="node_lost"?"lost":"failed":e==="running"?"running":e==="cancelled"?"cancelled":"finished"}function Gt(e){let t=e.start_time??e.end_time;if(e.node_id===null||e.pid===null||t===null)return null;let o=e.status==="running"?1/0:Math.max(t,e.end_time??t);return{task:e,start:t,end:o,look:Wc(e),isSlow:e.is_slow}}function Hs(e){return e.derived("tasks","blocks",t=>t.map(Gt).filter(o=>o!==null).sort((o,r)=>o.start-r.start))}function Ze(e,t){return e.get("nodes",t)?.name??`node ${t.slice(0,Pe)}`}function zs(e,t){let o=new Map;for(let r of e){let[s,i]=[r.task.node_id,r.task.pid],a=o.get(s)??new Map;a.size||o.set(s,a);let l=a.get(i)??{nodeId:s,pid:i,blocks:[],from:r.start,to:r.end};l.blocks.push(r)===1&&a.set(i,l),l.to=Math.max(l.to,r.end)}return T(o,([r])=>t(r)).flatMap(([,r])=>[...r.values()])}function Js(e){let t=[],o;for(let{start:r,end:s}of e)o&&r<=o.to+Uc?o.to=Math.max(o.to,s):(o={from:r,to:s},t.push(o));return t}function Ht(e,t){let[o,r]=[e.blocks[0],1/0];for(let s of e.blocks){let i=Math.max(0,s.start-t,t-s.end);if(i<=r)[o,r]=[s,i];else if(s.start>t)break}return o}function Ks(e,t,o,r){let{node_id:s,pid:i,task_id:a,attempt:l}=t.task,c=e.findIndex(m=>m.nodeId===s&&m.pid===i),d=e[c+r];if(!d)return;if(r)return Ht(d,t.end<1/0?(t.start+t.end)/2:t.start);let u=d.blocks.findIndex(({task:m})=>m.task_id===a&&m.attempt===l);return d.blocks[u+o]}function Vs({failure:{frames:e,error:t}}){let[o,...r]=(t??"").trim().split(`
`),s=i=>i.map((a,l)=>n(Gc,{frame:a},l));return n("div",{class:"traceback","data-panel":"traceback",children:[e.length>0&&n("div",{class:"stack",tabIndex:0,children:n("div",{children:qe(e,i=>i.is_rays).map((i,a)=>i[0]?.is_rays?n("details",{children:[n("summary",{class:"mute small",children:[$(i.length,"frame")," inside Ray"]}),s(i)]},a):s(i))})}),!e.length&&n("p",{class:"mute small report-title",children:"Ray's report"}),o&&n("pre",{class:e.length?"raised":"rays-report",tabIndex:0,children:[e.length?n("b",{class:"t-fail",children:o}):o,r.map(i=>`
${i}`).join("")]})]})}function Gc({frame:e}){let{function:t,file:o,line:r,code:s,is_rays:i}=e;return n("div",{class:`stack-frame ${i?"mute":"own"}`,children:[n("div",{class:"row",children:[n("code",{class:"clip",children:n("b",{children:t})}),n("code",{class:"right mute clip",title:o,children:[o.split("/").at(-1),", line ",r]})]}),s&&n("code",{class:"source",children:s})]})}function Hc({kind:e,task_id:t,attempt:o,actor_id:r,job_id:s}){return e==="job"?s===null?null:{job_id:s}:e==="task"&&t!==null?{task_id:t,attempt:o??0}:r===null?null:{actor_id:r}}function zc(e){let{kind:t,name:o,job_id:r,task_id:s,attempt:i,actor_id:a,run_id:l}=e,c=[],d=t==="task"&&o!==null?{job_id:r,function:o}:{};return s!==null&&c.push(["Tasks",{...d,task_id:s,attempt:i??0}]),a!==null&&c.push(["Actors",{actor_ids:[a]}]),l!==null&&c.push(["Train",{run_id:l}]),c}function qs({tables:e,now:t,select:o,open:r,failure:s}){let{failure_id:i,title:a,message:l,traceback:c,error:d,frames:u,fix:m,pid:f}=s,{first_time:p,last_time:g,count:y}=s,b=s.last_node_id??s.node_id,_=b&&Ze(e,b)+(f===null?"":` \xB7 process ${f}`),[h,w]=ce(s.affected,5),x=u.length>0||!!d,v=h.map((S,A)=>n("div",{children:n(W,{text:S})},A));return n("div",{class:`failure-detail ${x?"":"brief"}`,"data-panel":"failure",children:[x&&n(Vs,{failure:s}),n("div",{class:"column",children:[m&&n("p",{class:"failure-fix",children:[n("b",{children:"What to do."})," ",n(W,{text:m})]}),n(V,{rows:[["First",y>1&&p!==null&&F(p,t)],[y>1?`Latest of ${k(y)}`:"Time",g===null?"unknown":F(g,t)],["Node",_&&n("div",{class:"clip",title:_,children:_})],["Also hit",v.length>0&&[v,w]]]}),n("div",{class:"row tools",children:[n(q,{text:`${a}

${c??d??l}`,children:"Copy"}),r&&zc(s).map(([S,A])=>n("button",{type:"button",class:"button",onClick:()=>{o({...A,failure_id:i}),r(S)},children:["Show in ",S]},S))]})]}),s.kind!=="node"&&n("div",{class:"failure-log",children:n(xt,{tables:e,of:Hc(s),failureId:i})})]})}var Jc=60;function vo({job_id:e,job_ids:t}){return t.length||e===null?t:[e]}function Pn(e){return e.tables.all("failures").filter(t=>{let o=vo(t);return!o.length||o.some(r=>z(e,r))})}function Xs(e,t){return T(e,({last_time:o})=>o===null?null:-Math.min(o,t-Jc),({first_time:o})=>o===null?null:-o,({failure_id:o})=>o)}function Ys({first_time:e,last_time:t,times:o},{from:r,to:s}){if(t===null)return!0;let i=e??t;if(t<r||i>s)return!1;let a=o[0]??1/0;return i<a&&r<a||o.some(l=>l>=r&&l<=s)}function Zs(e,t,o){let r=new Array(o).fill(0);for(let s of e.filter(i=>i>=t.from&&i<=t.to)){let i=Math.min(o-1,Math.floor(t.at(s)*o));r[i]=(r[i]??0)+1}return r}function Qs(e,t){let o=t==="All"?"":t?` in the last ${t}`:" in this time";if(!e.length)return[`No failures${o}.`,""];let r=(s,i,a=i)=>{let l=e.filter(c=>c.recovery===s).length;return l>0&&(e.length===1?`it ${i}`:$(l,i,a))};return[`${$(e.length,"cause")} of failure${o}.`,pn([r("no","did not recover"),r("partly","recovered in part"),r("retrying","is being retried","are being retried"),r("yes","recovered")])]}var ei=26,Kc={yes:["check","mute","Yes"],retrying:["again","wait","Retrying"],partly:["warning","wait","Partly"],no:["cross","fail","No"],unknown:["info","mute","Unknown"]};function ni(e){let{tables:t,now:o,selection:r,select:s,failure:i,window:a}=e,{failure_id:l,title:c,note:d,recovery_note:u}=i,m=r.failure_id===l,f=ye(m),[p,g,y]=Kc[i.recovery],b=vo(i),_=b.length>2?[$(b.length,"job")]:b.map(w=>dt(t,w)),h=ae([..._,d].filter(Boolean).join(" \xB7 "));return n("div",{ref:f,class:`failure ${m?"chosen":""}`,"data-failure":i.name??"",children:[n("button",{type:"button",class:"failure-line","aria-expanded":m,onClick:()=>s(m?{}:{failure_id:l}),children:[n(B,{name:m?"down":"right"}),n("span",{class:"cause",children:[n("b",{title:c,children:c}),n("span",{class:"mute small clip",title:h,children:h})]}),n("span",{class:"figure not-tiny",children:i.count_text}),n("span",{class:"figure wide-only",children:n(ti,{time:i.first_time,now:o})}),n("span",{class:"figure",children:n(ti,{time:i.last_time,now:o})}),n(Vc,{failure:i,window:a}),n("span",{class:"recovery","data-recovery":i.recovery,children:[n(j,{icon:p,tone:g,children:y}),n("span",{class:"mute small clip",title:u??void 0,children:n(W,{text:u})})]})]}),m&&n(qs,{...e})]})}function ti({time:e,now:t}){return e===null?n("span",{class:"mute",children:"unknown"}):n(R,{children:[pe(e)!==pe(t)&&n("span",{class:"mute small date",children:[pe(e)," "]}),te(e)]})}function Vc({failure:e,window:t}){let{times:o,first_time:r}=e,s=Zs(o,t,ei),i=Y(s,d=>d,3),[a,l]=[t.at(r??1/0),t.at(o[0]??-1/0)],c=o.length>0&&e.count>o.length;return n("span",{class:"failure-times wide-only",title:c?`The bars show only the latest ${o.length}.`:void 0,children:[c&&l>a&&n("u",{style:{left:U(a),width:U(l-a)}}),s.map((d,u)=>d>0&&n("i",{style:{left:U(u/ei),height:U(d/i)}},u))]})}var qc=6,Xc=86400;function oi(e){let{tables:t,selection:o}=e,r=Pn(e),s=Y(r,b=>b.last_time??0,e.now),i=fe(r,b=>b.first_time??b.last_time??s,s),a=Ne(s,{from:i-Math.max(30,(s-i)/8),to:s},"All"),l=Xs(r.filter(b=>Ys(b,a)),s),[c,d]=E(l,qc),u=t.get("failures",o.failure_id);if(!r.length&&!u)return n(Yc,{...e});let m=u&&!c.includes(u)?[...c,u]:c,[f,p]=Qs(l,a.preset),g=r.length-l.length,y=b=>s-b<Xc?te(b,a.to-a.from<600):pe(b);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:f})," ",p," ",g>0&&n("button",{type:"button",class:"link",onClick:()=>a.choose("All"),children:["Show ",k(g)," from other times"]})]}),a.picker]}),m.length>0&&n("div",{class:"failure-list",onKeyDown:b=>xe(b,".failure-line"),children:[n("div",{class:"failure-heads mute small",children:[n("span",{}),n("span",{children:"Cause, newest first"}),n("span",{class:"figure not-tiny",children:"Count"}),n("span",{class:"figure wide-only",children:"First"}),n("span",{class:"figure",children:"Last"}),n("span",{class:"row wide-only",children:[y(a.from),n("span",{class:"right",children:a.to>=s?"now":y(a.to)})]}),n("span",{children:"Recovered?"})]}),m.map(b=>n(ni,{...e,failure:b,window:a},b.failure_id)),d]}),n(Gs,{...e,failures:r,window:a})]})}function Yc({tables:e}){return e.all("failures").length?n(X,{title:"No failures in this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No failures are known",children:"A task, actor, job, node or Train run that fails appears here with its cause, also if a retry hid the failure. No setting is needed."})}var ri=`.failure-line,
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
`;var si={title:"Failures",widget:"Failures",View:oi,tables:["failures"],styles:ri,badge(e){let o=e.tables.where("alerts",{tab:"Failures"}).some(r=>z(e,r.job_id));return{count:Pn(e).length,urgent:o}}};var ii=`.processor {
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
`;function me({old:e}){return e&&n(ed,{age:e.age})}function ed({age:e}){return gn(),n("span",{class:"old",title:"This is the last known reason. It may no longer be true.",children:n(j,{icon:"clock",tone:"ink",children:["Old: as of ",L(Math.max(1,e()))," ago"]})})}var ai=48;function ko({concurrency_min:e,concurrency_max:t},o){return e===null||t===null?"?":e===t?k(e*o):`${k(e*o)}\u2013${k(t*o)}`}function li(e,t,o){let r=e.filter(([,s])=>s>0);return o?r.flatMap(([s,i])=>Array.from({length:Math.ceil(i/t-1e-6)},(a,l)=>[s,Math.min(t,i-l*t)])):r}function ci({row:e,supply:t}){let{gpus_per_replica:o,replicas_placed:r,replicas_waiting:s}=e;if(!t||!o)return n("p",{class:"mute",children:o===0?"Needs no GPU.":"Unknown."});let[i,a]=[e.concurrency_min??0,e.concurrency_max??0],l=t.total+t.incoming,c=t.limit??l,d=Math.max(o*a,l,Math.min(c,2*Math.max(o*a,l))),u=Math.min(r??0,a),m=[["used",o*u],["wait",o*(i-u)],["wait optional",o*(a-Math.max(i,u))]],f=[["used",t.used],["idle",t.reserved_idle],["free",t.free],["wait",t.incoming],["room",Math.min(c,d)-l]],p=t.limit===null?0:o*i-t.limit,g=[`${k(t.used)} used`,t.reserved_idle&&`${k(t.reserved_idle)} reserved`,`${k(t.free)} free`,t.incoming&&`${k(t.incoming)} incoming`,`limit ${t.limit===null?"unknown":k(t.limit)}`],y=([b,_],h,w)=>n("span",{style:{width:U(_/d)},children:n("i",{class:b,children:_/d>.04&&w})},h);return n("div",{class:"needs small",children:[n("span",{class:"mute",children:"Needs"}),n("div",{class:"boxes",children:li(m,o,a<=ai).map((b,_)=>y(b,_,k(b[1])))}),n("b",{children:ko(e,o)}),n("span",{class:"mute",children:"Has"}),n("div",{class:"boxes",children:[li(f,1,d<=ai).map((b,_)=>y(b,_)),p>0&&y(["short",p],-1,p/d>.2?`${k(p)} short`:"")]}),n("b",{children:k(t.total)}),n("p",{class:"mute",children:g.filter(Boolean).join(" \xB7 ")}),r!==null&&n("p",{children:[r," of ",i<a&&"up to ",a," replicas placed",s?`, ${s} waiting`:""]})]})}var td=new Map([["fits",["check","ink"]],["launching",["up","wait"]],["can_grow",["up","wait"]],["short",["warning","wait"]],["too_large",["never","fail"]]]);function di(e){let{tables:t}=e,o=T(t.all("llm_processors"),i=>-i.processor_id),[r,s]=E(o,12);return o.length?n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("h3",{children:[$(o.length,"processor")," built on this cluster"]}),n("div",{class:"right",children:n(Se,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Needed or incoming"],["room","Could be launched"]]})})]}),n("div",{children:[n("div",{class:"processor heads mute small",children:[n("span",{children:"Configuration"}),n("span",{children:"GPUs needed (one box per replica) and GPUs in the cluster"}),n("span",{children:"Would it fit if nothing else ran?"})]}),r.map(i=>n("div",{class:`processor ${e.selection.processor_id===i.processor_id?"chosen":""}`,"data-processor":i.processor_id,children:[n(nd,{...e,row:i}),n(ci,{row:i,supply:t.get("llm_fits",`${i.processor_id}`)?.supply??null}),n(od,{old:e.old,fit:t.get("llm_fits",`${i.processor_id}`)})]},i.processor_id))]}),s,n("p",{class:"mute small",children:"Ray records only how a processor is configured, and not its job, time or throughput. A processor listed here may have finished, or may never have started."})]}):t.get("sources","llm_processors")?n(X,{title:"Batch LLM processors are unknown",children:"The note above says why."}):n(X,{title:"No batch LLM processors to show",children:["One appears here when ",n("code",{children:"ray.data.llm.build_processor()"})," builds it. No setting is needed."]})}function nd({tables:e,row:t,selection:o,select:r}){let{processor_id:s,gpus_per_replica:i}=t,a=e.get("llm_fits",`${s}`)?.engine??t.processor,l=a==="HTTP"?"HTTP requests":a,c=[t.architecture&&l,t.task_type,t.batch_size&&`batches of ${k(t.batch_size)}`],d=[t.tensor_parallel_size&&`tensor ${t.tensor_parallel_size}`,t.pipeline_parallel_size&&`pipeline ${t.pipeline_parallel_size}`,t.data_parallel_size&&`data ${t.data_parallel_size}`],u=t.accelerator_type?`${i} ${t.accelerator_type}`:$(i??0,"GPU"),m=t.architecture??l??`Processor ${s}`,f=o.processor_id===s;return n("button",{type:"button","aria-pressed":f,onClick:()=>r(f?{}:{processor_id:s}),children:[n("b",{children:n(yt,{children:m})}),n("span",{class:"mute small",children:c.filter(Boolean).join(" \xB7 ")}),n("b",{class:"small",children:[ko(t,1)," ",t.concurrency_max===1?"replica":"replicas",i?` \xD7 ${u}`:i===null&&t.accelerator_type&&` on ${t.accelerator_type}`]}),n("span",{class:"mute small",children:d.filter(Boolean).join(" \xD7 ")})]})}function od({fit:e,old:t}){if(!e)return n("div",{});let[o,r]=td.get(e.verdict)??["info","mute"];return n("div",{class:"verdict",children:[n(j,{icon:o,tone:r,children:e.title}),t&&n("p",{children:n(me,{old:t})}),e.message&&n("p",{children:n(W,{text:e.message})})]})}var pi={title:"Batch LLM",widget:"LLMProcessors",View:di,tables:["llm_processors"],showsWholeCluster:!0,styles:ii};var rd="job unknown";function sd(e,{node:t,gpus:o,floating:r}){let s=[...o,...r].flatMap(d=>d.pieces),i=I(s,({kind:d,group:u,amount:m})=>d==="task"&&!u?m:0);if(!i)return null;let a=e.where("tasks",{status:"running",node_id:t.node_id}).filter(d=>d.resources.GPU&&!d.actor_id&&!d.placement_group_id),l=[...G(a,d=>d.job_id).keys()];return Math.abs(I(a,d=>d.resources.GPU??0)-i)<.001&&l.length===1?l[0]??null:null}function ui(e,t,o){if(!t.jobs&&!o)return e;let{tables:r}=t,[s,i]=[new Map,new Set],a=d=>{let u=d===null?rd:oe(r,d),m=s.get(d)??{name:u,color:0,gpus:0,roles:[],listsRoles:!1};return s.set(d,m),m},l=e.cards.map(d=>{let u=sd(r,d),m=_=>{let h=_.holder??r.get("placement_groups",_.group),w=h?h.job_id:_.kind==="task"?u:null,[x,v]=[o?a(w):_.pool,!z(t,w)];return o&&!_.pill&&(x.gpus+=_.amount),v||i.add(x),{..._,pool:x,faded:v}},f=_=>_.map(h=>({...h,pieces:h.pieces.map(m)})),{node:p,gpus:g,floating:y,pills:b}=d;return{node:p,gpus:f(g),floating:f(y),pills:f(b)}});if(o){fo(o,new Set([...s.keys()].flatMap(d=>d??[])));for(let[d,u]of s)u.color=o.get(d??"")??0}let c=o?[...s.values()]:e.pools;return{...e,cards:l,pools:c.filter(d=>i.has(d))}}var To=new Map([["rank","rank"],["r","rank"],["bundle","bundle"],["b","bundle"],["gpu","gpu"],["pid","pid"]]),id=["node","pool","group","role","actor","class"],ad=new RegExp([`(?<unit>${[...To.keys()].join("|")})[\\s:=#_]*(?<digits>\\d+)(?!\\S)`,`(?<field>${id.join("|")})[\\s:=]+(?!(?:${[...To.keys()].join("|")})[\\s:=#_]*\\d+(?!\\S))(?<name>\\S+)`,"\\S+"].join("|"),"g");function fi(e,t,o,r){let i=[...t.toLowerCase().replaceAll(","," ").matchAll(ad)].map(({0:l,groups:{unit:c,digits:d,field:u,name:m}={}})=>{if(c&&d){let f=So(e,p=>p.split(/[^a-z0-9_]+/).includes(l));return zt(ld(e,To.get(c),Number(d)),f)}if(u&&m){let[f,p]=[So(e,g=>g===u,!1),mi(e,m)];return zt(gi(e,u,m),g=>f(g)&&p(g))}return mi(e,l)}),a=new Set(r);return a.size&&i.push(l=>l.pieces.some(c=>a.has(c.group))),o&&i.push(l=>l.pieces.some(c=>Mo(e,c,o))),l=>i.every(c=>c(l))}function Mo(e,t,{pool:o,role:r}){return t.pool.name!==o?!1:r===void 0?!0:t.kind!=="idle"&&Ro(e,t).some(s=>s.role===r)}function zt(e,t){return o=>e(o)||t(o)}function Ro(e,t){return t.holder&&!t.pill?[t.holder]:t.group===null||t.bundle===null?[]:Ft(e,t.group,t.bundle)}function mt(e,t){return o=>o.pieces.some(r=>Ro(e,r).some(t))}function ld(e,t,o){return t==="gpu"?r=>r.index===o:t==="bundle"?r=>r.pieces.some(s=>s.bundle===o):t==="pid"?mt(e,r=>r.pid===o):zt(r=>r.pieces.some(s=>!s.holder&&s.rank===o),mt(e,r=>r.world_rank===o))}function gi(e,t,o){let r=i=>!!i?.toLowerCase().includes(o),s=i=>o.length>=6&&!!i?.startsWith(o);if(t==="node"){let i=l=>l?.toLowerCase()===o,a=e.all("nodes").some(l=>i(l.name)||i(l.ip))?i:r;return({node:l})=>a(l.name)||a(l.ip)||s(l.node_id)}return t==="role"?mt(e,i=>r(i.role)):t==="class"?mt(e,i=>r(i.class_name)):t==="actor"?mt(e,i=>[i.name,i.class_name,i.role].some(r)||s(i.actor_id)):i=>i.pieces.some(({pool:a,group:l})=>r(jt(a))||r(e.get("placement_groups",l)?.name)||s(l))}function So(e,t,o=!0){let r=i=>!!(i&&t(i.toLowerCase())),s=i=>{let a=e.get("placement_groups",i.group);return[jt(i.pool),a?.name,a?.framework].some(r)||Ro(e,i).some(l=>[l.name,l.class_name,l.role].some(r))};return i=>o&&r(i.node.name)||i.pieces.some(s)}function mi(e,t){let o=l=>t.length>=6&&!!l?.startsWith(t),r=zt(({node:l,pieces:c})=>o(l.node_id)||c.some(d=>o(d.group)),mt(e,l=>o(l.actor_id)));if(/^\d+$/.test(t)){let l=Number(t),c=mt(e,d=>d.world_rank===l||d.pid===l);return zt(c,r)}let s=gi(e,"node",t),i=So(e,l=>l.includes(t),!1),a=({pieces:l,unsure:c})=>l.length?l.some(({kind:d})=>d.includes(t)):!c&&"free".includes(t);return l=>s(l)||i(l)||a(l)||r(l)}var An=8;function bi(e){return e>An/2?"broad":""}function Po(e){return e.kind==="actor"?e.holder?Ye(e.holder):"actor":e.kind==="task"?"tasks":"reserved, idle"}function cd(e){return e.holder?.world_rank!=null?String(e.holder.world_rank):e.kind==="idle"&&e.rank!==null?String(e.rank):e.bundle!==null?n("span",{class:"bundle",children:[n("small",{children:"bundle"})," ",e.bundle]}):e.kind==="task"?"task":Po(e)}function dd({pool:e,holder:t},o){let r=e.roles.findIndex(i=>i.name===t?.role),s=e.roles[r]?.label??"";return[s,(s?r:o)%2===1]}function pd({holder:e}){return e?.world_rank==null?"":`, rank ${e.world_rank} (${e.rank_source})`}function Ao(e){return e.cell===void 0?"no GPU":e.index===null?"GPU id unknown":`GPU ${e.index}`}function Co({tables:e,slot:t,matches:o,filter:r,chosen:s,select:i}){let{pieces:a}=t,l=vt(t),c=a.map(dd),d=g=>r?.role!==void 0&&o(t)&&!Mo(e,g,r),u=a.map(g=>`${g.pool.name}${g.bundle===null?"":` bundle ${g.bundle}`}: ${Po(g)}${pd(g)}${g.faded?", of another job":""}`),m=`${t.node.name}, ${Ao(t)}. ${u.join("; ")||(t.unsure?"May be free":"Free")}`,f=["cell",(t.cell===void 0||t.floating)&&"pill",t.floating&&"floating",!o(t)&&"dim",a.length>1&&"split-cell"],p=g=>{let y=[...g.currentTarget.children],b=a[y.findIndex(_=>_.contains(g.target))];i(t===s&&a.length<2?{}:xn(t,b))};return n("button",{type:"button",class:f.filter(Boolean).join(" "),"aria-pressed":t===s,"aria-label":m,title:m,onClick:p,children:[a.map((g,y)=>n("i",{class:`pool-${g.pool.color} ${g.kind==="idle"?"idle":c[y]?.[1]?"used second":"used"} ${d(g)?"dim":""} ${g.faded?"faded":""}`,style:{flexGrow:100*g.amount},children:[t.floating&&n("span",{class:"clip",children:k(g.amount)}),!t.floating&&g.amount>.2&&c[y]?.[0]&&n("small",{children:c[y][0]}),!t.floating&&g.amount>.2&&(g.kind!=="idle"||y===0)&&n("span",{class:`clip ${g.bundle===null?"word":""} ${g.holder?.rank_source??""}`,children:cd(g)})]},y)),l>.001&&!t.floating&&n("i",{class:t.unsure?"room":"free",style:{flexGrow:100*l},children:t.unsure&&l>.2&&"?"})]})}function hi(e){let t=e.flatMap(l=>l.pieces),o=l=>l.holder?.role===l.pool.name?re(l.holder):Po(l),r=new Set(t.filter(l=>l.kind!=="idle").map(o)),[s,i]=r,a=({pieces:l})=>l.length===2&&l.map(o).join()===[...r].join();return r.size===2&&e.every(a)?`${s} above, ${i} below`:r.size?[...r].join(", "):"idle"}function _i({slots:e,style:t}){let o=[...new Set(e.flatMap(s=>s.pieces.map(i=>jt(i.pool))))].join(", "),r=e.every(s=>s.pieces.every(i=>i.faded));return n("div",{class:`caption clip ${r?"mute":""}`,style:t,title:o&&`${o} \xB7 ${hi(e)}`,children:[o,n("span",{class:"mute",children:o?(e.length>1||!t)&&` \xB7 ${hi(e)}`:e.some(s=>s.unsure)?"may be free":"free"})]})}function ud({slots:e,across:t,...o}){let r=i=>i.pieces.map(a=>a.pool.name)[0],s=e.filter(i=>i.index===null).length;return n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${t}, minmax(0, 1fr))`},children:[qe(e,r).map(i=>n(_i,{slots:i,style:{gridColumn:`span ${i.length}`}},i[0]?.cell)),e.map(i=>n(Co,{...o,slot:i},i.cell)),e.map(({index:i,cell:a},l)=>i!==null&&n("div",{class:"index",children:l===0?`GPU ${i}`:i},a)),s>0&&n("div",{class:"index bracket",style:{gridColumn:`span ${s}`},title:"Ray reports the id of a GPU only after an actor has held it.",children:s>1?"GPU ids are unknown":"?"})]})}function $o({card:e,...t}){let{node:o,gpus:r}=e,[s,i]=E(e.pills,32),a=r.some(c=>c.pieces.some(d=>d.amount<.4)),l=G(r,c=>Math.floor((c.cell??0)/An));return n("div",{class:`card ${bi(Math.max(r.length,s.length))} ${a?"crowded":""}`,"data-card":o.name,children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:o.name,children:o.name}),o.state==="DRAINING"&&n("span",{class:"t-wait small nowrap",title:o.drain_reason??"",children:"draining"}),n("span",{class:"right mute small nowrap",children:o.ip})]}),[...l].map(([c,d])=>n(ud,{...t,slots:d,across:Math.min(An,Math.max(2,r.length))},c)),e.floating.length>0&&n("div",{class:"pill-group",children:[n("div",{class:"caption mute",children:'These shares are somewhere in the parts marked "?":'}),n("div",{class:"pills",children:e.floating.map(c=>n(Co,{...t,slot:c},c.cell))})]}),[...G(s,c=>c.pieces[0]?.pool.name)].map(([c,d])=>n("div",{class:"pill-group",children:[n(_i,{slots:d}),n("div",{class:"pills",children:d.map((u,m)=>n(Co,{...t,slot:u},m))})]},c)),i]})}function yi({tables:e,now:t,instance:o}){let r=Tt(e,o.node_type),s=r.find(a=>a.resource==="GPU")?.amount??0,i=Math.min(An,Math.ceil(s));return n("div",{class:`card coming ${bi(i)}`,"data-card":o.name,children:[n("h3",{class:"clip",title:o.launched_for?`Launched for ${o.launched_for}`:"",children:o.name}),n("div",{class:"cells",style:{gridTemplateColumns:`repeat(${Math.max(2,i)}, minmax(0, 1fr))`},children:[n("div",{class:"caption t-wait clip",style:{gridColumn:"1 / -1"},children:["launching, ",L(t-o.since)]}),Array.from({length:i},(a,l)=>n("i",{class:"cell wait"},l)),n("div",{class:"index clip",style:{gridColumn:"1 / -1"},children:[s?$(s,"GPU"):J(r)||"1 node"," incoming"]})]})]})}function xi({pools:e,filter:t,choose:o}){let[r,s]=E(e,12),i=t?.role===void 0?t?.pool:void 0;return n("div",{class:"legend chips",children:[r.map(({name:a,color:l,gpus:c})=>n("button",{type:"button",class:`pool-${l}`,"aria-pressed":a===i,title:`Show only ${a}`,onClick:()=>o(a===i?null:{pool:a}),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:a}),n("span",{class:"mute",children:c?k(c):"no GPU"})]},a)),s,t&&n("button",{type:"button",class:"link small",onClick:()=>o(null),children:"Show all"})]})}function wi({pools:e,filter:t,choose:o}){let[r,s]=E(e.filter(i=>i.listsRoles),4);return r.length?n("div",{class:"legend roles","data-panel":"roles",children:[r.map(({name:i,color:a,roles:l})=>n("div",{class:`pool-${a}`,children:[n("span",{class:"clip",children:[l.length>1?"Roles":"Role"," in ",i,":"]}),l.map(({name:c,label:d,actors:u},m)=>{let f=t?.pool===i&&t.role===c;return n("button",{type:"button","aria-pressed":f,title:`Show only the role ${c} of this pool`,onClick:()=>o(f?null:{pool:i,role:c}),children:[n("i",{class:`role-key used ${m%2?"second":""}`,children:d}),n("span",{class:"clip",children:c}),n("span",{class:"mute",children:u?k(u):"no actor yet"})]},c)})]},i)),s]}):null}var Le=3,vi=10,ki=7;function md(e){let t=new Map;for(let o of e.gpus.length?e.gpus:e.pills)for(let{pool:r,amount:s,faded:i}of o.pieces)t.set(r,(t.get(r)??0)+(i?0:s));return T(t,([,o])=>-o)[0]?.[0]}function fd(e,t,o){let r=Math.max(12,Math.min(44,Math.floor(Math.sqrt(o*340/e.length))-Le)),s=Math.max(1,Math.floor((o+Le)/(r+Le))),i=G(e,md),a=y=>i.get(y)?.length??0,l=new Set(T(t.filter(y=>t.length<=vi||a(y)>=e.length/100),y=>-a(y)).slice(0,vi)),c=y=>fe(y.gpus,b=>fe(b.pieces,_=>_.holder?.world_rank??_.rank??_.bundle??1/0,1/0),1/0),d=y=>T(i.get(y)??[],c),u=new Set(t),m=[...t.filter(y=>l.has(y)).map(y=>[y.name,d(y)]),[l.size?"others":"all pools",t.filter(y=>!l.has(y)).flatMap(d)],["other jobs",[...i.keys()].filter(y=>y&&!u.has(y)).flatMap(d)],["free",d(void 0)]],f=[],p=[],g=2;for(let[y,b]of m.filter(([,_])=>_.length)){b.forEach((h,w)=>{f.push({card:h,x:w%s*(r+Le),y:g+Math.floor(w/s)*(r+Le)})});let _=Math.ceil(b.length/s)*(r+Le)-Le;p.push({name:y,top:g,height:_,nodes:b.length}),g+=_+2*Le}return{tiles:f,bands:p,size:r,across:s,height:g}}function gd(e,t){let o=getComputedStyle(e),r=[0,1,2,3,4,5,6].map(i=>o.getPropertyValue(`--pool-${i}`));r[ki]=o.getPropertyValue("--faded");let s=r.map(i=>{let a=new OffscreenCanvas(4,4),l=a.getContext("2d");if(!l)return i;l.fillStyle=i,l.globalAlpha=.16,l.fillRect(0,0,4,4),l.globalAlpha=1;for(let c=0;c<4;c++)l.fillRect(c,3-c,1.4,1.2);return t.createPattern(a,"repeat")??i});return{solid:r,hatched:s,edge:o.color}}function hd(e,t,o,r){let s=e.getContext("2d");if(!s)return;s.resetTransform(),s.clearRect(0,0,e.width,e.height),s.scale(devicePixelRatio,devicePixelRatio);let{solid:i,hatched:a,edge:l}=gd(e,s);s.strokeStyle=l,s.lineWidth=.75;let c,d=u=>{u!==c&&(s.fillStyle=c=u)};for(let{card:u,x:m,y:f}of t){let p=u.gpus.length?u.gpus:u.pills.slice(0,16),g=p.length>16?4:p.length>2?2:1,y=Math.ceil(p.length/g),[b,_]=[(o+.6)/y,(o+.6)/g];p.forEach((h,w)=>{let[x,v]=[m+w%y*b,_-.6],S=f+Math.floor(w/y)*_;s.globalAlpha=r(h)?1:.16,vt(h)>.001&&s.strokeRect(x+.4,S+.4,b-1.4,v-.8),h.unsure&&(d(l),s.fillRect(x+b/2-1,S+v-3,1.5,1.5));for(let{kind:A,pool:P,amount:N,faded:K}of h.pieces)d((A==="idle"?a:i)[K?ki:P.color]??l),h.cell===void 0?(s.beginPath(),s.roundRect(x,S,b-.6,v*N,o),s.fill()):s.fillRect(x,S,b-.6,v*N),S+=v*N})}}function Ti({cards:e,pools:t,dark:o,matches:r,chosen:s,selection:i,select:a}){let[l,c]=ue(),d=Z(null),{tiles:u,bands:m,size:f,across:p,height:g}=Q(()=>fd(c?e:[],t,c),[e,t,c]);Be(()=>{d.current&&c&&hd(d.current,u,f,r)},[u,f,r,c,o]);let y=u.find(({card:w})=>w.node.node_id===(s?.node.node_id??i.node_id)),b=({offsetX:w,offsetY:x})=>u.find(({x:v,y:S})=>w>=v&&w<v+f+Le&&x>=S&&x<S+f+Le),_=w=>a(w?{node_id:w.card.node.node_id}:{}),h=w=>{let x=Et(w,p);x&&(w.preventDefault(),_(u[y?Math.max(0,Math.min(u.length-1,u.indexOf(y)+x)):0]))};return n("div",{class:"dense",children:[m.map((w,x)=>n("div",{class:"band",style:{top:`${w.top}px`,height:`${w.height}px`},title:w.name,children:[n("div",{class:"clip",children:w.name}),w.height>=28&&n("div",{class:"mute",children:$(w.nodes,"node")})]},x)),n("div",{ref:l,class:"tiles",children:[n("canvas",{ref:d,width:Math.ceil(c*devicePixelRatio),height:Math.ceil(g*devicePixelRatio),style:{height:`${g}px`},tabIndex:0,"aria-label":`${$(u.length,"node")}. The arrow keys select one.`,onClick:w=>_(b(w)),onMouseMove:w=>{w.currentTarget.title=b(w)?.card.node.name??""},onKeyDown:h}),y&&n("div",{class:"ring",style:{left:`${y.x}px`,top:`${y.y}px`,width:`${f}px`,height:`${f}px`}})]})]})}function bd({tables:e,actor:t}){let o=e.where("actor_resources",{actor_id:t.actor_id}),r=[t.name,re(t)].filter(i=>i&&i!==Ye(t)),s=[t.role!==null&&t.role!==re(t)&&`role ${t.role}`,t.world_rank!==null&&`rank ${t.world_rank}${t.rank_source?`, ${t.rank_source}`:""}`,t.bundle_index!==null&&`bundle\xA0${t.bundle_index}`,t.gpu_ids.length>0&&`GPU ${t.gpu_ids.join(", ")}`,t.pid!==null&&`pid\xA0${t.pid}`];return n("div",{class:"actor",children:[n("b",{children:Ye(t)})," ",n("span",{class:"mute",children:n(yt,{children:r.join(" \xB7 ")})}),n("div",{class:"mute",children:J(o)||"holds no resources"}),t.borrows_device&&n("div",{class:"mute",children:["uses ",t.visible_device?`device ${t.visible_device}`:"its bundle's device"," ","without holding it"]}),n("div",{class:"mute",children:s.filter(Boolean).join(" \xB7 ")})]})}function No({tables:e,selection:t,slot:o}){let{pieces:r,node:s,index:i}=o,a=new Set(r.flatMap(_=>_.holder??[])),l=[],c=new Set;for(let{group:_,bundle:h,rank:w}of new Map(r.map(x=>[`${x.group} ${x.bundle}`,x])).values()){let x=e.get("placement_groups",_);if(!x||!_||h===null)continue;let v=[x.name??_.slice(0,Pe),x.strategy,x.is_detached&&"detached"];c.has(_)||l.push(["Made by",x.framework],["Group",v.filter(Boolean).join(" \xB7 ")]),c.add(_),l.push([`Bundle ${h}`,J(wt(e,_,h))]);let S=Ft(e,_,h);l.push(["Rank",!S.length&&w!==null&&`${w}, inferred from the order`]);for(let A of S)a.add(A)}let[d,u]=ce(T(a,_=>!t.actor_ids?.includes(_.actor_id)),12),m=ye(!t.node_id),f=d.map(_=>n(bd,{tables:e,actor:_},_.actor_id));l.push(["Actors",f.length?f:"none"],[" ",u]);let p=_=>I(r,h=>h.kind===_?h.amount:0);if(o.cell===void 0)l.push(["Tasks",p("task")>0&&"hold part of this bundle"]);else{let _=vt(o),h=e.where("devices",{node_id:s.node_id,kind:"GPU"}).find(v=>v.device_index===i),[w,x]=[h?.memory_used??null,h?.memory_total];l.push(["Tasks",p("task")>0&&`${k(p("task"))} GPU`],["Idle",p("idle")>0&&`${k(p("idle"))} GPU, reserved`],[o.unsure?"May be free":"Free",!o.floating&&_>.001&&`${k(_)} GPU`],["GPU",h?.name],["GPU load",n(Me,{share:h?.utilization==null?null:h.utilization/100},"load")],["GPU memory",w!==null&&x&&n(Me,{share:w/x,text:H(w)},"memory")])}let g=r[0]?.pool,{_cell:y,...b}=xn(o);return n("div",{ref:m,class:"panel","data-panel":"detail",children:[n("div",{class:`row pool-${g?.color}`,children:[n("i",{class:`swatch ${g?"used":"free"}`}),n("h3",{class:"clip",children:[...new Set(r.map(_=>_.pool.name))].join(", ")||(o.unsure?"May be free":"Free")}),n("span",{class:"right mute small clip",children:[s.name," \xB7 ",Ao(o)]})]}),n(V,{rows:l}),n(q,{text:JSON.stringify(b),children:"Copy ids"})]})}function Si({groups:e,choose:t}){let o=new Map(e.flatMap(i=>[i.scattered,i.doubled_up].flatMap(a=>a?[[`${Re(i)} ${a}`,{pool:Re(i),text:a}]]:[]))),[r,s]=E([...o],3);return o.size?n("div",{"data-panel":"flags",children:[r.map(([i,{pool:a,text:l}])=>n("button",{type:"button",class:"flagged",title:`Show only ${a}`,onClick:()=>t(a),children:[n("span",{class:"t-wait",children:n(B,{name:"warning"})}),n("span",{children:[n("b",{children:a})," ",n(W,{text:l})]})]},i)),s]}):null}function Mi(e,{actor_ids:t,placement_group_id:o}){if(o)return e.where("bundles",{placement_group_id:o}).some(s=>s.node_id);let r=pt(e,t?.[0]);return r?.node_id?r.gpu_ids.length>0||r.bundle_index!==null:!1}function $n({tables:e,selection:t}){let o=pt(e,t.actor_ids?.[0]),r=e.get("placement_groups",t.placement_group_id);return!o&&!r?n("p",{class:"mute small",children:"Ray no longer lists this actor or group."}):n("div",{class:"panel","data-panel":"holder",children:o?n(_d,{tables:e,actor:o}):r&&n(yd,{tables:e,group:r})})}function _d({tables:e,actor:t}){let{actor_id:o,node_id:r}=t,s=e.get("placement_groups",t.placement_group_id),i=J(e.where("actor_resources",{actor_id:o}));return n(R,{children:[n("h3",{class:"clip",children:t.name??Ye(t)}),n(V,{rows:[["Class",re(t)],["Role",t.role!==re(t)&&t.role],["Managed by",De(t.managed_by)],["Node",r?e.get("nodes",r)?.name??r:"not placed yet"],[r?"Holds":"Asks for",i||"no resources"],["GPU ids",t.gpu_ids.join(", ")],["Group",s&&Re(s)],["Job",t.job_id],["Process id",t.pid]]}),n(q,{text:o,children:"Copy actor id"})]})}function yd({tables:e,group:t}){let{placement_group_id:o}=t,r=e.where("bundles",{placement_group_id:o}),s=G(r,l=>J(wt(e,o,l.bundle_index))),i=new Set(r.flatMap(l=>e.get("nodes",l.node_id)?.name??[])),a=hn(e.where("actors",{placement_group_id:o}));return n(R,{children:[n("h3",{class:"clip",children:Re(t)}),n(V,{rows:[["Managed by",De(t.managed_by)],["Bundles",[...s].map(([l,c])=>`${c.length} \xD7 ${l}`).join(", ")],["Strategy",t.strategy],["Nodes",[...i].join(", ")],["Actors",a.length?k(a.length):"none"],["Job",t.job_id]]}),n(q,{text:o,children:"Copy group id"})]})}var xd=new Map([["never_fits",["Never fits","never","fail"]],["exceeds_bundle",["Exceeds its bundle","never","fail"]],["deadlock",["Deadlock","never","fail"]],["replica_limit",["Replica limit","warning","wait"]],["node_draining",["Node draining","warning","wait"]],["restarting",["Restarting","again","wait"]],["needs_node",["Needs a node","clock","wait"]],["fragmented",["Fragmented","clock","wait"]],["busy",["Busy","clock","wait"]],["bundle_full",["Bundle full","clock","wait"]],["runtime_env",["Setting up","clock","wait"]],["unknown",["Cause unknown","info","mute"]],["group_pending",["Its group waits","clock","mute"]],["awaiting_arguments",["Awaits an argument","clock","mute"]],["starting",["Starting","play","mute"]]]);function St({wait:e}){let[t,o,r]=xd.get(e.reason)??[e.reason,"info","mute"];if(e.scaling==="launching")return n(j,{icon:"up",tone:"wait",children:"Node coming"});if(e.expected)return n(j,{icon:"clock",tone:"mute",children:"Queued"});let s=e.scaling==="launch_failing";return s&&e.reason==="needs_node"?n(j,{icon:"cross",tone:"fail",children:"Launch failing"}):n(j,{icon:o,tone:r,children:[t,e.scaling==="at_max_nodes"&&", at max nodes",s&&", launch failing"]})}var Ri=16;function Ci(e){let{tables:t,only:o}=e,i=[...G(t.where("bundles",{node_id:null}),c=>c.placement_group_id).keys()].filter(c=>!o.length||o.includes(c)).flatMap(c=>t.get("placement_groups",c)??[]).filter(c=>z(e,c.job_id)),[a,l]=E(T(i,c=>c.created_time),6);return i.length?n("div",{"data-panel":"unplaced",children:[n("div",{class:"row",children:[n("h3",{children:"Not placed"}),n("span",{class:"right",children:n(me,{old:e.old})})]}),a.map(c=>n(wd,{...e,group:c},c.placement_group_id)),l]}):null}function wd({tables:e,now:t,selection:o,select:r,group:s}){let{placement_group_id:i}=s,a=e.where("bundles",{placement_group_id:i}),l=a.filter(p=>!p.node_id).map(p=>wt(e,i,p.bundle_index)),c=[...G(l,J)].map(([p,g])=>`${k(g.length)} \xD7 ${p}`),d=l.map(p=>Math.min(Ri,p.find(g=>g.resource==="GPU")?.amount??0)),u=Math.max(1,Math.floor(Ri/Y(d,p=>p,1))),m=o.placement_group_id===i&&!o.node_id,f=e.get("waits",i);return n("button",{type:"button",class:"unplaced","aria-pressed":m,onClick:()=>r(m?{}:{placement_group_id:i}),children:[n("span",{class:"row",children:[n("b",{class:"clip",children:Re(s)}),n("span",{class:"right",children:f&&n(St,{wait:f})})]}),n("span",{class:`pips ${s.strategy==="STRICT_PACK"?"hull":""}`,children:[d.slice(0,u).map((p,g)=>n("i",{class:p?"wait":"wait round",style:{width:`${12*(p||1)}px`}},g)),l.length>u&&n("span",{class:"mute small",children:["+",k(l.length-u)]})]}),n("span",{class:"mute small",children:[(m?c:c.slice(0,3)).join(", "),!m&&c.length>3&&", \u2026"," \xB7 ",s.strategy??"strategy unknown",l.length<a.length&&` \xB7 ${a.length-l.length} of ${a.length} placed`,f?.since!=null&&` \xB7 waited ${L(t-f.since)}`]}),n("span",{class:"small",children:n(W,{text:f?.message})})]})}var Pi=24;function Ai(e){let{tables:t,selection:o,select:r,only:s,roles:i,colors:a,jobs:l}=e,[c,d]=M("By pool"),[u]=M(()=>new Map),{pools:m,cards:f,emptyNodes:p}=Q(()=>ui(as(t,a,s,i),{tables:t,jobs:l},c==="By job"?u:null),[t,a,s,i,l,c]),[g,y]=M(""),[b,_]=M(null),[h,w]=M(null),x=m.some(({name:O})=>O===b?.pool)?b:null,v=Q(()=>fi(t,g,x,s),[t,g,x,s]),S=h?h==="Dense":f.length>Pi,A=ls(t,f,o),P=!A&&pt(t,o.actor_ids?.[0])&&n($n,{tables:t,selection:o}),N={...e,matches:v,chosen:A,filter:x},K=O=>yn(O).filter(v).length,ne=g.trim()!=="",se=f.length>Pi&&!S?T(f,O=>!K(O)):f,[ee,ke]=E(se,48),He=s.length?[]:t.where("instances",{state:"pending"}),ze=T(He,O=>O.name),nt=s.length?s.flatMap(O=>t.get("placement_groups",O)??[]):t.all("placement_groups").filter(O=>z(e,O.job_id)),At=!S&&t.where("actors",{rank_source:"inferred"}).length>0,Je=S&&f.find(O=>O.node.node_id===(A?.node.node_id??o.node_id)),Ie=o.placement_group_id??"",bt=s.includes(Ie)?!!t.get("placement_groups",Ie):null,C=Z("");return de(()=>{bt?C.current=Ie:bt===!1&&C.current===Ie&&r({})},[bt,Ie]),s.length&&!nt.length?n(X,{title:"These placement groups no longer exist",children:["The pool was destroyed, or its job has ended. After ",n("code",{children:"create()"}),", display it again."]}):!f.length&&!t.all("bundles").length?P||n(X,{title:"No GPUs and no placement groups",children:["Bundles appear here when Ray Train, Tune or ",n("code",{children:"ray.util.placement_group()"})," ","reserves resources."]}):n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(xi,{pools:m,filter:x,choose:_}),ne&&n("span",{class:"mute small nowrap",role:"status",children:$(I(f,K),"match","matches")}),n("input",{class:"search",type:"search",placeholder:"Find rank, actor, node","aria-label":"Find rank, actor, node",value:g,onInput:O=>y(O.currentTarget.value)}),!s.length&&n(_e,{label:"Colours",options:["By pool","By job"],value:c,choose:O=>d(O)}),n(_e,{label:"Map style",options:["Cards","Dense"],value:S?"Dense":"Cards",choose:O=>w(O)})]}),n(wi,{pools:m,filter:x,choose:_}),n(Si,{groups:nt,choose:O=>{d("By pool"),_(O===x?.pool?null:{pool:O})}}),P&&n("div",{class:"narrow-only",children:P}),n("div",{class:"split",children:[n("div",{class:"column",children:[S?n(Ti,{...N,cards:f,pools:m}):n("div",{class:`cards ${f.length<=6?"roomy":""}`,onKeyDown:O=>xe(O,"button.cell"),children:[ee.flatMap(O=>[n($o,{...N,card:O},O.node.node_id),A?.node===O.node&&n("div",{class:"narrow-only",children:n(No,{...e,slot:A})},"detail")]),ze.slice(0,8).map(O=>n(yi,{...e,instance:O},O.instance_id))]}),!S&&ke,n("p",{class:"mute small",children:[S?`One tile is one node, sorted ${c.toLowerCase()}.`:"One cell is one GPU, and shows its rank or else its bundle.",At&&n(R,{children:[" ","A ",n("span",{class:"inferred",children:"dotted"})," rank is inferred."]}),p.length>0&&` No GPU or bundle on ${p.length>3?$(p.length,"node"):p.map(O=>O.name).join(", ")}.`,ze.length>(S?0:8)&&` ${$(ze.length,"node")} launching.`]}),n("div",{class:"plain",children:n(Se,{entries:[["used","Used"],["shared","Shared"],["idle","Reserved, idle"],["free","Free"],["wait","Waiting or incoming"],["used round","Bundle with no GPU"],...l?[["used faded","Other jobs"]]:[]]})})]}),n("aside",{class:"column",children:[Je&&n($o,{...N,card:Je}),A?n("div",{class:S?"":"wide-only",children:n(No,{...e,slot:A})}):P?n("div",{class:"wide-only",children:P}):n("p",{class:"mute small",children:["Select a ",S&&!Je?"node":"cell"," for its bundle and actors."]}),n(Ci,{...e})]})]})]})}var $i=`.pool-0 {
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
`;var Ni={title:"Bundles",widget:"BundleMap",View:Ai,tables:["bundles","actors","resources","bundle_resources"],styles:$i};var Li=`.memory-lists {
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
`;var Td=new Map([["idle","idle worker"],["ray","Ray's own"]]);function Oi(e){return T(e,t=>-t.memory_used,t=>t.pid)}function Sd({process:e,select:t,open:o}){let{name:r,kind:s,actor_id:i,pid:a}=e,l=n(R,{children:[r??`process ${a}`," ",n("span",{class:"mute small",children:Td.get(s??"")??s})]});return!i||!o?l:n("button",{type:"button",class:"clip",onClick:()=>{t({actor_ids:[i]}),o("Actors")},children:l})}function Nn({node_id:e,...t}){let{tables:o}=t,r=e?Oi(o.where("processes",{node_id:e})):o.derived("processes","largest first",Oi),[s,i]=E(r,5),a=o.get("sources","processes"),l=a?.problem_codes.includes("physical_use_unknown")?null:a?.problem,c=l&&(!e||!r.length)&&n("p",{class:"mute small",children:l});return r.length?n("div",{class:"memory-list","data-panel":e?"node-processes":"processes",children:[n("div",{class:"row",children:[n("h3",{children:"Largest processes"}),!e&&n("span",{class:"mute small",children:"in the whole cluster"})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"process",children:"Process"}),n("th",{children:e?"Process id":"Node"}),n("th",{class:"not-tiny",children:"Job"}),n("th",{class:"share",children:"Memory"})]})}),n("tbody",{children:s.map(d=>{let{pid:u,job_id:m,memory_used:f,name:p}=d,g=o.get("nodes",d.node_id),y=f/(g?.memory_total??1/0);return n("tr",{children:[n("td",{class:"clip",title:[p,`process ${u}`].filter(Boolean).join(", "),children:n(Sd,{...t,process:d})}),n("td",{class:"clip",children:e?u:g?.name}),n("td",{class:"not-tiny clip mute",children:m&&oe(o,m)}),n("td",{children:n(Me,{share:y,text:H(f)})})]},`${d.node_id} ${u}`)})})]}),i,c]}):c||null}function Jt({window:e,pointer:t}){return t===null?null:e.from+t*(e.to-e.from)}function Ln(e){let t=10**Math.floor(Math.log10(e||1));return t*([1,1.2,1.6,2,2.4,3,4,5,6,8].find(o=>o*t>=e)??10)}function Md({window:e,pointer:t,point:o,levels:r,children:s}){return n(we,{window:e,class:"plot",hover:o,children:[r.map((i,a)=>n("div",{class:"level",style:{bottom:U(a/(r.length-1))},children:n("span",{children:i})},a)),s,t!==null&&n("div",{class:"crosshair",style:{left:U(t)}})]})}function On(e){let{name:t,title:o,unit:r,tooltip:s,reading:i,hasReadingLine:a,window:l}=e,c=Jt(e);return n("figure",{class:"chart","data-chart":t,title:s,children:[n("figcaption",{children:[n("div",{class:"row",children:[n("h3",{class:"clip",title:s??t,children:o}),n("span",{class:"mute small",children:r}),c!==null&&n("b",{class:"right small",children:te(c)})]}),i&&n("div",{class:`reading mute small ${a?"":"over"}`,children:i})]}),n(Md,{...e}),n(ve,{window:l})]})}var Ii=ge.spilling.bytes_per_second,Kt=[["used",Ii]],Ei="Each rate is the mean of the 30 s before it.";function In(e){return`${H(e)}/s`}function Bi({tables:e,...t}){let{window:o}=t,r=at(e,"spilling",null,o);if(!r.length)return null;let s=be("memory",$e(r,Kt)),i=Ln($e(r,Kt)/s.size),a=Jt(t),l=a===null?void 0:r.find(c=>c.start<=a&&a<=c.end);return n(On,{...t,name:"spilling",title:"Spilling",unit:`${s.name}/s`,tooltip:Ei,reading:a===null?"":l?In(l.values[Ii]??0):"none seen",levels:[0,.5,1].map(c=>k(c*i)),children:n(Ue,{steps:r,layers:Kt,window:o,top:i*s.size,pixelsHigh:104})})}function Rd({node:{object_store_spill_rate:e}}){return e?n("b",{class:"t-wait",children:In(e)}):n("span",{class:"mute",children:e===0?"stopped":"unknown"})}function ji({tables:e,window:t}){let o=T(Xe(e).filter(l=>l.object_store_spilled),l=>-(l.object_store_spill_rate??0),l=>-(l.object_store_spilled??0)),[r,s]=E(o,5);if(!o.length)return null;let i=r.map(l=>at(e,"spilling",l.node_id,t)),a=Y(i,l=>$e(l,Kt));return n("div",{class:"memory-list","data-panel":"spills",children:[n("div",{class:"row",children:[n("h3",{children:"Spilling"}),n("span",{class:"mute small",children:[H(I(o,l=>l.object_store_spilled??0))," since these nodes started"]})]}),n("table",{children:[n("thead",{children:n("tr",{children:[n("th",{class:"node",children:"Node"}),n("th",{children:"Over time"}),n("th",{class:"figure",title:Ei,children:"Now"}),n("th",{class:"figure",children:"So far"})]})}),n("tbody",{children:r.map((l,c)=>n("tr",{children:[n("td",{class:"clip",title:l.name,children:l.name}),n("td",{children:n(Ue,{steps:i[c]??[],layers:Kt,window:t,top:a,pixelsHigh:14})}),n("td",{class:"figure",children:n(Rd,{node:l})}),n("td",{class:"figure",children:H(l.object_store_spilled??0)})]},l.node_id))})]}),s]})}var Oe=ge.resources,Fi=[["used",Oe.used],["idle",Oe.reserved_idle],["free",Oe.free],["wait",Oe.incoming]];function Di({values:e}){return{total:e[Oe.total]??0,used:e[Oe.used]??0,reserved_idle:e[Oe.reserved_idle]??0,free:e[Oe.free]??0,incoming:e[Oe.incoming]}}function Lo({name:e,tables:t,pixelsHigh:o,showsAmounts:r,...s}){let{window:i}=s,a=at(t,"resources",e,i),l=$e(a,Fi),c=be(e,l),d=Ln(l/c.size),u=t.get("resources",e),m=r?u?_t(u,c):"none now":"",f=Jt(s);if(f!==null){let p=a.find(y=>y.start<=f&&f<=y.end);m=p?_t(Di(p),c):"no reading";let g=p?.values[Oe.used_max]??0;p&&g>Di(p).used&&(m+=` \xB7 peak ${c.text(g)}`)}return n(On,{...s,name:e,title:he(e),unit:c.name+(e==="memory"?" requested":""),reading:m,hasReadingLine:r,levels:(r?[0,1]:[0,.5,1]).map(p=>k(p*d)),children:n(Ue,{steps:a,layers:Fi,window:i,top:d*c.size,pixelsHigh:o})})}function Cd(e,t){let o=e.where("devices",{node_id:t,kind:"GPU"});return!o.length||o.some(r=>r.utilization===null)?null:I(o,r=>r.utilization??0)/o.length/100}function Wi(e,t,o){return o==="GPU"?Cd(e,t.node_id):o==="CPU"?t.cpu_percent===null?null:t.cpu_percent/100:t.memory_used!==null&&t.memory_total?t.memory_used/t.memory_total:null}function Gi(e,t,o){return e.where("node_resources",{node_id:t.node_id,resource:o})[0]}function Pd(e){return Fe.flatMap(t=>{let o=e.where("node_resources",{resource:t}),r=be(t,Y(o,i=>i.total)),s=t==="object_store_memory"?[!1]:[!1,!0];return o.length?s.map(i=>({resource:t,measured:i,unit:r})):[]})}function Ui({resource:e}){return e==="object_store_memory"?"wide-only":e==="memory"?"not-tiny":""}function Hi(e){let{tables:t,selection:o,select:r}=e,[s,i]=M({by:"",reversed:!1}),a=Pd(t),l=h=>`${he(h.resource)}, ${h.measured?"physical":"logical"}`,c=a.find(h=>l(h)===s.by),d=(h,{resource:w,measured:x})=>{let v=Gi(t,h,w);return x?Wi(t,h,w):v?.total?v.used/v.total:null},u=s.reversed?1:-1,m=Xe(t),f=c?T(m,h=>{let w=d(h,c);return w===null?null:u*w}):s.reversed?m.reverse():m,[p,g]=E(f,25),y=f.find(h=>h.node_id===o.node_id),b=y&&!p.includes(y)?[y,...p]:p,_=(h,w)=>n("button",{type:"button","aria-label":`${w}. Sort by ${h||"name"}`,onClick:()=>i({by:h,reversed:s.by===h&&!s.reversed}),children:[w," ",s.by===h&&(s.reversed===!!h?"\u2191":"\u2193")]});return n("div",{children:[n("table",{class:"node-table",children:[n("thead",{children:n("tr",{children:[n("th",{class:"name",children:_("","Node")}),n("th",{class:"wide-only address",children:"Address"}),a.map(h=>n("th",{class:Ui(h),children:[!h.measured&&n("b",{children:[he(h.resource),h.unit.name].filter(Boolean).join(", ")}),_(l(h),h.measured?"Physical":h.resource==="object_store_memory"?"Stored":h.resource==="memory"?"Requested":"Logical")]},l(h)))]})}),n("tbody",{children:b.map(h=>{let w=o.node_id===h.node_id;return n(R,{children:[n("tr",{class:w?"chosen":"","data-node":h.name,children:[n("td",{children:n("button",{type:"button",class:"clip","aria-expanded":w,title:h.name,onClick:()=>r(w?{}:{node_id:h.node_id}),children:n("b",{children:h.name})})}),n("td",{class:"wide-only mute clip",children:h.ip}),a.map(x=>n("td",{class:Ui(x),children:n(Ad,{tables:t,node:h,column:x})},l(x)))]}),w&&n(Nd,{...e,node:h})]},h.node_id)})})]}),g]})}function Ad({tables:e,node:t,column:o}){let{resource:r,unit:s,measured:i}=o,a=Gi(e,t,r);return i?a||r!=="GPU"?n("div",{class:r==="memory"&&e.get("memory_pressure",t.node_id)?"pressed":"",children:n(Me,{share:Wi(e,t,r)})}):null:a?.total?n("div",{class:"inline ratio",title:_t(a,s),children:[n(un,{parts:a}),n("span",{class:mn(a)?"t-fail":"",children:[s.text(a.used),n("span",{class:"mute",children:["/",s.text(a.total)]})]})]}):n("span",{class:"mute small",children:["no ",he(r)]})}function $d({memory_threshold:e,memory_total:t,has_memory_monitor:o}){return t?e?`${H(e)} (${Math.round(100*e/t)}%)`:o===!1?"none: Ray's memory monitor is off":"unknown":null}function Nd({node:e,...t}){let{tables:o,now:r}=t,s=ye(!0),a=io(o.where("node_resources",{node_id:e.node_id})).map(u=>{let m=be(u.resource,u.total);return[[u.resource==="memory"?"Memory requested":he(u.resource),m.name].filter(Boolean).join(", "),_t(u,m)]}),l=e.idle_since===null?"":` \xB7 idle for ${L(r-e.idle_since)}`,c=e.memory_used!==null&&e.memory_total&&`${H(e.memory_used)} of ${H(e.memory_total)}`,d=Object.entries(e.labels).filter(([u])=>u!=="ray.io/node-id");return n("tr",{ref:s,class:"chosen opened",children:n("td",{colSpan:2,children:n("div",{class:"halves",children:[n("div",{children:[n(V,{rows:a}),n(Nn,{...t,node_id:e.node_id})]}),n(V,{rows:[["State",e.state+l],["Draining",e.drain_reason],["Type",e.node_type],["Address",e.ip],["Physical memory",c],["Kill threshold",$d(e)],["Spilling",e.object_store_spill_rate?In(e.object_store_spill_rate):null],["Spilled so far",e.object_store_spilled?H(e.object_store_spilled):null],["Labels",d.map(([u,m])=>`${u}=${m}`).join(", ")],["Node id",n(q,{text:e.node_id,children:`${e.node_id.slice(0,12)}\u2026`},"id")]]})]})})})}function zi(e){let{tables:t,now:o}=e,r=t.where("chart_steps",{table:"resources"}),s=Ne(o,{from:fe(r,p=>p.start,o),to:o},"1 h"),[i,a]=M(null),l={tables:t,window:s,pointer:i,point:a},c=new Set([...r.map(p=>String(p.name)),...t.all("resources").map(p=>p.resource)]),d=Fe.filter(p=>c.has(p)),u=[...c].filter(p=>!Fe.includes(p)),[m,f]=E(T(u,p=>p.includes(":"),String),8);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Se,{entries:[["used","Used"],["idle","Reserved, idle"],["free","Free"],["wait","Incoming"]]}),s.picker]}),n("div",{class:"charts",children:[d.map(p=>n(Lo,{name:p,pixelsHigh:104,...l},p)),n(Bi,{...l})]}),n(Hi,{...e}),n("div",{class:"memory-lists",children:[n(Nn,{...e}),n(ji,{...e,window:s})]}),m.length>0&&n("div",{class:"charts custom",children:m.map(p=>n(Lo,{name:p,pixelsHigh:36,showsAmounts:!0,...l},p))}),f]})}var Ji=`.charts {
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
`;var Ki={title:"Usage",widget:"ResourceUsage",View:zi,tables:["resources","nodes","demands"],showsWholeCluster:!0,styles:Ji+Li};var En=5,Vi=[1,2,4,6,5,3];function Mt(e){return e.waiting+e.running}function ft(e){return Mt(e)+e.finished+e.failed+e.cancelled}function qi(e){return e.derived("task_groups","by submit time",t=>T(t,o=>o.is_internal,o=>o.submit_time,o=>o.function))}function Xi(e){return qi(e.tables).filter(t=>z(e,t.job_id))}function Yi(e){return e.length<=En?e:T(e,t=>t.is_internal,t=>t.running?0:t.waiting?1:2,t=>Mt(t)?0:-(t.end_time??0))}function Rt(e,{job_id:t,function:o}){return e.where("task_groups",{job_id:t,function:o})[0]}function We(e,t){return e.function===t.function&&(e.job_id??t.job_id)===t.job_id}function Ge(e){return e.derived("task_groups","colors",()=>{let t=new Set(qi(e).map(o=>o.function));return new Map([...t].map((o,r)=>[o,Vi[r%Vi.length]??0]))})}function Od(e,t){let o=new Set(t.filter(Mt).map(s=>s.job_id)),r=[...o].map(s=>e.get("task_totals",s)?.seconds_left??null);return!o.size||r.includes(null)?null:Y(r,s=>s??0)}function Zi(e,t){let o=t.filter(f=>!f.is_internal);if(!o.length)return["Only Ray's own calls have been made.",""];let r=I(o,ft),s=f=>I(o,p=>p[f]),i=new Set(o.map(f=>f.job_id)),a=I(i,f=>e.get("task_totals",f)?.num_slow??0),l=Od(e,o),c=o.some(f=>f.is_lower_bound),d=s("finished"),u=`${k(d)} of ${$(r,"task")} finished`;c?u=`At least ${$(d,"task")} finished, of ${k(r)} or more`:d===r&&(u=`${r>1?"All ":""}${$(r,"task")} finished`);let m=(f,p,g=p)=>f>0&&`${c?"at least ":""}${$(f,p,g)}`;return[`${u}${l===null?"":`, ${dn(l)} left`}.`,pn([m(s("failed"),"failed"),m(s("retried"),"was retried","were retried"),m(s("cancelled"),"was cancelled","were cancelled"),a>0&&`${$(a,"is","are")} unusually slow`])]}var Id=new Map([["waiting",["clock","wait"]],["running",["play","used"]],["finished",["check","mute"]],["failed",["cross","fail"]],["cancelled",["stop","mute"]]]);function Qi({task:e}){let[t,o]=Id.get(e.status)??["info","mute"];return n(j,{icon:t,tone:o,children:ae(e.status)})}function Qe({job_id:e,function:t,task_id:o,attempt:r}){return{job_id:e,function:t,task_id:o,attempt:r}}function ea(e,{task_id:t}){return t?e.derived("tasks",`attempts ${t}`,r=>r.filter(s=>s.task_id===t)).sort((r,s)=>r.attempt-s.attempt):[]}function ta({status:e,start_time:t,end_time:o},r){let s=e==="running"?r:o;return t===null||s===null?null:Math.max(0,s-t)}function gt(e,t){let{status:o,submit_time:r}=e;if(o==="waiting")return r===null?"Waiting":`Waiting for ${Te(t-r)}`;let s=ta(e,t),i=e.cause==="node_lost"?"Lost with its node":ae(o);return s===null?i:`${i} ${o==="running"?"for":o==="finished"?"in":"after"} ${Te(s)}`}function Bn(e,t,o){if(!t.is_slow)return null;let[r,s]=[ta(t,o),Rt(e,t)?.median_seconds];return r&&s?`${k(r/s,0)} times the median`:"unusually slow"}var Ed=3;function Bd(e){return e.derived("tasks","notable",t=>{let o=(s,i)=>t.filter(a=>a.status===i).sort((a,l)=>(s(a)??Number.MAX_VALUE)-(s(l)??Number.MAX_VALUE)),r=o(s=>s.start_time,"running");return[["Unusually slow",r.filter(s=>s.is_slow)],["Latest to fail",o(s=>-(s.end_time??0),"failed")],["Running longest",r.filter(s=>!s.is_slow)],["Waiting longest",o(s=>s.submit_time,"waiting")]]})}function na({tables:e,now:t,until:o,group:r,isShown:s,selection:i,select:a}){let l=d=>s(d)&&(!r||We(i,d)),c=Bd(e).map(([d,u])=>[d,u.filter(l).slice(0,Ed)]).filter(([,d])=>d.length).slice(0,r?2:3);return n("div",{class:"panel task-panel","data-panel":"notable",children:[i.task_id&&n("p",{class:"small",children:"The selected task is not listed. Only the latest of the tasks that have ended are kept."}),r&&n(jd,{tables:e,now:t,group:r}),c.map(([d,u])=>n("div",{class:"task-list small",children:[n("h3",{children:d}),u.map(m=>n("button",{type:"button",class:`row pool-${Ge(e).get(m.function)??0}`,"data-task":m.task_id,onClick:()=>a(Qe(m)),children:[n("i",{class:"swatch used"}),n("span",{class:"clip",children:m.function}),n("span",{class:"right mute",children:gt(m,o)})]},`${m.task_id} ${m.attempt}`))]},d)),n("p",{class:"mute small",children:"Click a task for its details and its log. Drag to zoom in, and double-click to zoom out."})]})}function jd({tables:e,now:t,group:o}){let{waiting_for_inputs:r,median_seconds:s,p95_seconds:i,tasks_per_minute:a}=o,l=d=>d>0&&`${o.is_lower_bound?"at least ":""}${k(d)}`,c=r?`, ${k(r)} for their inputs`:"";return n(R,{children:[n("div",{class:`row pool-${Ge(e).get(o.function)}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:o.function,children:o.function})]}),n(V,{rows:[["Job",oe(e,o.job_id)],["Running",l(o.running)],["Waiting",o.waiting>0&&l(o.waiting)+c],["Retried",l(o.retried)],["Cancelled",l(o.cancelled)],["Per minute",a!==null&&k(a,a<10?1:0)],["Median",s!==null&&Te(s)],["95% within",i!==null&&Te(i)],["First submitted",o.submit_time!==null&&F(o.submit_time,t)],["Last ended",o.end_time!==null&&F(o.end_time,t)]]})]})}var oa=n("span",{class:"mute",children:"\u2013"});function ra(e){let{groups:t,selection:o}=e,[r,s]=M(""),i=t.length>En,a=i?r.trim().toLowerCase():"",l=Yi(t.filter(g=>g.function.toLowerCase().includes(a))),[c,d]=E(l,En),u=l.find(g=>We(o,g)),m=u&&!c.includes(u)?[...c,u]:c,f=t.some(g=>g.job_id!==t[0]?.job_id),p=(g,y,b="")=>n("th",{class:b,children:[n("i",{class:`swatch ${g}`})," ",y]});return n("div",{"data-panel":"progress",children:[n("table",{class:"task-progress",onKeyDown:g=>xe(g,"td button"),children:[n("thead",{children:n("tr",{children:[n("th",{class:"function",children:"Function"}),n("th",{class:"progress",children:"Progress"}),p("used","Finished","finished"),p("broken","Failed"),p("under-way","Running","not-tiny"),p("wait","Waiting","not-tiny"),n("th",{class:"wide-only",children:"Per minute"}),n("th",{class:"time-left",children:"Time left"}),n("th",{class:"wide-only",children:"Median"}),n("th",{class:"wide-only",children:"95% within"})]})}),n("tbody",{children:m.map(g=>n(Fd,{...e,group:g,namesJob:f},`${g.job_id} ${g.function}`))})]}),i&&n("div",{class:"row tools function-search",children:[d,n("span",{class:"mute small",role:"status",children:[a&&`${k(l.length)} of `,$(t.length,"function")]}),n("input",{type:"search",class:"right",placeholder:"Find a function","aria-label":"Find a function",value:r,onInput:g=>s(g.currentTarget.value)})]})]})}function Fd(e){let{tables:t,selection:o,select:r,group:s,namesJob:i}=e,{job_id:a,function:l,finished:c,failed:d,running:u,waiting:m,cancelled:f}=s,p=We(o,s),g=p&&!o.task_id,y=s.is_lower_bound?"\u2265\u2009":"",b=w=>w?k(w):n("span",{class:"mute",children:"0"}),_=w=>w===null?oa:Te(w),h=s.tasks_per_minute;return n("tr",{class:`pool-${Ge(t).get(l)} ${p?"chosen":""}`,"data-function":l,children:[n("td",{class:"function",children:n("button",{type:"button",class:"row","aria-pressed":g,title:`${l}, ${dt(t,a)}`,onClick:()=>r(g?{}:{job_id:a,function:l}),children:[n("i",{class:"swatch used"}),n("b",{class:"clip",children:l}),i&&n("span",{class:"mute small clip of-job",children:dt(t,a)})]})}),n("td",{class:"progress",title:f?`${k(f)} cancelled`:void 0,children:n(Ae,{parts:[["used",c],["broken",d],["ending",f],["under-way",u],["wait",m]]})}),n("td",{"data-count":"finished",title:y?"Some tasks may be missing from these counts.":void 0,children:[n("b",{class:"nowrap",children:y+k(c)})," ",n("span",{class:"mute nowrap",children:["of ",y+k(ft(s))]})]}),n("td",{"data-count":"failed",children:d?n(j,{icon:"cross",tone:"fail",children:y+k(d)}):n("span",{class:"mute",children:[y,"0"]})}),n("td",{class:"not-tiny",children:b(u)}),n("td",{class:"not-tiny",children:b(m)}),n("td",{class:"wide-only",children:h===null?oa:k(h,h<10?1:0)}),n("td",{children:n(Dd,{group:s})}),n("td",{class:"wide-only",children:_(s.median_seconds)}),n("td",{class:"wide-only",children:_(s.p95_seconds)})]})}function Dd({group:e}){if(!Mt(e)&&!e.is_lower_bound){let o=e.finished===ft(e);return n(j,{icon:o?"check":"stop",tone:"mute",children:o?"Done":"Ended"})}if(e.seconds_left!==null)return n(R,{children:dn(e.seconds_left)});if(e.waiting&&e.waiting_for_inputs===Mt(e))return n("span",{class:"mute",children:"awaits inputs"});let t=e.waiting===ft(e)&&!e.retried&&!e.is_lower_bound;return n("span",{class:"mute",children:t?"not started":"unknown"})}function sa(e){let{tables:t,now:o,until:r,task:s,attempts:i,select:a,open:l}=e,{task_id:c,attempt:d,node_id:u,pid:m,submit_time:f,start_time:p,end_time:g,actor_id:y}=s,b=Rt(t,s)?.median_seconds??null,_=t.get("failures",s.failure_id),h=Bn(t,s,r),w=Object.entries(s.resources).map(([P,N])=>({resource:P,amount:N})),x=f===null||p===null?"":`, after waiting ${ao(Te(p-f))}`,[v,S]=ce(i.filter(P=>P!==s).reverse(),3),A=ye(!0);return n("div",{class:"panel task-panel","data-panel":"task",children:[n("div",{ref:A,class:"column task-summary","aria-live":g===null?"off":"polite",children:[n("div",{class:`row pool-${Ge(t).get(s.function)??0}`,children:[n("i",{class:"swatch used"}),n("h3",{class:"clip",title:s.function,children:s.function}),n("span",{class:"right",children:n(Qi,{task:s})})]}),n("p",{children:[n("b",{class:"outcome",children:[gt(s,r),"."]}),h&&`That is ${h}. `,b!==null&&`Half of these tasks finish within ${ao(Te(b))}.`]})]}),_&&n("p",{class:"t-fail small its-failure",title:_.title,children:_.title}),n(V,{rows:[["Job",oe(t,s.job_id)],["State",s.status==="waiting"&&s.state],["Node",u&&`${Ze(t,u)}${m===null?"":` \xB7 process ${m}`}`],["Asks for",J(w)],["Submitted",f!==null&&F(f,o)],["Started",p!==null&&F(p,o)+x],["Ended",g!==null&&F(g,o)],["Attempt",d===0?"first":`retry ${d}`]]}),v.length>0&&n("div",{class:"task-list small","data-panel":"attempts",children:[n("h3",{children:"Other attempts"}),v.map(P=>n("button",{type:"button",class:"row",onClick:()=>a(Qe(P)),children:[n("b",{class:"nowrap",children:P.attempt===0?"First":`Retry ${P.attempt}`}),n("span",{class:`clip ${P.status==="failed"?"t-fail":"mute"}`,children:[gt(P,r),P.node_id&&` on ${Ze(t,P.node_id)}`]})]},P.attempt)),S]}),n("div",{class:"row tools",children:[_&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({...Qe(s),failure_id:_.failure_id}),l("Failures")},children:"Show in Failures"}),y&&l&&n("button",{type:"button",class:"button",onClick:()=>{a({actor_ids:[y]}),l("Actors")},children:"Show in Actors"}),n(q,{text:c,children:"Copy id"})]}),s.status!=="waiting"&&n(xt,{tables:t,of:{task_id:c,attempt:d},failureId:s.failure_id})]})}var ia=270,Ud=10,Wd=32,aa=3,Gd=16,jn=3;function la(e,t=1){let o=Math.max(t,Math.ceil(e.length/Ud)),r=Math.ceil(e.length/o);return Array.from({length:r},(s,i)=>e.slice(i*o,(i+1)*o))}function ca(e){let t=qe(e,d=>d.nodeId),o=t.length===1&&e.length*jn>ia,r=o?la(e,30):la(t).map(d=>d.flat()),s=(ia-2*aa*r.length)/e.length,i=s<jn?s:Math.min(Gd,Math.floor(s)),a=new Map,l=0;return{bands:r.map(d=>{let u=Math.ceil(d.length*i),m=Math.max(Wd,u+2*aa),f=l+Math.ceil((m-u)/2);d.forEach((g,y)=>{a.set(g,f+y*i)});let p=[...new Set(d.map(g=>g.nodeId))];return l+=m,{lanes:d,nodeIds:p,isPart:o,top:l-m,height:m}}),tops:a,pitch:i,height:l}}function Oo(e,t){let[o,r]=[new Set(e.nodeIds),new Set(e.lanes.map(s=>s.pid))];return t.filter(s=>o.has(s.nodeId)&&(!e.isPart||r.has(s.pid)))}function Io(e,t,o){e.fillStyle=t;let r=String(e.fillStyle),s=[1,3,5].map(i=>Number.parseInt(r.slice(i,i+2),16));return new Int32Array(Uint8ClampedArray.of(...s,255*o).buffer)[0]??0}var Fn=class{constructor(t,o){this.width=t;this.image=new ImageData(t,o),this.cells=new Int32Array(this.image.data.buffer)}width;image;cells;fill(t,o,r,s,i){let{cells:a,width:l}=this,c=Math.min(s,l);for(let d=r*l;d<i*l;d+=l)for(let u=d+o;u<d+c;u++)a[u]=t}};var Ct=5.5,da=13,Hd=60,zd=13,Jd=.15,Kd={failed:"fail",lost:"gone",cancelled:"gone"};function Pt({window:e,width:t,until:o},{start:r,end:s}){let i=e.at(s===1/0?Math.max(r,o):s)*t;return[Math.min(e.at(r)*t,t-1),i]}function Vd(e,t,o){let[r,s]=[new Map,new Map];return({look:i,task:a},l)=>{let[c,d]=[l?r:s,Kd[i]??o.get(a.function)??0],u=c.get(d);if(!u){let m=t(typeof d=="string"?d:`pool-${d}`),f=l?1:Jd;u={solid:Io(e,m,f),tint:Io(e,m,.3*f)},c.set(d,u)}return u}}function qd(e,t,o){let{layout:r,window:s,isLit:i}=t,a=e.canvas.width/t.width,l=Math.max(1,Math.round((r.pitch-(r.pitch>=3?1:0))*a)),c=Math.max(1,Math.round(a)),d=new Fn(e.canvas.width,e.canvas.height),u=Vd(e,o,t.colors),m={paint:void 0,look:"",y:-1,right:0},f=(y,b,_)=>{let{look:h}=y,w=Pt(t,y),x=Math.round(w[0]*a),v=w[1]-w[0]>3?c:0,S=Math.max(x+1,Math.round(w[1]*a)-v);if(m.y===b&&m.paint===_&&m.look===h){if(S<=m.right)return;x=Math.max(x,m.right)}m={paint:_,look:h,y:b,right:S};let A=Math.round(b*a),P=h==="running"||h==="cancelled",N=l>2*c;if(d.fill(P&&!N?_.tint:_.solid,x,A,S,A+l),!P||!N)return;let K=h==="cancelled"?x+S>>1:x+c;d.fill(_.tint,K,A+c,S-c,A+l-c)},[p,g]=[[],[]];for(let[y,b]of r.tops)for(let _ of y.blocks){if(_.start>s.to)break;if(_.end<s.from)continue;let h=i?.(_.task)??!0,w=_.look==="failed"||_.look==="lost";h&&(w||i)?p.push([_,b]):f(_,b,u(_,h)),h&&(w||_.look==="running"||_.isSlow)&&g.push([_,b])}for(let[y,b]of p)f(y,b,u(y,!0));return e.putImageData(d.image,0,0),g}function Xd(e,t){let o=new Map;for(let[r,s]of t){let i=r.look==="failed";if(i?r.end>e.window.to:!r.isSlow)continue;let[,a]=Pt(e,r),l=Math.max(Ct,Math.min(e.width-Ct,a)),c=Math.max(Ct,s+e.layout.pitch/2-.5),d=Math.floor(c/da)*1e4+Math.floor(l/da);(i||!o.has(d))&&o.set(d,{block:r,x:l,y:c})}return[...o.values()]}function pa(e,t,o,r){let s=2*Math.ceil((Ct+1)*r),i=new OffscreenCanvas(s,s),a=i.getContext("2d");return a&&(Object.assign(a,{fillStyle:e,strokeStyle:t,lineWidth:1.2,lineCap:"round"}),a.setTransform(r,0,0,r,s/2,s/2),a.arc(0,0,Ct,0,2*Math.PI),a.fill(),a.stroke(),a.stroke(new Path2D(o))),i}function ua(e,t){let o=e.getContext("2d");if(!o||!e.width||!e.height)return[];let r=getComputedStyle(e),s=p=>r.getPropertyValue(`--${p}`),[i,{pitch:a}]=[e.width/t.width,t.layout],l=qd(o,t,s),c=`${10*i}px ${r.fontFamily}`;Object.assign(o,{font:c,fillStyle:s("ink"),textBaseline:"middle"});let d=-1;for(let[p,g]of a>=zd?l:[]){let[[y,b],_]=[Pt(t,p),p.task.function];p.look!=="running"||b-y<Hd||g===d||(d=g,o.measureText(_).width<(b-y-16)*i&&o.fillText(_,(y+4)*i,(g+a/2)*i))}let u=pa(s("fail"),s("ground"),"M-2-2l4 4m0-4l-4 4",i),m=pa(s("ink"),s("ground"),"M0-3v3l2 1.5",i),f=Xd(t,l);for(let{block:p,x:g,y}of f){let[b,_]=[g,y].map(h=>Math.round(h*i)-u.width/2);o.drawImage(p.look==="failed"?u:m,b??0,_??0)}return f}function Eo(e,t,o,r){let s=t.filter(m=>Math.hypot(m.x-o,m.y-r)<=Ct).at(-1);if(s)return s.block;let{layout:i,window:a,width:l}=e,c=a.from+o/l*(a.to-a.from),[d,u]=[void 0,4];for(let[m,f]of i.tops){if(r<f-.5||r>f+Math.max(1,i.pitch)-.5)continue;let p=Ht(m,c);if(!p||p.start>a.to||p.end<a.from)continue;let[g,y]=Pt(e,p),b=Math.max(0,g-o,o-y);b<u&&([d,u]=[p,b])}return d}var Yd=4,Zd=new Map([["ArrowLeft",[-1,0]],["ArrowRight",[1,0]],["ArrowUp",[0,-1]],["ArrowDown",[0,1]]]);function ma(e){let{tables:t,layout:o,window:r,until:s,chosen:i,selection:a,select:l,dark:c}=e,[d,u]=ue(),m=Z(null),f=Z([]),p=Z(0),[g,y]=M(null),b={layout:o,window:r,width:u,until:s,colors:Ge(t)};a.function!==void 0&&!i&&(b.isLit=x=>We(a,x)),Be(()=>{m.current&&u&&(f.current=ua(m.current,b))},[o,u,c]);let _=i&&Gt(i),h=g&&Eo(b,f.current,...g),w=x=>{let v=Zd.get(x.key);if(!(x.ctrlKey||x.metaKey||x.altKey)){if(v&&x.shiftKey)r.pan(v[0]/4);else if(v){let S=[...o.tops.keys()],A=S[0]&&Ht(S[0],r.from),P=_?Ks(S,_,...v):A;P&&l(Qe(P.task))}else if(["+","=","-"].includes(x.key))r.scale(x.key==="-"?2:.5,_?r.at(_.start):.5);else return;x.preventDefault()}};return n("div",{ref:d,class:"task-canvas",children:[n("canvas",{ref:m,width:Math.round(u*devicePixelRatio),height:Math.round(o.height*devicePixelRatio),style:{cursor:h?"pointer":"crosshair"},tabIndex:0,"aria-label":`The tasks of ${$(o.tops.size,"worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`,onPointerDown:x=>{p.current=x.clientX},onPointerMove:x=>y(x.buttons?null:[x.offsetX,x.offsetY]),onPointerLeave:()=>y(null),onClick:x=>{if(Math.abs(x.clientX-p.current)>Yd)return;let v=Eo(b,f.current,x.offsetX,x.offsetY);l(v?Qe(v.task):{})},onKeyDown:w}),_&&n(Qd,{picture:b,block:_}),g&&h&&n("div",{class:"task-tip small",style:{top:`${g[1]-12}px`,left:`${g[0]}px`,translate:`${-100*g[0]/u}% -100%`},children:[n("b",{class:"clip",children:h.task.function}),n("span",{class:"clip",children:[gt(h.task,s),Bn(t,h.task,s)].filter(Boolean).join(", ")})]})]})}function Qd({picture:e,block:t}){let{layout:o,window:r}=e,{node_id:s,pid:i}=t.task,[,a]=[...o.tops].find(([f])=>f.nodeId===s&&f.pid===i)??[];if(a===void 0||t.end<r.from||t.start>r.to)return null;let[l,c]=Pt(e,t),[d,u]=[Math.max(2,c-l-1),Math.max(2,o.pitch-1)],m={left:`${l}px`,top:`${a}px`,width:`${d}px`,height:`${u}px`};return n("div",{class:"task-ring",style:m})}var fa=.5;function Bo({from:e,to:t},o){let r=(Math.min(t,o)-e)/80;return{from:e-r,to:Math.min(o,t+r)}}function ep(e){let t=new Set;for(let{look:o,isSlow:r}of e)t.add(o),r&&t.add("slow");return t}function ga(e){let{tables:t,blocks:o,chosen:r}=e,s=t.derived("nodes","names",x=>x.map(v=>v.name).join()),{lanes:i,stretches:a,looks:l,latest:c}=Q(()=>({lanes:zs(o,x=>Ze(t,x)),stretches:Js(o),looks:ep(o),latest:Y(o,({start:x,end:v})=>v<1/0?v:x)}),[o,s]),d=Math.max(e.now,c),u=a.at(-1)??{from:d,to:d},m=Bo({from:a[0]?.from??d,to:u.to},d),f=Ne(d,m,"Latest",["Latest",Bo(u,d)],fa),[p,g]=M(null),y=Math.min(f.from,f.unzoomed.from),b=Math.max(f.to,f.unzoomed.to),_=i.filter(x=>x.to>=y&&x.from<=b),h=ca(p?Oo(p,_):_),w=r&&Gt(r);return de(()=>{if(!w)return;let{node_id:x,pid:v}=w.task;if(p&&!Oo(p,i).some(N=>N.nodeId===x&&N.pid===v)&&g(null),w.end>=f.from&&w.start<=f.to)return;let S=a.find(N=>N.to>=w.start),[A,P]=[f.to-f.from,w.start];S&&(S.to<f.from||S.from>f.to)?f.zoom(Bo({...S,to:Math.max(S.to,S.from+fa)},d)):f.pan((P-f.from)/A-.5)},[r?.task_id,r?.attempt]),n("div",{class:"task-timeline","data-panel":"timeline",children:[n("div",{class:"row tools",children:[n("h3",{children:"Timeline"}),p?n("button",{type:"button",class:"button",onClick:()=>g(null),children:[n(B,{name:"left"}),"Show all workers"]}):n("span",{class:"mute small",children:"One lane per worker process"}),n("span",{class:"right row",children:[n(Wr,{window:f}),f.picker]})]}),n("div",{class:"task-lanes",children:[n(ve,{window:f}),n("div",{class:"task-bands",children:h.bands.map((x,v)=>n(tp,{...e,band:x,open:h.bands.length>1?()=>g(x):void 0},v))}),n(we,{window:f,class:"task-plot",children:[h.bands.map((x,v)=>n("div",{class:"task-band",style:{height:`${x.height}px`},children:n(np,{...e,band:x,window:f})},v)),_.length?n(ma,{...e,layout:h,window:f}):n("p",{class:"mute no-tasks",children:o.length?"No task ran in this time. Choose Latest or All to see earlier ones.":"No task is known to have started on a worker yet."})]})]}),n(op,{looks:l,isCrowded:h.pitch<jn})]})}function tp({tables:e,band:t,open:o}){let{nodeIds:r,lanes:s}=t,[i="",a=""]=[r[0],r.at(-1)].map(f=>Ze(e,f??"")),l=r.length===1&&e.get("nodes",r[0])?.state==="DEAD",c=e.get("lost_nodes",r[0])?"now lost":"now gone",d=n(R,{children:[n("span",{class:"row",children:[n("b",{class:"clip",children:i}),r.length>1&&n("span",{class:"mute nowrap",children:["+",r.length-1]})]}),n("span",{class:"mute clip",children:$(s.length,"worker")}),l&&t.height>=46&&n("span",{class:"mute",children:c})]}),u=r.length>1?`${$(r.length,"node")}, ${i} to ${a}`:i,m={style:{height:`${t.height}px`},"data-band":i};return o?n("button",{type:"button",...m,title:`Show only these workers: ${u}`,onClick:o,children:d}):n("div",{...m,title:u,children:d})}function np({tables:e,band:t,window:o}){let r=t.nodeIds.flatMap(i=>e.get("lost_nodes",i)??[]),s=t.nodeIds.length===1;return n(R,{children:r.map(({node_id:i,name:a,ending:l,time:c})=>{if(c===null||c>o.to||!s&&c<o.from)return null;let d=`${a} ${l} at ${F(c,o.now)}`,[u]=e.where("failures",{kind:"node",node_id:i}),m=o.at(c),f=s&&m<.7;return n("div",{class:`node-loss ${s?"alone":""} ${f?"":"terse"}`,style:{left:U(m)},"data-lost":a,children:n("p",{class:"small",title:d,children:[n("b",{class:"row",children:[n(B,{name:"warning"}),f&&n("span",{class:t.height<60?"clip":"",children:d})]}),f&&t.height>=46&&u?.affected[0]&&n("span",{class:"mute clip",children:n(W,{text:u.affected.join("; ")})})]})},i)})})}function op({looks:e,isCrowded:t}){return n("div",{class:"legend",children:[[["running","Still running",n("i",{class:"swatch under-way"},"")],["failed","Failed",n(fn,{},"")],["slow","Unusually slow",n("i",{class:"slow-dot"},"")],["lost","Lost with its node",n("i",{class:"swatch gone"},"")],["cancelled","Cancelled",n("i",{class:"swatch ending"},"")]].map(([r,s,i])=>e.has(r)&&n("span",{children:[i,s]},r)),t&&n("span",{class:"right",children:"Click a node's name to enlarge its lanes."})]})}function ha(e){let{tables:t,now:o,jobs:r,selection:s,select:i}=e,[a,l]=M(!1),c=ea(t,s),d=c.find(N=>N.attempt===s.attempt)??c.at(-1),u=Xi(e),m=d?Rt(t,d):u.find(N=>We(s,N)),f=a||!!m?.is_internal,p=u.filter(N=>N.is_internal),g=f?u:u.filter(N=>!N.is_internal),y=new Set(f?[]:p.map(N=>N.function)),b=N=>z(e,N.job_id)&&!y.has(N.function),_=Hs(t),h=Q(()=>_.filter(N=>b(N.task)),[_,JSON.stringify([r&&[...r],[...y]])]),w=t.get("sources","tasks"),x=w?.stale||w?.problem_codes.includes("tasks_late")?w:void 0,v=Math.min(o,x?.as_of??o),S=p.length>0&&n("label",{class:"row mute small nowrap",children:[n("input",{type:"checkbox",checked:f,onChange:()=>{l(!f),m?.is_internal&&i({})}}),"Ray's own calls (",k(I(p,ft)),")"]});if(!g.length)return n("div",{class:"column",children:[S&&n("div",{class:"right",children:S}),n(rp,{...e})]});let[A,P]=Zi(t,g);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n("p",{class:"lead","data-panel":"lead",children:[n("b",{children:A})," ",P]}),x&&n(j,{icon:"clock",tone:"wait",children:["Task records ",x.as_of===null?"are late":`read ${L(o-v)} ago`]}),S]}),n(ra,{...e,groups:g}),n("div",{class:"split task-stream",children:[n(ga,{...e,blocks:h,until:v,chosen:d}),n("aside",{"aria-label":"Details of tasks",children:d?n(sa,{...e,task:d,attempts:c,until:v}):n(na,{...e,group:m,isShown:b,until:v})})]})]})}function rp({tables:e,jobs:t}){return e.get("sources","task_groups")?n(X,{title:"No tasks are known",children:"The note above says what is missing."}):t&&e.all("task_groups").some(o=>!o.is_internal)?n(X,{title:"No tasks of this job",children:"Choose All jobs to see those of other jobs."}):n(X,{title:"No tasks on this cluster",children:["A function or an actor's method appears here when you call it with ",n("code",{children:".remote()"}),". No setting is needed."]})}var ba=`.under-way {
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
`;var _a={title:"Tasks",widget:"Tasks",View:ha,tables:["task_groups","tasks"],styles:ba};var ip=60;function jo({name:e,ending:t,time:o},r){return`Node ${e} ${t}${o===null?"":` at ${F(o,r)}`}`}function ya({time:e},{from:t,to:o,now:r}){return e!==null&&e>=t&&(e<=o||o>=r)}function Fo({node:e,window:t,named:o}){if(!ya(e,t))return null;let r=t.at(e.time??0);return n("span",{class:`loss ${r>.85?"last":""}`,style:{left:U(r)},title:jo(e,t.now),children:o&&n("span",{children:e.name})})}function xa({tables:e,window:t}){let r=T(e.all("lost_nodes"),a=>a.time).filter(a=>ya(a,t));if(!r.length)return null;let s=r.slice(-ip),i=a=>[s[a-1],s[a+1]].every(l=>!l||Math.abs(t.at(l.time??0)-t.at(s[a]?.time??0))>.15);return n("div",{class:"run losses small","data-panel":"losses",children:[n("span",{class:"t-fail",children:[$(r.length,"node")," lost"]}),n(we,{window:t,class:"track middle",children:s.map((a,l)=>n(Fo,{node:a,window:t,named:i(l)},a.node_id))})]})}var ap=new Map([["INITIALIZING",["clock","wait"]],["SCHEDULING",["clock","wait"]],["PENDING",["clock","wait"]],["RUNNING",["play","used"]],["RESTARTING",["again","fail"]],["RESIZING",["resize","ink"]],["FINISHED",["check","mute"]],["ERRORED",["cross","fail"]],["ABORTED",["stop","mute"]]]),Vt=new Map([["waiting","wait"],["starting","starting"],["running","used"],["stopping","gone"]]),lp=new Map([...Vt,["failed","broken"]]);function Dn(e,{run_id:t}){return Or.flatMap(o=>e.where("train_costs",{run_id:t,spent_on:o}).map(r=>({...r,mark:lp.get(o)??"room",title:o==="failed"?"Attempts that failed":ae(o)})))}function Un({status:e}){let[t,o]=ap.get(e)??["info","mute"];return n(j,{icon:t,tone:o,children:e??"unknown"})}function ht(e){return e.name??`run ${e.run_id.slice(0,Pe)}`}function wa(e){return ht(e).replace(/^ray_train_run-\d{4}-/,"\u2026")}function et(e,{run_id:t}){return T(e.where("train_attempts",{run_id:t}),o=>o.attempt)}function va(e,t){let o=({run_id:r,attempt:s,status:i})=>i!==null&&!e.where("train_phases",{run_id:r,attempt:s,phase:"running"}).length&&!e.where("train_workers",{run_id:r,attempt:s}).length;return qe(t,r=>o(r)||r)}function Wn(e,{run_id:t,attempt:o}){return T(e.where("train_phases",{run_id:t,attempt:o}),r=>r.start_time)}function cp(e){return e===null?"unknown":e>0&&e<5e-5?"<0.0001":k(e,e<.1?4:e<100?2:0)}function ka({tables:e,run:t}){let o=Dn(e,t),r=I(o,i=>i.seconds),s=o.some(i=>i.gpu_hours!==0);return r?n("table",{class:"costs","data-panel":"costs",children:[n("thead",{children:n("tr",{children:[n("th",{children:n("h3",{children:"How the run spent its time"})}),n("th",{children:"Time"}),n("th",{children:"Share"}),s&&n("th",{children:"GPU-hours"})]})}),n("tbody",{children:o.filter(i=>i.seconds>0).map(({title:i,mark:a,seconds:l,gpu_hours:c})=>n("tr",{children:[n("td",{children:[n("i",{class:`swatch ${a}`})," ",i]}),n("td",{children:L(l)}),n("td",{children:[l/r<.005?"<1":Math.round(100*l/r),"%"]}),s&&n("td",{children:cp(c)})]},i))})]}):n("p",{class:"mute",children:t.end_time?"How this run spent its time is unknown.":""})}function Ta({run:e}){return n("div",{class:"column","data-panel":"origin",children:[n("h3",{children:["Job ",e.job_id]}),n(V,{rows:[["Entry point",n(It,{text:e.entrypoint},"entry")],["Controller's log",n(It,{text:e.log_path},"log")],["State tracking",e.tracked?"on":"off"]]})]})}var dp=new Map([["ALIVE","Running"],["DEAD","Stopped"],[null,"unknown"]]);function pp(e){return[...(e.detail??"").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap(t=>(t[1]?.match(/\d+/g)??[]).map(Number))}function up({tables:e,run:t,attempt:o,select:r}){let s=et(e,t).map(a=>a.attempt),i=s.filter(a=>a===1||a===s.length||Math.abs(a-o.attempt)<=2);return n(R,{children:[n("span",{class:"right mute small",children:"Attempt"}),n(_e,{label:"Attempt",options:i,value:o.attempt,choose:a=>r({run_id:t.run_id,attempt:a})})]})}function mp({gpus:e}){let t=e.length>0&&e.every(s=>s.memory_used!==null&&s.memory_total),[o,r]=[I(e,s=>s.memory_used??0),I(e,s=>s.memory_total??0)];return n(Me,{share:t?o/r:null,text:H(o)})}function Sa({cpu_percent:e,memory_used:t,status:o}){return e===null||t===null?o==="ALIVE"?"unknown":"\u2013":`${Math.round(e)}% \xB7 ${H(t)}`}function fp({worker:e,gpus:t}){let o=Object.entries(e.resources??{}).map(([s,i])=>({resource:s,amount:i})),r=({name:s,utilization:i,memory_used:a,memory_total:l})=>[s,i===null?"load unknown":`${Math.round(i)}% load`,a!==null&&l?`${H(a)} of ${H(l)}`:"memory unknown",e.status==="DEAD"&&"last reading"].filter(Boolean).join(" \xB7 ");return n("div",{class:"panel","data-panel":"worker",children:n(V,{rows:[["Ranks",`world ${e.world_rank} \xB7 local ${e.local_rank} \xB7 node ${e.node_rank}`],["Resources",J(o)||"unknown"],["CPU, memory",e.status==="ALIVE"&&Sa(e)],...t.map(s=>[`GPU ${s.device_index}`,r(s)]),["GPU use",!t.length&&e.gpu_ids?.length&&"Ray reports none"],["Log",n(It,{text:e.log_path},"log")]]})})}function Ma(e){let{tables:t,attempt:o}=e,[r,s]=M(null),i=new Set(pp(o)),a={run_id:o.run_id,attempt:o.attempt},l=t.where("train_workers",a),c=t.where("train_gpus",a).length>0,[d,u]=E(T(l,f=>l.length>16&&!i.has(f.world_rank),f=>f.world_rank),16),m=f=>{let{world_rank:p}=f,g=T(t.where("train_gpus",{...a,world_rank:p}),_=>_.device_index),y=o.lost_node_ids.includes(f.node_id??""),b=()=>s(r===p?null:p);return[n("tr",{class:y||i.has(p)?"failed":"",onClick:b,children:[n("td",{children:n("button",{type:"button",class:"opener","aria-expanded":r===p,"aria-label":`Rank ${p}`,children:n("b",{children:p})})}),n("td",{class:"clip",children:t.get("nodes",f.node_id)?.name??f.node_ip}),n("td",{children:f.gpu_ids?f.gpu_ids.join(", ")||"none":"?"}),n("td",{class:"mute",children:f.pid}),n("td",{class:"not-tiny mute",children:c?n(mp,{gpus:g}):Sa(f)}),n("td",{class:"mute",children:y||i.has(p)?n(j,{icon:"cross",tone:"fail",children:y?"Node lost":"Failed"}):dp.get(f.status)??f.status})]},p),r===p&&n("tr",{children:n("td",{colSpan:6,class:"opened",children:n(fp,{worker:f,gpus:g})})},"facts")]};return n("div",{class:"column",children:[n("div",{class:"row",children:[n("h3",{children:"Workers"}),n(up,{...e})]}),l.length?n("table",{class:"workers",children:[n("thead",{children:n("tr",{children:[["Rank","Node","GPU","PID"].map(f=>n("th",{children:f},f)),n("th",{class:"not-tiny",children:c?o.end_time?"Last GPU memory":"GPU memory":"CPU, memory"}),n("th",{children:"Status"})]})}),n("tbody",{children:d.flatMap(m)})]}):n("p",{class:"mute",children:o.status==="PENDING"?"Train assigns ranks once all workers have started.":"No worker was given a rank, or Ray does not report the ranks."}),u]})}var Gn=4,Do=240,gp="Train's state tracking did not report this ending. It is inferred from how the run's actors ended.";function Ra({attempt:e,...t}){let{run:o}=t;return n(R,{children:[o.diagnosis&&n("p",{class:"diagnosis","data-panel":"diagnosis",children:n(W,{text:o.diagnosis})}),e?n("div",{class:"attempt-detail halves",children:[n(hp,{...t,attempt:e}),n(Ma,{...t,attempt:e},o.run_id)]}):n("div",{class:"attempt-detail",children:o.detail?n(Ca,{text:o.detail}):n("p",{class:"mute",children:[ht(o)," has not tried to start workers."]})}),n("div",{class:"run-detail halves",children:[n(ka,{...t}),n(Ta,{run:o})]})]})}function hp({tables:e,now:t,run:o,attempt:r,old:s,selection:i,select:a,open:l}){let c=Wn(e,r),d=r.attempt===et(e,o).length,u=r.detail??(d?o.detail:null),{run_id:m}=o,f=r.status==="PENDING"?e.where("placement_groups",{creator_actor_id:m}):[],p=e.get("waits",f[0]?.placement_group_id),[g,y]=ce(r.lost_node_ids.flatMap(v=>e.get("lost_nodes",v)??[]),3),b=v=>e.where("train_workers",{run_id:m,attempt:r.attempt,node_id:v}).length,_=c.find(v=>v.phase==="running")?.end_time,h=e.where("train_phases",{run_id:m,phase:"running"}).filter(v=>v.attempt>r.attempt),w=_?T(h,v=>v.attempt)[0]:void 0,x=c.map(v=>`${v.phase} ${L((v.end_time??t)-v.start_time)}`);return n("div",{class:"column","data-panel":"attempt",children:[n("div",{class:"row",children:[n("h3",{class:"clip",children:[ht(o),", attempt ",r.attempt]}),n(Un,{status:r.status}),u&&n("span",{class:"right",children:n(q,{text:u,children:"Copy error"})})]}),n(V,{rows:[["When",`${F(r.start_time,t)} to ${r.end_time===null?"now":F(r.end_time,t)}`],["Phases",x.join(" \xB7 ")],["Then",w&&`running again ${L(w.start_time-(_??t))} later, as attempt ${w.attempt}`]]}),p&&n("p",{"data-panel":"wait",children:[n(St,{wait:p})," ",n(me,{old:s})," ",n(W,{text:`${p.message} ${p.note}`})," ",l&&n("button",{type:"button",class:"link",onClick:()=>{a({...i,placement_group_id:p.wait_id}),l("Waiting")},children:"Show in Waiting"})]}),g.map(v=>n("p",{class:"t-fail",children:[n("b",{children:jo(v,t)}),", with ",$(b(v.node_id),"worker")," of this attempt."]},v.node_id)),y&&n("p",{class:"t-fail",children:y}),u&&n(Ca,{text:u},`${o.run_id} ${r.attempt}`),d&&o.inferred&&n("p",{class:"mute small",children:gp})]})}function Ca({text:e}){let[t,o]=M(!1),r=e.trim().split(`
`),s=t?r:r.map(d=>d.length>Do?`${d.slice(0,Do)}\u2026`:d),i=s.findLastIndex(d=>new RegExp(Cr).test(d)),a=i<0?s.length-1:i,[l,c]=t?[0,s.length]:[Math.max(0,a-Gn),a+Gn+1];return n(R,{children:[n("pre",{class:"error",children:[n("span",{class:"mute",children:s.slice(l,a).map(d=>`${d}
`)}),n("b",{class:"t-fail",children:s[a]}),s.slice(a+1,c).map(d=>`
${d}`)]}),(r.some(d=>d.length>Do)||a>Gn||s.length>a+Gn+1)&&n("button",{type:"button",class:"button","aria-expanded":t,onClick:()=>o(!t),children:t?"Less":"Full traceback"})]})}function Pa(e){let{tables:t,now:o,run:r,window:s,chosen:i,select:a}=e,{run_id:l}=r,c=et(t,r),d=Dn(t,r),u=I(d,h=>h.spent_on==="failed"?h.seconds:0),m=I(d,h=>h.spent_on==="running"?h.seconds:0),f=c.flatMap(h=>h.lost_node_ids.flatMap(w=>t.get("lost_nodes",w)??[])),p=r.start_time===null?0:(r.end_time??o)-r.start_time,g=I(d,h=>h.seconds),y=r.status!==null&&g>0,b=u?`${Math.round(100*u/g)}% failed`:m?`trained ${L(m)}`:"has not trained",_=r.start_time!==null&&ct(s,r.start_time,c[0]?.start_time??r.end_time);return n("div",{class:`run ${i?"chosen":""}`,"data-run":ht(r),children:[n("button",{type:"button",class:"about","aria-pressed":i,onClick:()=>a({run_id:l}),children:[n("span",{class:"row",children:[n("b",{class:"clip",title:ht(r),children:wa(r)}),n("span",{class:"right",children:n(Un,{status:r.status})})]}),n("span",{class:"row mute small",children:[n("span",{class:"clip",children:[$(c.length,"attempt"),p>0&&` \xB7 ${L(p)}`]}),r.inferred&&n("span",{class:"right",children:"inferred"})]})]}),n(we,{window:s,class:"track middle",children:[_&&n("i",{class:"block room",style:_,title:"Before the first attempt"}),va(t,c).map(([h,...w])=>h?w.length?n(bp,{...e,attempts:[h,...w]},h.attempt):n(_p,{...e,attempt:h,next:c[h.attempt]},h.attempt):null),[...new Set(f)].map(h=>n(Fo,{node:h,window:s},h.node_id))]}),n("div",{class:"spent small",children:[n("div",{class:"row",children:[n("b",{children:y?`${Math.round(100*m/g)}%`:"unknown"}),n("span",{class:"right mute",children:y&&b})]}),n(Ae,{parts:d.map(({mark:h,seconds:w})=>[h,w/g>.002?w:0])})]})]})}function bp({window:e,select:t,shown:o,attempts:r}){let[s,i]=[r[0],r.at(-1)],a=s&&i&&ct(e,s.start_time,i.end_time);if(!a)return null;let l=()=>t({run_id:i.run_id,attempt:i.attempt}),c=`${$(r.length,"attempt")}, none started`;return n("div",{class:"attempt",style:a,"data-attempt":i.attempt,children:[n("button",{type:"button",class:"flag clip","aria-pressed":r.some(d=>d===o),onClick:l,children:[n("span",{children:"attempts "}),s.attempt,"\u2013",i.attempt]}),n("div",{class:"phases",children:n("button",{type:"button",tabIndex:-1,class:"wait retries",title:c,onClick:l,children:n("span",{class:"clip",children:c})})})]})}function _p({tables:e,now:t,window:o,select:r,shown:s,attempt:i,next:a}){let{run_id:l,attempt:c,start_time:d,end_time:u,num_workers:m}=i,f=ct(o,d,u);if(!f)return null;let p=()=>r({run_id:l,attempt:c}),g=Wn(e,i),y=i.status==="FINISHED"&&a&&`${m??"?"}\u2192${a.num_workers??"?"}`,b=(u??t)<=o.to;return n("div",{class:"attempt",style:f,"data-attempt":c,children:[n("button",{type:"button",class:"flag clip","aria-pressed":i===s,onClick:p,children:[n("span",{children:"attempt "}),c]}),n("div",{class:"phases",children:[g.map(({phase:_,start_time:h,end_time:w},x)=>{let v=o.at(h),S=v-o.at(g[x-1]?.end_time??d);return ct(o,h,w)&&[S>.001&&n("i",{class:"room",style:{flexGrow:1e3*S}},"gap"),n("button",{type:"button",tabIndex:-1,class:Vt.get(_),style:{flexGrow:1e3*(o.at(w??t)-v)+.01},title:`${_} for ${L((w??t)-h)}`,onClick:p,children:_==="running"&&m!==null&&n("span",{children:$(m,"worker")})},_)]}),g.at(-1)?.end_time!==null&&g.at(-1)?.end_time!==u&&n("i",{class:"room",title:"Ray does not report the phase",style:{flexGrow:1e3*(o.at(u??t)-o.at(g.at(-1)?.end_time??d))+.01}})]}),b&&i.status==="ERRORED"&&n("button",{type:"button",class:"pin","aria-pressed":i===s,"aria-label":`Error of attempt ${c}`,onClick:p,children:n(B,{name:"cross"})}),b&&y&&n("span",{class:"resized",title:"Resized",children:y})]})}var yp=4;function Aa(e,t){let o=fe(e,s=>s.start_time??t,t),r=Y(e,s=>s.end_time??t,o);return{from:o,to:r>=t?t:r+(r-o)/50}}function $a(e){let{tables:t,now:o,selection:r}=e,s=T(t.all("train_runs").filter(p=>z(e,p.job_id)),p=>p.end_time!==null,p=>-(p.start_time??o)),[i,a]=E(s,20),l=s.find(p=>p.run_id===r.run_id)??s[0],c=Ne(o,Aa(i,o),"All",["This run",Aa(l?[l]:[],o)]);if(!l)return n(X,{title:`No Train runs ${e.jobs?"in this job":"on this cluster"}`,children:["A run appears here when ",n("code",{children:"trainer.fit()"})," starts it. No setting is needed. If Train v2 is not yet the default, set ",n("code",{children:"RAY_TRAIN_V2_ENABLED=1"}),"."]});let d=et(t,l),u=r.run_id===l.run_id?r.attempt:void 0,m=d.find(p=>p.attempt===u)??d.at(-1),f=[...Vt].map(([p,g])=>[g,ae(p)]);return n("div",{class:"column",children:[n("div",{class:"row tools",children:[n(Se,{entries:[...f,["room","Other"],["failure-key","Failure"]]}),c.picker]}),n("div",{class:"runs",children:[n("div",{class:"run heads mute small",children:[n("span",{children:[$(s.length,"run"),s.length>yp&&"; scroll for more"]}),n("div",{class:"middle",children:n(ve,{window:c})}),n("span",{class:"wide-only",children:"Training time"})]}),n(xa,{...e,window:c}),i.map(p=>n(Pa,{...e,run:p,window:c,shown:p===l?m:void 0,chosen:p===l},p.run_id)),a]}),n(Ra,{...e,run:l,attempt:m})]})}var Na=`.starting {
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
`;var La={title:"Train",widget:"TrainTimeline",View:$a,tables:["train_runs"],styles:Na};var wp=5;function vp({wait_id:e,kind:t,name:o,shape:r,owner:s,reason:i,message:a,expected:l}){return t==="task"?e:JSON.stringify([t,o,r,s,i,a,l])}function Hn({tables:e,now:t,jobs:o}){let r=e.derived("waits","cards",i=>{let a=i.filter(c=>!c.is_rays_own_start),l=T(a,c=>c.rank,c=>c.since,c=>c.wait_id);return[...G(l,vp).values()]}),s=i=>t-(i.since??t)>wp;return r.map(i=>i.filter(a=>z({jobs:o},a.job_id))).map(i=>i[0]?.reason==="starting"?i.filter(s):i).filter(i=>i.length>0)}function zn(e,{placement_group_id:t,actor_ids:o}){return e.some(({wait_id:r})=>r===t||o?.includes(r))}var kp=3;function Uo({id:e,is_actor:t}){return t?{actor_ids:[e]}:{placement_group_id:e}}function Oa({blockers:e,...t}){let{tables:o,now:r,select:s,open:i}=t,[a,l]=ce(e,kp),[c,d]=M(null),u=a.find(({id:b})=>b===c),m=b=>!i||!Mi(o,Uo(b)),f=b=>{s(b===u?{}:Uo(b)),m(b)?d(b===u?null:b.id):i?.("Bundles")},p=({id:b,name:_})=>{s({job_id:b,function:_}),i?.("Tasks")},g=b=>b&&`${k(b)} running task${b>1?"s":""}`,y=({idle:b,owner:_,since:h,num_tasks:w})=>[b&&"empty",g(w),_,h&&`${L(r-h)} old`].filter(Boolean).join(", ");return n(R,{children:[n("p",{class:"small",children:["In the way:"," ",a.map((b,_)=>n("span",{children:[_>0&&", ",b.num_tasks&&!i?n("b",{children:b.name}):n("button",{type:"button",class:"link","aria-expanded":!b.num_tasks&&m(b)?b===u:void 0,onClick:()=>(b.num_tasks?p:f)(b),children:b.name}),n("span",{class:"mute",children:[" (",y(b),")"]})]},b.id+b.name)),l&&n(R,{children:[", ",l]}),"."]}),u&&n($n,{tables:o,selection:Uo(u)})]})}function Ia({alike:e,...t}){let{now:o,selection:r,old:s}=t,[i]=e,a=zn(e,r),l=ye(a),c=i.since===null?null:o-i.since,d=o>(i.overdue_from??o),u=i.scaling==="launching"||i.scaling==="can_launch"&&!d,m=De(i.managed_by);return n("div",{ref:l,class:`reason ${a?"chosen":""}`,"data-wait":i.title,children:[n("div",{class:"why",children:[n("div",{class:"row",children:[n("b",{class:"clip",title:i.title,children:i.title}),e.length>1&&n("b",{class:"nowrap",children:["\xD7 ",k(e.length)]}),m&&n("span",{class:"library",children:m}),n(St,{wait:i}),n(me,{old:s}),c!==null&&n("span",{class:"right mute small",children:[i.kind==="group"?"waited":"seen for"," ",L(c)]})]}),n("h3",{class:i.expected||i.reason==="starting"?"calm":"",children:n(W,{text:i.message})}),n("p",{class:"mute small",children:[i.shape,i.owner].filter(Boolean).join(" \xB7 ")}),i.blockers.length>0&&n(Oa,{...t,blockers:i.blockers}),i.note&&n("p",{class:"small",children:[n(W,{text:i.note}),i.launched!==null&&` The launch began ${L(o-i.launched)} ago.`,d&&n("span",{class:"t-fail",children:[" ","The autoscaler has launched nothing. Look in monitor.log on the head."]})]})]}),n(Mp,{wait:i}),n("div",{class:"remedy small",children:[!s&&(i.expected||u&&!i.fix)&&n("b",{children:"No action needed."}),i.fix&&n(Tp,{fix:i.fix,optional:i.expected,copyable:!s}),i.fix?.code&&e.some(({fix:f})=>f?.code!==i.fix?.code)&&n("p",{class:"mute",children:["This code is for the first of the ",k(e.length),". ",n("code",{children:"ipyray.explain()"})," ","has the fix for each."]})]})]})}function Tp({fix:e,optional:t,copyable:o}){return n(R,{children:[n("div",{class:"row",children:[n("p",{children:[!t&&n("b",{children:"Fix "}),n(W,{text:e.title})]}),e.code&&o&&n("span",{class:"right",children:n(q,{text:e.code,children:"Copy"})})]}),e.code&&n(Sp,{text:e.code})]})}function Sp({text:e}){let[t,o]=M(!1),r=e.split(`
`).filter(i=>i.trim()),s=i=>!t&&i<r.length-1&&/^(import|from) /.test(r[i]??"");return n("pre",{class:"fix",children:r.map((i,a)=>s(a)?n("button",{type:"button",class:"clip mute",title:i,onClick:()=>o(!0),children:i},a):n("span",{children:n(yt,{code:!0,children:i})},a))})}function Mp({wait:e}){let{resource:t,needed:o,bars:r,reason:s}=e;if(t===null||o===null||!r.length)return n("div",{});let i=Y(r,u=>u.free+u.reserved_idle+u.used,o),a=be(t,i),l=s==="busy"||s==="fragmented"||e.expected,c=u=>!l&&u<o,d=u=>n("div",{class:"boxes",children:[u.map(([m,f])=>f>0&&n("span",{style:{width:U(f/i)},children:n("i",{class:m})},m)),n("u",{style:{left:U(o/i)}})]});return n("div",{class:"arithmetic small",children:[n("b",{children:"Needs"}),d([["wait",o]]),n("b",{class:"clip",children:[a.text(o)," ",a.name||he(t)]}),r.flatMap(({label:u,free:m,reserved_idle:f,used:p})=>[n("span",{class:"mute clip",children:u},u),d([["free",m],["idle",f],["used",p]]),n("span",{class:c(m)?"t-fail":"mute",children:c(m)?`${a.text(o-m)} short`:`${a.text(m)} free`},`${u} rest`)])]})}function Ea({tables:e,now:t,old:o,jobs:r}){let s=T(e.all("idles").filter(l=>z({jobs:r},l.job_id)),l=>l.reason!=="possibly_leaked",l=>!l.placement_group_id,l=>l.since),[i,a]=E(s,10);return s.length?n("div",{"data-panel":"idle",children:[n("div",{class:"idler heads mute small",children:[n("h3",{children:"Held but idle"}),n("span",{children:"Amount"}),n("span",{children:"Idle for"}),n("span",{children:"Why"}),n(me,{old:o})]}),i.map(({idle_id:l,name:c,amounts:d,since:u,message:m,fix:f})=>n("div",{class:"idler",children:[n("b",{class:"clip",children:c}),n("span",{children:J(Object.entries(d).map(([p,g])=>({resource:p,amount:g})))}),n("span",{children:u===null?"unknown":L(t-u)}),n("div",{children:[n("p",{class:"mute",children:n(W,{text:m})}),f&&n("p",{class:"small",children:[n("b",{children:"Fix"})," ",n(W,{text:f.title})]})]}),f?.code&&!o&&n(q,{text:f.code,children:"Copy fix"})]},l)),a]}):null}var Ba=20;function ja(e){let{selection:t,old:o}=e,r=Hn(e),[s,i]=E(r.length>Ba?T(r,l=>!zn(l,t)):r,Ba),a=e.tables.get("sources","placement_groups");return!r.length&&a?.problem_codes.includes("still_reading")?n(X,{title:"Reading\u2026",children:"The cluster's work follows in a moment."}):n("div",{class:"column",children:[!r.length&&(o?n(X,{title:"Nothing was waiting at the last reading",children:n(me,{old:o})}):n(X,{title:e.jobs?"Nothing of this job is waiting":"Nothing is waiting",children:["A group, actor or task that cannot start appears here, with the reason. To check a request before making it, call ",n("code",{children:"ipyray.will_fit()"}),"."]})),s.map(l=>n(Ia,{...e,alike:l},l[0].wait_id)),i,e.jobs&&r.some(([l])=>l.job_id===null)&&n("p",{class:"mute small",children:"Work whose job Ray does not tell is shown for every job."}),n(Ea,{...e})]})}var Fa=`.reason {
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
`;var Da={title:"Waiting",widget:"Waiting",View:ja,tables:["placement_groups"],styles:Fa,badge(e){let t=Hn(e);return{count:t.length,urgent:t.some(([o])=>o.is_held_up)}}};var qt=[La,pi],tt=[Ki,Es,Ni,_a,Ms,Da,si,...qt];var Cp=4,Pp=new Map([["never_fits",["never","fail"]],["waiting",["clock","wait"]],["idle_gpu",["pause","used"]],["possibly_leaked",["pause","used"]]]);function Ua(e){let t=e.tables.derived("alerts","sorted",a=>T(a,l=>l.priority,l=>l.since,l=>l.alert_id)),o=t.filter(a=>z(e,a.job_id)),r=t.length-o.length,[s,i]=ce(o,Cp);return t.length?n("div",{class:"attention","data-panel":"attention",children:[n("b",{class:"mute small",children:"Needs attention"}),n(me,{old:e.old}),s.map(a=>n(Ap,{...e,alert:a},a.alert_id)),i&&n("span",{class:"small",children:i}),r>0&&n("span",{class:"mute small",children:[$(r,"alert")," of other jobs"]})]}):null}function Ap({alert:e,now:t,select:o,open:r}){let{kind:s,severity:i,name:a,summary:l,since:c,tab:d}=e,[u,m]=Pp.get(s)??(i==="error"?["cross","fail"]:["warning","wait"]),f=n(R,{children:[n("span",{class:`t-${m} nowrap`,children:n(B,{name:u})}),n("b",{class:"clip",children:a}),n("span",{class:"nowrap",children:[l,e.shows_age&&c!==null&&` for ${L(t-c)}`]})]}),p={class:"row",title:e.message,"data-alert":s};return d===null?n("span",{...p,children:f}):n("button",{type:"button",...p,onClick:()=>{o(e.selection),r?.(d)},children:f})}var $p="Logical use: what Ray has allocated. The Usage tab has physical use for each node.",Np=.8,Lp=new Map([["Nodes",""],["Memory","Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node."],["Object store","What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node."]]);function Wa({tables:e}){return n("div",{class:"headline",children:[Fe.map(t=>n(Op,{name:t,tables:e},t)),n(Ep,{tables:e})]})}function Wo({name:e,value:t,unit:o,bar:r,children:s}){return n("div",{"data-figure":e,title:Lp.get(e)??$p,children:[n("div",{class:"row",children:[n("b",{children:e})," ",n("span",{class:"big",children:t})," ",n("span",{class:"mute small",children:o})]}),r,n("div",{class:"mute small",children:s})]})}function Op({name:e,tables:t}){let o=t.get("resources",e),r=t.all("resources").length>0;if(!o||!(o.total||o.incoming))return n(Wo,{name:he(e),value:r?"\u2013":"?",unit:"",bar:n(Ae,{parts:[]}),children:r?"none on any node":"no node is reporting"});let s=be(e,o.total+(o.incoming??0)),i=`of ${s.text(o.total)} ${s.name||"used"}${e==="memory"?" requested":""}`;return n(Wo,{name:he(e),value:s.text(o.used),unit:i,bar:n(un,{parts:o}),children:[mn(o)&&n("span",{class:"t-fail",children:"inconsistent \xB7 "}),o.reserved_idle!==0&&n("span",{class:"nowrap",children:[s.text(o.reserved_idle)," reserved \xB7 "]}),n("span",{class:"nowrap",children:[s.text(o.free)," free"]}),o.incoming!==0&&n(R,{children:[" \xB7 ",n("span",{class:"t-wait nowrap",children:[o.incoming==null?"?":s.text(o.incoming)," incoming"]})]}),e==="object_store_memory"&&n(Ip,{tables:t,full:o.used>Np*o.total})]})}function Ip({tables:e,full:t}){let[o]=e.all("spilled");return o?.size?n(R,{children:[" \xB7 ",n("span",{class:t?"t-wait nowrap":"nowrap",children:[o.is_lower_bound&&"at least ",H(o.size)," spilled so far"]})]}):null}function Ep({tables:e}){let t=e.all("node_types"),o=I(t,d=>d.running),r=I(t,d=>d.pending),s=I(t,d=>d.terminating??0),i=t.some(d=>d.terminating===null),a=[["used",o],["wait",r],["ending",s]],l=a.flatMap(([d,u])=>Array(Math.min(u,17)).fill([d,1])),c=n(Ae,{parts:l.length<=16?l:a});return n(Wo,{name:"Nodes",value:k(o),unit:"running",bar:c,children:[n("span",{class:r?"t-wait":"",children:[k(r)," pending"]}),!i&&n("span",{class:s?"":"dispensable",children:[" \xB7 ",n("span",{class:"nowrap",children:[k(s)," terminating"]})]})]})}function Ga(e,t){let o=new Map;for(let{as_of:r,problem:s,problem_codes:i,problem_parts:a,stale:l}of e){if(!s)continue;let c=r===null?[]:[`Some of this data is ${L(t-r)} old.`],d=i[0]??"other",u=`${c} ${d==="other"?s:d}`,m=o.get(u)?.sentences??[],f=a.length?a:[s];o.set(u,{sentences:new Set([...m,...c,...f]),stale:l})}return[...o.values()].map(({sentences:r,stale:s})=>({text:[...r].join(" "),stale:s}))}var Bp="The kernel has stopped sending. If it was restarted, run this cell again. If one long call is blocking it, updates will resume after that call.";function Ha({tables:e,of:t,heartbeat:o,silent:r}){let s=new Map,i=e.cluster?.problem;if(r)s.set(Bp,["clock","wait"]);else if(i&&["paused","closed"].includes(o.state))s.set(i,["info","mute"]);else if(i){let a=o.as_of===null?"":` Shown as of ${F(o.as_of,o.now)}.`;s.set(i+a,["cross","fail"])}else{let a=t.includes("demands")?e.all("backlog")[0]:void 0;if(a){let d=a.scaling==="not_launching";s.set(a.message,d?["cross","fail"]:["clock","wait"])}if(t.includes("node_types"))for(let{message:d}of e.all("unneeded_launches"))s.set(d,["info","mute"]);let l=[...t,"recording","clock","internal"],c=e.all("sources").filter(({table:d})=>l.includes(d));for(let{text:d,stale:u}of Ga(c,o.now))s.set(d,u?["clock","wait"]:["info","mute"])}return n("div",{class:"notices",role:"status",children:[...s].map(([a,[l,c]])=>n("p",{class:`notice ${c==="fail"?"alarm":""}`,children:[n("span",{class:`t-${c}`,children:n(B,{name:l})}),n("span",{children:n(W,{text:a})})]},a))})}function za({report:e}){let[t,o]=M({}),r=async()=>{if(t.busy)return o({});o({busy:!0});let{name:s,page:i,problem:a}=await e();if(o(a?{problem:a}:{}),!i)return;let l=URL.createObjectURL(new Blob([i],{type:"text/html"}));Object.assign(document.createElement("a"),{href:l,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(l),6e4)};return n("button",{type:"button",class:"button save","aria-busy":!!t.busy,title:t.problem??"Saves the monitor's history as one HTML file, which is not redacted.",onClick:r,children:t.busy?"Waiting for the kernel\u2026":t.problem?"Not saved. Try again":"Save report"})}function Ja(e){let{kind:t,job:o,chooseJob:r,heartbeat:s,player:i,clock:a,report:l,...c}=e,[d,u]=M("Usage"),m=tt.find(P=>P.widget===t),f=m?[m]:tt,p=m??tt.find(P=>P.title===d),g=c.tables.cluster,y=[g?.ray_version&&`Ray ${g.ray_version}`,g?.address,g?.origin&&`from ${g.origin}`],[b,_]=M(!1),h=!!g?.problem||b,w=c.tables.all("old_reasons")[0]?.as_of??(h?s.as_of:null),x=s.state==="replay"?()=>s.now:a,v={...c,jobs:Jr(c.tables,o),now:s.as_of??a(),old:w===null?null:{age:()=>x()-w},...m?{}:{open:u}},S=f[0]?.title==="Usage",A=p?.showsWholeCluster?`The figures ${S?"above and below":"below"} are the whole cluster's.`:S?"The figures above are the whole cluster's.":null;return n("section",{class:`widget${v.dark?" dark":""}${h?" stale":""}`,"aria-label":`Ray cluster: ${m?.title??"dashboard"}`,onKeyDown:P=>P.key==="Escape"&&v.select({}),children:[n(Fr,{}),n("header",{class:"top row",children:[n("div",{class:"identity",children:[n("h2",{children:g?.name??"Ray cluster"}),n("span",{class:"mute",children:y.filter(Boolean).join(" \xB7 ")})]}),s.state==="replay"?n(Wp,{heartbeat:s}):n(Hp,{heartbeat:s,clock:a,failing:!!g?.problem,onSilence:_}),l&&!m&&g?.session&&n(za,{report:l})]}),g?.session?n(R,{children:[S&&n(Wa,{tables:v.tables}),i?n(zr,{player:i}):s.state==="replay"&&n("p",{class:"scrubber unready mute",children:n(W,{text:s.problem??"Loading the recording. Until then, its last reading is shown."})}),!m&&n(Ua,{...v}),!v.only.length&&n(Xr,{scene:v,job:o,chooseJob:r,isReplay:s.state==="replay",unfiltered:A,children:m?n("h3",{class:"only-tab",children:m.title}):n(Fp,{active:p,choose:u,scene:v})}),n(Ha,{tables:v.tables,of:p?.tables??[],heartbeat:s,silent:b}),f.map(P=>n(Up,{tab:P,shown:P===p,scene:v},P.title))]}):n("div",{class:"body",children:n(X,{title:g?.problem?"No cluster to show":"Connecting\u2026",children:[n(W,{text:g?.problem??s.problem}),g?.problem&&s.state==="polling"&&" This view keeps trying."]})})]})}function jp({tables:e},t){let[o]=M(()=>new Set(tt.filter(r=>!qt.includes(r))));for(let r of qt.filter(s=>!o.has(s)))(r===t||e.all(r.tables[0]).length)&&o.add(r);return tt.filter(r=>o.has(r))}function Fp({active:e,choose:t,scene:o}){let r=jp(o,e);return n("div",{class:"tabs",role:"tablist",onKeyDown:s=>xe(s,"[role=tab]")?.click(),children:r.map(s=>n("button",{class:qt.includes(s)?"library":void 0,type:"button",role:"tab","aria-selected":s===e,tabIndex:s===e?0:-1,onClick:()=>t(s.title),children:[s.title,n(Dp,{tab:s,scene:o})]},s.title))})}function Dp({tab:e,scene:t}){let o=e.badge?.(t);if(!o?.count)return null;let r=o.urgent?e.title==="Waiting"?"":"alarm":"calm";return n("span",{class:`badge ${r}`,children:k(o.count)})}function Up({tab:e,shown:t,scene:o}){let[r]=M({});return t&&(r.view=n(e.View,{...o})),n("div",{class:"body",role:"tabpanel","aria-label":e.title,hidden:!t,children:r.view})}function Wp({heartbeat:{now:e,file:t}}){return n("span",{class:"age row",children:[n(j,{icon:"back",tone:"ink",children:"Replay"}),e>0&&n("time",{class:"mute",children:[pe(e),", ",te(e)," ",Br(e)]}),t&&n("span",{class:"mute clip file",title:t,children:["\xB7 ",t]})]})}function Gp(e,t,o){return e.state==="closed"?{icon:"stop",tone:"mute",text:"Closed"}:e.state==="paused"?{icon:"pause",tone:"mute",text:"Paused"}:t?{icon:"clock",tone:"wait",text:"Stale"}:e.as_of===null?{icon:"clock",tone:"wait",text:"Waiting"}:o?{icon:"cross",tone:"fail",text:"Disconnected"}:null}function Hp({heartbeat:e,clock:t,failing:o,onSilence:r}){gn();let s=t(),i=e.state==="polling"&&s-e.now>2*e.interval+8;de(()=>r(i),[i,r]);let a=Gp(e,i,o);return n("span",{class:"age row",children:[a?n(j,{icon:a.icon,tone:a.tone,children:a.text}):n("b",{class:"row",children:[n("i",{class:"dot"}),"Live"]}),e.as_of!==null&&n("span",{class:"mute",children:[L(Math.max(1,s-e.as_of))," ago"]})]})}var Ka=`.top {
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
.tab-row:has(.library + .library + .library) {
  column-gap: clamp(11px, 4cqw - 23px, 20px);
}
@container (min-width: 621px) {
  .tabs :not(.library) + .library {
    --space: clamp(8px, 4cqw - 26px, 20px);
    position: relative;
    margin-left: var(--space);
  }
  .tabs :not(.library) + .library::before {
    content: "";
    position: absolute;
    inset: 8px auto 7px calc(-1 * var(--space) - 1px);
    border-left: 1px solid var(--line);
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
`;var Va=`.job-filter {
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
`;var qa=`/* The log panel. It is one column in a side panel, and has its controls in one row if it is wide. */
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
`;var Xa=`.brush {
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
`;var Ya=`/* Colours, type and the marks that all views share. Each meaning has one colour and one shape. */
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
`;var Xp=[Ya,Ka,Xa,Va,qa,...tt.map(e=>e.styles??""),ur].join(""),Yp=[],Zp={},Za=["change:selection","change:job","change:_only","change:_roles"],Qp='.ipyray-view{min-width:0}.ipyray-view:not([style*="width"]){flex-grow:1}';function eu(e){let[t=0,o=0,r=0]=getComputedStyle(e).color.match(/[\d.]+/g)?.map(Number)??[];return t+o+r>384}async function Qa({model:e,el:t}){let o=t.appendChild(document.createElement("div"));o.className="ipyray",o.dataset.lmSuppressShortcuts="true",t.classList.add("ipyray-view");let r=t.appendChild(document.createElement("style"));r.textContent=Qp;let s=o.attachShadow({mode:"open"}),i=String(e.get("_channel")).replace("IPY_MODEL_",""),a=new sn(await e.widget_manager.get_model(i),d);await a.ready;function l(p){e.set("selection",p),e.save_changes()}function c(p){e.set("job",p),e.save_changes()}function d(){if(document.hidden)return;let p=e.get("selection")??{},[g,y]=[String(e.get("_kind")),e.get("_only")??Yp],b=e.get("_roles")??Zp,_=e.get("job")??null,h={kind:g,only:y,roles:b,dark:eu(o),selection:p,select:l,job:_,chooseJob:c};Qn(n(an.Provider,{value:a,children:[n("style",{children:Xp}),n(Ja,{...h,tables:a.tables,colors:a.colors,heartbeat:a.heartbeat,player:a.player,clock:()=>a.now(),report:a.connected?a.report:void 0})]}),s)}let u=new MutationObserver(d);u.observe(document.body,{attributeFilter:["class","data-jp-theme-light"]});let m=new IntersectionObserver(d);m.observe(o),document.addEventListener("visibilitychange",d);let f=matchMedia("(prefers-color-scheme: dark)");f.addEventListener("change",d);for(let p of Za)e.on(p,d);return d(),()=>{a.close(),u.disconnect(),m.disconnect(),document.removeEventListener("visibilitychange",d),f.removeEventListener("change",d);for(let p of Za)e.off(p,d);Qn(null,s),o.remove(),r.remove()}}function f0(e,t){return Qa({model:pr(t),el:e})}var g0={render:Qa};export{g0 as default,f0 as page};
