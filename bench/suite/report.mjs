// Figures as text, and their places in the performance page.
import fs from 'node:fs';

/** @param {number[]} numbers */
export const median = numbers => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** @param {number[]} numbers */
export const geometricMean = numbers => Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);

/** @param {number | undefined} number */
export const figure = number => number?.toLocaleString('en', { maximumSignificantDigits: number >= 100 ? 3 : 2 }) ?? '';

/** A ratio, in bold if it is below its target. @param {number} times */
export const ratio = (times, target = 0) => (times < target ? `**${figure(times)}x**` : `${figure(times)}x`);

/** @param {string[]} heads @param {(string | number | undefined)[][]} rows */
export const table = (heads, rows) => [heads, heads.map(() => '---'), ...rows]
    .map(cells => `| ${cells.map(cell => (typeof cell === 'string' ? cell.replaceAll('|', '\\|') : figure(cell))).join(' | ')} |`).join('\n');

/** Replaces what a page has between a section's two marks. @param {string} file @param {string} section @param {string} text */
export function fill(file, section, text) {
    const [before, rest] = fs.readFileSync(file, 'utf8').split(`<!-- ${section} -->`), closing = `<!-- /${section} -->`;
    if (!rest?.includes(closing)) throw new Error(`${file} has no marks for the section ${section}`);
    fs.writeFileSync(file, `${before}<!-- ${section} -->\n${text}\n${rest.slice(rest.indexOf(closing))}`);
}

/** Bars of how many times faster we are, on a logarithmic scale. @param {[group: string, bars: [name: string, times: number][]][]} groups */
export function chart(groups) {
    const [left, decade, line] = [250, 130, 18];
    const x = (/** @type {number} */ times) => Math.round(left + decade * Math.log10(times));
    const text = (/** @type {number} */ at, /** @type {number} */ y, /** @type {string} */ words, style = '') => `<text x="${at}" y="${y}" ${style}>${words}</text>`;
    let y = line * 2;
    const shapes = groups.flatMap(([group, bars]) => [text(10, (y += line * 1.5), group, 'font-weight="bold"'), ...bars.map(([name, times]) => {
        const [from, to] = [x(1), x(times)].sort((a, b) => a - b);
        const bar = `<rect x="${from}" y="${(y += line) - 11}" width="${to - from}" height="13" fill="${times < 1 ? '#c2410c' : '#1c7c74'}"/>`;
        return text(20, y, name) + bar + text(to + 5, y, `${figure(times)}x`);
    })]);
    const grid = [1, 10, 100, 1000].map(times => `<path d="M${x(times)} 40V${y + 8}" stroke="#ddd"/>${text(x(times), 34, `${times}x`, 'text-anchor="middle" fill="#666"')}`);
    return `<svg xmlns="http://www.w3.org/2000/svg" width="760" height="${y + line}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>${text(10, 16, 'How many times faster a frame is on nucifera', 'font-size="14"')}
${[...grid, ...shapes].join('\n')}\n</svg>\n`;
}
