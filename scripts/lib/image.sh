# shellcheck shell=bash
# Makes the container image, with no container engine. It is sourced after portable.sh.
# shellcheck disable=SC2154 # portable.sh and scripts/package set these.

# The Dockerfile and packaging/image.json name this user too.
image_user=65532

# make_root INSTALLED FOLDER lays out the image's files: the program, the C library, and nothing else to run.
make_root() {
  local root=$2 libc=$target/libc6 libraries=$2/usr/lib/$triplet loader
  rm -rf "$root"
  mkdir -p "$root"/{data,etc,tmp,usr/bin,usr/share/doc/inquest} "$libraries/gconv"
  ln -s usr/lib "$root/lib"
  cp "$1/bin/inquest" "$root/usr/bin"
  cp "$1"/share/doc/inquest/{licences,libraries}.txt "$root/usr/share/doc/inquest"
  cp "$libc/usr/share/doc/libc6/copyright" "$root/usr/share/doc/inquest/libc.txt"

  loader=$(readelf -l "$1/bin/inquest" | sed -n 's/.*interpreter: \(.*\)]/\1/p')
  find "$libc" -type f \( -name libc.so.6 -o -name libm.so.6 -o -name "${loader##*/}" \) -exec cp -t "$libraries" {} +
  mkdir -p "$root${loader%/*}"
  ln -s "/usr/lib/$triplet/${loader##*/}" "$root$loader"
  # iconv loads these to read content that is not in UTF-8.
  cp "$libc/usr/lib/$triplet"/gconv/{gconv-modules,CP1252.so,UTF-16.so} "$libraries/gconv"

  echo "inquest:x:$image_user:$image_user::/data:" >"$root/etc/passwd"
  echo "inquest:x:$image_user:" >"$root/etc/group"
  chmod 1777 "$root/tmp"
}

# add_blob LAYOUT MEDIA_TYPE stores its input under its digest, and prints the descriptor.
add_blob() {
  local digest
  digest=$(tee "$1/blob" | sha256sum | cut -d' ' -f1)
  jq -n --arg type "application/vnd.oci.image.$2" --arg digest "sha256:$digest" --argjson size "$(wc -c <"$1/blob")" \
    '{mediaType: $type, $digest, $size}'
  mv "$1/blob" "$1/blobs/sha256/$digest"
}

# make_image ROOT FILE. The tools that write OCI archives drop a health check, so this writes the three files itself.
make_image() {
  local layout=build/image-layout layer=build/image-layer.tar content config manifest
  rm -rf "$layout"
  mkdir -p "$layout/blobs/sha256"
  tar -cf "$layer" -C "$1" "${tar_flags[@]}" --exclude=./data .
  tar -rf "$layer" -C "$1" "${tar_flags[@]}" --owner=$image_user --group=$image_user ./data
  content=$(gzip -9n <"$layer" | add_blob "$layout" layer.v1.tar+gzip)
  config=$(jq --arg architecture "$architecture" --arg layer "sha256:$(sha256sum <"$layer" | cut -d' ' -f1)" \
    '{$architecture, os: "linux", config: ., rootfs: {type: "layers", diff_ids: [$layer]}}' packaging/image.json |
    add_blob "$layout" config.v1+json)
  manifest=$(jq -n --argjson config "$config" --argjson layer "$content" \
    '{schemaVersion: 2, mediaType: "application/vnd.oci.image.manifest.v1+json", $config, layers: [$layer]}' |
    add_blob "$layout" manifest.v1+json)
  jq --arg version "$version" '{schemaVersion: 2, manifests: [.annotations = {
    "org.opencontainers.image.ref.name": "inquest:\($version)"}]}' <<<"$manifest" >"$layout/index.json"
  echo '{"imageLayoutVersion": "1.0.0"}' >"$layout/oci-layout"
  # `docker load` reads this one.
  jq -n --argjson config "$config" --argjson layer "$content" --arg version "$version" '
    def path: "blobs/" + (.digest | sub(":"; "/"));
    [{Config: ($config | path), RepoTags: ["inquest:\($version)"], Layers: [$layer | path]}]' >"$layout/manifest.json"
  tar -cf "$2" -C "$layout" "${tar_flags[@]}" blobs index.json manifest.json oci-layout
  rm -r "$layout" "$layer"
}
