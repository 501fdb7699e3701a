// What a player sees besides the game: a progress bar, and why the game cannot run.

const bar = document.getElementById('nucifera-progress');

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
    bar?.setAttribute('value', String(share));
}

export function hideProgress() {
    bar?.remove();
}

/** @param {string} cause */
export function showFailure(cause) {
    hideProgress();
    console.error(cause);
    const notice = document.body.appendChild(document.createElement('pre'));
    notice.setAttribute('role', 'alert');
    notice.style.cssText = 'position:fixed;inset:auto 0 0;margin:0;padding:1em;background:#400;color:#fff;white-space:pre-wrap';
    notice.textContent = cause;
}
