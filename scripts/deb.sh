#!/bin/sh
# deb.sh BUILD_DIR [FOLDER]
# Packs the programs in BUILD_DIR as FOLDER/sandtable_VERSION_ARCHITECTURE.deb, in place of any
# earlier package there. FOLDER is BUILD_DIR unless it is given.
set -eu
umask 022

build=$(cd "$1" && pwd)
folder=$(cd "${2:-$1}" && pwd)
cd "$(dirname "$0")/.."

# The commit's time is part of the version, so that a later build is an upgrade.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
release=$("$build/sandtable-server" --version)
version=${release##* }+$(date -u -d "@$SOURCE_DATE_EPOCH" +%Y%m%d.%H%M%S)

# dpkg's tools expect a source package's layout.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/tmp
docs=$tree/usr/share/doc/sandtable

DESTDIR=$tree PREFIX=/usr scripts/install.sh "$build"
install -D -m 644 deploy/sandtable.conf "$tree/etc/sandtable/sandtable.conf"
mv "$tree/usr/share/zsh/site-functions" "$tree/usr/share/zsh/vendor-completions"
strip --remove-section=.comment --remove-section=.note "$tree"/usr/bin/*
gzip -9n "$tree"/usr/share/man/man6/*

cp deploy/debian/control "$work/debian"
cat >"$work/debian/changelog" <<END
sandtable ($version) unstable; urgency=medium

  * Built from the source as it stood on this date.

 -- $(sed -n 's/^Maintainer: //p' deploy/debian/control)  $(date -uR -d "@$SOURCE_DATE_EPOCH")
END
gzip -9n <"$work/debian/changelog" >"$docs/changelog.gz"
install -m 644 deploy/debian/copyright "$docs"
install -D -m 644 deploy/debian/lintian-overrides "$tree/usr/share/lintian/overrides/sandtable"
install -D -m 755 -t "$tree/DEBIAN" deploy/debian/postinst deploy/debian/prerm deploy/debian/postrm
echo /etc/sandtable/sandtable.conf >"$tree/DEBIAN/conffiles"
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
(cd "$work" && dpkg-shlibdeps --warnings=0 "$tree"/usr/bin/* && dpkg-gencontrol)

rm -f "$folder"/sandtable_*.deb
dpkg-deb --root-owner-group --build "$tree" "$folder"
