#!/usr/bin/env bash
# Usage: move-major-tag.sh v1.2.3, in a checkout of that tag. Points v1 on origin at it, if it is the newest v1.x.y.
set -euo pipefail

tag=${1:?Give the tag of the release, such as v1.2.3.}
commit=$(git rev-parse HEAD)

refuse() {
  echo "::error::$1"
  exit 1
}

version=$(node -p 'require("./package.json").version')
if [[ $tag != "v$version" ]]; then
  refuse "The tag is $tag, but package.json says $version. Delete the tag, and tag a commit of that version."
fi
if [[ $(git rev-parse --verify --quiet "refs/tags/$tag^{commit}") != "$commit" ]]; then
  refuse "$tag is not the commit that is checked out. Run this in a checkout of the tag."
fi
if [[ ! $tag =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
  echo "$tag is a prerelease, so no tag moves."
  exit 0
fi
major=${BASH_REMATCH[1]}

# Asked of origin, since the checkout may hold no other tag.
newest=$(git ls-remote --tags --refs --sort=version:refname origin "refs/tags/$major.*" |
  sed -nE "s|.*refs/tags/($major\.[0-9]+\.[0-9]+)$|\1|p" | tail -n 1)
if [[ $newest != "$tag" ]]; then
  echo "The newest release of $major on origin is ${newest:-none}, so $major stays."
  exit 0
fi

git push --quiet --force origin "$commit:refs/tags/$major"
echo "$major now points at $tag."
