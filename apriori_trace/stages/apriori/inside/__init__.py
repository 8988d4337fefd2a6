"""How the debugger runs plain/weka.py and plain/textbook.py on the fast miner's lists."""
