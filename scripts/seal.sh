#!/bin/sh
# Trunk's last build step. It makes the page, its workers and its offline cache one version, by
# moving all code into a folder named after the site's contents.
set -eu
cd "$TRUNK_STAGING_DIR"

edit() { sed "$2" "$1" >"$1.new" && mv "$1.new" "$1"; }

version=$(find . -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)
code="code-$version"
mv code "$code"
edit index.html "s|\([\"=]\)code/|\1$code/|g"
edit index.html 's|<link[^>]*data-trunk[^>]*>||'
# Sites that show a preview of a link want its picture's whole address.
edit index.html "s|icons/preview.png|${SITE_URL:+${SITE_URL%/}/}&|"

# The dev server adds an inline script that reloads the page. It gets no policy and no cache.
if grep -q __TRUNK_ADDRESS__ index.html; then
  rm service-worker.js
  exit
fi

# The page's indentation and one-line comments would cost the first load 2 KB.
edit index.html 's|^ *||; /^\/\*[^*]*\*\/$/d; /^\/\/ /d; /^<!--[^>]*-->$/d; /^$/d'

# And those of the scripts 2 KB more.
for script in "$code"/*.js; do edit "$script" 's|^ *||; /^\/\*\*.*\*\/$/d; /^\/\*\*$/,/^\*\/$/d; /^\/\/ /d; /^$/d'; done

# The policy allows each inline script by its hash.
hashes=$(for number in $(seq "$(grep -c '^<script>' index.html)"); do
  script=$(awk "/^<script>/ { seen++ } seen == $number; seen == $number && /<.script>/ { exit }" index.html) && script=${script#<script>}
  printf " 'sha256-%s'" "$(printf %s "${script%%</script>*}" | openssl dgst -sha256 -binary | openssl base64)"
done)
policy="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'$hashes; style-src 'unsafe-inline'"
policy="$policy; object-src 'none'; base-uri 'none'; form-action 'none'"
edit index.html "s|<title>|<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\"><meta name=\"offline\" content=\"service-worker.js\">&|"

# What the service worker caches, with the length of all code. It takes the page last, and from here,
# since index.html may belong to a later version by then.
list=$(
  for file in "$code"/*; do echo "$file" $(wc -c <"$file"); done
  find icons manifest.webmanifest -type f ! -name preview.png | LC_ALL=C sort
)
printf '%s\n' "$list" "$code/files.txt" "$code/page.html" >"$code/files.txt"
cp index.html "$code/page.html"
edit service-worker.js "s|@CODE@|$code|"
