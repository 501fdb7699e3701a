// Creator 1's names, over those of Creator 2. Where the two engines behave differently, the engine has a rule.
import { global } from '../host.js';
import './assets.js';
import './camera.js';
import './components.js';
import './director.js';
import './events.js';
import { helpers } from '../older/helpers.js';
import './node.js';
import './render-tree.js';
import './skeletons.js';
import './tiles.js';

Object.assign(global.cc, helpers, { ENGINE_VERSION: '1.9.3' });
