/** Calls one of in-page.js's functions. */
export const drive = (page, name, ...args) =>
  page.evaluate(
    async ([name, args]) => (await import(new URL("in-page.js", location)))[name](...args),
    [name, args],
  );
