/** A scene in an address. It follows the `#`, so a browser never sends it to a server. */
import { readScene } from '../scene/read-scene';
import type { Scene } from '../scene/scene';

/** Twice what the server takes in a request, so that a crafted link cannot unpack without end. */
const MOST_CHARACTERS = 2 * 1024 * 1024;

export async function linkTo(scene: Scene, resolve: boolean): Promise<string> {
  const packed = new Blob([JSON.stringify(scene)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const safe = text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${location.origin}/#/?${resolve ? 'resolve&' : ''}scene=${safe}`;
}

/** Undefined if the text is damaged. */
export async function unpackScene(text: string): Promise<Scene | undefined> {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
    let json = '';
    while (json.length <= MOST_CHARACTERS) {
      const { done, value } = await reader.read();
      if (done) return readScene(json);
      json += value;
    }
    await reader.cancel();
    return undefined;
  } catch {
    return undefined;
  }
}
