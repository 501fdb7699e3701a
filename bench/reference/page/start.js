// Calls the play test, once `reference.launch` has started the game.
(function (reference) {
    'use strict';

    const RealPromise = Promise;

    reference.loadScript = src => new RealPromise((onload, reject) => {
        const onerror = () => reject(new Error(`cannot load ${src}`));
        document.body.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
    });

    reference.start = async job => {
        try {
            await reference.launch(job);
            const module = { exports: {} };
            const wrapped = `(function (module, exports) {${job.source}\n})\n//# sourceURL=${encodeURI(job.fileName)}`;
            (0, eval)(wrapped)(module, module.exports);
            reference.t.env = job.env;
            await module.exports(reference.t);
            // The browser reports an unhandled rejection in a task of its own.
            await reference.holdLoads(async () => { await reference.nextTask(); await reference.nextTask(); });
            reference.finish(null);
        } catch (error) {
            reference.fail(error);
        }
    };
})(__reference);
