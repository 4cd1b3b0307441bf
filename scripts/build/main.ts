import { bundleLibraries } from './libraries.ts';
import { dropPrivateTypes } from './public-types.ts';
import { copySwaggerUi } from './swagger-ui.ts';

// Runs after tsc, and turns what it wrote to dist/ into a package that is light to install.

await bundleLibraries();
dropPrivateTypes();
copySwaggerUi();
