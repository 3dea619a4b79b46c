/** The report's style sheet. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #faf9f6; --card: #fff; --ink: #1d232b; --soft: #5d6672; --rule: #e4e2dc;
  --missed: #b4530a; --spurious: #7646b8; --wrong: #fde3d3; --right: #d7efe1; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --card: #1c2027; --ink: #e8e9ec; --soft: #9aa3b0; --rule: #30363f;
    --missed: #f0a360; --spurious: #bd9bf0; --wrong: #5c3220; --right: #1d4a35; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 70rem; padding: 2.5rem 1.25rem 4rem; background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1 { margin: .1rem 0 .9rem; font: 600 1.9rem/1.2 Charter, Georgia, serif; }
h2 { margin: 2.6rem 0 .8rem; font: 600 1.3rem/1.2 Charter, Georgia, serif; }
h3 { margin: 0; font-size: .95rem; }
.eyebrow, th, .who { color: var(--soft); font-size: .8rem; font-weight: 600; }
.eyebrow { margin: 0; letter-spacing: .08em; text-transform: uppercase; }
.note { color: var(--soft); font-size: .85rem; }
code { font: .82rem ui-monospace, monospace; }
.runs { margin: 0 0 1.6rem; padding: 0; list-style: none; }
.dot { display: inline-block; flex: none; width: 1.15rem; margin-right: .5em; border-radius: 50%; background: var(--run); color: #fff;
  font: 700 .68rem/1.15rem system-ui, sans-serif; text-align: center; }
.notices { margin: 0 0 1rem; padding: .55rem .9rem; border: 1px solid var(--rule); border-radius: 8px; font-size: .9rem; }
.notices.grave { border-color: var(--missed); border-left-width: 4px; background: var(--card); }
.notices ul { max-height: 14rem; margin: .2rem 0; padding-left: 1.2rem; overflow-y: auto; }
.notices summary { cursor: pointer; }
.grave summary { font-weight: 600; }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.measures { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.measures .card { margin: 0; padding: 1rem 1.1rem .7rem; }
.headline { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: baseline; margin: 0 0 .5rem; }
.headline b { color: var(--run); font-size: 1.9rem; font-weight: 650; letter-spacing: -.02em; }
.chart { display: block; width: 100%; max-width: 40rem; margin: auto; }
.chart text.number { fill: #fff; font-size: 10px; font-weight: 700; pointer-events: none; }
.chart text { fill: var(--soft); font-size: 11px; }
.chart .faint { font-size: 9.5px; }
.chart path { fill: none; }
.chart .grid { stroke: var(--rule); stroke-width: .7; }
.chart .level { stroke: var(--soft); stroke-width: .7; stroke-dasharray: 2 3; opacity: .6; }
.chart .curve { stroke: var(--run); stroke-width: 1.8; stroke-linejoin: round; }
.chart .interval { stroke: var(--run); stroke-width: 3; stroke-linecap: round; opacity: .4; }
.chart circle { fill: var(--run); stroke: var(--card); stroke-width: 1.5; }
.figures { overflow-x: auto; }
.figures table { width: 100%; border-collapse: collapse; white-space: nowrap; }
.figures th, .figures td { padding: .5rem 1rem; text-align: left; }
.figures td { border-top: 1px solid var(--rule); }
.figures .number { text-align: right; }
.kinds details + details { border-top: 1px solid var(--rule); }
.kinds summary { display: grid; grid-template-columns: 1em 4.6rem 2fr 3.2rem 1fr; gap: .6rem; align-items: center;
  padding: .55rem 1rem; cursor: pointer; list-style: none; }
.kinds summary::before { content: "\\203A"; color: var(--soft); }
.kinds [open] > summary::before { transform: rotate(90deg); justify-self: start; }
.kinds summary:hover { background: color-mix(in srgb, var(--ink) 4%, transparent); }
.kinds summary b { text-align: right; }
.kinds small { display: block; color: var(--soft); }
.missed { --side: var(--missed); } .spurious { --side: var(--spurious); }
.side { color: var(--side); font-size: .85rem; font-weight: 600; }
.bar { height: .5rem; min-width: 2px; border-radius: .25rem; background: var(--side); opacity: .75; }
.mistake { margin: 0 1rem 0 2.6rem; padding: .7rem 0; border-top: 1px dashed var(--rule); }
.mistake p { margin: 0 0 .35rem; font-family: Charter, Georgia, serif; }
.mistake p .note { margin-left: .4rem; font-family: system-ui, sans-serif; white-space: nowrap; }
.mistake td { padding: .1rem .8rem; border-left: 1px solid var(--rule); font-size: .9rem; vertical-align: top; }
.mistake .who { width: 2.8rem; padding-left: 0; border: 0; white-space: nowrap; }
.mistake table { border-collapse: collapse; overflow-wrap: break-word; }
mark { padding: 0 .15em; border-radius: 3px; color: inherit; }
.gold mark { background: var(--right); } .run mark { background: var(--wrong); }
@media (max-width: 36rem) {
  .kinds summary { grid-template-columns: .5em 4.2rem 1fr auto; padding-inline: .6rem; }
  .bar { display: none; }
  .mistake { margin-left: 1rem; overflow-x: auto; }
  .measures .card { padding-inline: .5rem; }
  .figures thead, .figures td:empty { display: none; }
  .figures tr { display: flex; flex-wrap: wrap; gap: .1rem 1rem; padding: .5rem .7rem; white-space: normal; }
  .figures tr + tr { border-top: 1px solid var(--rule); }
  .figures td { padding: 0; border: 0; }
  .figures td:first-child { font-weight: 600; }
  .figures tr::before { content: ""; order: 1; flex-basis: 100%; }
  .figures td.number { order: 2; text-align: left; }
  .figures td.number::before { content: attr(data-title); display: block; color: var(--soft); font-size: .72rem; }
}
`;
