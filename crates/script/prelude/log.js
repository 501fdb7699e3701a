/** @param {unknown[]} args */
export const warn = (...args) => console.warn(...args);

/** @param {unknown[]} args */
export const error = (...args) => console.error(...args);
