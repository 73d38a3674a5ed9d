# Installation and the package.
