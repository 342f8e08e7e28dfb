#!/usr/bin/env bash
# Runs $CHROMIUM for root, without the right to raise its own priority. With that right it outranks
# the local nodes, which then bill the time that they wait for a processor to the transaction.
exec setpriv --bounding-set=-sys_nice --inh-caps=-sys_nice "$CHROMIUM" "$@"
