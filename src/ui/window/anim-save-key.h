/* Lets Ctrl+S save while a menu or a popover is open. */

#pragma once

void anim_save_key_init (void);
