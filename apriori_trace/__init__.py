"""Step through Weka's Apriori, exactly."""
