/** `eight-full.wasm`. The build script writes module.js, so that no bundler has a file to find. */
export const BASE64: string;
