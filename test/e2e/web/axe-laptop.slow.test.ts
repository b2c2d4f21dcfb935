import { tourOn } from './axe-tours.ts';

tourOn({ viewport: { width: 1440, height: 860 } });
