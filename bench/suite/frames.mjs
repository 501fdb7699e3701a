// The sections that time frames of the workloads.
import { NO_DRIVER, PIXI_WAYS, runWorkload } from './players.mjs';
import { chart, figure, geometricMean, median, ratio, table } from './report.mjs';

/** @import { Figures, Settings } from './players.mjs' */

const WORKLOADS = ['scripted', 'actions', 'tweens', 'still', 'textures', 'churn', 'labels', 'list', 'particles', 'colliders'];
const RUST_WORKLOADS = ['scripted', 'tweens', 'still', 'textures', 'churn', 'labels'];
const HOSTS = ['desktop', 'browser'];

/** @type {Map<string, Figures[]>} */
const results = new Map();

/**
 * Runs a workload on engines in turn, round after round, and gives each one's middle run. What has been run is not run again.
 * @param {number} rounds @param {string} workload @param {[engine: string, settings?: Settings][]} entrants
 */
async function race(rounds, workload, entrants) {
    const runs = entrants.map(entrant => {
        const key = JSON.stringify([workload, entrant]);
        return results.get(key) ?? /** @type {Figures[]} */ (results.set(key, []).get(key));
    });
    for (let round = 0; round < rounds; round++) {
        for (const [index, [engine, settings]] of entrants.entries()) {
            runs[index][round] ??= await runWorkload(engine, { WORKLOAD: workload, ...NO_DRIVER, ...settings });
        }
    }
    const middles = runs.map(all => /** @type {Figures} */ (all.find(one => one.median_ms === median(all.map(other => other.median_ms)))));
    middles.forEach(({ checksum }, index) => {
        if (Math.abs(checksum - middles[0].checksum) <= Math.abs(checksum) / 1000) return;
        throw new Error(`${workload}: ${entrants[index][0]} has the checksum ${checksum}, and ${entrants[0][0]} has ${middles[0].checksum}`);
    });
    return middles;
}

/** @type {[group: string, bars: [string, number][]][]} */
const bars = [];
export const drawChart = () => chart(bars);

/** Its runs are long and its margins wide, so it has one round. */
export async function original() {
    const rows = [], ratios = HOSTS.map(() => /** @type {[string, number][]} */ ([]));
    for (const workload of WORKLOADS) {
        const [theirs, ...ours] = await race(1, workload, [['original'], ['desktop'], ['browser']]);
        rows.push([`\`${workload}\``, theirs.median_ms, ...ours.flatMap(({ median_ms: time, p95_ms: worst }, host) => {
            ratios[host].push([workload, theirs.median_ms / time]);
            return [time, worst, ratio(theirs.median_ms / time, workload === 'scripted' && HOSTS[host] === 'desktop' ? 1 : 3)];
        })]);
    }
    bars.push(['Desktop scripts, against the original', ratios[0]], ['Browser scripts, against the original', ratios[1]]);
    rows.push(['Geometric mean', '', ...ratios.flatMap(all => ['', '', ratio(geometricMean(all.map(([, times]) => times)), 10)])]);
    return table(['Workload', 'Original', 'Desktop', '95th', 'Ratio', 'Browser', '95th', 'Ratio'], rows);
}

/** Against cocos2d-html5. @param {{ rounds: number }} options */
export async function classic({ rounds }) {
    const [theirs, ...ours] = await race(rounds, 'classic', [['original'], ['desktop'], ['browser']]);
    const cells = ours.flatMap(({ median_ms: time, p95_ms: worst }) => [time, worst, ratio(theirs.median_ms / time, 3)]);
    return table(['Workload', 'Original', 'Desktop', '95th', 'Ratio', 'Browser', '95th', 'Ratio'], [['10,000 sprites with actions', theirs.median_ms, ...cells]]);
}

/** @type {[name: string, engine: string, ours: string, target: number, workloads: string[]][]} */
const PEERS = [
    ['PixiJS', 'pixi', 'browser', 2, Object.keys(PIXI_WAYS)],
    ['Bevy', 'bevy', 'rust', 5, ['scripted', 'still', 'churn', 'labels']],
    ['macroquad', 'macroquad', 'rust', 2, ['scripted', 'textures', 'labels']],
];

/** @param {{ rounds: number }} options */
export async function peers({ rounds }) {
    const rows = [];
    for (const [name, engine, host, target, workloads] of PEERS) {
        const group = /** @type {[string, number][]} */ ([]), side = host === 'rust' ? 'Rust' : 'Browser scripts';
        for (const workload of workloads) {
            const ways = engine === 'pixi' ? PIXI_WAYS[workload] : [''];
            const [ours, ...theirs] = await race(rounds, workload, [[host], ...ways.map(WAY => /** @type {[string, Settings]} */ ([engine, { WAY }]))]);
            theirs.forEach(({ median_ms: time }, way) => {
                const how = ways[way] && `, ${ways[way]}`;
                rows.push([side, `\`${workload}\``, name + how, ours.median_ms, time, ratio(time / ours.median_ms, target), `${target}x`]);
                group.push([workload + how, time / ours.median_ms]);
            });
        }
        bars.push([`${side}, against ${name}`, group]);
    }
    const [crowd, bare] = await race(rounds, 'scripted', [['rust', { SCALE: 5 }], ['rust', { SCALE: 5, WORKLOAD: 'bare' }]]);
    const cost = crowd.median_ms / bare.median_ms, within = `${figure(cost)}x its time`;
    rows.push(['Rust', '100,000 moving sprites', 'A bare loop', crowd.median_ms, bare.median_ms, cost > 3 ? `**${within}**` : within, 'within 3x']);
    return table(['From', 'Workload', 'Peer', 'Ours', 'Theirs', 'Ratio', 'Target'], rows);
}

/** @param {{ rounds: number }} options */
export async function rust({ rounds }) {
    const rows = [];
    for (const workload of RUST_WORKLOADS) {
        const [{ median_ms: time, p95_ms: worst, allocations }] = await race(rounds, workload, [['rust']]);
        rows.push([`\`${workload}\``, time, worst, allocations]);
    }
    return table(['Workload', 'Median', '95th', 'Allocations a frame'], rows);
}

export async function growth() {
    // At ten times the size, a browser's software driver is slow.
    const columns = Object.entries({ Desktop: [0.01, 0.1, 10], Browser: [0.01, 0.1] }).flatMap(([host, scales]) => scales.map(SCALE => ({ host, SCALE })));
    const rows = [];
    for (const workload of WORKLOADS) {
        const row = [];
        for (const { host, SCALE } of columns) row.push((await race(1, workload, [[host.toLowerCase(), { SCALE }]]))[0].median_ms);
        rows.push([`\`${workload}\``, ...row]);
    }
    return table(['Workload', ...columns.map(({ host, SCALE }) => `${host}, ${SCALE}`)], rows);
}

export async function device() {
    const rows = [];
    for (const workload of WORKLOADS) {
        const both = await race(1, workload, [['original'], ['browser']]);
        const [gl, cpu] = await race(1, workload, [['desktop', { GALLIUM_NOOP: 0 }], ['cpu']]);
        const pairs = [both.map(one => one.draw_calls), both.map(one => one.uploaded_bytes / 1000), both.map(one => one.whole_ms)];
        rows.push([`\`${workload}\``, ...pairs.map(pair => pair.map(figure).join(' / ')), gl.whole_ms, cpu.whole_ms]);
    }
    return table(['Workload', 'Draw calls', 'KB uploaded', 'Whole frame, browser', 'Desktop GL', 'CPU renderer'], rows);
}
