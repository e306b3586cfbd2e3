/** A file of the site. Unlike `fetch`, this tells its progress without a copy in the page's memory. */
export function download(
  url: string,
  tell?: (bytes: number, total?: number) => void,
): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.responseType = "blob";
    request.onprogress = ({ loaded, total }) => tell?.(loaded, total || undefined);
    request.onerror = () => reject(new Error("the server could not be reached"));
    request.onload = () =>
      request.status === 200
        ? resolve(request.response)
        : reject(new Error(`the server answered ${request.status}`));
    request.send();
  });
}
