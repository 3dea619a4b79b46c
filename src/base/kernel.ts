/** The build embeds each WebAssembly kernel as base64, so that it loads alike in Node and in a browser. */
export const compileKernel = (base64: string): WebAssembly.Module =>
  new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
