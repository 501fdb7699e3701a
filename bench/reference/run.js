#!/usr/bin/env node
// Runs play tests (docs/play-tests.md) on the original engine. See README.md.
'use strict';
const fs = require('fs');
const path = require('path');
const { parseArgs } = require('util');
const { Runner } = require('./lib/runner');

const USAGE = 'usage: COCOS_ENGINE=cocos2d-js.js node run.js PROJECT FILE... ' +
    '[--scene NAME] [--size WxH] [--seed N] [--out DIR] [--timeout SECONDS]';

function readArguments() {
    const text = { type: 'string' };
    const { values, positionals: [project, ...files] } = parseArgs({
        allowPositionals: true,
        options: { scene: text, size: text, seed: text, out: text, timeout: text },
    });
    const size = /^([1-9]\d*)x([1-9]\d*)$/.exec(values.size ?? '960x640');
    const seed = Number(values.seed ?? 1);
    const timeout = Number(values.timeout ?? 300);
    if (!files.length || !size || !Number.isInteger(seed) || !(timeout > 0)) throw new Error(USAGE);
    if (files.length > 1 && !values.out) throw new Error('several files need --out DIR');
    const options = { scene: values.scene, width: Number(size[1]), height: Number(size[2]), seed, timeout };
    return { project, files, out: values.out, options };
}

async function main() {
    const { project, files, out, options } = readArguments();
    if (out) fs.mkdirSync(out, { recursive: true });
    const runner = await Runner.start(project);
    let failures = 0;
    try {
        for (const file of files) {
            let output = '';
            const stdout = out ? text => { output += text; } : text => process.stdout.write(text);
            const error = await runner.run(file, { ...options, stdout });
            if (out) fs.writeFileSync(path.join(out, `${path.basename(file, '.js')}.txt`), output);
            console.error(error ? `${error}\nFAIL ${file}` : `PASS ${file}`);
            if (error) failures++;
        }
    } finally {
        await runner.stop();
    }
    return failures ? 1 : 0;
}

main().then(status => { process.exitCode = status; }, error => {
    console.error(error.message);
    process.exitCode = 2;
});
