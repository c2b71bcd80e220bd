// The rest of the script is packed like the player, which makes the page smaller. This starts it.

const LOWEST_DIGIT = "(".charCodeAt(0);

/** @param {string} id of an element that holds bytes, as the exporter's `base85` writes them */
function bytesOf(id) {
  const digits = new TextEncoder().encode(
    document.getElementById(id)?.textContent?.replaceAll("~", "<"),
  );
  const groups = new DataView(new ArrayBuffer(Math.ceil(digits.length / 5) * 4));
  for (let group = 0; group * 5 < digits.length; group++) {
    let number = 0;
    for (let index = group * 5; index < group * 5 + 5; index++) {
      // The highest digit fills a short last group, which makes up for what was cut off.
      number = number * 85 + (digits[index] ?? LOWEST_DIGIT + 84) - LOWEST_DIGIT;
    }
    groups.setUint32(group * 4, number);
  }
  return new Uint8Array(groups.buffer, 0, Math.floor((digits.length * 4) / 5));
}

/** @param {string} id of an element whose bytes are gzip */
async function unpack(id) {
  const packed = bytesOf(id);
  if (!packed.length) return packed;
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// If this fails, the poster says what the page needs.
unpack("script").then((bytes) => {
  const script = document.createElement("script");
  script.type = "module";
  script.text = new TextDecoder().decode(bytes);
  document.body.append(script);
}, console.warn);
