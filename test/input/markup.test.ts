import { describe, expect, test } from "vitest";
import { read, shown, written } from "./support.js";

describe("HTML", () => {
  test.each([
    ["A <b>Lum</b>arte   est&aacute;\n\n aqui &amp; ali", "A Lumarte está aqui & ali"],
    ["<title>T</title><style>a{}</style><script>a<b</script><!-- c --><nav>N</nav><pre>x</pre>Sim", "Sim"],
    ['<p hidden>a<div style="display: none">b</div><ul class="menu"><li>c</ul><del>d</del>Sim', "Sim"],
    ["<h1>Um</h1>dois<ul><li>três<li>quatro</ul><table><tr><td>a<td>b</table>", "Um | dois | três | quatro | a | b"],
    ["um<br>dois<br><br>três", "um dois | três"],
    [
      'Em 1990<sup><a href="#n">1</a></sup> tinha 10<sup>3</sup> m<sup>2</sup>.<sup>4</sup> Sim',
      "Em 1990 tinha 10³ m² . | Sim",
    ],
    ["Usa <code>git</code> e <code>rm -rf x</code> hoje", "Usa git e … hoje"],
    ["Disse <q>sim</q>", "Disse “ sim ”"],
  ])("%j", (source, expected) => expect(shown("html", source)).toBe(expected));

  test("a word leads to its entities, and not to the tags around it", () => {
    expect(written("html", "<p>😀 <b>&Eacute;vora</b>&#x1F600; <i>est&aacute;</i>")).toEqual([
      "😀",
      "&Eacute;vora",
      "&#x1F600;",
      "est&aacute;",
    ]);
  });

  test("the page gives the date, and the line is that of the file", () => {
    const page = '<meta property="article:published_time" content="2021-03-04T23:30:00-03:00">\n\n<p>Sim.';
    expect(read("html", page, { date: "1999-01-01" }).sentences).toMatchObject([{ date: "2021-03-04", line: 3 }]);
  });
});

describe("Markdown", () => {
  test.each([
    ["# Um #\nA **Lumarte** [fundou](http://a.pt 'b') a _X_ ![c](d.png)&amp; \\*", "Um | A Lumarte fundou a X & *"],
    ["Um\n===\n\n- dois\n- [x] três\n\n1. quatro\n\n> cinco\n> seis", "Um | dois | três | quatro | cinco seis"],
    ["| a | b |\n|---|---|\n| c | d |", "a | b | c | d"],
    ["```\nO Rui saiu.\n```\n\n    O Rui saiu.\n\n<!-- O Rui saiu. -->\n\n~~Não~~ Sim", "Sim"],
    [
      "O [Rui][r] e a [Ana] viram [isto].[^1]\n\n[r]: /r\n[ana]: /a\n\n[^1]: Uma nota.",
      "O Rui e a Ana viram [ isto ] . | Uma nota .",
    ],
    ["Usa `git`, `a b` e <b>isto</b> <nav>\n\n<div>Sim</div>", "Usa git , … e isto | Sim"],
    ["---\nUm título\n\n---\nSim", "Um título | Sim"],
  ])("%j", (source, expected) => {
    expect(shown("markdown", source)).toBe(expected);
    expect(shown("markdown", source.replaceAll("\n", "\r\n"))).toBe(expected);
  });

  test("a word leads to itself, past CRLF and markup", () => {
    expect(written("markdown", "# 😀\r\n\r\n> **A**\r\n> [casa](x) \\*")).toEqual(["😀", "A", "casa", "\\*"]);
  });

  test("front matter gives the date and no prose", () => {
    const { sentences } = read("markdown", "---\ntitle: O Rui saiu\ndate: '2021-03-04'\n---\nSim.");
    expect(sentences).toMatchObject([{ date: "2021-03-04", line: 5, forms: ["Sim", "."] }]);
  });
});

test.each([
  ["html", "<div>".repeat(3000), /f:1: .*limit of 2000/],
  ["markdown", `\n${"> ".repeat(200)}a`, /f:2: .*limit of 100/],
  ["markdown", "[a ".repeat(9000), /f:1: .*limit of 5000/],
])("%s past a limit is refused", (format, source, message) => expect(() => read(format, source)).toThrow(message));
