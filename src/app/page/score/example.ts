import type { Triple } from "../../../output/triples/record.js";
import { post } from "../calls.js";
import parses from "../example.conllu";
import type { TextFile } from "../files.js";

/** Model-labelled triples of the example text. */
const GOLD = `sent_id,arg1,rel,arg2
1,A Fundação Aurora,doou,vinte computadores
1,A Fundação Aurora,doou vinte computadores a,a escola de Évora
2,Marta Reis,é diretora de,a escola
2,os alunos,usam,os computadores
3,Marta Reis,nasceu em,Faro
3,Marta Reis,dirige,a Fundação Aurora
4,a Fundação Aurora,abrirá,uma biblioteca
4,a Fundação Aurora,abrirá uma biblioteca em,Faro
5,A câmara,negou,que o projeto tenha custos
`;

/** A gold file for the example text, and what two profiles extract from it. */
export async function example(): Promise<{ gold: TextFile; runs: TextFile[] }> {
  const runs = (["standard", "relational"] as const).map(async (profile) => {
    const { triples } = await post<{ triples: Triple[] }>("extract", { input: parses, profile });
    return { name: `${profile}.jsonl`, text: triples.map((triple) => JSON.stringify(triple)).join("\n") };
  });
  return { gold: { name: "example.csv", text: GOLD }, runs: await Promise.all(runs) };
}
