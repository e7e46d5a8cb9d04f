#pragma once

#include "ui/window/anim-window.h"

/* Adds "export", "export-again", and "export-to", which takes a format's id and a folder. */
void anim_export_actions_install (AnimWindow *window);
