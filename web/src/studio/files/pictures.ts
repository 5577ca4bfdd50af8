import { type Files, freeName, pictureType, selectFiles, sizeOf } from "./files";

const longestSide = 1600;

/** As a data address, so that a drawing's script can never run as this site. */
export const pictureUrl = (files: Files, path: string) => `data:${pictureType(path)};base64,${files[path]}`;

const asDataUrl = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(file);
  });

/** A browser draws a photo upright, and a canvas holds nothing but pixels, so its place and time are left behind. */
async function redrawn(file: File) {
  const image = new Image();
  image.src = await asDataUrl(file);
  await image.decode().catch(() => {
    throw new Error(`This browser cannot read ${file.name}. Use a JPEG, PNG, WebP or SVG picture.`);
  });
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot shrink pictures.");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  const hasClearParts = data.some((level, at) => at % 4 === 3 && level < 255);
  return hasClearParts
    ? { ending: "png", url: canvas.toDataURL("image/png") }
    : { ending: "jpg", url: canvas.toDataURL("image/jpeg", 0.85) };
}

/** Its path is from the work's folder. Players may see it, so it says nothing of the file's own name. */
export async function preparePicture(file: File, files: () => Files, folder: string) {
  const isDrawing = /\.svg$/i.test(file.name);
  const { ending, url } = isDrawing ? { ending: "svg", url: await asDataUrl(file) } : await redrawn(file);
  const content = url.slice(url.indexOf(",") + 1);
  if (sizeOf([content]) > 4 << 20) throw new Error(`${file.name} is over 4 MB, even at its smallest.`);
  const others = Object.values(selectFiles(files(), (path) => pictureType(path) !== undefined));
  // A file of over 16 MB cannot be imported, so a larger draft could be neither shared nor brought back.
  if (sizeOf([content, ...others]) > 15 << 20)
    throw new Error("A draft holds 15 MB of pictures. Take one out first.");
  const name = freeName("pictures/picture", (each) => `${folder}${each}.${ending}` in files(), "-");
  return { path: `${name}.${ending}`, content };
}

export function withoutIfUnused(files: Files, picture: string | undefined): Files {
  const name = picture?.split("/").at(-1) ?? "";
  const isUsed = Object.entries(files).some(([path, text]) => !pictureType(path) && text.includes(name));
  return isUsed ? files : selectFiles(files, (path) => path !== picture);
}
