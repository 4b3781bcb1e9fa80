version: 2
updates:
  # The libraries are bundled, so a pull request that updates one also needs `npm run bundle`.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # ncc cannot load TypeScript 7, and the types follow the oldest Node that the CLI supports.
      - dependency-name: typescript
        update-types: [version-update:semver-major]
      - dependency-name: "@types/node"
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
