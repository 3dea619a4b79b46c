/** The build bundles a `.conllu` file as its text. */
declare module "*.conllu" {
  const text: string;
  export default text;
}
