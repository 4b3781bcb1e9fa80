const ie=4289,re=[4289],le={338:(function(K,D,t){t.d(D,{$p:()=>c,_K:()=>i,f5:()=>L,qK:()=>r,yo:()=>x});var d=t(9886);const i=({kind:f})=>f!=="weaker";function r({instructions:f,comparison:O}){return!f||f.manifests.length===0?[]:f.findings.filter(({introduced:a})=>!O||a)}const x=f=>f.comparison?r(f):[],c=f=>r(f).filter(i);function L(f){const[O,...a]=c(f),e=a.length>0?` (and ${(0,d.LS)(a.length,"more finding")})`:"";return O&&`${f.comparison?"introduces":"has"} drift in the agent instructions, at ${(0,d.
ik)(O)}${e}`}}),7708:(function(K,D,t){t.d(D,{j:()=>i});var d=t(8658);function i(r){const x=new Map;for(const c of r)(0,d.kY)(x,c.id,()=>new Map).set(c.area,c);return(c,L)=>x.get(c)?.get(L)??x.get(c)?.get(void 0)}}),9381:(function(K,D,t){t.d(D,{Pi:()=>x,ck:()=>c,p:()=>f,qI:()=>O});var d=t(8658),i=t(9886),r=t(6534);function x({markers:a,areas:e}){const A=new Map(e.map(s=>[s.name,s])),j=a.filter(({uncertain:s,applies:p})=>s&&p).flatMap(({id:s,area:p,reason:M,unknowns:T=[]})=>(T.length>0?T:[void 0]).
map(F=>({hop:F,id:s,area:p,reason:M}))),_=[...(0,d.$z)(j,({hop:s,reason:p})=>s?`${s.path}:${s.line}`:p).values()].flatMap(s=>{const p=s.filter(({area:T})=>T===void 0),M=p.length>0?p:s;return M.slice(0,1).map(({hop:T,reason:F})=>({hop:T,reason:F,markerIds:(0,d.Am)(M.map(({id:k})=>k)),areas:(0,d.Am)(M.flatMap(({area:k})=>A.get(k)??[]))}))}),o=s=>(0,d.xu)(s.areas,p=>p.shareOfChange);return _.sort((s,p)=>+(s.areas.length>0)-+(p.areas.length>0)||o(p)-o(s))}const c=a=>`${a.hop?`${(0,i.ik)(a.hop)}: `:""}${O(
a)}`,L=/^uses: (\w[\w.-]*\/[\w.-]+)[/@]/;function f(a){const e=a.map(({hop:A})=>L.exec(A?.text??"")?.[1]).find(Boolean);return e&&`To read another repository's workflows and composite actions, give a clone of it: ${(0,i.aY)(`--ci-source ${e}=DIR`)}.`}function O({hop:a,reason:e="",markerIds:A,areas:j}){const S=j.length>0?` in ${(0,r.yU)(j.map(_=>(0,i.aY)((0,r.Yg)(_))))}`:"";return a?`${(0,i.aY)(a.text)} could not be followed, and may enforce ${(0,i.c3)(A.map(i.aY))}${S}.`:`${(0,i.c3)(A.map(i.aY))}\
 could not be confirmed${S}. ${e}`.trimEnd()}}),8186:(function(K,D,t){t.d(D,{q:()=>x});var d=t(4404);class i{#e;constructor(L){this.#e=L}toString(){return this.#e}}function r(c){return c instanceof i?c.toString():c===!1||c===null||c===void 0?"":typeof c=="object"?c.map(r).join(""):(0,d.g$)(String(c).toWellFormed()).replace(/[&<>"']/g,L=>`&#${L.charCodeAt(0)};`)}const x=(c,...L)=>new i(c.map((f,O)=>f.replace(/\n\s*/g,`
`)+r(L[O])).join(""))}),6934:(function(K,D,t){t.d(D,{C:()=>x});var d=t(7598),i=t(8186);const r=(0,i.q)`
:root { color-scheme: light dark; --page: #fff; --panel: #f4f6f8; --text: #1b2027; --dim: #535d69; --line: #d3d9e0;
  --link: #0a58ca; --L1: #f5ab9b; --L2: #fbdf94; --L3: #a9dfcd; --L4: #93bdf2 }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151a; --panel: #1c222a; --text: #eef1f5; --dim: #a5afbb; --line: #39424d;
    --link: #85b8ff; --L1: #8e3020; --L2: #6f5710; --L3: #185e4b; --L4: #204f93 }
}
* { box-sizing: border-box }
body { max-width: 64rem; margin: 0 auto; padding: 1.25rem 1rem 3rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: clamp(1.4rem, 5vw, 2rem); line-height: 1.25 }
h2 { margin: 1.75rem 0 .5rem; padding-bottom: .25rem; border-bottom: 1px solid var(--line); font-size: 1.3rem }
h3 { margin: 1.25rem 0 .4rem; font-size: 1.05rem }
p { margin: .4rem 0 }
ul, ol { margin: .4rem 0; padding-left: 1.6rem }
li + li { margin-top: .4rem }
a { color: var(--link) }
code { padding: .1em .3em; border-radius: 4px; background: var(--panel); font: .875em ui-monospace, monospace;
  unicode-bidi: isolate }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px }
nav, .steps { display: flex; flex-wrap: wrap; gap: .4rem 1.25rem; margin: .75rem 0 }
footer { margin-top: 2.5rem }
.dim, footer { color: var(--dim); font-size: .875rem }
.L1 { background: var(--L1) } .L2 { background: var(--L2) } .L3 { background: var(--L3) } .L4 { background: var(--L4) }
.chip { color: var(--text); padding: .05em .45em; border-radius: 5px; font-weight: 700; white-space: nowrap }
details { border-top: 1px solid var(--line) }
summary { padding: .6rem .25rem; cursor: pointer }
summary:hover { background: var(--panel) }
details > div { padding: 0 0 .6rem clamp(.5rem, 3vw, 1.4rem); scroll-margin-top: 5rem }
details:has(> :target) > summary { box-shadow: inset 0 0 0 2px var(--link) }
.inherited { margin: 0; padding: .6rem .25rem .6rem 1.3rem; border-top: 1px solid var(--line) }
.chain { margin-left: .25rem; border-left: 3px solid var(--line); padding-left: 2rem }
.scroll { margin: .6rem 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
tbody th { font-weight: 400 }
td p:first-child { margin-top: 0 }
.map { position: relative; height: 30rem; margin: .75rem 0 }
.map.few { height: 14rem }
.map.one { height: 5rem }
.map a { position: absolute; overflow: hidden; container-type: size; border: 1px solid var(--page); border-radius: 4px;
  color: var(--text); font-size: .875rem; line-height: 1.3; text-decoration: none }
.map a:hover, .map a:focus-visible { z-index: 1; outline: 3px solid var(--text); outline-offset: -3px }
.map b, .map span { display: block; padding: 0 .4rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.map span { direction: rtl; text-align: left }
.map b { padding-top: .3rem }
.map small { font-size: inherit; font-weight: 400 }
@container (max-width: 4.5rem) { .map small { display: none } }
@container (max-width: 3.5rem) or (max-height: 2.6rem) {
  .map span { display: none }
  .map b { padding: 0; font-size: .7rem; line-height: 100cqh; text-align: center; text-overflow: clip }
}
.skip:not(:focus) { position: absolute; clip-path: inset(50%) }
.chart { display: flex; align-items: end; gap: 2px; height: 8rem; margin-top: .75rem }
.chart b { flex: 1; min-width: 0; overflow: hidden; border-radius: 4px 4px 0 0; font-size: .8rem; text-align: center;
  white-space: nowrap }
.chart .L1 { height: 25% } .chart .L2 { height: 50% } .chart .L3 { height: 75% } .chart .L4 { height: 100% }
.axis { display: flex; justify-content: space-between }
@media (forced-colors: active) { .chip, .map a, .chart b { border: 1px solid } }
@media print { nav { display: none } * { print-color-adjust: exact } }
`;function x({title:c,header:L,sections:f,footer:O,rules:a}){const e=(0,i.q)`${r}${a}`,A=(0,d.createHash)("sha256").update(e.toString()).digest("base64"),j=f.filter(({body:S})=>S);return(0,i.q)`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${A}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${c}</title>
    <style>${e}</style></head>
    <body><header>${L}</header>
    <nav aria-label="Sections">${j.map(S=>(0,i.q)`<a href="#${S.id}">${S.title}</a>`)}</nav>
    <main>${j.map(S=>(0,i.q)`<section id="${S.id}"><h2>${S.title}</h2>${S.body}</section>\n`)}</main>
    <footer>${O}</footer></body></html>
  `.toString()}}),54:(function(K,D,t){t.d(D,{CS:()=>c,FY:()=>L,PY:()=>O,TM:()=>j,cy:()=>_,dJ:()=>A,eu:()=>x,jN:()=>e,p_:()=>a,tp:()=>S,wW:()=>f});var d=t(9886),i=t(8186);const r=300,x=o=>(0,i.q)`<code>${o}</code>`,c=(o="")=>o.split(/`([^`]+)`/).map((s,p)=>p%2===1?x(s):s),L=o=>o&&(0,i.q)`<p>${c(o)}</p>`,f=(o,s)=>s&&(0,i.q)`<p><b>${o}:</b> ${s}</p>`,O=o=>(0,i.q)`<span class="chip ${o}">${o}</span>`,a=o=>o.length>0&&(0,i.q)`<ul>${o.map(s=>(0,i.q)`<li>${s}</li>`)}</ul>`,e=o=>o.length>0&&(0,i.q)`<ol>${o.
map(s=>(0,i.q)`<li>${s}</li>`)}</ol>`,A=(o,s)=>s&&(0,i.q)`<h3>${o}</h3>${s}`,j=(o,s,{id:p="",open:M=!1}={})=>s&&(0,i.q)`<details${M&&(0,i.q)` open`}><summary>${o}</summary>
    <div${p&&(0,i.q)` id="${p}"`}>${s}</div></details>`,S=(o,s,p)=>(0,i.q)`<div class="scroll" role="group" aria-label="${o}" tabindex="0"><table>
    <thead><tr>${s.map(M=>(0,i.q)`<th scope="col">${M}</th>`)}</tr></thead>
    <tbody>${p.map(([M,...T])=>(0,i.q)`<tr><th scope="row">${M}</th>${T.map(F=>(0,i.q)`<td>${F}</td>`)}</tr>`)}</tbody></table></div>`,_=o=>o.length>0&&(0,i.q)`<ol class="chain">${o.map(({path:s,line:p,text:M,deleted:T})=>(0,i.q)`<li><span class="dim">${s}:${p}${T&&" (deleted)"}</span>
        ${M.trim()&&x((0,d.TN)(M,r))}</li>`)}</ol>`}),3117:(function(K,D,t){t.r(D),t.d(D,{renderHtml:()=>ae});var d=t(9886),i=t(9381),r=t(6534),x=t(9279),c=t(5717),L=t(8658),f=t(9498),O=t(282),a=t(8186),e=t(54);const A=({id:n})=>`marker-${n}`,j=n=>(0,a.q)`${n.applies?(0,e.PY)(n.level):(0,a.q)`<span class="chip">n/a</span>`}
    ${(0,O.z)(n.id).name} <span class="dim">${(0,r.zF)(n)}</span>`,S=(n,l)=>l&&(0,a.q)`<p><b>${n}</b></p>${l}`;function _(n){const{id:l,reason:u,cause:E,unknowns:h=[],next:v,evidence:P}=n;return[(0,e.FY)(u),(0,r.qY)(n).map(e.FY),S("Trace",(0,e.cy)(P.trace)),S("Cause",(0,e.cy)(E?[E]:[])),S("Could not be followed",(0,e.cy)(h)),S("Evidence",(0,e.p_)(P.sample.map(e.eu))),(0,e.wW)("Reproduce it",P.command&&(0,e.eu)(P.command)),(0,e.wW)("What would raise it",v&&(0,e.CS)(v)),(0,a.q)`<p class="dim">${l}</p>`]}
const o=n=>n.map(l=>(0,e.TM)(j(l),_(l),{id:A(l)})),s=(n,l)=>c.SV.map(u=>{const E=n.find(v=>v.id===u);if(E)return(0,e.TM)(j(E),_(E));const h=l.find(v=>v.id===u);return h&&(0,a.q)`<p class="inherited">${j(h)} <a class="dim" href="#${A(h)}">as the repository</a></p>`});var p=t(1550);const M=n=>(0,a.q)`<p class="steps">${c.UT.map(l=>{const u=n[l];return(0,a.q)`<span>${(0,r.u)(l)} ${u?(0,e.PY)(u):"n/a"}</span>`})}</p>`;function T(n){const l=(0,r.Xh)(n),u=(0,r.VB)(n,l),E=(0,L.$z)(n.markers,({area:C})=>C),
h=E.get(void 0)??[],v=n.warnings.some(({code:C})=>C==="no-recent-change")?"the code":"recent change",P=u.map((C,W)=>({label:(0,r.Yg)(C),level:C.level,share:C.counted?C.shareOfChange:0,target:`area-${W}`})),{map:R,rules:y}=(0,p.G)(P,"small areas",v),$=C=>{const W=(0,f.Gd)(n,C),N=c.UT.filter(te=>(0,r.it)(C,te)).map(r.u),ne=[C.counted?`${(0,r.Lu)(C.shareOfChange)} of ${v}`:"not counted",C.role!=="code"&&C.role,l.has(C)&&"touched",W&&`was ${W}`,C.levelAtBest!==C.level&&`${C.levelAtBest} at best`,C.goal!==
n.goal&&`goal ${C.goal}`,N.length>0&&`held back by ${(0,d.c3)(N)}`];return(0,a.q)`${(0,e.PY)(C.level)} ${(0,e.eu)((0,r.Yg)(C))} <span class="dim">${ne.filter(Boolean).join(" \xB7 ")}</span>`},U=u.map((C,W)=>(0,e.TM)($(C),[M(C.steps),s(E.get(C.name)??[],h)],{id:`area-${W}`})),Q=(0,e.TM)((0,a.q)`<b>The repository's markers</b>`,o(h),{open:u.length<2});return{body:[R,Q,U],rules:y}}var F=t(6934),k=t(397),V=t(173),g=t(8637);const b=(n,...l)=>(0,a.q)`<p><b>${(0,e.CS)(n)}.</b> ${(0,e.CS)(l.filter(Boolean).
join(" "))}</p>`,w=n=>n&&`${(0,r.Iu)(n)}.`;function m(n){const{QO:l,B6:u,A6:E,S9:h,sy:v,U$:P}=V,R=n.readiness.factors.map(({name:$,earned:U,possible:Q,explanation:C})=>[$,`${U}\xA0of\xA0${Q}`,(0,e.CS)(C)]),y=E(n).map($=>[(0,a.q)`<b>${P[$.kind]}</b>`,(0,e.CS)(` at ${(0,d.ik)($)}${v($)}. ${$.message}`),(0,e.wW)("Fix",(0,e.CS)($.fix))]);return[b(l(n),u(n),h(n)),(0,e.TM)(`Findings (${y.length})`,(0,e.p_)(y),{open:n.findings.some($=>$.introduced)}),(0,e.TM)("Factors",(0,e.tp)("Factors",["Factor","Poi\
nts","Why"],R))]}function B(n){if(n.status!=="scored")return(0,e.CS)(n.evidence);const{found:l,threshold:u,fix:E,path:h,line:v}=n;return[(0,e.wW)("Found",(0,e.CS)(h===void 0?l:`${l} (at ${(0,d.ik)({path:h,line:v})})`)),(0,e.wW)("Threshold",(0,e.CS)(u)),(0,e.wW)("Fix",(0,e.CS)(E))]}function Y(n){const{QO:l,M0:u,Rd:E,SM:h,qS:v,Wy:P,PQ:R,g2:y}=k,$=h(n).map(W=>[W.name,W.weight,W.scored?`${W.score_pct}%`:"not scored"]),U=v(n).map(([W,N])=>[P(W,N.name),R(W,N,n),B(N)]),Q=n.suggestions.slice(0,k.F5).map(
({criterion:W,name:N,gain:ne,fix:te})=>(0,a.q)`<b>+${ne}</b>, ${(0,e.CS)(`${P(W,N)}: ${te}.`)}`),C=n.manual_review_flags.map(W=>(0,a.q)`<b>${P(W.criterion,W.name)}:</b> ${(0,e.CS)(y(W))}`);return[b(l(n),u(n),w(n.comparison&&E(n.comparison))),(0,e.tp)("Categories",["Category","Weight","Score"],$),(0,e.TM)("What gains most",(0,e.jN)(Q)),(0,e.TM)("Criteria",(0,e.tp)("Criteria",["Criterion","Score","Evidence"],U)),(0,e.TM)("For a person to judge",(0,e.p_)(C))]}function z(n){const{QO:l,mm:u,Rd:E,PQ:h,
fT:v,kC:P}=g,R=n.dimensions.map($=>(0,e.TM)((0,a.q)`${$.name}: <b>${h($,n)}</b> <span class="dim">${$.confidence&&`${$.confidence} confidence`}</span>`,[$.notes&&(0,e.FY)($.notes),(0,e.p_)($.evidence.map(U=>(0,a.q)`<b>${P[U.result]}.</b> ${(0,e.CS)(v(U))}`))])),y=n.findingClusters.map(({name:$,rationale:U,suggestedApproach:Q,findings:C})=>[(0,a.q)`<b>${$}.</b> ${(0,e.CS)(`${U} ${Q}`)}`,(0,e.p_)(C.map(({what:W,why:N,fix:ne})=>[(0,e.CS)(`${W} ${N}`),(0,e.wW)("Fix",(0,e.CS)(ne))]))]);return[b(l(n),
u(n),w(E(n))),(0,e.FY)(g.U7(n)),R,(0,e.TM)((0,a.q)`<b>What to do, in order</b>`,(0,e.jN)(y))]}const H=({instructions:n,hygiene:l,surface:u})=>[{id:"instructions",title:"Instructions",body:n&&m(n)},{id:"hygiene",title:"Hygiene",body:l&&Y(l)},{id:"surface",title:"Surface",body:u&&z(u)}];function G({date:n,area:l,from:u,to:E,commit:h,subject:v,markers:P}){const R=h?`at ${(0,d.aY)((0,d.Ax)(h))}${v?` ${(0,d.aY)(v)}`:""}`:"as time passed",y=P.length>0?` (${(0,d.c3)(P.map(({id:$})=>(0,d.aY)($)))})`:"";
return(0,a.q)`${n}: ${l!==void 0&&[(0,e.eu)(l)," "]}from ${(0,e.PY)(u)} to ${(0,e.PY)(E)}
    ${(0,e.CS)(`${R}${y}.`)}`}function Z({points:n,changes:l,warnings:u}){const[E,h]=[n[0],n.at(-1)];if(!E||!h)return(0,e.FY)("The history has no commit in this period.");const v=`From ${E.level} on ${E.date} to ${h.level} on ${h.date}`,P=n.map(({date:y,level:$})=>(0,a.q)`<b class="${$}" title="${y}">${$}</b>`),R=n.map(({date:y,level:$,commit:U})=>[y,(0,e.PY)($),(0,e.eu)((0,d.Ax)(U))]);return[(0,a.q)`<div class="chart" role="img" aria-label="${v}">${P}</div>
      <p class="axis dim"><span>${E.date}</span><span>${h.date}</span></p>`,(0,e.p_)(l.filter(({area:y})=>y===void 0).map(G)),u.map(y=>(0,e.FY)((0,r.w6)(y))),(0,e.TM)("Changes in areas",(0,e.p_)(l.filter(({area:y})=>y!==void 0).map(G))),(0,e.TM)("Every point",(0,e.tp)("Every point",["Date","Level","Commit"],R))]}var I=t(8695),q=t(4354);function J(n){const l=!n.gate.passed&&(0,a.q)`<h2>Why the check fails</h2>${(0,e.p_)(n.gate.reasons.map(e.CS))}`;return(0,r.Ee)(n)?(0,a.q)`<h1>Agent readiness <span class="chip ${n.
level}">${(0,r.C1)(n)}</span></h1>
    ${(0,e.FY)(`The repository is at ${n.level}${(0,q.Pl)(n)} ${(0,r.iX)(n)??""}`)}
    ${M(n.steps)}${l}`:[(0,a.q)`<h1>Agent readiness</h1>`,(0,e.FY)((0,r.Iu)((0,q.a2)(n))),l]}const X=n=>(0,e.jN)((0,I.j)(n).map(({title:l,where:u,reason:E,advice:h,location:v})=>[(0,a.q)`<b>${(0,e.CS)(l)}</b>${(0,e.CS)(u)}. ${(0,e.CS)(E)}`,(0,e.wW)("Fix",(0,e.CS)(v?`${h} See ${(0,d.ik)(v)}.`:h))])),ee=(n,l)=>(0,e.p_)((0,f.t7)(n,l).map(u=>{const{markerId:E,how:h,reason:v,causes:P,fix:R}=u.move;return[(0,a.q)`<b>${(0,e.CS)((0,r.Iu)((0,f.o8)(u)))}</b> (${(0,e.eu)(E)}, ${(0,f.RK)(u.move)})`,(0,e.CS)(
`${h?`: ${h}.`:`. ${v??""}`} ${(0,f.r6)(u)}`),(0,e.cy)(P),l!=="improvements"&&(0,e.wW)("Fix",R&&(0,e.CS)(R))]}));function se(n){const{comparison:l,warnings:u,level:E}=n;if(!l)return;const h=ee(n,"becameUnknown");return[(0,e.FY)(`The base, ${(0,d.aY)((0,d.Ax)(l.baseCommit))}, is at ${l.baseLevel}; this change is at ${E}.`),(0,e.dJ)("Regressions",ee(n,"regressions")),(0,e.dJ)("Improvements",ee(n,"improvements")),(0,e.dJ)("Became unknown",h&&[h,(0,e.FY)("What cannot be followed is not a regression.")]),
(0,e.dJ)("Areas",(0,e.p_)((0,q.Fy)(l).map(v=>(0,e.CS)(`${(0,r.Iu)(v)}.`)))),(0,e.dJ)("Loosened settings",(0,e.p_)(u.filter(r.f_).map(v=>(0,e.CS)((0,r.w6)(v)))))]}function oe(n){const{waivers:l,adjustments:u,warnings:E,comparison:h,requiredChecks:v=[]}=n,R={Uncertain:((0,r.Ee)(n)?(0,i.Pi)(n):[]).map(i.ck),"Required or only run":v.map($=>`${(0,d.aY)($.name)} (${(0,d.ik)($)}): ${x.I[$.required]}. ${$.reason}`),Waivers:l.map(r.ER),Adjustments:(0,r.Ee)(n)?u.map(({message:$})=>$):[],Warnings:E.filter(
$=>!(h&&(0,r.f_)($))).map(r.w6)},y=Object.entries(R).map(([$,U])=>(0,e.dJ)($,(0,e.p_)(U.map(e.CS))));return y.some(Boolean)&&y}function ae(n,{trend:l}={}){const{headCommit:u,collectedAt:E,methodVersion:h,toolVersion:v}=n,P=(0,r.Ee)(n),R=P?T(n):void 0,y=[{id:"change",title:"This change",body:se(n)},{id:"plan",title:`To reach ${(0,r.Bx)(n)}`,body:P&&X(n)},{id:"areas",title:"Areas",body:R?.body},{id:"trend",title:"Trend",body:l&&Z(l)},...H(n),{id:"notes",title:"Notes",body:oe(n)}];return(0,F.C)({title:P?
`Agent readiness: ${(0,r.C1)(n)}`:"Agent readiness",header:J(n),sections:y,rules:R?.rules,footer:(0,e.CS)(`Commit ${(0,d.aY)((0,d.Ax)(u))} on ${E.slice(0,10)}, method ${h}, agent-readiness ${v}.`)})}}),1550:(function(K,D,t){t.d(D,{G:()=>j});var d=t(7373),i=t(5717),r=t(8658),x=t(6534),c=t(8186),L=t(54);const f=[150,100],O=.004,a=8;function e(S,_){const o=i.A_.flatMap(s=>{const p=S.filter(T=>T.level===s&&T.share>0&&T.share<O),[M]=p;return!M||p.length===1?p:[{...M,label:`${p.length} ${_}`,share:(0,r.
xu)(p,T=>T.share)}]});return[...S.filter(s=>s.share>=O),...o].sort((s,p)=>p.share-s.share)}const A=(S,_)=>(100*S/_).toFixed(3);function j(S,_,o){const s=e(S,_);if(s.length===0)return{map:void 0,rules:void 0};const p=(0,d.Sk)({children:s.map(m=>({tile:m}))}).sum(({tile:m})=>m?.share??0),[M,T]=f,k=(0,d.hk)().tile(d.bC.ratio(1)).size(f)(p).leaves().map(({x0:m,x1:B,y0:Y,y1:z},H)=>(0,c.q)`#tile-${H}{left:${A(m,M)}%;top:${A(Y,T)}%;width:${A(B-m,M)}%;height:${A(z-Y,T)}%}\n`),V=s.map((m,B)=>{const Y=`${m.
label}: ${(0,x.C1)(m)}, ${(0,x.Lu)(m.share)} of ${o}`;return(0,c.q)`<a id="tile-${B}" class="${m.level}" href="#${m.target}" title="${Y}" aria-label="${Y}">
      <b>${m.level} <small>${(0,x.Lu)(m.share)}</small></b><span><bdi dir="ltr">${m.label}</bdi></span></a>`}),g=s.length===1?" one":s.length<=a&&" few",b=i.A_.map(m=>(0,c.q)`<span>${(0,L.PY)(m)} ${i.y9[m]}</span>`);return{map:(0,c.q)`<a class="skip" href="#after-map">Skip the map</a>
    <div class="map${g}" role="group" aria-label="Map, sized by share of ${o}">${V}</div>
    <p class="steps dim" id="after-map">${b}<span>Size is the share of ${o}.</span></p>`,rules:k}}}),1419:(function(K,D,t){t.d(D,{CS:()=>O,Ln:()=>f,Qj:()=>S,aE:()=>A,nf:()=>e});var d=t(9886),i=t(4404);const r=300,x=1e3,c=1e3,L=/@|#\d|\bGH-\d|:\/\/|\bwww\.|:[\w+-]+:/i;function f(_){const o=(0,i.g$)(_).replaceAll("##[","## ["),s=(o.length>r?(0,d.TN)(o,r):o)||" ",p=Math.max(0,...(s.match(/`+/g)??[]).map(F=>F.length)),M="`".repeat(p+1),T=p>0?" ":"";return`${M}${T}${s}${T}${M}`}function O(_){return(0,d.
TN)((0,i.g$)(_),x).split(/(`[^`]+`)/).map((o,s)=>s%2===1?f(o.slice(1,-1)):o.replace(/\S+/g,a)).join("").replace(/`(?=`)/g,"`\u200B")}function a(_){const o=_.replaceAll("`","'");return L.test(o)?f(o):o.replace(/[\\*_[\]<>&~$]|^[#:](?=[#:])/g,"\\$&")}function e(_,o){if(!o||o.length>c)return _;const s=o.replace(/[()]/g,p=>p==="("?"%28":"%29").replace(/[\s<>|`\\]/g,encodeURIComponent);return`[${_}](${s})`}const A=({path:_,line:o},s)=>e(f(o?`${_}:${o}`:_),s.fileUrl?.(_,o)),j=_=>`| ${_.map(o=>o.replaceAll(
"\\|","\\\u200B|").replaceAll("|","\\|")).join(" | ")} |`,S=_=>_.map(j).join(`
`)}),8302:(function(K,D,t){t.d(D,{Bu:()=>F,ER:()=>T,TM:()=>_,Vc:()=>k,We:()=>p,dJ:()=>S,e5:()=>o,qm:()=>M,x9:()=>j,zs:()=>s});var d=t(282),i=t(5717),r=t(8658),x=t(9886),c=t(9381),L=t(8695),f=t(4354),O=t(9498),a=t(6534),e=t(1419);const A=4,j=g=>g.filter(Boolean).join(`

`),S=(g,b)=>b&&`### ${g}

${b}`,_=(g,b)=>b&&`<details>
<summary>${g}</summary>

${b}

</details>`;function o(g,b,w){const m=g.length>b?[`${g.length-b} more`]:[];return[...g.slice(0,b).map(w),...m].map(B=>`- ${B}`).join(`
`)}function s(g,b){if(!(0,a.Ee)(g))return`**Agent readiness:** ${(0,e.CS)((0,f.a2)(g))}`;const w=(0,f.Pl)(g,b.changedPaths);return`**Agent readiness is ${(0,a.C1)(g)}**${w.startsWith(" ")?" ":""}${(0,e.CS)(w)}`}const p=({message:g,path:b,line:w},m)=>b===void 0?(0,e.CS)(g):`${(0,e.aE)({path:b,line:w},m)}: ${(0,e.CS)(g)}`;function M(g,b,w,m){if(b.length===0)return;const B=(0,a.Xh)(g,w.changedPaths),Y=new Set(g.comparison?.areasAdded),z=g.areas.length>1,H=I=>{const q=[I.role!=="code"&&I.role,Y.has(
I.path)?"new":z&&B.has(I)&&"touched",I.goal!==g.goal&&`goal ${I.goal}`].filter(Boolean),J=(0,O.Gd)(g,I);return[`${(0,e.Ln)((0,a.Yg)(I))}${q.length>0?` (${q.join(", ")})`:""}`,`${J?`${J} \u2192 `:""}**${I.level}**${I.levelAtBest===I.level?"":` (${I.levelAtBest} at best)`}`,...i.UT.map(X=>(0,a.it)(I,X)?`**${I.level}**`:I.steps[X]??"n/a"),...z?[(0,a.vS)(I)]:[]]},G=["Area","Level",...i.UT.map(a.u),...z?["Share of change"]:[]],Z=[":--",":-:",...i.UT.map(()=>":-:"),...z?["--:"]:[]];return j([(0,e.Qj)(
[G,Z,...b.slice(0,m).map(H)]),b.length>m&&(0,e.CS)((0,a.ok)(b.slice(m)))])}function T(g,b,w,{withCommands:m=!1}={}){const B=({title:H,where:G,reason:Z,advice:I,location:q,command:J},X)=>{const ee=[`**${(0,e.CS)(H)}**${G&&` ${(0,e.CS)(G)}`}. ${(0,e.CS)(Z??"")}`.trim(),`**Fix:** ${(0,e.CS)(I)}`,q&&`See ${(0,e.aE)(q,b)}.`,m&&J&&`Reproduce it with ${(0,e.Ln)(J)}.`];return`${X+1}. ${ee.filter(Boolean).join(`\\
   `)}`},Y=(0,L.j)(g),z=Y.length>w&&`The plan has ${(0,x.LS)(Y.length-w,"more step")}.`;return S(`To reach ${(0,a.Bx)(g)}`,j([Y.slice(0,w).map(B).join(`
`),z]))}function F(g,b,w){return S("Uncertain",o(g,w,B=>`${B.hop?`${(0,e.aE)(B.hop,b)}: `:""}${(0,e.CS)((0,c.qI)(B))}`))}function k(g,b){const w=m=>[(0,d.z)(m.id).name,m.applies?m.level:"n/a",(0,a.zF)(m),[(0,e.CS)(m.reason??""),V(m.evidence.trace,b)].filter(Boolean).join("<br>")];return(0,e.Qj)([["Marker","Level","State","Why"],[":--",":-:",":--",":--"],...g.map(w)])}function V(g,b){const w=(0,r.pD)(g,({path:m,line:B})=>`${m}:${B}`).map(m=>(0,e.aE)(m,b));return(w.length>A?[...w.slice(0,A-1),"\u2026",
...w.slice(-1)]:w).join(" \u2192 ")}}),9279:(function(K,D,t){t.d(D,{I:()=>r,t:()=>x});var d=t(1419),i=t(8302);const r={yes:"required",no:"only run",unknown:"unknown"},x=({requiredChecks:c=[]},L,f)=>(0,i.dJ)("Required or only run",(0,i.e5)(c,f,O=>`${(0,d.Ln)(O.name)} (${(0,d.aE)(O,L)}): **${r[O.required]}**. ${(0,d.CS)(O.reason)}`))})};export{ie as id,re as ids,le as modules};
