import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { implement, type JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { Location, pathOf, readFile, Uri } from "./files.ts";
import { ByteStream, constructorsFrom } from "./readers.ts";

// Addresses are only text here, and nothing that they name is contacted. A resource is a file beside the program.

class Resource extends Location {}

function pathPart(this: Location): string {
  return this.path.replace(/^[a-z][a-z\d+.-]*:(\/\/[^/]*)?/i, "").replace(/[?#].*/, "");
}

javaException("java.net.URISyntaxException", "Exception");
javaException("java.net.MalformedURLException", "IOException");

javaClass("final class java.net.URI implements Serializable", Uri, {
  ...constructorsFrom("URI", ["String"], pathOf),
  "static URI create(String)": (text: string | null) => new Uri(requireNonNull(text)),
  "String getPath()": pathPart,
});

function openResource(name: string): ByteStream | null {
  const bytes = readFile(name.replace(/^\//, ""));
  return bytes ? new ByteStream(bytes) : null;
}

javaClass("final class java.net.URL implements Serializable", Resource, {
  "String getPath()": pathPart,
  "String getFile()": pathPart,
  "URI toURI() throws URISyntaxException"() {
    return new Uri(this.path);
  },
  "InputStream openStream() throws IOException"() {
    const stream = openResource(pathPart.call(this));
    if (!stream) throw exception("FileNotFoundException", pathPart.call(this));
    return stream;
  },
});

/** It is never null, so that a source that lacks the file can ask for it by name. */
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
