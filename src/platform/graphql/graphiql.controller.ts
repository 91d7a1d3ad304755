import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Controller, Get, Header, Param, StreamableFile } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { unknownName } from '../../engine/schema/bad-input.js';
import { Failure } from '../problems/failure.js';

const inPackage = (name: string, file: string): string =>
  join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), file);

const ASSETS = new Map([
  ['react.js', inPackage('react', 'umd/react.production.min.js')],
  ['react-dom.js', inPackage('react-dom', 'umd/react-dom.production.min.js')],
  ['graphiql.js', inPackage('graphiql', 'graphiql.min.js')],
  ['graphiql.css', inPackage('graphiql', 'graphiql.min.css')],
]);

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <title>Umpire: GraphiQL</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/graphiql/graphiql.css" />
  </head>
  <body style="margin: 0">
    <div id="graphiql" style="height: 100vh"></div>
    <script src="/graphiql/react.js"></script>
    <script src="/graphiql/react-dom.js"></script>
    <script src="/graphiql/graphiql.js"></script>
    <script>
      ReactDOM.createRoot(document.getElementById('graphiql')).render(
        React.createElement(GraphiQL, {
          fetcher: GraphiQL.createFetcher({ url: '/graphql' }),
          defaultQuery: '{\\n  actions(system: "bfg") {\\n    mutation\\n    summary\\n  }\\n}\\n',
        }),
      );
    </script>
  </body>
</html>
`;

@ApiExcludeController()
@Controller('graphiql')
export class GraphiqlController {
  @Get()
  @Header('content-type', 'text/html; charset=utf-8')
  page(): string {
    return PAGE;
  }

  @Get(':name')
  asset(@Param('name') name: string): StreamableFile {
    const path = ASSETS.get(name);
    if (path === undefined) throw new Failure('NOT_FOUND', unknownName('file', name, ASSETS.keys()));
    const type = `${name.endsWith('.css') ? 'text/css' : 'text/javascript'}; charset=utf-8`;
    return new StreamableFile(createReadStream(path), { type });
  }
}
