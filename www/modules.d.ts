declare module "*?base64" {
  const text: string;
  export default text;
}

/** Those of site/browser-check.js, by language. */
declare const MESSAGES: Record<string, { loading: string; tooOld: string; failed: string }>;
