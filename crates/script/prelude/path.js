/** Splits off a query, `?` included. @param {string} url */
function splitQuery(url) {
    const at = url.indexOf('?');
    return at > 0 ? [url.slice(0, at), url.slice(at)] : [url, ''];
}

/** @param {string} url */
const stripSep = url => url.replace(/[/\\]$/, '');

/** Cuts at the last dot, wherever it is. @param {string} url */
const mainFileName = url => url && url.replace(/\.[^.]*$/, '');

/** @param {string} url */
const extname = url => /\.[^./\\]*$/.exec(splitQuery(url)[0])?.[0] ?? '';

/** @param {string} url */
function changeExtname(url, extension = '') {
    const [file, query] = splitQuery(url);
    return mainFileName(file) + extension + query;
}

/** `cc.path`. */
export const path = {
    sep: '/',
    changeExtname,
    extname,
    mainFileName,
    stripSep,
    /** @param {string[]} parts */
    join: (...parts) => parts.reduce((all, part) => stripSep(all ? all + '/' + part : '' + part), ''),
    /** @param {string} url */
    dirname: url => /^(.*)[/\\]/.exec(url)?.[1],
    /** @param {string} url @param {string} [extension] Cut off if the name ends with it, in any letter case. */
    basename(url, extension) {
        const name = stripSep(splitQuery(url)[0]).replace(/^.*[/\\]/, '');
        return extension && name.toLowerCase().endsWith(extension.toLowerCase()) ? name.slice(0, -extension.length) : name;
    },
    /** @param {string} url @param {string} name One that starts with a dot replaces only the extension. */
    changeBasename(url, name, keepExtension = false) {
        if (name.startsWith('.')) return changeExtname(url, name);
        const [file, query] = splitQuery(url);
        return file.slice(0, file.lastIndexOf('/') + 1) + name + (keepExtension ? extname(file) : '') + query;
    },
};
