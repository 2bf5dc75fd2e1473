import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { implement, type JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { UTF_8 } from "../text/charset.ts";
import { asMethods } from "../util/declaring.ts";
import { Location, pathOf, readFile, Uri } from "./files.ts";
import { ByteStream, constructorsFrom } from "./readers.ts";

// Addresses are only text here, and nothing that they name is contacted. A resource is a file beside the program.

class Resource extends Location {}

const ADDRESS =
  /^(?:(?<scheme>[a-z][a-z\d+.-]*):)?(?:\/\/(?:[^/?#@]*@)?(?<host>[^/?#]*?)(?::(?<port>\d*))?(?=[/?#]|$))?(?<path>[^?#]*)(?:\?(?<query>[^#]*))?(?:#(?<fragment>.*))?$/is;

function partOf({ path }: Location, name: string): string | null {
  return ADDRESS.exec(path)!.groups![name] ?? null;
}

function pathPart(this: Location): string {
  return partOf(this, "path")!;
}

const portOf = (address: Location): number => Number(partOf(address, "port") || -1);

/** A plus sign stays one, unlike in a form's data. */
function decodedPart(address: Location, name: string): string | null {
  const bytesOf = (escapes: string): number[] =>
    escapes
      .split("%")
      .slice(1)
      .map((digits) => parseInt(digits, 16));
  return partOf(address, name)?.replace(/(?:%[\da-f]{2})+/gi, (escapes) => UTF_8.decode(bytesOf(escapes))) ?? null;
}

javaException("java.net.URISyntaxException", "Exception");
javaException("java.net.MalformedURLException", "IOException");

javaClass("final class java.net.URI implements Serializable", Uri, {
  ...constructorsFrom("URI", ["String"], pathOf),
  "static URI create(String)": (text: string | null) => new Uri(requireNonNull(text)),
  "String getRawPath()": pathPart,
  ...asMethods<Location>({
    "String getScheme()": (uri) => partOf(uri, "scheme"),
    "String getHost()": (uri) => partOf(uri, "host") || null,
    "int getPort()": portOf,
    "String getPath()": (uri) => decodedPart(uri, "path"),
    "String getQuery()": (uri) => decodedPart(uri, "query"),
    "String getRawQuery()": (uri) => partOf(uri, "query"),
    "String getFragment()": (uri) => decodedPart(uri, "fragment"),
  }),
});

function openResource(name: string): ByteStream | null {
  const bytes = readFile(name.replace(/^\//, ""));
  return bytes ? new ByteStream(bytes) : null;
}

javaClass("final class java.net.URL implements Serializable", Resource, {
  "String getPath()": pathPart,
  "URL(String) throws MalformedURLException": (text: string) => {
    const url = new Resource(text.trim());
    const protocol = partOf(url, "scheme")?.toLowerCase();
    if (protocol && /^(?:https?|ftp|file|jar|mailto)$/.test(protocol)) return url;
    throw exception("MalformedURLException", protocol ? `unknown protocol: ${protocol}` : `no protocol: ${text}`);
  },
  ...asMethods<Location>({
    "String getProtocol()": (url) => partOf(url, "scheme")!.toLowerCase(),
    "String getHost()": (url) => partOf(url, "host") ?? "",
    "int getPort()": portOf,
    "String getQuery()": (url) => partOf(url, "query"),
    "String getRef()": (url) => partOf(url, "fragment"),
    "String getFile()": (url) => [partOf(url, "path"), partOf(url, "query")].filter((part) => part !== null).join("?"),
  }),
  "URI toURI() throws URISyntaxException"() {
    return new Uri(this.path);
  },
  "InputStream openStream() throws IOException"() {
    if (partOf(this, "scheme") !== "file") throw new CodedError(javaTextMessages.noNetwork(this.path));
    const stream = openResource(pathPart.call(this));
    if (!stream) throw exception("FileNotFoundException", pathPart.call(this));
    return stream;
  },
});

/** A resource is never null, so that a source that lacks the file can ask for it by name. */
const resourceNamed = (name: string): Resource => new Resource(`file:${name.replace(/^\//, "")}`);

const RESOURCES: Members = {
  "java.net.URL getResource(String)": resourceNamed,
  "InputStream getResourceAsStream(String)": openResource,
};

const classLoader = (): JavaObject => implement("java.lang.ClassLoader", {});

javaClass("abstract class java.lang.ClassLoader", {
  ...RESOURCES,
  "static ClassLoader getSystemClassLoader()": classLoader,
  "static java.net.URL getSystemResource(String)": resourceNamed,
  "static InputStream getSystemResourceAsStream(String)": openResource,
});
addMembers("java.lang.Class", { ...RESOURCES, "ClassLoader getClassLoader()": classLoader });
addMembers("java.lang.Thread", { "ClassLoader getContextClassLoader()": classLoader });
