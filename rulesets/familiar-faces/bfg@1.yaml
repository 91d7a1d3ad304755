system: bfg
title: x
