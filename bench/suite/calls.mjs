// The section that times single calls of the script API.
import path from 'node:path';
import { NO_DRIVER, bench, emptyProject, playTest, run } from './players.mjs';
import { geometricMean, ratio, table } from './report.mjs';

export async function calls() {
    const [theirs, ...hosts] = ['original', 'desktop', 'browser'].map(engine => run(playTest[engine](emptyProject, path.join(bench, 'calls.js')), NO_DRIVER));
    const rows = theirs.map(({ family, call, ns }, index) => ({ family, call, times: [ns, ...hosts.map(host => host[index].ns)] }));
    const families = [...new Set(rows.map(row => row.family))].map(name => {
        const members = rows.filter(row => row.family === name);
        const ratios = hosts.map((_, host) => members.map(({ times }) => times[0] / times[host + 1]));
        return [name, members.length, ...ratios.flatMap(all => [ratio(geometricMean(all), 1), all.filter(times => times < 1).length])];
    });
    const each = table(['Call', 'Original', 'Desktop', 'Browser'], rows.map(({ call, times }) => [`\`${call}\``, ...times]));
    const summary = table(['Family', 'Calls', 'Desktop', 'Slower', 'Browser', 'Slower'], families);
    return `${summary}\n\n<details><summary>Each call, in nanoseconds</summary>\n\n${each}\n\n</details>`;
}
